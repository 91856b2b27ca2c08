"""Tools for developers, each run as `python -m tools.NAME`. They are not shipped."""
