"""What the feature adds to the core."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.lesson import screens, taps
from bot.screens.home import Offer, Order, Visitor


def setup(core: Core) -> None:
    core.router.route(learn=taps.learn, first_game=lambda reply: taps.first_game(reply, core))
    core.added.guide.append(screens.begin)
    core.home.append(_offer)


async def _offer(reply: Reply, visitor: Visitor) -> Offer | None:
    pitch = reply.say("New to Durak? The lesson takes five minutes.")
    return Offer(Order.FIRST_STEPS, screens.begin(reply.say), pitch) if visitor.newcomer else None
