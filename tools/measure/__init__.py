"""Measures the computer players and the coach. See docs/computers.md."""
