"""What the feature adds to the core."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.puzzles import store
from bot.features.puzzles.taps import Puzzles
from bot.screens.home import Offer, Order, Visitor
from bot.screens.ids import tap_id
from bot.screens.layout import Button


def setup(core: Core) -> Puzzles:
    core.personal_data.exports |= store.EXPORTS
    core.personal_data.erasures += store.ERASURES
    core.home.append(_offer)
    puzzles = Puzzles(core)
    core.stats.append(puzzles.stats)
    return puzzles


async def _offer(reply: Reply, _visitor: Visitor) -> Offer:
    return Offer(Order.TODAY, Button(reply.say("Today's puzzle"), tap_id("puzzle", "daily")))
