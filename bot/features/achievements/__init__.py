"""Achievements from the game's lore."""
