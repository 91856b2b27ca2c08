"""Private tables that friends join by a code."""
