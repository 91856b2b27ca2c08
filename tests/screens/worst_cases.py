"""Every screen at its fullest. Each family yields its layouts, named for a failure's sake."""

import random
from dataclasses import replace
from functools import cache
from itertools import product
from typing import get_args

from bot.engine import (
    PRESETS,
    Bout,
    Card,
    Game,
    IllegalMove,
    Move,
    Reason,
    Result,
    Rules,
    full_deck,
)
from bot.links import Links
from bot.records.games import Ending, Turn
from bot.records.queries import Profile
from bot.screens import (
    board,
    buttons,
    checkup,
    confirmations,
    expiry,
    guide,
    hand,
    home,
    lobby,
    notices,
    personal_data,
    preferences,
    refusals,
)
from bot.screens.additions import Call
from bot.screens.translator import CardEmoji
from bot.tables import view
from bot.tables.errors import Refusal, Refused, StoreError
from bot.tables.modes.channel import Channel
from bot.tables.modes.solo import Solo
from bot.tables.seat import COMPUTER_NAMES, Rated, Seat
from bot.tables.table import Place, Play, Table
from bot.tables.view import Moment
from tests.bots import built
from tests.tables.builders import after, dealt

SNOWFLAKE = 1_234_567_890_123_456_789
NOW = 1_800_000_000.0
HUGE = 999_999_999
DECK = full_deck(52)
TRUMP = Card.parse("AH")
FACES = {card: f"<:queen_of_diamonds_cyr_0a1:{SNOWFLAKE + n}>" for n, card in enumerate(DECK)}
EMOJI = CardEmoji({"JQKA": FACES, "ВДКТ": FACES})

# Signs double when they are escaped, and @ trebles. No Latin letters: those are for finding
# English that was left untranslated.
NAMES = ("@" * 32, "<@&" * 10 + "1>", "@*_~" * 8, "||@`" * 8, "[@](" * 8, "@#> " * 7 + "@Ю@@")
PEOPLE = tuple(Seat(name, SNOWFLAKE + n, times_durak=999) for n, name in enumerate(NAMES))
COMPUTERS = tuple(Seat(name, level="normal", times_durak=999) for name in COMPUTER_NAMES)
ME = PEOPLE[0].user_id
HOUSE_RULES = Rules(52, "show", "in_turn", False, 5, "neighbours")
ALL_RULES = (*PRESETS.values(), HOUSE_RULES)
BIG = Rules(deck=52, transfer="show")
RENDERER, ADDED = built().renderer, built().added
VALUES = {"time": NOW, "duration": 600, "per_channel": 25, "per_server": 500, "most": 5, "days": 7}
REFUSALS = (
    *(Refused(kind, **VALUES) for kind in Refusal),
    *map(IllegalMove, Reason),
    StoreError(),
)

CHANNEL = Channel(Place(SNOWFLAKE, SNOWFLAKE, True), 500)
LOBBY = Table("0123456789ab", CHANNEL, ME, BIG, PEOPLE, NOW, game_number=9999, since=NOW)
MOMENT = Moment(LOBBY.id, LOBBY.game_number, 999)


def longest_refusal(say):
    return max((refusals.sentence(say, refusal) for refusal in REFUSALS), key=len)


def _bout(cards, lead, **changes):
    attacks = tuple(cards[:6])
    covers = (*cards[6:12], *[None] * 6)[: len(attacks)]
    return Bout.opening(BIG, tuple(range(6)), MOMENT.bout, lead)._replace(
        attacks=attacks,
        covers=covers,
        unbeaten=attacks[len(cards[6:]) :],
        ranks=frozenset(card.rank for card in cards),
        **changes,
    )


def _playing(game, turn, seats=PEOPLE, **changes):
    """All but one of the people have asked to stop."""
    voters = tuple(replace(seat, stop_vote=MOMENT.bout) for seat in seats[:-1])
    play = Play(DECK, (turn,), game)
    return replace(LOBBY, seats=(*voters, seats[-1]), phase="playing", play=play, **changes)


