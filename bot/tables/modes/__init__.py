"""The plain ways to play. Features bring the others."""
