"""A two-player endgame as one short line, such as `8D JC/7S 10C*/H transfer`.

It has the hand of the player to move, the other hand, the trump suit and any options. A star
marks a card that the other player has just led.
"""

from bot.engine import SUITS, Card, Game, Move, Rules
from bot.engine.cards import in_order

YOU, RIVAL = 0, 1
"""The seats in a game that was read from notation."""

_TRANSFERS = {"off": [], "play": ["transfer"], "show": ["show"]}
_NO_PILING = "no-piling"
"""Nothing may be thrown in after a take."""


def write_position(game: Game, seat: int) -> str:
    """For an endgame in which `seat` is to lead, or to answer the lead."""
    bout, rules = game.bout, game.rules
    rival = bout.defender if seat == bout.lead else bout.lead
    theirs = in_order([*game.hands[rival], *bout.attacks])
    options = _TRANSFERS[rules.transfer] + [_NO_PILING] * (not rules.throw_after_take)
    own = " ".join(map(str, game.hands[seat]))
    other = " ".join(f"{card}*" if card in bout.attacks else str(card) for card in theirs)
    return f"{own}/{other}/{' '.join([game.trump.suit, *options])}"


def read_position(text: str) -> Game:
    """The position with `YOU` to move and both hands open. Raises ValueError."""
    parts = text.split("/")
    if len(parts) != 3 or not parts[2].split() or parts[1].count("*") > 1:
        raise ValueError(f"{text!r} is not a position; write one like '8D JC/7S 10C/H'")
    hands = [Card.parse_all(parts[0]), Card.parse_all(parts[1].replace("*", " "))]
    led = [Card.parse(name.strip("*")) for name in parts[1].split() if "*" in name]
    trump, *options = parts[2].lower().split()
    suit = next((suit for suit in SUITS if suit == trump.upper()), None)
    if suit is None or not {"transfer", "show", _NO_PILING}.issuperset(options):
        raise ValueError(f"{parts[2]!r} must be a suit, then any of transfer, show, {_NO_PILING}")
    cards = frozenset(hands[YOU] + hands[RIVAL])
    rules = Rules(
        deck=52 if any(card.rank < 6 for card in cards) else 36,
        transfer="show" if "show" in options else "play" if "transfer" in options else "off",
        # The solver's proofs take the players in turn.
        pace="in_turn",
        throw_after_take=_NO_PILING not in options,
    )
    game = Game.arrange(rules, hands, [], Card(6, suit), lead=RIVAL if led else YOU, bout=2)
    game = game._replace(piles=game.piles._replace(seen=cards | game.piles.seen))
    return game.play(RIVAL, Move("attack", led[0])) if led else game