@cache
def crowded(size, *, defending, practice=False):
    """Seat 0 holds `size` cards, and the table is as full as the rest of the deck allows.

    The cards are placed, not played, so that every line is at its longest at once.
    """
    deck = random.Random(size).sample(DECK, len(DECK))
    mine, on_table, rest = deck[:size], deck[size : size + 11], deck[size + 11 :]
    bout = _bout(on_table, 5) if defending else _bout(on_table, 1, taken=True)
    game = Game.arrange(BIG, [DECK[n::6] for n in range(6)], (), TRUMP)
    game = game._replace(
        hands=(tuple(mine), *(tuple(rest[n::5]) for n in range(5))),
        bout=bout,
        piles=game.piles._replace(last_bout=_bout(deck[:11], 0, taken=True)),
    )
    turn = Turn(1, Move("beat", on_table[-1], on_table[0]), late=True)
    if practice:
        return _playing(game, turn, (PEOPLE[0], *COMPUTERS), mode=Solo())
    return _playing(game, turn)


def _with_all_awaited(seen):
    return seen._replace(game=replace(seen.game, waiting_for=(1, 2, 3, 4, 5)))


def _expiring(say, screen):
    return expiry.private(say, screen, buttons.refresh(say, LOBBY.id))


def uses(seen, card):
    return tuple(move for move in seen.game.legal_moves if move.card == Card.parse(card))


def hands(say, mode=None, hint=None):
    """`mode` and `hint` are for the hand of someone who plays computers."""
    refusal = longest_refusal(say)
    for size in range(len(DECK)):
        defending = view.for_player(
            replace(crowded(size, defending=True, practice=True), mode=mode or Solo()), 0
        )
        attacking = _with_all_awaited(view.for_player(crowded(size, defending=False), 0))
        for page in get_args(hand.Page):
            for seen, note in ((defending, hint or refusal), (attacking, refusal)):
                screen = RENDERER.of(seen.table.mode).hand(
                    say, seen, hand.Focus(MOMENT, page=page, note=note)
                )
                screen = board.above(say, seen, screen)
                yield f"{size} cards, {page}, {seen.table.mode.kind}", _expiring(say, screen)
    for size, seats in product((6, 41, 51), (PEOPLE[:1], PEOPLE)):
        table = crowded(size, defending=True)
        for number in range(len(seats)):
            table = table.with_seat(number, missed=2)
        screen = hand.hand(say, view.for_player(table, 0), hand.Focus(note=refusal), None, ADDED)
        yield f"{size} cards, {len(seats)} away", _expiring(say, screen)
    fresh = replace(LOBBY, phase="playing", play=Play.replay(BIG, 6, DECK, ()))
    yield "face down", _private(say, fresh.with_seat(0, touched=False), PEOPLE[0].user_id, refusal)


def questions(say):
    """A card has five uses at most: five attacks to beat, or three and both ways to transfer."""
    cases = {
        "AH": "attack 7C/beat 7C 8C/attack 7D/attack 7S/attack 8D/attack 8S/attack 8H",
        "7H": "attack 7C/attack 7D/attack 7S",
    }
    for asked, played in cases.items():
        moves = [Move.parse(move) for move in played.split("/")]
        leads = [move.card for move in moves if not move.target]
        others = [DECK[:1], DECK[1:2], DECK[2:3]]
        receiver = Card.parse_all("JD QD KD AD")
        taken = {*leads, *receiver, *DECK[:3]}
        mine = [card for card in DECK if card not in taken]
        game = Game.arrange(BIG, [mine, receiver, *others, leads], (), TRUMP, lead=5, bout=999)
        for move in moves:
            game = game.play(0 if move.target else 5, move)
        game = game._replace(piles=game.piles._replace(last_bout=_bout(mine[:11], 0, taken=True)))
        seen = view.for_player(_playing(game, Turn(5, moves[-1], late=True)), 0)
        focus = hand.Focus(MOMENT, uses(seen, asked), note=longest_refusal(say))
        yield (
            asked,
            _expiring(say, board.above(say, seen, hand.hand(say, seen, focus, None, ADDED))),
        )
    # The table can change under a question, until the card has one use left.
    seen = view.for_player(after(dealt(*PEOPLE[:2]), "0 attack 6C"), 1)
    yield "one use", hand.hand(say, seen, hand.Focus(seen.moment, uses(seen, "7C")), None, ADDED)


def boards(say):
    seen = _with_all_awaited(view.for_spectator(crowded(6, defending=False)))
    beaten_off = seen._replace(game=replace(seen.game, last_bout=_bout(DECK[:12], 0)))
    fresh = replace(LOBBY, phase="playing", play=Play.replay(BIG, 6, DECK, ()))
    scenes = {"taken": seen, "beaten off": beaten_off, "dealt": view.for_spectator(fresh)}
    for name, pictures in product(scenes, (True, False)):
        screen = board.board(say, scenes[name], pictures, ADDED)
        yield f"{name}, {pictures=}", expiry.board(say, screen)


