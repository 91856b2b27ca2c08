"""The lesson's buttons."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.lesson import screens
from bot.features.lesson.steps import STEPS
from bot.tables.errors import Refusal, Refused
from bot.tables.modes.solo import Solo


async def learn(reply: Reply, step: int, answer: int | None = None) -> None:
    if answer is not None and not (step < len(STEPS) and answer < len(STEPS[step].answers)):
        raise Refused(Refusal.UNKNOWN_BUTTON)
    await reply.show(screens.lesson(reply.say, step, answer))


async def first_game(reply: Reply, core: Core) -> None:
    table = await core.matchmaker.open(reply.person, Solo(), computers=1, level="easy", deal=True)
    await core.messages.send_hand(table.id, reply, in_place=True)
