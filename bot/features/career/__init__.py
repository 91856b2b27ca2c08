"""The career: a private ladder of tables, each harder than the last."""
