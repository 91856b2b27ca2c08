"""Writing to the managers' log."""

from bot.records.managing import Act, Who
from db.connection import Statement


def entry(
    act: Act, action: str, player: Who | None = None, number: int | None = None, text: str = ""
) -> Statement:
    about = (player.id, player.name) if player else (None, "")
    return (
        "INSERT INTO admin_log VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (act.guild_id, act.at, act.manager.id, act.manager.name, action, *about, number, text),
    )
