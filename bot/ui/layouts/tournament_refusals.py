"""The words for the refusals of tournaments."""

from enum import StrEnum

REFUSALS: dict[StrEnum, str] = {}
