"""What the feature adds to the core."""

from bot.core import Core
from bot.features.web.errors import WebRefusal
from bot.features.web.links import ERASE, EXPORTS, LinkStore
from bot.features.web.service import WebService
from bot.features.web.taps import WebTaps
from bot.features.web.verbs import Verbs


def setup(core: Core) -> None:
    links, verbs = LinkStore(core.database, core.clock), Verbs(core)
    service, viewers = WebService(core, verbs, links), verbs.viewers
    taps = WebTaps(core, service, links, viewers)

    async def follow_talk() -> None:
        if core.talk:
            core.talk.listeners.append(viewers.redraw)

    async def forget(user_id: int) -> None:
        # Before the rest is erased, so that no page can add to it.
        await links.revoke(user_id)
        viewers.turn_all_away(user_id, WebRefusal.FORGOTTEN)

    core.services.append(service)
    core.on_resume += [follow_talk, service.resumed]
    core.registry.watchers.append(viewers)
    core.admission.on_ban.append(viewers.expel_banned)
    core.router.route(web=core.answering(taps.open), web_here=taps.launch)
    core.added.hand.append(taps.on_hand)
    core.added.board.append(taps.on_board)
    core.on_forget.append(forget)
    core.personal_data.exports |= EXPORTS
    core.personal_data.erasures.append(ERASE)
