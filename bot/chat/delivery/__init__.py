"""Keeping the messages of open tables up to date."""
