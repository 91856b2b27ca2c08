"""A hint in words: the move, and one true reason why it beats another."""

from bot.ai.coach import Hint, Why
from bot.ai.coach.hints import has_just_taken
from bot.ai.coach.reasons import SAME_END
from bot.engine import DONE, TAKE, Bout, Move, PlayerView
from bot.i18n import N_
from bot.screens import lines
from bot.screens.translator import Translator

MOVES = {
    "attack": N_("Play {card}."),
    "beat": N_("Beat {target} with {card}."),
    "transfer": N_("Transfer with {card}."),
    "show": N_("Show {card}."),
    "take": N_("Take."),
    "done": N_("Tap {done}."),
    None: N_("Wait for the defender."),
}
IN_HINDSIGHT = {
    "attack": N_("Better: play {card}."),
    "beat": N_("Better: beat {target} with {card}."),
    "transfer": N_("Better: transfer with {card}."),
    "show": N_("Better: show {card}."),
    "take": N_("Better: take."),
    "done": N_("Better: throw in no more."),
    None: N_("Better: wait for the defender."),
}
QUESTIONS = {
    "attack": N_("Why not {card}?"),
    "beat": N_("Why not beat {target} with {card}?"),
    "transfer": N_("Why not transfer with {card}?"),
    "show": N_("Why not show {card}?"),
    "take": N_("Why not take?"),
    "done": N_("Why not stop here?"),
    None: N_("Why not wait?"),
}

# `card` is the better move's, and `other` the other move's.
REASONS = {
    Why.CANNOT_BEAT: N_("You cannot beat everything on the table."),
    Why.NOTHING_TO_THROW: N_("You have nothing to throw in."),
    Why.ONLY_MOVE: N_("It is your only move."),
    Why.FORCES_WIN: N_("That lets a sure win go. With the cards counted, this wins."),
    Why.HOLDS_DRAW: N_("That loses to the best play. With the cards counted, this draws."),
    Why.BOTH_WIN: N_("With the cards counted, that wins too."),
    Why.BOTH_DRAW: N_("Against the best play, both draw."),
    Why.BOTH_LOSE: N_("Against the best play both lose, so play on and hope for a slip."),
    Why.CANNOT_BEAT_ALL: N_(
        "You cannot beat everything, so you would pick {other} up again, having shown it."
    ),
    Why.AVOIDS_PICKUP: N_("Taking would fill your hand and cost you your turn to lead."),
    Why.GAINS_TRUMP: N_("You could use {other}, but taking wins you the trump on the table."),
    Why.GAINS_PAIR: N_("You could use {other}, but taking gives you a pair to attack with."),
    Why.SAVES_TRUMP: N_("{other} would spend a trump, and trumps win the end of the game."),
    Why.SAVES_HIGH_CARD: N_("{other} is a high card, worth more to you later than it is here."),
    Why.KEEPS_PAIR: N_("{other} would split cards of one rank, which are stronger together."),
    Why.CHEAPER: N_("{other} is the stronger card, so keep it for later."),
    Why.PASSES_ATTACK: N_(
        "Beating with {other} would leave you defending. This passes the attack on."
    ),
    Why.MAY_COME_BACK: N_(
        "You could transfer with {other}, but someone may hold that rank and pass it back."
    ),
    Why.NO_NEW_RANK: N_("{other} would give the attackers a new rank to throw in."),
    Why.FEWER_THROW_INS: N_("After {other}, more cards could be thrown in than after {card}."),
    Why.UNBEATABLE: N_(
        "Going by the cards seen so far, the defender cannot beat {card}, but might beat {other}."
    ),
    Why.DRAWS_TRUMP: N_(
        "The defender would need a trump to beat {card}, but might beat {other} without one."
    ),
    Why.LEADS_PAIR: N_("You have more of that rank to throw in after it than after {other}."),
    Why.NO_TRANSFER: N_("The defender cannot transfer {card}, but might transfer {other}."),
    Why.HARDER_TO_BEAT: N_("The defender can hold fewer cards that beat {card} than {other}."),
    Why.KEEPS_SUIT: N_("{other} is your last card of its suit, so keep it to defend with."),
    Why.PILES_ON: N_("The defender is taking, so you are rid of {card} for free. Why keep it?"),
    Why.FORCES_PICKUP: N_(
        "Do not let the defender off: nothing that they can hold beats {card}, so they must take."
    ),
    Why.COSTS_TRUMP: N_("Do not hold {card} back: the defender must spend a trump on it, or take."),
    Why.MAKES_ROOM: N_("{card} is too weak to keep, and this makes room to draw a better card."),
    Why.NEARER_OUT: N_("The stock is gone, so keeping {card} leaves you further from going out."),
    Why.SHEDS_CARD: N_("Holding back would leave you with {card}. Make the defender answer it."),
    Why.NO_GIFT: N_("The defender is taking, so {other} would be a gift to use against you."),
    Why.WAIT_AND_SEE: N_("You could throw in {other} now, but you will know more in a moment."),
    Why.BETTER_ODDS: N_(
        "No simple rule decides, but your chances are about {chance} against {other_chance}."
    ),
    Why.AS_GOOD: N_("That is about as good."),
}
ANSWERED = {
    Why.FORCES_WIN: N_("The answer {answer} would stop you. With the cards counted, this wins."),
    Why.HOLDS_DRAW: N_("The answer {answer} would beat you. With the cards counted, this draws."),
}
ANSWERED_WITH_NO_CARD = {
    (Why.FORCES_WIN, TAKE): N_(
        "Your rival would stop you just by taking. With the cards counted, this wins."
    ),
    (Why.HOLDS_DRAW, TAKE): N_(
        "Your rival would win just by taking. With the cards counted, this draws."
    ),
    (Why.FORCES_WIN, DONE): N_(
        "Your rival would stop you by throwing in no more. With the cards counted, this wins."
    ),
    (Why.HOLDS_DRAW, DONE): N_(
        "Your rival would win by throwing in no more. With the cards counted, this draws."
    ),
}
UNNAMED = (Why.FORCES_WIN, Why.HOLDS_DRAW, *SAME_END.values(), Why.BETTER_ODDS, Why.AS_GOOD)
"""These reasons do not name the other move, so a question does."""
ABOUT_ANY_CARD = (Why.SAVES_TRUMP, Why.SAVES_HIGH_CARD, Why.KEEPS_PAIR, Why.NO_NEW_RANK)
"""Beside "Take", or another use of the same card, these alone would not say what else to do."""


