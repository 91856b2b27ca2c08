"""The host's own pages."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Links:
    """Each is a web address that fits a link button, or None if the host has set none."""

    terms: str | None = None
    privacy: str | None = None
    support: str | None = None
