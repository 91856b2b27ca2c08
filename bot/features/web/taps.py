"""`Open table`, on a hand in Discord."""

from bot.chat.faults import Undelivered
from bot.chat.reply import Reply
from bot.core import Core
from bot.engine import PlayerView
from bot.features.web import screens
from bot.features.web.errors import WebRefusal
from bot.features.web.links import LinkStore
from bot.features.web.service import WebService
from bot.features.web.viewers import Viewers
from bot.screens.hand import Focus
from bot.screens.layout import Button
from bot.screens.translator import Translator
from bot.tables import seating
from bot.tables.errors import Refusal, Refused
from bot.tables.view import GameView, Moment, TableSummary


class WebTaps:
    def __init__(self, core: Core, service: WebService, links: LinkStore, viewers: Viewers) -> None:
        self._core, self._service, self._links, self._viewers = core, service, links, viewers

    def on_hand(self, say: Translator, seen: GameView[PlayerView]) -> Button | None:
        return screens.open_table(say, seen) if self._service.url else None

    def on_board(self, say: Translator, table: TableSummary) -> Button | None:
        return screens.watch(self._service.url, say, table) if self._service.url else None

    async def open(self, reply: Reply, table_id: str) -> Focus:
        service, say = self._service, reply.say
        if service.url is None:
            raise Refused(WebRefusal.OFF)
        table = self._core.registry.table(table_id)
        seating.seat_of(table, reply.user_id)
        if table.phase != "playing":
            raise Refused(Refusal.OLD_TAP)
        secret, link = await self._links.issue(reply.user_id, reply.person.name, say.language)
        self._viewers.turn_all_away(reply.user_id, WebRefusal.BAD_LINK)
        # A browser sends what follows the # to nobody, so no log or referrer can hold it.
        url = f"{service.url}#{table_id}.{secret}"
        ways = screens.link(say, table_id, url, link.expires_at, activity=bool(service.activity))
        moment = Moment(table_id, table.game_number, table.game.bout.number)
        return Focus(moment, page="more", question=ways)

    async def launch(self, reply: Reply, table_id: str) -> None:
        if (activity := self._service.activity) is None:
            raise Refused(WebRefusal.OFF)
        activity.asked_for[reply.user_id] = table_id
        try:
            await reply.launch_activity()
        except Undelivered:
            raise Refused(WebRefusal.NO_LAUNCH) from None
