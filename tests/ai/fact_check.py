"""Holds a hint to the engine. It shares no code with the coach, and sees the hidden cards.

Each method named after a `Why` is what that reason's words claim.
"""

import random
from functools import cache
from itertools import permutations

from bot.ai import normal
from bot.ai.coach import Why
from bot.engine import DONE, TAKE

SMALL = 7
"""Cards in an endgame of which every line is played out."""
SYMMETRIC = {Why.SAME_PAIR, Why.SAME_END, Why.AS_GOOD, Why.LAST_CARD, Why.LAST_CARD_WINS}
"""These do not say that the two moves differ."""
NO_CHOICE = {Why.CANNOT_BEAT, Why.NOTHING_TO_THROW, Why.ONLY_MOVE}
SCORES = {"win": 1, "draw": 0.5, "durak": 0}


def fault(game, seat, hint):
    """What is wrong with a hint's reason, or None."""
    facts = Facts(game, seat, hint)
    if not getattr(facts, hint.why.value)() or not facts.proof_holds():
        return "false"
    if not facts.plan_holds():
        return "false plan"
    if hint.why not in SYMMETRIC | NO_CHOICE:
        swapped = hint._replace(move=hint.instead_of, instead_of=hint.move)
        swapped = swapped._replace(chance=hint.other_chance, other_chance=hint.chance)
        if getattr(Facts(game, seat, swapped), hint.why.value)():
            return "argues the other way"
    if facts.goes_out() and hint.why not in (Why.LAST_CARD, Why.LAST_CARD_WINS):
        return "misses a last card"
    if facts.leads_a_pair() and hint.why not in (Why.LEADS_PAIR, Why.CLEARS_THE_WAY):
        return "misses a pair"
    return None


def is_far_fetched(game, seat, hint):
    """The hint's other move is not the lesson's, and a cheaper card would do the same."""
    facts, move, other = Facts(game, seat, hint), hint.move, hint.instead_of
    if other is None and seat in game.waiting_for:
        return False
    taught = normal.choose(game.view(seat), random.Random(0))
    if taught == DONE and seat not in game.waiting_for:
        taught = None
    if other == taught:
        return False
    if taught != move and not (taught and move and taught.target and move.target):
        return True
    cheaper = [
        each
        for each in game.legal_moves(seat)
        if facts.rival and each != move and each._replace(card=facts.rival) == other
        if facts.price(each.card) < facts.price(facts.rival)
    ]
    return any(not facts.card or each.card.rank != facts.card.rank for each in cheaper)


@cache
def best_play(game, seat):
    """The seat's score, from every line. Play must not be able to repeat."""
    if game.result:
        return SCORES[game.result.outcome(seat)]
    if seat not in game.piles.playing and not game.rules.teams:
        return 1
    mover = game.waiting_for[0]
    ours = mover == seat or (game.rules.teams and mover % 2 == seat % 2)
    ends = [best_play(game.play(mover, move), seat) for move in game.legal_moves(mover)]
    return max(ends) if ours else min(ends)


