"""Each of the soak's checks fails when the thing that it guards is broken on purpose."""

import contextlib
import copy
import sqlite3

from bot.screens.layout import Button, Picture, layout, row
from db import tables

from .audit import audit
from .ledger import Ledger
from .witness import Witness

DAMAGE = [
    ("lost", "DELETE FROM moves WHERE number = (SELECT max(number) FROM moves)"),
    ("lost", "UPDATE games SET turns = substr(turns, instr(turns, ',') + 1)"),
    ("lost", "DELETE FROM tables; DELETE FROM games"),
    ("doubled", "INSERT INTO moves SELECT table_id, max(number) + 1, turn FROM moves"),
    ("results", "DELETE FROM games"),
    ("results", "UPDATE results SET outcome = 'win'"),
    (
        "results",
        "INSERT INTO games (id, table_id, number, finished_at, ending, rules, deck, turns)"
        " SELECT 2, table_id, 2, finished_at, ending, rules, deck, turns FROM games",
    ),
    ("standings", "UPDATE standings SET games = games + 1"),
    ("standings", "DELETE FROM standings WHERE scope != 0"),
    ("stuck", "UPDATE tables SET state = json_set(state, '$.phase', 'playing')"),
]


def audit_of_copy(rig, path, sql="", *, log="", forget_taps=False):
    with contextlib.closing(sqlite3.connect(path)) as damaged:
        with contextlib.closing(sqlite3.connect(rig.path)) as original:
            original.backup(damaged)
        damaged.executescript(sql)
    with contextlib.closing(Ledger(path)) as ledger:
        witness = Witness(ledger)
        witness.games = copy.deepcopy(rig.witness.games)
        for games in witness.games.values():  # As if it had last been seen in play.
            games[1].state["phase"] = "playing"
        witness.intents.update({} if forget_taps else rig.witness.intents)
        return audit(witness, rig.discord, log)


async def test_damage_to_the_records_or_the_log_is_found(rig, tmp_path):
    await rig.run()
    await (await rig.game()).play_out()
    await rig.stop()
    path = tmp_path / "copy.db"
    assert audit_of_copy(rig, path) == {}

    for check, sql in DAMAGE:
        assert check in audit_of_copy(rig, path, sql), sql
    assert "doubled" in audit_of_copy(rig, path, forget_taps=True)
    assert "leak" in audit_of_copy(rig, path, log="Card.parse('10H')")
    for line in ("Traceback (most", rig.discord.token, next(iter(rig.discord.interactions))):
        assert "log" in audit_of_copy(rig, path, log=line)


async def test_a_game_cut_short_may_record_only_its_leavers_loss(rig, tmp_path):
    await rig.run()
    game = await rig.game(people=rig.people(3))
    await game.concede(game.people[0])
    for person in game.people[1:]:
        await person.slash(game.channel, "durak stop")
    await rig.until(lambda: rig.ledger.rows("SELECT 1 FROM games"))
    await rig.stop()
    path = tmp_path / "copy.db"

    assert audit_of_copy(rig, path, "DELETE FROM tables") == {}
    assert "results" in audit_of_copy(rig, path, "UPDATE results SET outcome = 'durak'")


async def test_a_payload_that_discord_would_refuse_is_found(rig, monkeypatch, caplog):
    await rig.run()
    monkeypatch.setattr(rig.bot.core.renderer, "for_person", lambda *_, **__: layout("x" * 4001))
    (ann,) = rig.people(1)

    ann.slash(ann.dm, "durak room")

    await rig.until(lambda: "rejected" in caplog.text)
    assert "payload" in audit(rig.witness, rig.discord, "")
    rig.discord.violations.clear()
    caplog.clear()


LEAKS = {
    "text": lambda say, card: f"Psst\n{say.card_text(card)}",
    "label": lambda say, card: row(Button(say.card_text(card), "d1:hand:x")),
    "id": lambda say, card: row(Button("Peek", f"d1:hand:x:{card}")),
    "emoji": lambda say, card: row(Button("Peek", "d1:hand:x", emoji=say.faces[card])),
    "alt text": lambda say, card: Picture(bytes, (8,), say.card_text(card)),
}


async def test_a_hidden_card_is_found_wherever_on_a_message_it_is(rig, monkeypatch):
    await rig.run()
    await rig.until(lambda: rig.bot.core.emoji.decks)
    game, honest = await rig.game(), rig.bot.core.renderer.for_board

    for place, leak in LEAKS.items():

        def careless(say, table, leak=leak, **_):
            board = honest(say, table, pictures=False, expiring=False)
            return layout(*board.parts, leak(say, table.game.hands[0][0]))

        monkeypatch.setattr(rig.bot.core.renderer, "for_board", careless)
        await game.people[0].slash(game.channel, "durak table")
        assert rig.witness.findings.pop("leak"), place
    monkeypatch.setattr(rig.bot.core.renderer, "for_board", honest)
    await rig.stop()
    rig.witness.findings.pop("leak", None)


async def test_a_move_that_is_shown_but_not_committed_is_found(rig, monkeypatch):
    await rig.run()
    game = await rig.game()
    monkeypatch.setattr(tables, "_difference", lambda form, before, after: [])

    await game.tap(*await game.next_move())

    await rig.stop()
    assert rig.witness.findings["lost"]
    rig.witness.findings.clear()
