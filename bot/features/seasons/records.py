"""Seasons on the pages of others: the leaderboard, and the managers' question before a void."""

from bot.features.seasons import screens
from bot.features.seasons.errors import SeasonRefusal
from bot.features.seasons.store import SeasonStore
from bot.screens.leaderboard import Edition
from bot.screens.translator import Translator
from bot.tables.errors import Refused

SEASONS_OFFERED = 12


class SeasonRecords:
    words = screens.RANKING

    def __init__(self, seasons: SeasonStore) -> None:
        self._seasons = seasons

    async def offered(self, guild_id: int) -> bool:
        return bool(await self._seasons.get(guild_id))

    async def edition(self, say: Translator, guild_id: int, number: int, zone: str) -> Edition:
        seasons = self._seasons
        if not number and (newest := await seasons.get(guild_id)):
            number = newest.number
        # Those on either side of it, so that any can be reached.
        top = min(max(number + 3, SEASONS_OFFERED), 10**9)
        nearby = await seasons.newest(guild_id, SEASONS_OFFERED, top)
        if (season := next((each for each in nearby if each.number == number), None)) is None:
            raise Refused(SeasonRefusal.NO_SEASONS)
        champions = {each: await seasons.champions(each) for each in nearby}
        return screens.edition(say, season, champions, zone)

    async def void_note(self, say: Translator, scope: int, done: bool) -> str | None:
        if (season := await self._seasons.ended(scope)) is None:
            return None
        if done:
            return screens.champions_line(say, await self._seasons.champions(season))
        return say(
            "It counted in season {number}, which is over: its champion may change.",
            number=season.number,
        )
