"""Whose time zone counts."""

from bot.core import Core


async def zone_for(core: Core, user_id: int, guild_id: int | None) -> str:
    """The person's own, else the server's. It is DEFAULT_ZONE only if neither has chosen one."""
    rows = await core.database.read("SELECT time_zone FROM profiles WHERE user_id = ?", user_id)
    own: str | None = rows[0][0] if rows else None
    return own or (await core.servers.get(guild_id)).time_zone
