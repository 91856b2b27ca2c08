"""Slash commands, a file for each feature. Its `load` sets the feature up and adds them."""
