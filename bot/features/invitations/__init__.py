"""Bringing people to a table: challenges, and a lobby's call to a role."""
