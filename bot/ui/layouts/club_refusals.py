"""The words for the refusals of seasons, bars and the managers' tools."""

from enum import StrEnum

REFUSALS: dict[StrEnum, str] = {}
