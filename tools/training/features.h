/* A fast copy of bot/ai/features.py, which explains it. tests/ai/test_training.py compares them.
   The ADD_ macros are generated from bot/ai/feature_table.py. */

enum { MOST_FEATURES = 192 };
enum { LEADS, AWAITS_LEAD, ATTACKS, DEFENDS, PILES_ON, TAKES, WATCHES };
enum { NOTHING, BEAT_OFF, TOOK, PASSED };

typedef struct {
    int32_t count, stack;
    uint16_t rows[MOST_FEATURES];
} Features;

typedef struct {
    const Game *game;
    Cards known[6], unseen, mine, theirs, my_ranks, their_ranks, doubted;
    int sizes[6], seat, rival, role, phase, late, defending, duel, showed;
} Knowledge;

/* Every card of the ranks that these cards have. */
static inline Cards with_ranks(Cards cards) {
    Cards all = 0;
    for (int rank = 0; rank < 13; rank++) all |= cards & of_rank(rank) ? of_rank(rank) : 0;
    return all;
}

static Knowledge knowledge(const Game *g, int seat, Cards held) {
    Knowledge k = {.game = g, .seat = seat, .unseen = g->in_stock & ~g->seen};
    EACH(s, g->playing) {
        k.known[s] = g->hands[s] & (g->seen | ((int)s == seat ? held : 0));
        k.unseen |= g->hands[s] ^ k.known[s];
        k.sizes[s] = COUNT(g->hands[s]);
    }
    EACH(s, g->playing) {
        if (k.sizes[s] - COUNT(k.known[s]) == COUNT(k.unseen)) k.known[s] |= k.unseen, k.unseen = 0;
    }
    if (g->taken) k.known[g->defender] |= g->table, k.sizes[g->defender] += COUNT(g->table);
    k.defending = seat == g->defender || (g->rules->teams && seat % 2 == g->defender % 2);
    k.rival = k.defending ? g->lead : g->defender;
    k.late = !g->stock;
    k.phase = (g->stock > 0) + (g->stock > 4) + (g->stock > 12);
    k.mine = k.known[seat], k.theirs = k.known[k.rival];
    k.my_ranks = with_ranks(k.mine), k.their_ranks = with_ranks(k.theirs);
    k.duel = COUNT(g->playing) == 2 && g->playing >> seat & 1;
    if (g->last.table && k.rival == g->last.defender)
        k.showed = g->last.taken ? TOOK : BEAT_OFF, k.doubted = g->last.refused;
    else if (g->last.done >> k.rival & 1)
        k.showed = PASSED, k.doubted = g->last.matching & PLAIN;
    k.doubted = (k.doubted | (k.defending ? 0 : g->refused)) & k.unseen;
    k.role = (!g->table ? LEADS : g->taken ? PILES_ON : ATTACKS) + (seat == g->defender);
    if (seat != g->defender && !(g->attackers >> seat & 1)) k.role = WATCHES;
    return k;
}

static inline int unknown(const Knowledge *k, int seat) {
    return k->sizes[seat] - COUNT(k->known[seat]);
}

static inline int trump_odds(const Knowledge *k, int seat) {
    return k->unseen ? 4 * unknown(k, seat) * COUNT(k->unseen & TRUMPS) / COUNT(k->unseen) : 0;
}

static void ranks(const Knowledge *k, Features *out) {
    const Game *g = k->game;
    for (int rank = 13 - g->rules->deck / 4; rank < 13; rank++) {
        int trump = FIRST_TRUMP + rank, on_table = (g->matching >> trump & 1) << g->taken;
        int mine = COUNT(k->mine >> 3 * rank & 7), my_trump = k->mine >> trump & 1;
        int theirs = COUNT(k->theirs >> 3 * rank & 7), their_trump = k->theirs >> trump & 1;
        int unseen = COUNT(k->unseen >> 3 * rank & 7), unseen_trump = k->unseen >> trump & 1;
        ADD_OWN_RANK_IF(mine | my_trump, k->phase, k->defending, rank, mine, my_trump);
        ADD_RIVAL_RANK_IF(theirs | their_trump, k->phase, rank, theirs, their_trump);
        ADD_UNSEEN_RANK_IF(unseen | unseen_trump, k->phase, rank, unseen, unseen_trump);
        ADD_RANK_SPLIT_IF(mine | my_trump | theirs | their_trump | on_table, k->late, k->defending,
                          on_table, mine, my_trump, theirs, their_trump, unseen + unseen_trump);
    }
}