def ended_tables():
    sixes = [card for card in DECK if card.rank == 6]
    game = crowded(50, defending=True).game
    endings = {
        "durak": (Result(0), _bout(DECK[:11], 5, taken=True)),
        "epaulettes": (Result(0), _bout(sixes, 5, taken=True)),
        "stall": (Result(None, (3, 4, 5), stalled=True), _bout(DECK[:11], 5, taken=True)),
        "draw": (Result(None, (4, 5)), _bout(DECK[:12], 4)),
    }
    table = replace(crowded(50, defending=True), phase="finished", ending="played")
    for name, (outcome, last) in endings.items():
        over = game._replace(result=outcome, piles=game.piles._replace(last_bout=last))
        ended = replace(table, play=table.play._replace(game=over))
        yield f"{name}, rematch", ended.with_seat(1, wants_rematch=True)
        quitters = (PEOPLE[0], *(replace(seat, forfeit=True, left=True) for seat in PEOPLE[1:]))
        yield f"{name}, quitters", replace(ended, seats=quitters, phase="closed")
        rated = tuple(replace(seat, rating=Rated(HUGE, -HUGE)) for seat in PEOPLE)
        scattered = replace(ended, seats=rated).with_seat(1, left=True).with_seat(2, missed=2)
        scattered = scattered.with_seat(3, left=True, excused="early")
        scattered = scattered.with_seat(4, left=True, forfeit=True, left_after=1)
        scattered = scattered.with_seat(2, forfeit=True).with_seat(5, touched=False)
        yield f"{name}, scattered", scattered
        yield f"{name}, scattered, asked", scattered.with_seat(0, wants_rematch=True)
        yield f"{name}, unrated", replace(ended, rated=False)
    for ending in ("conceded", "deserted", "overtime", "stopped", "called_off", "unreachable"):
        yield ending, replace(table, ending=ending).with_seat(1, forfeit=True)
    missed = replace(table, ending="called_off").with_seat(1, left=True, excused="no_show")
    yield "no-show", missed


def _private(say, table, user_id, note):
    return RENDERER.for_person(say, table, user_id, hand.Focus(note=note), expiring=True)


def results(say):
    note = longest_refusal(say)
    for name, table in ended_tables():
        yield f"{name}, hand", _private(say, table, ME, note)
        yield f"{name}, dealt out", _private(say, table, ME - 1, note)
        yield f"{name}, more", RENDERER.behind_result(say, table, 0)
        away = replace(table, unseated=(replace(table.seats[2], user_id=ME - 1),))
        yield f"{name}, left out", _private(say, away, ME - 1, note)
        closer = RENDERER.of(table.mode).stopped(say, view.summary(table))
        yield f"{name}, closer", closer
        if table.mode.board:
            yield f"{name}, other hand", _private(say, table, ME + 1, note)
            yield f"{name}, board", RENDERER.for_board(say, table, pictures=True, expiring=True)


def lobbies(say):
    note = longest_refusal(say)
    seatings = (PEOPLE, (PEOPLE[0], *COMPUTERS), PEOPLE[:1])
    for seats in seatings:
        table = replace(LOBBY, rules=HOUSE_RULES, seats=seats)
        for user_id in (ME, ME + 1):
            yield f"lobby of {len(seats)}", _private(say, table, user_id, note)
    for rules, seats in product(ALL_RULES, seatings):
        for rated in (True, False):
            table = view.summary(replace(LOBBY, rules=rules, seats=seats, rated=rated))
            yield f"public, {rules}", lobby.public(say, table, ADDED)
    for ending in get_args(Ending):
        closed = replace(LOBBY, phase="closed", ending=ending)
        yield ending, _private(say, closed, ME, None)


