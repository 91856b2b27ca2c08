"""A hint in words: the move, and one true reason why it beats another."""

from bot.ai.coach import Hint, Why
from bot.ai.coach.claims import GOING_OUT, NO_RULE
from bot.ai.coach.hints import Plan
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

# `card` is the better move's, `other` the other move's, and `cards` are the claim's own.
REASONS = {
    Why.CANNOT_BEAT: N_("Nothing in your hand beats {cards}."),
    Why.NOTHING_TO_THROW: N_("You have nothing to throw in."),
    Why.ONLY_MOVE: N_("It is your only move."),
    Why.LAST_CARD_WINS: N_("It is your last card, and it wins the game."),
    Why.LAST_CARD: N_("It is your last card, so you go out."),
    Why.CLEARS_THE_WAY: N_("Your rival must take it, and then your last card, {cards}, wins."),
    Why.FORCES_WIN: N_("That lets a sure win go. With the cards counted, this wins."),
    Why.HOLDS_DRAW: N_("That loses to the best play. With the cards counted, this draws."),
    Why.SAVES_TRUMP: N_("Playing {other} would spend a trump, and trumps decide the last bouts."),
    Why.SAVES_HIGH_CARD: N_("{other} is a high card, so keep it for later."),
    Why.CHEAPER: N_("{other} is the higher card, so keep it for later."),
    Why.KEEPS_PAIR: N_("Keep {other} with {cards}: cards of one rank can attack together later."),
    Why.KEEPS_SUIT: N_("{other} is your last card of its suit, so keep it to defend with."),
    Why.CANNOT_BEAT_ALL: N_(
        "You cannot beat everything, so you would pick {other} up again, having shown it."
    ),
    Why.AVOIDS_PICKUP: N_("Taking would fill your hand and cost you your turn to lead."),
    Why.GAINS_TRUMP: N_("You could use {other}, but taking wins you the trump {cards}."),
    Why.GAINS_PAIR: N_("You could use {other}, but taking gives you {cards} to attack with."),
    Why.PASSES_ATTACK: N_("This passes the attack on, so someone else must beat it or take."),
    Why.ADDS_CARD: N_("Showing {other} would pass the attack on too, but this rids you of a card."),
    Why.MAY_COME_BACK: N_(
        "You could transfer with {other}, but your rival may hold that rank and pass it back."
    ),
    Why.NO_NEW_RANK: N_("Beating with {other} would give the attackers a new rank to throw in."),
    Why.FEWER_THROW_INS: N_("After {other}, more cards could be thrown in than after {card}."),
    Why.LEADS_PAIR: N_("Cards of one rank go out together: after {card} you can throw in {cards}."),
    Why.LOWER_PAIR: N_("After it you can throw in {cards}. Keep the higher {other} for later."),
    Why.SAME_PAIR: N_("It is one of a pair, so you can throw in {other} after it."),
    Why.UNBEATABLE: N_(
        "Going by the cards seen so far, the defender cannot beat {card}, but might beat {other}."
    ),
    Why.DRAWS_TRUMP: N_(
        "The defender would need a trump to beat {card}, but might beat {other} without one."
    ),
    Why.NO_TRANSFER: N_("The defender cannot transfer {card}, but might transfer {other}."),
    Why.HARDER_TO_BEAT: N_("The defender can hold fewer cards that beat {card} than {other}."),
    Why.REACHES_TRUMP_CARD: N_("With one card fewer, you get to draw the face-up trump, {cards}."),
    Why.PILES_ON: N_("The defender is taking, so you are rid of a weak card for free."),
    Why.THINS_HAND: N_("The defender is taking, and you have over six cards: be rid of one."),
    Why.FORCES_PICKUP: N_("Nothing that the defender can hold beats it, so they must take."),
    Why.COSTS_TRUMP: N_("The defender must spend a trump on it, or take."),
    Why.FEW_COVERS: N_("It presses the defender: apart from trumps, only {cards} could beat it."),
    Why.NEARER_OUT: N_("The stock is gone, so each card that you throw in brings you nearer out."),
    Why.MAKES_ROOM: N_("It is a weak card, and you will probably draw a better one in its place."),
    Why.SHEDS_WEAK_CARD: N_("You get rid of a weak card, and the defender has one more to beat."),
    Why.NO_GIFT: N_("The defender is taking, and {other} would give them a set to attack with."),
    Why.EASILY_BEATEN: N_("You could throw in {other}, but the defender holds {cards} to beat it."),
    Why.WAIT_AND_SEE: N_("Before you part with {other}, see whether the defender beats or takes."),
    Why.BETTER_ODDS: N_("Your chances would be about {other_chance}, instead of {chance}."),
    Why.AS_GOOD: N_("That is as good: your chances are about {chance} either way."),
}
# By a proved move's score, and whether the other move ends alike.
PROOFS = {
    (1.0, False): N_("With the cards counted, this wins."),
    (0.5, False): N_("With the cards counted, this draws."),
    (1.0, True): N_("With the cards counted, you can win either way."),
    (0.5, True): N_("Against the best play it is a draw either way."),
    (0.0, True): N_("The best play beats you either way, so hope for a slip."),
}
ANSWERED = {
    Why.FORCES_WIN: N_(
        "Your rival would stop you with {answer}. With the cards counted, this wins."
    ),
    Why.HOLDS_DRAW: N_(
        "Your rival would answer {answer} and win. With the cards counted, this draws."
    ),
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
BY_PROOF = (Why.FORCES_WIN, Why.HOLDS_DRAW)
UNNAMED = (*BY_PROOF, *NO_RULE, Why.LEADS_PAIR, Why.PASSES_ATTACK)
"""These reasons do not name the other move, so a question does."""


def hint(
    say: Translator, view: PlayerView, given: Hint, words: dict[str | None, str] = MOVES
) -> str:
    sentences = [_reason(say, given), _proof(say, given), _plan(say, view, given)]
    move, other = given.move, given.instead_of
    # Where both moves use one card, its name alone would not tell them apart.
    if given.why in UNNAMED or (move and other and move.card is other.card):
        sentences.insert(0, _question(say, view, given))
    return " ".join([headline(say, view, move, words), *filter(None, sentences)])


def headline(
    say: Translator, view: PlayerView, move: Move | None, words: dict[str | None, str]
) -> str:
    return f"💡 **{_worded(say, words, view, move)}**"


def _reason(say: Translator, given: Hint) -> str | None:
    if given.answer and given.answer.card:
        return say(ANSWERED[given.why], answer=say.card(given.answer.card))
    if given.answer:
        return say(ANSWERED_WITH_NO_CARD[given.why, given.answer])
    if given.why == Why.SAME_END:
        return None
    card, other = (
        say.card(move.card) if move and move.card else "" for move in (given.move, given.instead_of)
    )
    chances = {"chance": percent(given.chance), "other_chance": percent(given.other_chance)}
    return say(REASONS[given.why], card=card, other=other, cards=say.cards(given.cards), **chances)


def _proof(say: Translator, given: Hint) -> str | None:
    if not given.proved or given.why in (*BY_PROOF, *GOING_OUT):
        return None
    return say(PROOFS[given.chance, given.chance == given.other_chance])


def _plan(say: Translator, view: PlayerView, given: Hint) -> str | None:
    if given.plan == Plan.GATHER:
        return say.plural(
            "The plan: keep your good cards and gather pairs while nobody can go out."
            " It ends with the stock, {n} card from now.",
            "The plan: keep your good cards and gather pairs while nobody can go out."
            " It ends with the stock, {n} cards from now.",
            view.stock,
        )
    if given.plan == Plan.LAST_TAKE:
        return say("The stock ends with this bout. After it, stop gathering and get rid of cards.")
    return None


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