static void own_hand(const Knowledge *k, Features *out) {
    const Game *g = k->game;
    Cards mine = k->mine, theirs = k->theirs, outside = k->unseen | theirs;
    int late = k->late, defending = k->defending;
    EACH(card, mine) {
        Cards above = higher(card), twins = of_rank(rank_of(card)) ^ BIT(card);
        ADD_OWN_CARD(late ? 2 : g->seen >> card & 1, defending, is_trump(card),
                     COUNT(theirs & above), (theirs & above & ~k->my_ranks) != 0,
                     COUNT(k->unseen & above), COUNT(outside & lower(card)),
                     theirs & twins ? 2 : (mine & twins) != 0);
    }
    if (!defending) EACH(card, mine & g->matching) ADD_OWN_THROW_IN(g->taken, is_trump(card), rank_of(card));
    for (int first = 0; first < 3; first++) {
        Cards suit = same_suit(first);
        ADD_OWN_SUIT(late, COUNT(mine & suit), (mine & suit) > (outside & suit),
                     COUNT(theirs & suit), (COUNT(k->unseen & suit) + 1) / 2);
    }
    ADD_OWN_TRUMPS(k->phase, COUNT(mine & TRUMPS));
    ADD_OWN_RANKS(late, defending, COUNT(k->my_ranks & TRUMPS));
    ADD_OWN_SIZE(late, defending, k->sizes[k->seat]);
    if (unknown(k, k->seat)) {
        ADD_OWN_DRAWS(k->phase, unknown(k, k->seat));
        ADD_OWN_TRUMP_ODDS(trump_odds(k, k->seat));
    }
}

static void rival_hand(const Knowledge *k, Features *out) {
    Cards mine = k->mine, theirs = k->theirs;
    int late = k->late, defending = k->defending;
    EACH(card, theirs) {
        Cards above = higher(card), twins = of_rank(rank_of(card)) ^ BIT(card);
        ADD_RIVAL_CARD(late, defending, is_trump(card), COUNT(mine & above),
                       (mine & above & ~k->their_ranks) != 0, (mine & lower(card)) != 0,
                       (mine & twins) != 0, (theirs & twins) != 0, k->game->matching >> card & 1);
    }
    ADD_RIVAL_TRUMPS(k->phase, COUNT(theirs & TRUMPS));
    ADD_RIVAL_RANKS(late, defending, COUNT(k->their_ranks & TRUMPS));
    ADD_RIVAL_SIZE(late, defending, k->sizes[k->rival]);
    ADD_RIVAL_UNKNOWN(k->phase, unknown(k, k->rival));
    ADD_SIZES(late, defending, k->sizes[k->seat], k->sizes[k->rival]);
    ADD_TRUMPS(late, defending, COUNT(mine & TRUMPS), COUNT(theirs & TRUMPS),
               (mine & TRUMPS) > ((theirs | k->unseen) & TRUMPS));
}

static void rival_signs(const Knowledge *k, Features *out) {
    const Bout *last = &k->game->last;
    if (!unknown(k, k->rival)) return;
    ADD_RIVAL_TRUMP_ODDS(k->defending, trump_odds(k, k->rival));
    if (k->showed) {
        Cards played = k->showed == PASSED ? last->table ^ last->covers : last->covers;
        ADD_RIVAL_SHOWED(k->showed, COUNT(played & TRUMPS), COUNT(played));
        if (played) ADD_RIVAL_CHEAPEST(k->showed, is_trump(LOWEST(played)), rank_of(LOWEST(played)));
    }
    if (!k->doubted) return;
    int uncovered = 0;
    EACH(card, k->mine)
        uncovered += (k->doubted & higher(card)) && !((k->unseen ^ k->doubted) & higher(card));
    ADD_RIVAL_LACKS(k->defending, uncovered, COUNT(k->doubted & k->my_ranks));
}

static int trump_card_goes(const Knowledge *k) {
    const Game *g = k->game;
    int stock = g->stock;
    for (int step = 0; step <= g->rules->seats; step++) {
        int last = step == g->rules->seats;
        int seat = last ? g->defender : (g->lead + step) % g->rules->seats;
        if (seat == g->defender && !last) continue;
        stock -= MAX(0, HAND_SIZE - k->sizes[seat]);
        if (stock <= 0) return seat == k->seat ? 1 : 2;
    }
    return 0;
}

