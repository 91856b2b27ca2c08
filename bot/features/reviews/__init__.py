"""Hints, reviews of finished games, and `Try it`."""
