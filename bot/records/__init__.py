"""Ratings and standings. They take finished games, and know nothing of lobbies or clocks."""
