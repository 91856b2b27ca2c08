/* Players who go by rules of thumb. They open some games, so that the network also learns the
   positions that people reach. A style is a set of these habits. */

enum { LEADS_PAIRS = 1, TRANSFERS = 2, HOARDS_TRUMPS = 4, KEEPS_ACES = 8, HABITS = 4 };

/* The move with the lowest cost is made. A card costs its number, so trumps come last. */
static int simple_cost(const Game *g, int seat, Move move, int style) {
    enum { GIVE_UP = 100, NEVER = 200, PAIR_BONUS = 9, TEN = 8, ACE = 12 };
    Cards hand = g->hands[seat];
    int card = move.card, trump = is_trump(card), rank = rank_of(card), early = g->stock > 6;
    int pairs = style & LEADS_PAIRS ? PAIR_BONUS : 0;
    switch (move.kind) {
    case ATTACK:
        if (!g->table) return card - !trump * pairs * COUNT(hand & PLAIN & of_rank(rank));
        return (trump && g->stock) || (style & KEEPS_ACES && early && rank == ACE) ? NEVER : card;
    case BEAT:
        if (defence(hand, g->unbeaten) == 3 || move.target != LOWEST(g->unbeaten)) return NEVER;
        if (style & HOARDS_TRUMPS && early && trump && rank >= TEN) return NEVER;
        return card - pairs * (int)(g->matching >> card & 1);
    case TRANSFER:
    case SHOW:
        return !(style & TRANSFERS) ? NEVER : trump && move.kind == TRANSFER ? card : -GIVE_UP;
    default:
        return GIVE_UP;
    }
}

static Move simple_move(const Game *g, int seat, const Move *moves, int count, int style) {
    int best = 0;
    for (int n = 1; n < count; n++)
        if (simple_cost(g, seat, moves[n], style) < simple_cost(g, seat, moves[best], style)) best = n;
    return moves[best];
}
