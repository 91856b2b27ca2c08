"""The managers' tools: bans, voiding, the leaderboards' people, exports and the log."""
