"""Tournaments: each owns tables, hears their results and seats its next round."""
