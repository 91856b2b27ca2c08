"""Lobbies, seats, clocks, matchmaking and results. Nothing here knows Discord."""
