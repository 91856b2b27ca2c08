"""What each person did in a game that has just ended."""

from dataclasses import dataclass, field

from bot.engine import Card, Game, Outcome, full_deck
from bot.records.games import Turn, epaulettes
from bot.tables import results
from bot.tables.table import Table

ACE = 14


@dataclass(slots=True)
class Deeds:
    """Past `outcome` and `stayed`, it is blank unless they played the game for themselves."""

    outcome: Outcome
    stayed: bool

    went_out: bool = False
    """They won by the cards, rather than because the others left."""
    dealt_trumps: int = 0
    trumps_played: int = 0
    takes: int = 0
    transfers: int = 0
    thrown_after_take: int = 0
    aces_felled: int = 0
    """Beaten with the deck's lowest trump."""
    most_cards: int = 0
    most_aces: int = 0
    most_beaten_off: int = 0
    most_of_a_rank: int = 0
    """In one bout's attack."""
    ended_on_top_trump: bool = False
    first_out_of: int = 0
    """The number of players, if they went out first, and alone."""
    in_team: bool = False
    epaulettes_hung: int = 0
    epaulettes_worn: int = 0
    attacks: list[Card] = field(default_factory=list, repr=False)
    """Their cards in the attack of the latest bout."""


def of(table: Table) -> dict[int, Deeds]:
    """By seat, for each person who has a result."""
    found = {
        number: Deeds(outcome, stayed=not seat.forfeit)
        for number, seat in enumerate(table.seats)
        if seat.user_id and (outcome := results.outcome(table, number))
    }
    assert table.play is not None
    # A Done by the clock only lets a throw-in go by.
    helped = {t.seat for t in table.play.turns if (t.late or t.stand_in) and t.move.kind != "done"}
    if own := {seat: deeds for seat, deeds in found.items() if deeds.stayed and seat not in helped}:
        _follow(table, own)
        for seat, deeds in own.items():
            _note_ending(deeds, table, seat)
    return found


def _follow(table: Table, people: dict[int, Deeds]) -> None:
    assert table.play is not None
    game = Game.deal(table.rules, len(table.seats), table.play.deck, table.lead)
    for seat, deeds in people.items():
        deeds.dealt_trumps = sum(card.suit == game.trump.suit for card in game.hands[seat])
        _note_hand(deeds, game.hands[seat])
    for turn in table.play.turns:
        if turn.seat in people:
            _note_move(people[turn.seat], game, turn)
        game = game.play(turn.seat, turn.move)
        if (ended := game.piles.last_bout) and not game.bout.attacks:
            for seat, deeds in people.items():
                _note_hand(deeds, game.hands[seat])
                if seat == ended.defender and not ended.taken:
                    deeds.most_beaten_off = max(deeds.most_beaten_off, len(ended.attacks))
                if not game.over:
                    deeds.attacks.clear()


def _note_hand(deeds: Deeds, hand: tuple[Card, ...]) -> None:
    deeds.most_cards = max(deeds.most_cards, len(hand))
    deeds.most_aces = max(deeds.most_aces, sum(card.rank == ACE for card in hand))


def _note_move(deeds: Deeds, game: Game, turn: Turn) -> None:
    """`game` is as it stood before the move."""
    move, card = turn.move, turn.move.card
    deeds.takes += move.kind == "take"
    deeds.transfers += move.kind in ("transfer", "show")
    if card is None or move.kind == "show":
        return
    trump = card.suit == game.trump.suit
    deeds.trumps_played += trump
    deeds.ended_on_top_trump = trump and card.rank == ACE
    if move.target is None:
        deeds.attacks.append(card)
        deeds.thrown_after_take += game.bout.taken
        of_its_rank = sum(other.rank == card.rank for other in deeds.attacks)
        deeds.most_of_a_rank = max(deeds.most_of_a_rank, of_its_rank)
    elif move.target.rank == ACE:
        deeds.aces_felled += card.rank == full_deck(game.rules.deck)[0].rank


def _note_ending(deeds: Deeds, table: Table, seat: int) -> None:
    game = table.game
    deeds.went_out = deeds.outcome == "win" and results.is_safe(table, seat)
    deeds.in_team = table.rules.teams
    deeds.first_out_of = len(table.seats) if game.went_out[:1] == ((seat,),) else 0
    if table.ending == "played" and (sixes := epaulettes(game)):
        assert game.piles.last_bout is not None
        if seat == game.piles.last_bout.defender:
            deeds.epaulettes_worn = len(sixes)
        elif deeds.went_out:
            deeds.epaulettes_hung = sum(six in deeds.attacks for six in sixes)
