"""Slash commands: read the options, call a service, show the answer."""
