"""Endgame puzzles, and the daily one's streak."""
