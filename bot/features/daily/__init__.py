"""The daily deal: everyone plays the same cards against the same replies, once."""
