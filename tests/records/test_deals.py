"""`durak verify` against deals that the real shuffler made."""

import argparse
from hashlib import sha256

import pytest

from bot.engine import Card, Rules
from bot.process import verify
from bot.records.deals import Shuffler, deck_order, seal
from bot.tables import dealing, endings, view
from tests.tables.builders import (
    ANN,
    BOB,
    PEOPLE,
    lobby,
    names,
    rematch,
)


def verified(capsys, table, *flags):
    """What `durak verify` prints, as labels and values."""
    verify.add_arguments(parser := argparse.ArgumentParser())
    sizes = ["--deck", str(table.rules.deck), "--seats", str(len(table.seats))]
    verify.run(parser.parse_args([table.proof.secret, table.proof.salt, *sizes, *flags]))
    return [line.split(":", 1) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize(("deck", "seats"), [(36, 2), (24, 4), (52, 3)])
def test_verify_reproduces_a_deal_and_its_rematch(capsys, deck, seats):
    shuffler, people = Shuffler(), PEOPLE[:seats]
    waiting = lobby(*people, rules=Rules(deck=deck), secret=shuffler.new_secret())
    first = dealing.deal(waiting, shuffler.salted(1456074443980800055))
    second = finished = endings.end(first, "stopped")
    for person in people:
        second = rematch(second, person.id, 1, shuffler.salted(person.id))
    assert (second.proof.salt, names(second)) == (str(people[-1].id), names(first))
    assert second.proof.secret != first.proof.secret

    for before, table, flags in ((waiting, first, []), (finished, second, ["--rematch"])):
        sealed, *hands, stock, trump = verified(capsys, table, *flags)
        assert sealed[1].split()[0] == view.summary(before).seal
        assert [set(Card.parse_all(cards)) for _, cards in hands] == list(
            map(set, table.game.hands)
        )
        assert Card.parse_all(stock[1]) == table.game.piles.stock
        assert Card.parse_all(trump[1]) == (table.game.trump,)
    for seat, (label, _) in enumerate(verified(capsys, first)[1:-2]):
        place = names(waiting).index(names(first)[seat])
        assert label == f"Seat {seat + 1}, number {place + 1} in the lobby"


def test_the_secret_the_salt_and_a_redeal_each_change_the_deck():
    inputs = [("a", "1", 36), ("b", "1", 36), ("a", "2", 36), ("a", "1", 36, 1)]
    assert len({deck_order(*each) for each in inputs}) == 4


def test_no_secret_is_shown_or_logged_while_it_matters():
    waiting = lobby(ANN, BOB, secret=Shuffler().new_secret())
    table = dealing.deal(waiting, Shuffler().salted(1))
    shown = repr((waiting, table, view.summary(waiting), view.for_player(table, 0)))
    assert seal(waiting.secret) in shown
    assert waiting.secret not in shown and table.secret not in shown


def test_the_manuals_example_gives_the_real_seal_seats_and_deck():
    secret, shuffler = "00112233445566778899aabbccddeeff", Shuffler().salted(1456074443980800055)
    assert seal(secret) == "5947d7c33d783f94b3b4c1a9"
    assert shuffler.seats(secret, 3) == (1, 0, 2)
    assert shuffler.seats(secret, 6) == tuple(
        sorted(
            range(6),
            key=lambda n: sha256(f"{secret}:{shuffler.salt}:seat:{n + 1}".encode()).digest(),
        )
    )
    assert shuffler.deck(secret, 36)[:6] == Card.parse_all("KD 10S KC 9C AD 7S")
    assert shuffler.deck(secret, 36, 1) == deck_order(secret, shuffler.salt, 36, 1)
