"""The lesson: a game taught by playing set positions."""
