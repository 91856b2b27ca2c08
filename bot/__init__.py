"""Durak for Discord."""

# The package's metadata, which a bare checkout lacks, is made from this.
__version__ = "2.0.0"
