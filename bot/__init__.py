"""Durak for Discord."""

# Not read from the package's metadata, which a bare checkout lacks.
__version__ = "1.0.0"
