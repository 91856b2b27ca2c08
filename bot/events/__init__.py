"""Tournaments: an event owns tables, hears their results and seats its next round."""
