"""Today's bot, started on the database and the messages that the first release left behind.

`release_1/` was recorded by playing that release through SimCord. Never edit or record it again:
it stands for what is out there on Discord. `database.sql` is a dump. The first line of
`discord.jsonl` has the time, servers, people and table ids, and each later one is a message, named
"TABLE board", "PERSON hand" or after its page. People are given in the order that they sat down.

gone       Gleb and a computer. Closed an hour ago; only his hand's buttons are left.
slow       Olga, Oleg. Just dealt on the hour's clock, and every token has died.
finished   Fedor, Faina. Two games played, and Fedor has asked for a third. The pages are his.
career     Kira. Level 2 has dealt itself, and she has not moved.
solo       Sonya, who swapped a search for a computer. She led 7C, and it has answered.
thinned    Dina, Egor (away), Vera (left) and Mod, who has voted to stop. A mention is up.
lobby      Lena, Lev, an easy Fox and a normal Bear. Showing, neighbours only, the slow clock.
bout       Ann, Bob. 9C was beaten by JC; 9D and 9S wait.
paged      Pavel, Polina. She has taken until her 25 cards need two pages.
room       Rita, and Roma from another server. Not dealt.
room game  Inna, Igor. She led 9C and 9D, and he is being asked what 10H should beat.
search     Sasha, waiting for a quick game of transfer.
quick      Yana, Yuri. Matched, and neither has touched it.
closed     Zhenya's lobby, as if the bot had died between closing it and redrawing it.
"""

import contextlib
import copy
import json
import re
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from simcord.actors import _component_interaction
from simcord.backend.models import Interaction, Message
from simcord.backend.models.interaction import ResponseKind

from tests.club import Shown
from tests.standin.limits import walk

FOLDER = Path(__file__).with_name("release_1")
_DATABASE = (FOLDER / "database.sql").read_text("utf-8")
_WORLD, *_MESSAGES = (FOLDER / "discord.jsonl").read_text("utf-8").splitlines()
_SNOWFLAKE = re.compile(r"(?<!\d)\d{19}(?!\d)")
_TOKEN_MARGIN = 60
"""The release gave up on a token this many seconds before Discord does."""


class Release:
    """People, tables and messages go by the names that they were recorded under."""

    def __init__(self, club):
        self.club = club
        self.people, self.tables, self.messages, self.posted = {}, {}, {}, {}

    @classmethod
    async def resume(cls, club, path, pace):
        release, world = cls(club), json.loads(_WORLD)
        release.tables = world["tables"]
        new_ids = release._gather(world)

        def renumbered(text):
            return _SNOWFLAKE.sub(lambda id: str(new_ids.get(int(id[0]), id[0])), text)

        # A second on, so that no new message is given the id of a recorded one.
        await club.env.advance_time(world["now"] + 1 - club.env.now().timestamp())
        for line in _MESSAGES:
            release._post(**json.loads(renumbered(line)))
        with contextlib.closing(sqlite3.connect(path)) as database:
            database.executescript(renumbered(_DATABASE))
            for row in database.execute(
                "SELECT token, expires_at, channel_id, message_id FROM screens WHERE token NOT NULL"
            ):
                release._honour(*row)
        club.path, club.pace = path, pace
        await club.restart()
        club.look()
        return release

    def controls(self, message):
        """The buttons and menus that could be used on a message as the release left it."""
        parts = walk(self.posted[message])
        return [part for part in parts if "custom_id" in part and not part.get("disabled")]

    async def tap(self, person, message, pattern, *values):
        """Use the one posted control whose id, less its version and table, fits `pattern`."""
        (control,) = [
            control
            for control in self.controls(message)
            if re.fullmatch(pattern, re.sub("^d1:|:[0-9a-f]{12}", "", control["custom_id"]))
        ]
        if "options" in control:
            assert set(values) <= {option["value"] for option in control["options"]}
        return await self.use(person, message, control, *values)

    async def use(self, person, message, control, *values):
        """Whatever the message has turned into since. Gives the answer, if there is one to see."""
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if values:
            data["values"] = list(values)
        actor, stored = self.people[person].actor, self.messages[message].stored
        result = await _component_interaction(actor, stored, data)
        assert result.acknowledged, "This interaction failed"
        self.club.look()
        last = (result.followups or [result.response])[-1]
        return last and Shown(self.club.env, last._message)

    def moves(self, table):
        sql = "SELECT turn FROM moves WHERE table_id = ? ORDER BY number"
        return [turn for (turn,) in self.club.query(sql, self.tables[table])]

    def games(self, table):
        """The table's recorded games, oldest first, each with its `outcomes` and `levels`."""
        games = []
        for id, ending, rules, turns in self.club.query(
            "SELECT id, ending, rules, turns FROM games WHERE table_id = ? ORDER BY number",
            self.tables[table],
        ):
            seats = self.club.query(
                "SELECT name, outcome, level FROM results WHERE game_id = ?", id
            )
            games.append(
                {
                    "ending": ending,
                    "rules": json.loads(rules),
                    "moves": turns.split(","),
                    "outcomes": {name: outcome for name, outcome, _ in seats},
                    "levels": {name: level for name, _, level in seats if level},
                }
            )
        return games

    def _gather(self, world):
        """Make the servers and the people. Gives their ids by the recorded ones."""
        channels, new_ids = {"here": self.club.channel, "there": self.club.other_server()}, {}
        for place, (guild_id, channel_id) in world["places"].items():
            new_ids |= {guild_id: channels[place].guild.id, channel_id: channels[place].id}
        for name, person in world["people"].items():
            channel = channels[person["place"]]
            self.people[name] = self.club.player(name, channel=channel, **person["permissions"])
            new_ids[person["id"]] = self.people[name].id
        return new_ids

    def _post(self, name, id, channel_id, answers, flags, components):
        backend = self.club.env.backend
        now = backend.now_iso()
        message = Message(id, channel_id, backend.bot_user.id, timestamp=now, flags=flags)
        message.components = copy.deepcopy(components)
        if answers:
            user = {"id": str(answers), "username": "", "discriminator": "0", "avatar": None}
            message.webhook_id = backend.application_id
            message.interaction_metadata = {
                "id": str(id - 1),
                "type": 2,
                "user": user,
                "authorizing_integration_owners": {},
            }
        # In the order of their ids, which is how a reader tells the newest.
        in_channel = {**backend.messages.get(channel_id, {}), id: message}
        backend.messages[channel_id] = dict(sorted(in_channel.items()))
        self.messages[name], self.posted[name] = Shown(self.club.env, message), components

    def _honour(self, token, expires_at, channel_id, message_id):
        """Let a stored token reach its message for as long as Discord would."""
        backend = self.club.env.backend
        if token not in backend.interaction_tokens:
            id = backend.interaction_tokens[token] = backend.snowflake()
            guild_id = backend.get_channel(channel_id).guild_id
            user = backend.get_message(channel_id, message_id).interaction_metadata["user"]
            backend.interactions[id] = Interaction(
                *(id, token, 2, channel_id, guild_id, int(user["id"])),
                expires_at=datetime.fromtimestamp(expires_at + _TOKEN_MARGIN, UTC).isoformat(),
                responded=True,
                response_kind=ResponseKind.MESSAGE,
                message_id=message_id,
            )
        else:
            backend.interactions[backend.interaction_tokens[token]].followup_ids.append(message_id)
