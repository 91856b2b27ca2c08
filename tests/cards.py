"""Finding the cards in a message, however they are written."""

import re

from bot.engine import Card

_LETTERS = str.maketrans("♣♦♥♠ВДКТ", "CDHSJQKA")
_EMOJI = re.compile(r"(?:<:)?(10|[2-9]|jack|queen|king|ace)_of_([cdhs])\w+(?::\d+>)?")
# As text (9♣, В♣), in an id (attack 9C), or in the first release's emoji names (card_9C_…).
_CARD = re.compile(r"(?<![0-9A-Za-z])(10|[2-9JQKAВДКТ])([♣♦♥♠]|[CDHS](?![0-9A-Za-z]))")


def in_notation(text, gap=""):
    """With each card emoji written as `9C`."""

    def notation(match):
        return (match[1] if match[1].isdigit() else match[1][0].upper()) + match[2].upper() + gap

    return _EMOJI.sub(notation, text)


def cards_in(text):
    """Every card named, by its sign, its emoji or a button id's notation."""
    found = _CARD.findall(in_notation(text.replace("\\n", " "), gap=" "))
    return {Card.parse((rank + suit).translate(_LETTERS)) for rank, suit in found}
