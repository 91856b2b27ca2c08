"""A card table in a browser, or inside Discord as an Activity."""
