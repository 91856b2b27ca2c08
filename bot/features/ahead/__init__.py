"""Fewer visits to a slow table: moves said in advance, forced moves, and what one missed."""
