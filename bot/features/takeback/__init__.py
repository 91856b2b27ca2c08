"""Taking a move back, against computers alone."""
