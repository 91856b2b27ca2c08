"""Durak for Discord."""
