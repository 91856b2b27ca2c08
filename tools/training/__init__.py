"""Trains the weights of the computer players. See docs/computers.md."""
