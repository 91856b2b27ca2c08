"""Extra scopes: parts of a server's rated games that a feature has rated apart."""

from db.connection import Database, Statement

OF_SERVER = "(scope = ?1 OR scope IN (SELECT scope FROM scopes WHERE guild_id = ?1))"


async def allocate(database: Database, guild_id: int, number: int) -> tuple[int, Statement]:
    """Commit the statement under `database.scoring`. No scope is ever given out twice."""
    # Below zero, where no server's id can be.
    ((scope,),) = await database.read("SELECT coalesce(min(scope), 0) - 1 FROM scopes")
    return scope, ("INSERT INTO scopes VALUES (?, ?, ?)", (scope, guild_id, number))
