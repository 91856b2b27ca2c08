"""The most room that a hint can take in a hand."""

from bot.engine import Card
from bot.ui.layouts import advice


def longest_hint(say):
    cards = {"card": say.card(Card.parse("10H")), "target": say.card(Card.parse("10C"))}
    reason = max((say(text, **cards) for text in advice.REASONS.values()), key=len)
    return f"💡 **{say('Beat {target} with {card}.', **cards)}** {reason}"
