"""What the core's own commands and buttons do."""
