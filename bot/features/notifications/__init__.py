"""Telling people, by DM or by a mention, that a slow game waits for them or has ended."""