def hint(
    say: Translator, view: PlayerView, given: Hint, words: dict[str | None, str] = MOVES
) -> str:
    text = f"💡 **{_worded(say, words, view, given.move)}** {_reason(say, view, given)}"
    if given.move == TAKE and given.instead_of and view.stock and has_just_taken(view):
        text += " " + say("Taking again is fine: nobody can go out until the stock is gone.")
    return text


def _reason(say: Translator, view: PlayerView, given: Hint) -> str:
    card, other = (
        say.card(move.card) if move and move.card else "" for move in (given.move, given.instead_of)
    )
    chances = {"chance": percent(given.chance), "other_chance": percent(given.other_chance)}
    text = say(REASONS[given.why], card=card, other=other, **chances)
    if given.answer and given.answer.card:
        text = say(ANSWERED[given.why], answer=say.card(given.answer.card))
    elif given.answer:
        text = say(ANSWERED_WITH_NO_CARD[given.why, given.answer])
    unclear = given.move == TAKE or card == other
    if given.why in UNNAMED or (unclear and given.why in ABOUT_ANY_CARD):
        return f"{_question(say, view, given)} {text}"
    return text


def in_short(say: Translator, bout: Bout, move: Move) -> str:
    """Its card, or its button's label."""
    if move.card:
        return say.card(move.card)
    return f"**{say('Take') if move == TAKE else lines.done(say, bout)}**"


def _question(say: Translator, view: PlayerView, given: Hint) -> str:
    move, other = given.move, given.instead_of
    if move and other and move._replace(card=other.card) == other:
        other = Move("attack", other.card)  # Only the card differs, so only it is named.
    return _worded(say, QUESTIONS, view, other)


def percent(share: float) -> str:
    return f"{share:.0%}"


def _worded(
    say: Translator, words: dict[str | None, str], view: PlayerView, move: Move | None
) -> str:
    if move is None:
        return say(words[None])
    return say(words[move.kind], **lines.move_values(say, move), done=lines.done(say, view.bout))