def in_mode(say, mode):
    """Every private screen of a mode that has no board."""
    note = longest_refusal(say)
    for seats in (PEOPLE, (PEOPLE[0], *COMPUTERS), PEOPLE[:1]):
        table = replace(LOBBY, mode=mode, rules=HOUSE_RULES, seats=seats)
        for user_id in (ME, ME + 1):
            yield f"lobby of {len(seats)}", _private(say, table, user_id, note)
    for ending in get_args(Ending):
        closed = replace(LOBBY, mode=mode, phase="closed", ending=ending)
        yield f"lobby, {ending}", _private(say, closed, ME, None)
    for name, table in ended_tables():
        table = replace(table, mode=mode)
        yield name, _private(say, table, ME, note)
        yield f"{name}, closer", RENDERER.of(mode).stopped(say, view.summary(table))


def alone(say):
    seen = view.for_player(crowded(50, defending=True, practice=True), 0)
    call = Call(longest_refusal(say), buttons.my_hand(say, LOBBY.id))
    yield "called", hand.called_away(hand.hand(say, seen, hand.Focus(), None, ADDED), call)
    yield from in_mode(say, Solo())


def refused(say, kinds):
    for kind, own_table in product(kinds, (None, LOBBY.id)):
        yield kind.name, refusals.refusal(say, Refused(kind, **VALUES), own_table, ADDED)


def pages(say):
    for topic in guide.PAGES:
        yield topic, guide.rules(say, HOUSE_RULES, topic, ADDED, seated=False)
    commands = {
        command.qualified_name: command.description for command in built().commands.commands
    }
    yield "help", guide.overview(say, commands, Links(*["https://example.org/" + "x" * 490] * 3))
    offers = [home.own_table(say), home.computer(say, home.Visitor(True)), home.friends(say)]
    yield "home", home.home(say, offers)
    yield "preferences", preferences.page(say, Profile(), preferences.back(say).buttons)
    for rules in ALL_RULES:
        yield f"rules, {rules}", guide.rules(say, rules, "table", ADDED, seated=True)


def short_answers(say):
    for refusal in REFUSALS:
        yield repr(refusal), refusals.refusal(say, refusal, LOBBY.id, ADDED)
        yield f"{refusal!r}, unseated", refusals.refusal(say, refusal, None, ADDED)
    yield "checking", checkup.running(say)
    for verdict in ("ok", "lacking", "refused", "unanswered"):
        findings = dict.fromkeys(checkup.TRIALS, checkup.Finding(verdict, 160006))
        yield verdict, checkup.report(say, findings, tidy=False, tables_allowed=False)
    passed = dict.fromkeys(checkup.TRIALS, checkup.OK)
    yield "tap", checkup.report(say, passed, tidy=True, tables_allowed=True, awaits_tap=True)
    yield "in threads", notices.in_threads(say, [view.summary(LOBBY)] * 500)
    yield "data", personal_data.download(say, b"{}", 1)
    yield "no files", personal_data.no_files(say)
    yield "not yet wiped", confirmations.forgotten(say, erased=True, scrubbed=False)
    yield "moved on", notices.moved_on(say, LOBBY.id, 10**6)
    yield "mishap", notices.mishap(say)
    game = crowded(6, defending=True)
    for text, table_id in product(
        (notices.YOUR_MOVE, notices.DEALT, notices.BOARD_LOST), (LOBBY.id, None)
    ):
        yield text, notices.reminder(say, text, ME, table_id)
    yield (
        "leave?",
        confirmations.ask_leave(say, view.summary(replace(game, game_number=10**6))),
    )
    yield "opened", notices.opened(say, view.summary(LOBBY), SNOWFLAKE)
    yield "forget", confirmations.ask_forget(say)
    tables = [view.summary(replace(LOBBY, id=f"{n:012}", rules=HOUSE_RULES)) for n in range(26)]
    yield "stop which", confirmations.which_to_close(say, tables)
    yield "open which", confirmations.which_to_open(say, tables)
    yield "leave which", confirmations.which_to_leave(say, tables)
    yield "watch which", confirmations.which_to_watch(say, tables)
    for yes in (True, False):
        yield "forgotten", confirmations.forgotten(say, erased=yes)
        yield "left", notices.left(say, buttons.new_table(say), forfeit=yes)
        yield "voted", confirmations.voted(say)
    yield "no show", notices.no_show(say, buttons.new_table(say))
    yield "out of time", notices.out_of_time(say, buttons.new_table(say))
    yield "retired", notices.retired(say, ADDED)
    yield "notice", notices.notice(longest_refusal(say))


FAMILIES = (
    hands,
    questions,
    boards,
    results,
    lobbies,
    alone,
    pages,
    short_answers,
)
