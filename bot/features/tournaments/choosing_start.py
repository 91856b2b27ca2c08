"""From what an organiser types or taps to the moment of the start, asking what is not clear."""

import asyncio

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.tournaments import starting_time
from bot.features.tournaments.asked import Asked
from bot.features.tournaments.screens import starting
from bot.handlers.zones import set_server_zone, zone_for
from bot.records.periods import DEFAULT_ZONE, zone_names
from bot.screens import refusals
from bot.screens.translator import Translator
from bot.tables.errors import Refusal, Refused

LONGEST_CHOICE = 100
_EXAMPLES = ("15m", "30m", "1h", "2h")
"""Suggested before anything is typed."""


async def moment_of(core: Core, reply: Reply, tournament_id: str, asked: Asked) -> float | None:
    """None once it has answered with a question instead."""
    asked = asked._replace(starts=(typed := starting_time.phrase(asked.starts or "")))
    now, zone = core.clock.wall(), await zone_for(core, reply.user_id, reply.guild_id)
    found = await asyncio.to_thread(starting_time.readings, typed, now, zone)
    if any(reading.zone == DEFAULT_ZONE for reading in found):
        await ask_zone(core, reply, tournament_id, asked)
        return None
    first, *others = choices = starting_time.choices(found, now)
    if others or first.guessed:
        await reply.show(starting.ask_which(reply.say, tournament_id, asked, choices, now, zone))
        return None
    return first.moment


async def ask_zone(core: Core, reply: Reply, tournament_id: str, asked: Asked) -> None:
    now = core.clock.wall()
    await reply.show(
        starting.ask_zone(reply.say, tournament_id, asked, now, for_server=reply.manages)
    )


async def keep_zone(core: Core, reply: Reply, zone: str) -> None:
    """A manager's answer is the server's, unless it has got a zone since they were asked."""
    if zone not in zone_names():
        raise Refused(Refusal.UNKNOWN_BUTTON)
    servers = (await core.servers.get(reply.guild_id)).time_zone
    if reply.manages and servers in (DEFAULT_ZONE, zone):
        await set_server_zone(core, reply, zone)
    else:
        await core.records.set_time_zone(reply.user_id, zone)


async def suggestions(
    core: Core, say: Translator, user_id: int, guild_id: int | None, typed: str
) -> list[tuple[str, str]]:
    """While it is being typed: each reading's label, and a phrase that can mean nothing else."""
    now, zone = core.clock.wall(), await zone_for(core, user_id, guild_id)
    found = [
        reading
        for text in ([typed] if typed.strip() else _EXAMPLES)
        for reading in await asyncio.to_thread(starting_time.readings, text, now, zone)
    ]
    if any(reading.zone == DEFAULT_ZONE for reading in found):
        phrase = starting_time.phrase(typed)
        return [(f"{phrase} · {say('you will be asked for your time zone')}", phrase)]
    try:
        choices = starting_time.choices(found, now)
    except Refused as error:
        why = refusals.sentence(say, error).replace("`", "")
        return [(why[:LONGEST_CHOICE], typed[:LONGEST_CHOICE])]
    return [
        (starting.label(say, reading, now, zone), _exactly(reading, now)) for reading in choices
    ]


def _exactly(reading: starting_time.Reading, now: float) -> str:
    if reading.zone is None and (minutes := (reading.moment - now) / 60).is_integer():
        return f"in {minutes:.0f} minutes"  # From when it is sent, not from when it was typed.
    return f"<t:{round(reading.moment)}>"
