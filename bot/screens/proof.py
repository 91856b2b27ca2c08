"""`Check the deal`: what a finished game's cards were derived from."""

from bot.engine import HAND_SIZE
from bot.records import deals
from bot.records.games import PastGame
from bot.screens import history, notices
from bot.screens.additions import Additions
from bot.screens.layout import Layout, layout, small
from bot.screens.translator import Translator


def _how_to_check(say: Translator, proof: deals.Proof) -> list[str]:
    return [
        say("This deal's seal. Compare it with the one shown before the deal:"),
        f"`{deals.seal(proof.secret)}`",
        say(
            "It is the fingerprint of a secret. The cards follow from that secret and a number"
            " that the bot did not choose. To work them out, run this in a terminal where the bot's"
            " code is installed:"
        ),
    ]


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
    return layout(
        "## " + say("Check the deal"),
        *added.proof(say, proof) or _how_to_check(say, proof),
        # Not a code block, which may hide the end of a long line on a phone.
        f"`{' '.join(command)}`",
        *hands,
        say("Trump {trump}", trump=say.card(past.deck[-1])),
        small(
            say(
                "This shows that the deck was not picked. It does not show that nobody looked:"
                " whoever hosts the bot can read its database."
            )
        ),
    )
