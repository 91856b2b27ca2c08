"""All that the core does not need in order to play a game and record it, a package each."""
