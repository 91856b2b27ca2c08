"""`Check the deal`: what a finished game's cards were derived from."""

from bot.engine import HAND_SIZE
from bot.records import deals
from bot.records.games import PastGame
from bot.screens import history, notices
from bot.screens.additions import Additions
from bot.screens.layout import Layout, layout, small
from bot.screens.translator import Translator


def _how_to_check(say: Translator, proof: deals.Proof) -> list[str]:
    how = say(
        "The cards follow from a secret and a number that the bot did not choose. To work them"
        " out, run this in a terminal where the bot's code is installed:"
    )
    if not proof.sealed:
        return [how]
    shown = say("This seal, the secret's fingerprint, was shown before the deal:")
    return [shown, f"`{deals.seal(proof.secret)}`", how]


def _what_it_proves(say: Translator, *, sealed: bool) -> str:
    if sealed:
        return say(
            "For whoever saw the same seal before the deal, the deck cannot have been picked."
        )
    return say(
        "No seal was shown before this deal, so this cannot prove that the deck was not picked."
        " To see the next one, open **Options** before a deal, or **More** on a result."
    )


def check(say: Translator, past: PastGame, added: Additions) -> Layout:
    proof, past = past.proof, history.told_apart(past)
    if proof is None:
        return notices.notice(say("This game was dealt before deals could be checked."))
    command = ["durak", "verify", proof.secret, proof.salt]
    command += [f"--deck {past.rules.deck}", f"--seats {len(past.seats)}"]
    if proof.redeals:
        command.append(f"--redeals {proof.redeals}")
    if not proof.order:
        command.append("--teams" if past.rules.teams else "--rematch")
    hands = [
        f"`{n + 1}` **{say.name(seat)}** {say.cards(past.deck[n * HAND_SIZE :][:HAND_SIZE])}"
        for n, seat in enumerate(past.seats)
    ]
    own_way = added.proof(say, proof)  # Such a feature shows a seal of its own.
    return layout(
        "## " + say("Check the deal"),
        *own_way or _how_to_check(say, proof),
        # Not a code block, which may hide the end of a long line on a phone.
        f"`{' '.join(command)}`",
        *hands,
        say("Trump {trump}", trump=say.card(past.deck[-1])),
        _what_it_proves(say, sealed=proof.sealed or bool(own_way)),
        small(say("Nothing shows that nobody looked: whoever hosts the bot can read every hand.")),
    )
