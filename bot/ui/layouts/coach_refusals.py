"""The words for the refusals of hints, reviews and puzzles."""

from enum import StrEnum

REFUSALS: dict[StrEnum, str] = {}
