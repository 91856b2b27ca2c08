"""Record what a release leaves behind, for tests/db/test_release.py: a database and its messages.

It drives the release by its own labels, so run it on a checkout of that release:

    PYTHONPATH=CHECKOUT python tools/record_release.py FOLDER
"""

import argparse
import asyncio
import contextlib
import copy
import json
import sqlite3
import tempfile
from dataclasses import replace
from pathlib import Path

from bot.engine import Card
from tests.club import INSTANT, STEPPED, Club, Stacked

HANDS = ("6H 7C 7D 9C 9D 9S", "8C 8S JC JD 10H QH", "7S 8D 9H 10C QS KC", "6C 6D 10D QC KD KS")
"""By seat, in every game but the finished one and the career's. Hearts are trump."""
PAUSE = 100
SLOW = replace(STEPPED, computer=(PAUSE, PAUSE), done=(PAUSE, PAUSE))
"""SimCord's timers also run in real time, and none may ring while the later tables are set up."""


class Recording:
    def __init__(self, club):
        self.club = club
        self.channels = {"here": club.channel, "there": club.other_server()}
        self.people, self.tables, self.messages = {}, {}, {}
        self.earlier = {}

    def person(self, name, place="here", **permissions):
        player = self.club.player(name, channel=self.channels[place], **permissions)
        self.people[name] = {"id": player.id, "place": place, "permissions": permissions}
        return player

    def stack(self, seats):
        self.club.rng.hands = [Card.parse_all(hand) for hand in HANDS[:seats]]

    def keep(self, table, board, *players):
        self.tables[table] = players[0].table.id
        if board:
            self.messages[f"{table} board"] = board
        self.messages |= {f"{player} hand": player.hand for player in players}

    async def pace(self, pace):
        self.club.pace = pace
        await self.club.restart()

    def save(self, folder):
        with contextlib.closing(sqlite3.connect(self.club.path)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            (application,) = database.execute("PRAGMA application_id").fetchone()
            marks = [f"PRAGMA application_id = {application};", f"PRAGMA user_version = {version};"]
            dump = "\n".join([*database.iterdump(), *marks])
        world = {
            "now": self.club.env.now().timestamp(),
            "places": {name: [c.guild.id, c.id] for name, c in self.channels.items()},
            "people": self.people,
            "tables": self.tables,
        }
        lines = [world, *(self._message(*pair) for pair in self.messages.items())]
        text = "".join(
            json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n" for line in lines
        )
        folder.mkdir(exist_ok=True)
        (folder / "database.sql").write_text(dump + "\n", "utf-8")
        (folder / "discord.jsonl").write_text(text, "utf-8")

    def _message(self, name, shown):
        assert shown.exists, name
        stored = shown.stored
        user = stored.interaction_metadata and int(stored.interaction_metadata["user"]["id"])
        return {
            "name": name,
            "id": stored.id,
            "channel_id": stored.channel_id,
            "answers": user,
            "flags": stored.flags,
            "components": self.earlier.get(name, stored.components),
        }


async def long_ago(recording):
    """A table that is gone but for its hand's buttons, and one that has outlived its tokens."""
    club, person = recording.club, recording.person
    recording.stack(2)
    board = await club.deal(gleb := person("Gleb"), computers=1)
    recording.keep("gone", board, gleb)
    await club.wait(62 * 60)

    recording.stack(2)
    board = await club.lobby(olga := person("Olga"), oleg := person("Oleg"))
    await olga.choose("Leisurely: an hour a move", board)
    await olga.tap("Deal")
    recording.keep("slow", board, olga, oleg)
    await club.wait(16 * 60)


async def played_out(recording):
    """Two games with a third half agreed, and a career whose second level has dealt itself."""
    club, person = recording.club, recording.person
    await recording.pace(INSTANT)
    board = await club.deal(fedor := person("Fedor"), faina := person("Faina"))
    await club.play_out(fedor, faina)
    for player in (fedor, faina):
        await player.tap("Rematch")
    await club.play_out(fedor, faina)
    await fedor.tap("Rematch")
    recording.keep("finished", board, fedor, faina)

    kira, seed = person("Kira"), 0
    await kira.run("career")
    while kira.table.rung == 1:
        await club.play_out(kira, seed=(seed := seed + 1))
        if kira.table.rung == 1:
            await kira.run("career")
    assert kira.table.unbegun
    recording.keep("career", None, kira)
    await recording.pace(SLOW)
    return fedor


async def waited_for(recording):
    """A solo game, and one with a seat that is away, one left and a moderator's vote to stop."""
    club, person = recording.club, recording.person
    recording.stack(2)
    await (sonya := person("Sonya")).run("quick")
    await sonya.tap("Play a computer instead")
    await sonya.tap("7C")
    await club.wait(PAUSE)
    recording.keep("solo", None, sonya)

    recording.stack(4)
    dina, egor, vera = person("Dina"), person("Egor"), person("Vera")
    board = await club.deal(dina, egor, vera, mod := person("Mod", manage_messages=True))
    recording.keep("thinned", board, dina, egor, vera, mod)
    for card in ("7C", "7D"):
        await dina.tap(card)
    await club.wait(120)
    await vera.run("leave")
    recording.messages["stop vote"] = await mod.choose(
        "Dina, Egor, Vera, Mod", await mod.run("stop")
    )
    seats = dina.table.seats
    assert seats[1].away and seats[2].left and seats[3].stop_vote
    (recording.messages["mention"],) = [m for m in club.public if m.stored.ping_user_ids]
    return mod


async def just_now(recording):
    club, person = recording.club, recording.person
    lena, lev = person("Lena"), person("Lev")
    board = await club.lobby(lena, lev, computers=2, level="easy")
    for choice in ("Bear: normal", "Transfer by showing too", "Neighbours only", "Slow: 3"):
        labels = [option["label"] for menu in board.menus for option in menu["options"]]
        label = next(x for x in labels if choice.lower() in x.lower().replace("\xa0", " "))
        await lena.choose(label.replace("\xa0", " "), board)
    recording.keep("lobby", board, lena, lev)

    recording.stack(2)
    board = await club.deal(ann := person("Ann"), bob := person("Bob"))
    for player, card in [(ann, "9C"), (bob, "JC"), (ann, "9D"), (ann, "9S")]:
        await player.tap(card)
    recording.keep("bout", board, ann, bob)

    recording.stack(2)
    board = await club.deal(pavel := person("Pavel"), polina := person("Polina"))
    while len(polina.table.game.hands[1]) < 25:
        if "Take" in polina.hand.enabled:
            await polina.tap("Take")
        else:
            await pavel.tap("Done" if "Done" in pavel.hand.enabled else pavel.hand.enabled[0])
    recording.keep("paged", board, pavel, polina)

    await (rita := person("Rita")).run("room")
    await (roma := person("Roma", "there")).run("join", code=rita.table.code)
    recording.keep("room", None, rita, roma)

    recording.stack(2)
    await (inna := person("Inna")).run("room")
    await (igor := person("Igor", "there")).run("join", code=inna.table.code)
    for player, label in [(inna, "Deal"), (inna, "9C"), (inna, "9D"), (igor, "10H")]:
        await player.tap(label)
    recording.keep("room game", None, inna, igor)

    await (sasha := person("Sasha")).run("quick", rules="transfer")
    recording.keep("search", None, sasha)

    recording.stack(2)
    for player in (yana := person("Yana"), yuri := person("Yuri", "there")):
        await player.run("quick")
    recording.keep("quick", None, yana, yuri)

    # As if the bot had died between closing the table and redrawing it.
    board = await club.lobby(zhenya := person("Zhenya"))
    recording.keep("closed", board, zhenya)
    for name in ("closed board", "Zhenya hand"):
        recording.earlier[name] = copy.deepcopy(recording.messages[name].stored.components)
    await zhenya.run("stop")


async def pages(recording, fedor, mod):
    kept = recording.messages
    for command in ("stats", "leaderboard", "history", "rules", "help", "forget"):
        kept[command] = await fedor.run(command)
    kept["global leaderboard"] = await fedor.tap("All servers", await fedor.run("leaderboard"))
    page = await fedor.run("history")
    await fedor.pick([page.menus[0]["options"][0]["value"]], page.menus[0], page)
    kept["replay"] = await fedor.tap("Next", page)
    kept["stop menu"] = await mod.run("stop")

    nina = recording.person("Nina")
    kept["lesson"] = await nina.run("learn")
    last = {"custom_id": "d1:learn:99"}
    kept["graduation"] = await nina.tap_late(last, await nina.run("learn"))

    manager = recording.person("Manager", "there", manage_guild=True)
    kept["settings"] = await manager.choose("Orderly", await manager.run("settings"))


async def record(folder):
    with tempfile.TemporaryDirectory() as scratch:
        async with Club.open(Path(scratch, "durak.sqlite3"), pace=STEPPED, rng=Stacked()) as club:
            recording = Recording(club)
            await long_ago(recording)
            fedor = await played_out(recording)
            mod = await waited_for(recording)
            await just_now(recording)
            await pages(recording, fedor, mod)
            recording.save(folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    asyncio.run(record(parser.parse_args().folder))
