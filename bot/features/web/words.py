"""The page's own words. Whatever speaks of a game in play comes with its frames instead."""

from bot.engine import Card, Suit, full_deck
from bot.features.web.errors import WebRefusal
from bot.features.web.parts import Json
from bot.i18n import N_
from bot.screens import lines
from bot.screens.translator import Translator

_COURTS = {"J": N_("jack"), "Q": N_("queen"), "K": N_("king"), "A": N_("ace")}
_OF_SUIT: dict[Suit, str] = {
    "C": N_("{rank} of clubs"),
    "D": N_("{rank} of diamonds"),
    "H": N_("{rank} of hearts"),
    "S": N_("{rank} of spades"),
}
_MOST_CARDS = 52


def _name(say: Translator, card: Card) -> str:
    return say(_OF_SUIT[card.suit], rank=say(_COURTS.get(card.face, card.face)))


def words(say: Translator) -> Json:
    deck = full_deck(_MOST_CARDS)
    return {
        "names": {str(card): _name(say, card) for card in deck},
        "written": {say.card_text(card): str(card) for card in deck},
        "counts": [say.plural("{n} card", "{n} cards", n) for n in range(_MOST_CARDS + 1)],
        "sides": [lines.side(say, side) for side in (0, 1)],
        "texts": {
            "title": say("Durak"),
            "attacks": say("attacks"),
            "defends": say("defends"),
            "takes": say("takes"),
            "out": say.in_sense("of the game", "out"),
            "durak": say("durak"),
            "trump": say("trump"),
            "beat": say("Beat {card}"),
            "transfer": say.in_sense("a move", "Transfer"),
            "show": say("Show trump"),
            "ask": say("What should {card} do?"),
            "table": say("{cards}. Trump {trump}, stock {stock}."),
            "empty": say("The table is empty"),
            "beaten": say("{attack} beaten by {cover}"),
            "unbeaten": say("{attack} unbeaten"),
            "hand": say("Your hand"),
            "players": say("Players"),
            "howTo": say("Tap a card, or drag it onto the table."),
            "keys": say("Arrow keys choose a card, and Enter plays it."),
            "more": say("More"),
            "talk": say("Say something"),
            "sound": say("Sound"),
            "close": say("Close"),
            "watching": say("You are watching"),
            "offline": say("No connection. Trying again…"),
            "noLink": say(
                "To play here, start a game in Discord with `/durak play`, and tap **Open table**"
                " on your hand."
            ),
            "noSignIn": say(WebRefusal.NO_SIGN_IN),
            "position": say("Move {step} of {steps}"),
            "previous": say("Previous"),
            "next": say("Next"),
            "nextMistake": say("Next mistake"),
            "reviewing": say("Working out the review…"),
        },
    }
