"""Holds every message, as it appears, against what the database has committed by then."""

from collections import Counter, defaultdict

import orjson

from bot.engine import IllegalMove
from tests.cards import cards_in

from .ledger import History
from .player import table_of, verb


def cards_on(message):
    """Anywhere in its payload: text, labels, ids, emoji names, alt text or file names."""
    names = [attachment.filename for attachment in message.attachments]
    whole = orjson.dumps([message.content, message.components, names]).decode()
    return cards_in(whole.replace("\\n", " "))


def recalled_on(message):
    """In the quoted lines about what their reader has missed."""
    return cards_in(" ".join(line for line in message.text.splitlines() if line.startswith("> -#")))


def in_sight(game, seat):
    """The cards that a seat, or with None a spectator, may be shown in this position."""
    cards = {game.trump, *game.bout.cards, *game.piles.seen}
    if game.piles.last_bout:
        cards.update(game.piles.last_bout.cards)
    for holder in (seat, game.durak):
        if holder is not None:
            cards.update(game.hands[holder])
    return cards


def claim_of(message):
    """The game, the bout and the cards that a hand's buttons stand for; None for other messages."""
    taps = [b.custom_id.split(":") for b in message.buttons if verb(b) in ("move", "card")]
    if not taps:
        return None
    # A very big hand has some of its cards in a menu.
    overflows = message.component(f"d1:card_in:{':'.join(taps[0][2:5])}:0")
    behind_more = any((b.custom_id or "").endswith(":cards") for b in message.buttons)
    planning = any(verb(button) in ("plan_card", "plan_give_up") for button in message.buttons)
    held = {card for tap in taps for card in cards_in(tap[5].split()[-1])}
    return int(taps[0][3]), int(taps[0][4]), None if overflows or behind_more or planning else held


class Witness:
    def __init__(self, ledger):
        self.ledger = ledger
        self.games = defaultdict(dict)  # by table, then by number
        self.findings = defaultdict(list)  # by check
        self.intents = Counter()
        self.unseen_ends = set()  # tables whose messages were all destroyed
        self.looking_back = set()  # people whose messages of no table may show finished games
        self.messages = 0
        self._tables = {}  # by message, since a closed table's messages have no ids left

    def meant(self, person, custom_id):
        match custom_id.split(":"):
            case [_, "move" | "card", table, number, bout, what, *_]:
                self.intents[person.id, table, int(number), int(bout), what] += 1
            case [_, "all", table, number, bout, cards]:
                self.intents.update(
                    (person.id, table, int(number), int(bout), c) for c in cards.split()
                )

    def see(self, message):
        if message.deleted:
            return
        self.messages += 1
        table = self._tables[message.id] = table_of(message) or self._tables.get(message.id)
        shown = cards_on(message)
        if table:
            self.catch_up(table)
        if not shown or (not table and message.owner in self.looking_back):
            return
        fitting, recalled = False, recalled_on(message)
        for game, seat in self._positions(message, table):
            if shown <= in_sight(game, seat) | recalled.intersection(game.piles.discard):
                return
            fitting = True
        if fitting or not claim_of(message):
            self.findings["leak"].append(f"table {table}: {message}")
        else:
            self.findings["lost"].append(f"table {table} has not committed {message}")

    def catch_up(self, table):
        games, found = self.games[table], self.ledger.table(table)
        if found and found[0]["game_number"]:
            state, deck, turns = found
            number = state["game_number"]
            if number < max(games, default=0) or (number in games and games[number].deck != deck):
                self.findings["lost"].append(f"table {table} went back to before a deal")
                return
            if number not in games:
                self.close_up(table)
                games[number] = History(state, deck)
            games[number].state = state
            self._extend(table, games[number], turns)
        elif not found:
            self.close_up(table)

    def close_up(self, table):
        """Follow a table's games into the records."""
        for number, history in self.games[table].items():
            if (turns := self.ledger.recorded_turns(table, number)) is not None:
                self._extend(table, history, turns)

    def _extend(self, table, history, turns):
        try:
            if not history.extend(turns):
                self.findings["lost"].append(f"table {table} no longer has {history.turns[-3:]}")
        except IllegalMove:
            self.findings["doubled"].append(f"table {table} cannot be replayed: {turns[-3:]}")

    def _positions(self, message, table):
        """The committed positions that the message could be a picture of, newest first."""
        games, claim = self.games[table] if table else {}, claim_of(message)
        for number in sorted(games, reverse=True)[:2]:
            history = games[number]
            seat = history.seat_of(message.owner.id) if message.owner else None
            for game in reversed(history.positions):
                if claim is None or (
                    (number, game.bout.number) == claim[:2]
                    and (claim[2] is None or seat is None or claim[2] == set(game.hands[seat]))
                ):
                    yield game, seat
