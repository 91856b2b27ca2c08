"""Duels with strangers, and avoiding one."""
