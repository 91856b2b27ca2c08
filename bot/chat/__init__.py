"""Talking to Discord: routing taps, delivering messages, and its limits."""
