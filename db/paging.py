"""SQL for a page of a list."""

from bot.records.queries import MENU_PAGE


def paged(page: int, size: int = MENU_PAGE) -> str:
    """One row more than a page tells whether there is another."""
    return f"LIMIT {size + 1} OFFSET {min(page, 10**9) * size}"
