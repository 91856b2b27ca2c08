"""Every screen, as a pure function from what may be known to a Layout."""
