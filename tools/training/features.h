/* A fast copy of bot/ai/features.py, which explains it. tests/ai/test_training.py compares them.
   The ADD_ macros are generated from bot/ai/feature_table.py. */

enum { MOST_FEATURES = 256 };
enum { LEADS, AWAITS_LEAD, ATTACKS, DEFENDS, PILES_ON, TAKES, WATCHES };

typedef struct {
    int32_t count, rows[MOST_FEATURES];
} Features;

typedef struct {
    const Game *game;
    Cards known[6], unseen;
    int sizes[6], seat, rival, role, phase, late, defending;
} Knowledge;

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
    k.phase = (g->stock > 0) + (g->stock > 6);
    k.role = (!g->table ? LEADS : g->taken ? PILES_ON : ATTACKS) + (seat == g->defender);
    if (seat != g->defender && !(g->attackers >> seat & 1)) k.role = WATCHES;
    return k;
}

static inline int ranks_in(Cards cards) {
    Cards plain = cards & PLAIN, ranks = (plain | plain >> 1 | plain >> 2) & FIRST_SUIT;
    EACH(card, cards & TRUMPS) ranks |= BIT(3 * rank_of(card));
    return COUNT(ranks);
}

static inline int unknown(const Knowledge *k, int seat) {
    return k->sizes[seat] - COUNT(k->known[seat]);
}

static inline int trump_odds(const Knowledge *k, int seat) {
    return k->unseen ? 4 * unknown(k, seat) * COUNT(k->unseen & TRUMPS) / COUNT(k->unseen) : 0;
}

static void own_hand(const Knowledge *k, Features *out) {
    const Game *g = k->game;
    Cards mine = k->known[k->seat], theirs = k->known[k->rival], outside = k->unseen | theirs;
    int late = k->late, defending = k->defending;
    EACH(card, mine) {
        int trump = is_trump(card), rank = rank_of(card);
        Cards set = mine & of_rank(rank);
        ADD_OWN_CARD(k->phase, defending, trump, rank);
        ADD_OWN_CARD_STANDING(late, defending, trump, COUNT(theirs & higher(card)),
                              COUNT(k->unseen & higher(card)), COUNT(outside & lower(card)),
                              COUNT(theirs & of_rank(rank)));
        if (COUNT(set) > 1 && LOWEST(set) == (int)card)
            ADD_OWN_SET(late, COUNT(set & PLAIN), COUNT(set & TRUMPS), rank);
        if (!defending && g->matching >> card & 1) ADD_OWN_THROW_IN(g->taken, trump, rank);
    }
    for (int first = 0; first < 3; first++) {
        Cards suit = same_suit(first);
        ADD_OWN_SUIT(late, COUNT(mine & suit), (mine & suit) > (outside & suit),
                     COUNT(theirs & suit), (COUNT(k->unseen & suit) + 1) / 2);
    }
    ADD_OWN_TRUMPS(k->phase, COUNT(mine & TRUMPS));
    ADD_OWN_RANKS(late, defending, ranks_in(mine));
    ADD_OWN_SIZE(late, defending, k->sizes[k->seat]);
    if (unknown(k, k->seat)) {
        ADD_OWN_DRAWS(k->phase, unknown(k, k->seat));
        ADD_OWN_TRUMP_ODDS(trump_odds(k, k->seat));
    }
}

static void rival_hand(const Knowledge *k, Features *out) {
    Cards mine = k->known[k->seat], theirs = k->known[k->rival];
    int late = k->late, defending = k->defending;
    EACH(card, theirs) {
        int trump = is_trump(card), rank = rank_of(card);
        ADD_RIVAL_CARD(k->phase, trump, rank);
        ADD_RIVAL_CARD_STANDING(late, defending, trump, COUNT(mine & higher(card)),
                                COUNT(mine & lower(card)), COUNT(mine & of_rank(rank)),
                                COUNT(theirs & of_rank(rank)) > 1, k->game->matching >> card & 1);
    }
    ADD_RIVAL_TRUMPS(k->phase, COUNT(theirs & TRUMPS));
    ADD_RIVAL_RANKS(late, defending, ranks_in(theirs));
    ADD_RIVAL_SIZE(late, defending, k->sizes[k->rival]);
    ADD_RIVAL_UNKNOWN(k->phase, unknown(k, k->rival));
    ADD_RIVAL_TRUMP_ODDS(defending, trump_odds(k, k->rival));
    ADD_SIZES(late, defending, k->sizes[k->seat], k->sizes[k->rival]);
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
    EACH(card, k->unseen & TRUMPS) ADD_UNSEEN_TRUMP(k->phase, rank_of(card));
    for (int rank = 0; rank < 13; rank++) {
        int count = COUNT(k->unseen & PLAIN & of_rank(rank));
        if (count) ADD_UNSEEN_RANK(count - 1, rank);
    }
    ADD_STOCK(k->role, g->stock);
    if (g->stock) {
        ADD_TRUMP_CARD(k->phase - 1, rank_of(trump_card(g)));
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
    Cards mine = k->known[k->seat] & ~g->table, theirs = k->known[k->rival] & ~g->table;
    Cards guard = k->known[g->defender];
    int late = k->late, defending = k->defending;
    ADD_ROOM(late, k->role, MAX(0, room(g)));
    EACH(card, g->matching & TRUMPS) {
        Cards set = of_rank(rank_of(card));
        ADD_TABLE_RANK(late, defending, g->taken, COUNT(mine & set & PLAIN),
                       COUNT(mine & set & TRUMPS), COUNT(theirs & set), COUNT(k->unseen & set));
    }
    if (g->taken) return;
    EACH(card, g->table)
        ADD_TABLE_CARD(defending, g->unbeaten >> card & 1, is_trump(card), rank_of(card));
    EACH(card, g->unbeaten)
        ADD_UNBEATEN(defending, is_trump(card), COUNT(guard & higher(card)),
                     COUNT(k->unseen & higher(card)), COUNT(guard & TRUMPS), g->trumped >> card & 1);
    if (g->unbeaten)
        ADD_DEFENCE(late, defending, defence(guard, g->unbeaten),
                    may_transfer(g) && guard & g->matching);
}

static void options(const Knowledge *k, int duel, Features *out) {
    const Game *g = k->game;
    const Table *rules = g->rules;
    ADD_DECK((rules->deck > 24) + (rules->deck > 36), k->phase);
    ADD_TRANSFER(rules->transfer, may_transfer(g), k->role);
    ADD_THROWING(rules->throw_after_take, !duel && rules->in_turn, !duel && rules->neighbours);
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

/* `held` is the seat's hand before its move. Returns whether this is a duel. */
static int describe(const Game *g, int seat, Cards held, Features *out) {
    Knowledge k = knowledge(g, seat, held);
    int duel = COUNT(g->playing) == 2 && g->playing >> seat & 1;
    out->count = 0;
    own_hand(&k, out);
    rival_hand(&k, out);
    piles(&k, out);
    table(&k, out);
    options(&k, duel, out);
    if (!duel) other_seats(&k, out);
    return duel;
}
