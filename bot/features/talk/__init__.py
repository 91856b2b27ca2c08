"""A few fixed phrases for tables that have no chat."""
