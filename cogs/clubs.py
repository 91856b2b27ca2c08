"""What the commands about seasons, bars and a server's games are given."""

from dataclasses import dataclass

from bot.records.moderation import Act, Avoids, Moderation, ServerGames, Who
from bot.records.seasons import Seasons
from bot.tables.bars import Bars
from bot.ui.honours import Honours
from bot.ui.reply import Reply, name_of
from bot.ui.season_ends import SeasonEnds
from cogs.base import Services, managed_server


@dataclass(frozen=True)
class Clubs:
    seasons: Seasons
    season_ends: SeasonEnds
    honours: Honours
    bars: Bars
    moderation: Moderation
    games: ServerGames
    avoids: Avoids


class Pages:
    """The handlers behind some commands. Each routes its own buttons when it is made."""

    def __init__(self, services: Services) -> None:
        self.services, self.clubs = services, services.find(Clubs)
        self.clock = services.clock

    def act(self, reply: Reply) -> Act:
        """Refuses anyone who is not a manager at this moment."""
        manager = Who(reply.user_id, name_of(reply.interaction.user))
        return Act(managed_server(reply), self.clock.wall(), manager)
