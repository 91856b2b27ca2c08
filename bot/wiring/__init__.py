"""Builds the features that stand on the tables, a file each."""
