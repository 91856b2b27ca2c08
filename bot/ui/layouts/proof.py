"""`Check the deal`: what a finished game's cards were derived from."""

from bot.engine import HAND_SIZE
from bot.events.sealing import is_tournament_salt
from bot.records import deals
from bot.records.games import PastGame
from bot.ui.layout import Layout, layout, small
from bot.ui.layouts import history, notices
from bot.ui.voice import Voice


def _how_to_check(say: Voice, proof: deals.Proof) -> list[str]:
    if is_tournament_salt(proof.salt):
        return [
            say(
                "A tournament has one seal for all its deals, and its message shows the secret at"
                " the end. Run this in a terminal where the bot's code is installed. Add"
                " `--tournament` and that secret to get the seal as well:"
            )
        ]
    return [
        say("This deal's seal. Compare it with the one shown before the deal:"),
        f"`{deals.seal(proof.secret)}`",
        say(
            "It is the fingerprint of a secret. The cards follow from that secret and a number"
            " that the bot did not choose. To work them out, run this in a terminal where the bot's"
            " code is installed:"
        ),
    ]


def check(say: Voice, past: PastGame) -> Layout:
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
        *_how_to_check(say, proof),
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
