"""Seasons, and the roles of the champion and the reigning durak."""
