"""A hint in words: the move, and one true reason for it."""

from bot.ai.hint import Advice, explain
from bot.engine import Move, PlayerView
from bot.i18n import N_
from bot.ui.layouts import lines
from bot.ui.voice import Voice

_MOVES = {
    "attack": N_("Play {card}."),
    "beat": N_("Beat {target} with {card}."),
    "transfer": N_("Transfer with {card}."),
    "show": N_("Show {card}."),
    "take": N_("Take."),
    "done": N_("Tap {done}."),
}

REASONS = {
    Advice.WAIT: N_("There is nothing that you need to do right now."),
    Advice.LAST_CARD: N_("{card} is your last card, and there are none left to draw."),
    Advice.PILE_ON: N_("The defender is taking, so they must pick up {card} too."),
    Advice.UNBEATABLE: N_(
        "Going by the cards seen so far, the defender has nothing that beats {card}."
    ),
    Advice.DRAWS_TRUMP: N_(
        "Going by the cards seen so far, the defender would need a trump to beat {card}."
    ),
    Advice.PAIR: N_(
        "You hold another card of the same rank as {card}, ready to throw in after it."
    ),
    Advice.CHEAPEST_CARD: N_(
        "You hold nothing cheaper than {card}, so playing it saves your better cards."
    ),
    Advice.PRESS: N_("{card} takes a card off your hand and makes the defender answer it."),
    Advice.NO_NEW_RANK: N_(
        "{card} beats {target} without giving the attackers a new rank to throw in."
    ),
    Advice.CHEAPEST_COVER: N_("You hold nothing cheaper than {card} that beats {target}."),
    Advice.COVER: N_("{card} beats {target} and keeps a cheaper cover in your hand."),
    Advice.TRANSFER: N_("{card} passes the attack on, so someone else has to defend."),
    Advice.SHOW: N_("Showing {card} passes the attack on, and you keep the trump."),
    Advice.CANNOT_BEAT: N_("You cannot beat everything on the table."),
    Advice.TAKE_SAVES_TRUMP: N_("Beating everything would cost you a trump, and taking keeps it."),
    Advice.TAKE_KEEPS_HAND: N_(
        "Taking spends none of your cards and adds those on the table to your hand."
    ),
    Advice.NOTHING_TO_THROW: N_("You have nothing to throw in."),
    Advice.KEEP_TRUMPS: N_("You could throw in only trumps, and stopping here keeps them."),
    Advice.KEEP_CARDS: N_("Stopping here keeps what you could throw in for later."),
}


def hint(say: Voice, view: PlayerView, move: Move | None) -> str:
    if move is None:
        return "💡 " + say(REASONS[explain(view, move)])
    values = {**lines.move_values(say, move), "done": lines.done(say, view.bout)}
    reason = say(REASONS[explain(view, move)], **values)
    return f"💡 **{say(_MOVES[move.kind], **values)}** {reason}"