class Facts:
    def __init__(self, game, seat, hint):
        self.game, self.seat, self.hint = game, seat, hint
        self.move, self.other, self.cards = hint.move, hint.instead_of, set(hint.cards)
        self.hand, self.bout, self.stock = game.hands[seat], game.bout, game.piles.stock
        self.card, self.rival = (self.spent(move) for move in (self.move, self.other))

    def after(self, move):
        return self.game.play(self.seat, move) if move else self.game

    def spent(self, move):
        return move.card if move and move.kind != "show" else None

    def trump(self, card):
        return card is not None and card.suit == self.game.trump.suit

    def price(self, card):
        return self.trump(card), card.rank

    def weak(self, card):
        return card is not None and self.price(card) < (False, 12)

    def partners(self, card):
        return {held for held in self.hand if card and held.rank == card.rank} - {card}

    def hidden(self):
        others = [hand for seat, hand in enumerate(self.game.hands) if seat != self.seat]
        return set(self.stock).union(*others) - self.game.piles.seen

    def could_hold(self, seat):
        held = set(self.game.hands[seat])
        return held | self.hidden() if held - self.game.piles.seen else held

    def replies(self, move, seat):
        """The moves that the engine allows a seat next, if it held all that it might."""
        after = self.after(move)
        hands = list(after.hands)
        hands[seat] = tuple(sorted(self.could_hold(seat)))
        same_bout = after.bout.number == self.bout.number
        return after._replace(hands=tuple(hands)).legal_moves(seat) if same_bout else []

    def covers(self, move):
        replies = self.replies(move, self.bout.defender)
        return {reply.card for reply in replies if reply.target is move.card}

    def transfers(self, move, seat=None):
        replies = self.replies(move, self.bout.defender if seat is None else seat)
        return [reply for reply in replies if reply.kind in ("transfer", "show")]

    def invited(self, move):
        """The cards of a cover's rank that could be thrown in after it."""
        if move is None or move.kind != "beat" or not self.bout.has_room(len(self.hand)):
            return set()
        held = set().union(*map(self.could_hold, self.bout.sides.attackers))
        return {card for card in held if card.rank == move.card.rank}

    def adds_rank(self, move):
        return bool(self.spent(move)) and move.card.rank not in self.bout.ranks

    def can_beat_all(self, game):
        attacks, suit = game.bout.unbeaten, game.trump.suit
        useful = [c for c in game.hands[self.seat] if any(c.beats(a, suit) for a in attacks)]
        return any(
            all(cover.beats(attack, suit) for cover, attack in zip(covers, attacks, strict=True))
            for covers in permutations(useful, len(attacks))
        )

    def followers(self, move):
        """What could be thrown in at once after a lead, short of a trump while there is a stock."""
        if self.bout.attacks or (self.stock and self.trump(move.card)):
            return set()
        game, found = self.after(move), set()
        game = game._replace(rules=type(game.rules)(deck=game.rules.deck))
        named = self.cards or {self.rival}
        for card in sorted(self.partners(move.card), key=lambda card: card not in named):
            throw = move._replace(card=card)
            if throw in game.legal_moves(self.seat) and not (self.stock and self.trump(card)):
                game, found = game.play(self.seat, throw), found | {card}
        return found

    def ends_bout(self, game):
        """The defender takes, and nobody throws in."""
        while game.bout.number == self.bout.number and not game.over:
            mover = game.waiting_for[0]
            game = game.play(mover, TAKE if mover == game.bout.defender else DONE)
        return game

    def both_attack(self):
        return all(move and move.kind == "attack" for move in (self.move, self.other))

    def throws_in(self):
        return bool(self.card and self.move.kind == "attack" and self.other in (DONE, None))

    def holds_back(self):
        return bool(self.rival and self.other.kind == "attack" and self.move in (DONE, None))

    def must_answer(self):
        return self.throws_in() and not self.bout.taken and not self.transfers(self.move)

    def goes_out(self):
        return not self.stock and self.hand == (self.card,)

    def leads_a_pair(self):
        alone = self.both_attack() and not self.partners(self.rival)
        return alone and bool(self.followers(self.move))

    def proof_holds(self):
        in_play = self.game.rules.deck - len(self.game.piles.discard)
        if not self.hint.proved or in_play > SMALL or self.game.rules.transfer != "off":
            return True
        ends = [best_play(self.after(move), self.seat) for move in (self.move, self.other)]
        return ends == [self.hint.chance, self.hint.other_chance]

    def plan_holds(self):
        if self.hint.plan is None:
            return True
        passes = any(m.kind in ("transfer", "show") for m in self.game.legal_moves(self.seat))
        chosen = self.move == TAKE and self.stock and (passes or self.can_beat_all(self.game))
        last = not self.ends_bout(self.after(TAKE)).piles.stock
        return chosen and last == (self.hint.plan == "last_take")

    def cannot_beat(self):
        return self.game.legal_moves(self.seat) == [TAKE] and self.cards == {*self.bout.unbeaten}

    def nothing_to_throw(self):
        return self.game.legal_moves(self.seat) == [DONE]

    def only_move(self):
        return self.game.legal_moves(self.seat) == [self.move]

    def last_card_wins(self):
        return self.goes_out() and best_play(self.after(self.move), self.seat) == 1

    def last_card(self):
        playing = self.ends_bout(self.after(self.move)).piles.playing
        return self.goes_out() and self.seat not in playing

    def clears_the_way(self):
        taken = self.replies(self.move, self.bout.defender) == [TAKE]
        last = len(self.cards) == 1 and {self.card, *self.cards} == set(self.hand)
        return taken and last and best_play(self.after(self.move), self.seat) == 1

    def forces_win(self):
        return self.hint.proved and self.hint.chance == 1 > self.hint.other_chance

    def holds_draw(self):
        return self.hint.proved and (self.hint.chance, self.hint.other_chance) == (0.5, 0)

    def same_end(self):
        return self.hint.proved and self.hint.chance == self.hint.other_chance

    def saves_trump(self):
        return self.trump(self.rival) and not self.trump(self.card)

    def saves_high_card(self):
        return self.rival and self.rival.rank >= 12 and not self.card

    def cheaper(self):
        cards = self.move.card, self.other.card
        return cards[0].rank < cards[1].rank and self.trump(cards[0]) == self.trump(cards[1])

    def keeps_pair(self):
        return self.cards == self.partners(self.rival) != set() and not self.partners(self.card)

    def keeps_suit(self):
        def guards(card):
            others = (s for s in self.game.piles.playing if s != self.seat)
            lower = [c for s in others for c in self.could_hold(s) if card and c < card]
            suits = [held.suit for held in self.hand]
            return any(c.suit == card.suit and suits.count(c.suit) == 1 for c in lower)

        return guards(self.rival) and not guards(self.card)

    def cannot_beat_all(self):
        return self.move == TAKE and self.other.target and not self.can_beat_all(self.game)

    def avoids_pickup(self):
        if self.other != TAKE or self.ends_bout(self.after(TAKE)).bout.lead == self.seat:
            return False
        return len(self.bout.unbeaten) == 1 or self.can_beat_all(self.after(self.move))

    def gains_trump(self):
        table = {card for card in self.bout.cards if self.trump(card)}
        return self.move == TAKE and set() < self.cards <= table

    def gains_pair(self):
        held, taken = self.cards & set(self.hand), self.cards & set(self.bout.cards)
        one_rank = len({card.rank for card in self.cards}) == 1
        return self.move == TAKE and one_rank and held and taken and self.cards == held | taken

    def passes_attack(self):
        passes = [m.kind in ("transfer", "show") for m in (self.move, self.other)]
        return passes == [True, False] and self.after(self.move).bout.defender != self.seat

    def adds_card(self):
        kinds = self.move.kind, self.other.kind
        return kinds == ("transfer", "show") and not self.trump(self.card)

    def may_come_back(self):
        if self.other.kind not in ("transfer", "show") or len(self.game.piles.playing) != 2:
            return False
        return self.transfers(self.other, self.after(self.other).bout.defender)

    def no_new_rank(self):
        new = self.adds_rank(self.other) and not self.adds_rank(self.move)
        return new and self.invited(self.other)

    def fewer_throw_ins(self):
        return len(self.invited(self.move)) < len(self.invited(self.other))

    def leads_pair(self):
        ours, theirs = self.followers(self.move), self.followers(self.other)
        return self.cards == ours and len(ours) > len(theirs)

    def lower_pair(self):
        return self.cards == self.followers(self.move) != set() and self.cheaper()

    def same_pair(self):
        return self.rival in self.followers(self.move)

    def unbeatable(self):
        return self.both_attack() and self.covers(self.other) and not self.covers(self.move)

    def draws_trump(self):
        ours, theirs = (all(map(self.trump, self.covers(m))) for m in (self.move, self.other))
        return self.both_attack() and ours and not theirs

    def no_transfer(self):
        return self.transfers(self.other) and not self.transfers(self.move)

    def harder_to_beat(self):
        return self.both_attack() and len(self.covers(self.move)) < len(self.covers(self.other))

    def reaches_trump_card(self):
        if not self.throws_in() or self.transfers(self.move) or self.cards != {self.game.trump}:
            return False
        gets = [self.ends_bout(self.after(m)).hands[self.seat] for m in (self.move, self.other)]
        better = self.price(self.game.trump) > self.price(self.card)
        return better and [self.game.trump in hand for hand in gets] == [True, False]

    def piles_on(self):
        taken = self.ends_bout(self.after(self.move)).hands[self.bout.defender]
        return self.throws_in() and self.bout.taken and self.weak(self.card) and self.card in taken

    def thins_hand(self):
        spare = len(self.hand) > 6 and not self.trump(self.card)
        return self.throws_in() and self.bout.taken and spare

    def forces_pickup(self):
        return self.must_answer() and not self.covers(self.move)

    def costs_trump(self):
        return self.must_answer() and {self.trump(c) for c in self.covers(self.move)} == {True}

    def few_covers(self):
        if not self.must_answer():
            return False
        plain = {card for card in self.covers(self.move) if not self.trump(card)}
        return self.cards == plain and 1 <= len(plain) <= 2

    def nearer_out(self):
        return self.throws_in() and not self.stock

    def makes_room(self):
        if not self.throws_in() or not self.weak(self.card) or self.transfers(self.move):
            return False
        hands = [self.ends_bout(self.after(m)).hands[self.seat] for m in (self.move, self.other)]
        drawn = [len(set(hand) & set(self.stock)) for hand in hands]
        pile = self.hidden() | {self.game.trump}
        better = [card for card in pile if self.price(card) > self.price(self.card)]
        return drawn[0] == drawn[1] + 1 and len(better) > len(pile) / 2

    def sheds_weak_card(self):
        return self.throws_in() and self.weak(self.card) and not self.bout.taken

    def no_gift(self):
        if not self.holds_back() or not self.bout.taken:
            return False
        taken = self.ends_bout(self.after(self.other)).hands[self.bout.defender]
        return sum(card.rank == self.rival.rank for card in taken) > 1

    def easily_beaten(self):
        held = set(self.game.hands[self.bout.defender])
        known = held if self.could_hold(self.bout.defender) == held else held & self.game.piles.seen
        return self.holds_back() and set() < self.cards <= known & self.covers(self.other)

    def wait_and_see(self):
        return self.move is None and self.game.waiting_for == (self.bout.defender,)

    def better_odds(self):
        return round(self.hint.chance, 2) > round(self.hint.other_chance, 2)

    def as_good(self):
        return abs(self.hint.chance - self.hint.other_chance) < 0.02