static void piles(const Knowledge *k, Features *out) {
    const Game *g = k->game;
    ADD_STOCK(k->role, g->stock);
    if (g->stock) {
        ADD_TRUMP_CARD(k->phase, rank_of(trump_card(g)));
        ADD_TRUMP_CARD_GOES(k->role, trump_card_goes(k));
    }
}

static int defence(Cards hand, Cards unbeaten) {
    int trumps = 0;
    EACH(attack, unbeaten) {
        Cards able = hand & covers(attack);
        if (!able) return 3;
        hand ^= able & -able;
        trumps += is_trump(LOWEST(able));
    }
    return MIN(trumps, 2);
}

static void table(const Knowledge *k, Features *out) {
    const Game *g = k->game;
    Cards guard = k->known[g->defender];
    Cards threats = (k->defending ? k->their_ranks : k->my_ranks) & ~g->matching;
    int late = k->late, defending = k->defending;
    ADD_ROOM(late, k->role, MAX(0, room(g)));
    if (g->taken) return;
    EACH(card, g->table)
        ADD_TABLE_CARD(defending, g->unbeaten >> card & 1, is_trump(card), rank_of(card));
    EACH(card, g->unbeaten)
        ADD_UNBEATEN(late, defending, is_trump(card), COUNT(guard & higher(card)),
                     (guard & covers(card) & ~threats) != 0, COUNT(k->unseen & higher(card)),
                     COUNT(guard & TRUMPS), (k->doubted & higher(card)) != 0);
    if (g->unbeaten)
        ADD_DEFENCE(late, defending, defence(guard, g->unbeaten),
                    may_transfer(g) && guard & g->matching);
}

static void options(const Knowledge *k, Features *out) {
    const Game *g = k->game;
    const Table *rules = g->rules;
    ADD_DECK((rules->deck > 24) + (rules->deck > 36), k->phase);
    ADD_TRANSFER(rules->transfer, may_transfer(g), k->role);
    ADD_THROWING(rules->throw_after_take, !k->duel && rules->in_turn, !k->duel && rules->neighbours);
}

static int status(const Game *g, int seat) {
    if (seat == g->defender) return 0;
    if (!((g->attackers & ~g->done) >> seat & 1)) return 3;
    return seat == g->lead ? 1 : 2;
}

static void other_seats(const Knowledge *k, Features *out) {
    const Game *g = k->game;
    int teams = g->rules->teams, others = g->playing & ~(1 << k->seat), seat = k->seat, distance = 0;
    for (int s = g->defender; s != k->seat; s = (s + 1) % g->rules->seats)
        distance += g->playing >> s & 1;
    if (g->quiet_bouts >= 4) ADD_QUIET(g->quiet_bouts / 4);
    ADD_SEATING(COUNT(g->playing) - 2, teams, k->role);
    ADD_OWN_PLACE(k->late, teams, distance, status(g, k->seat));
    if (teams)
        ADD_OWN_TURNS(player_of(g, g->place + 1) == k->seat || player_of(g, g->place + 2) == k->seat,
                      player_of(g, g->place + 3) == k->seat, k->role);
    for (int number = 0; number < COUNT(others); number++) {
        seat = first_from(others, seat + 1);
        int side = number == 0 ? 0 : number == COUNT(others) - 1 ? 1 : 2;
        int partner = teams && seat % 2 == k->seat % 2, state = status(g, seat);
        Cards known = k->known[seat];
        ADD_OTHER_SEAT(k->late, side, partner, state, k->sizes[seat]);
        if (known & TRUMPS) ADD_OTHER_TRUMPS(side, partner, COUNT(known & TRUMPS));
        if (seat == k->rival) continue;
        EACH(card, known) ADD_OTHER_CARD(partner, is_trump(card), rank_of(card));
        if (g->table && (state == 1 || state == 2))
            ADD_OTHER_THROW_INS(k->defending, COUNT(known & g->matching), unknown(k, seat));
    }
}

/* `held` is the seat's hand before its move. */
static void describe(const Game *g, int seat, Cards held, Features *out) {
    Knowledge k = knowledge(g, seat, held);
    out->count = 0;
    out->stack = 2 * k.duel + k.late;
    ranks(&k, out);
    own_hand(&k, out);
    rival_hand(&k, out);
    rival_signs(&k, out);
    piles(&k, out);
    table(&k, out);
    options(&k, out);
    if (!k.duel) other_seats(&k, out);
}
