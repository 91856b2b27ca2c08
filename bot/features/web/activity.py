"""Who has opened the page inside Discord. Only Discord's own answer says so, never the page."""

import logging
from typing import Any, NamedTuple

from cachetools import TTLCache

from bot.chat import raw
from bot.chat.faults import Undelivered, bounded_call
from bot.core import Core
from bot.features.web.errors import WebRefusal
from bot.features.web.links import LinkStore
from bot.features.web.viewers import Viewers
from bot.i18n import language_of
from bot.screens import names
from bot.tables.errors import Refused
from bot.tables.limits import Allowance

log = logging.getLogger(__name__)

SIGN_INS_AN_ADDRESS, SIGN_INS = 30, 300
"""In a minute. Each is up to three calls to Discord, made for someone who is not yet known."""
ASKED_SECONDS = 300


class SignedIn(NamedTuple):
    token: str
    """Discord's, for the page to call `authenticate` with."""
    link: str
    table_id: str | None


class Activity:
    def __init__(self, core: Core, links: LinkStore, viewers: Viewers, secret: str) -> None:
        self._core, self._links, self._viewers, self._secret = core, links, viewers, secret
        self._each = Allowance(SIGN_INS_AN_ADDRESS, 60, core.clock.now)
        self._all = Allowance(SIGN_INS, 60, core.clock.now)
        self.asked_for = TTLCache[int, str](10_000, ASKED_SECONDS, core.clock.now)
        """By person, the table from whose hand they have just launched it."""

    async def sign_in(self, code: str, instance_id: str, address: str) -> SignedIn:
        """Raises Refused."""
        if self._each.spent(hash(address)) or self._all.spent(0):
            raise Refused(WebRefusal.FLOOD)
        self._each.use(hash(address))
        self._all.use(0)
        try:
            token, user, instance = await self._ask_discord(code, instance_id)
        except Undelivered:
            raise Refused(WebRefusal.NO_SIGN_IN) from None
        if user["id"] not in instance["users"]:
            raise Refused(WebRefusal.NO_SIGN_IN)
        user_id, shown = int(user["id"]), user.get("global_name") or ""
        name = shown if names.readable(shown) else user["username"]
        secret, _ = await self._links.issue(user_id, name, language_of(user.get("locale")))
        self._viewers.turn_all_away(user_id, WebRefusal.BAD_LINK)
        # Someone with no table of their own watches the one in the Activity's channel.
        registry, channel_id = self._core.registry, int(instance["location"]["channel_id"])
        here = [table for table in registry.find(("channel", channel_id)) if table.in_use]
        here.sort(key=lambda table: user_id not in table.present)
        return SignedIn(token, secret, self.asked_for.pop(user_id, here[0].id if here else None))

    async def _ask_discord(self, code: str, instance_id: str) -> tuple[str, Any, Any]:
        client = self._core.client
        async with bounded_call():
            status, granted = await raw.exchange_code(client, self._secret, code)
            if status == 401:
                log.warning("Discord refused DISCORD_CLIENT_SECRET, so the Activity cannot start.")
            if status == 200:
                status, user = await raw.fetch_token_owner(client, token := granted["access_token"])
            if status != 200:
                raise Refused(WebRefusal.NO_SIGN_IN)
            return token, user, await raw.fetch_activity_instance(client, instance_id)
