/* A fast copy of the rules, for self-play. tests/ai/test_training.py holds it to the engine.
   Cards are numbered, and sets of them are bits, as in bot/ai/bitsets.py. */

#include <stdint.h>

typedef uint64_t Cards;

enum { HAND_SIZE = 6, BOUT_LIMIT = 6, STALL_BOUTS = 30, FIRST_TRUMP = 39, MOST_MOVES = 256 };
enum { ATTACK, BEAT, TRANSFER, SHOW, TAKE, DONE, WAIT };
enum { NO_TRANSFER, TRANSFER_BY_PLAY, TRANSFER_BY_SHOW };

#define BIT(n) ((Cards)1 << (n))
#define COUNT(set) __builtin_popcountll(set)
#define LOWEST(set) __builtin_ctzll(set)
#define EACH(member, set) \
    for (Cards rest_ = (set), member; rest_ && (member = LOWEST(rest_), 1); rest_ &= rest_ - 1)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

static const Cards PLAIN = BIT(FIRST_TRUMP) - 1, TRUMPS = BIT(52) - BIT(FIRST_TRUMP);
static const Cards FIRST_SUIT = 01111111111111;

static inline int is_trump(int card) { return card >= FIRST_TRUMP; }
static inline int rank_of(int card) { return is_trump(card) ? card - FIRST_TRUMP : card / 3; }
static inline Cards of_rank(int rank) { return (Cards)7 << 3 * rank | BIT(FIRST_TRUMP + rank); }
static inline Cards same_suit(int card) { return is_trump(card) ? TRUMPS : FIRST_SUIT << card % 3; }
static inline Cards higher(int card) { return same_suit(card) & -BIT(card + 1); }
static inline Cards lower(int card) { return same_suit(card) & (BIT(card) - 1); }
static inline Cards covers(int card) { return higher(card) | (is_trump(card) ? 0 : TRUMPS); }

typedef struct {
    int32_t seats, deck, transfer, in_turn, throw_after_take, first_bout_limit, neighbours;
    int32_t first_bout_transfer, teams;
} Table;

typedef struct {
    int32_t kind, card, target;
} Move;

/* What a bout showed. `refused` is the covers that its defender would have played if it could. */
typedef struct {
    Cards table, covers, matching, refused;
    int defender, done, taken;
} Bout;

/* `playing`, `attackers`, `done` and `drawn` are sets of seats. */
typedef struct {
    const Table *rules;
    const int32_t *deck;
    Cards hands[6], in_stock, seen, table, unbeaten, matching, covers, refused;
    int stock, playing, drawn, over, quiet_bouts;
    int bout, lead, defender, place, attackers, done, attacks, taken, shown;
    int8_t laid[BOUT_LIMIT];
    Bout last;
} Game;

/* The first of a set of seats, clockwise from `seat` and counting it. */
static inline int first_from(int seats, int seat) {
    return seats >> seat ? seat + LOWEST(seats >> seat) : LOWEST(seats);
}

static inline int team_of(int seat) { return 025 << seat % 2; }

static inline int player_of(const Game *g, int place) {
    return first_from(g->playing & team_of(place), place % g->rules->seats);
}

static inline int holding(const Game *g) {
    int seats = 0;
    EACH(seat, g->playing) seats |= (g->hands[seat] != 0) << seat;
    return seats;
}

static inline int trump_card(const Game *g) { return g->deck[g->rules->deck - 1]; }

static inline int room(const Game *g) {
    int limit = g->bout == 1 ? g->rules->first_bout_limit : BOUT_LIMIT;
    return MIN(limit - g->attacks, COUNT(g->hands[g->defender]) - COUNT(g->unbeaten));
}

static inline int answered(const Game *g) { return g->taken || (g->table && !g->unbeaten); }

static inline int may_transfer(const Game *g) {
    return g->rules->transfer && g->table == g->unbeaten && !g->taken &&
           (g->bout > 1 || g->rules->first_bout_transfer);
}

static int waiting_for(const Game *g) {
    if (!g->table) return 1 << g->lead;
    if (!answered(g)) return 1 << g->defender;
    int seats = g->attackers & holding(g) & ~g->done;
    return seats && g->rules->in_turn ? 1 << first_from(seats, g->lead) : seats;
}

static int receiver(const Game *g) {
    int seats = g->stock ? g->playing : holding(g);
    seats &= g->rules->teams ? team_of(g->place + 1) : ~(1 << g->defender);
    return seats ? first_from(seats, g->place + 1) : -1;
}

static int defender_moves(const Game *g, Move *moves) {
    Cards hand = g->hands[g->defender];
    int count = 0, next;
    EACH(attack, g->unbeaten) {
        EACH(card, hand & covers(attack)) moves[count++] = (Move){BEAT, card, attack};
    }
    if (may_transfer(g) && hand & g->matching && (next = receiver(g)) >= 0) {
        int spare = COUNT(g->hands[next]) - g->attacks;
        if (spare > 0) EACH(card, hand & g->matching) moves[count++] = (Move){TRANSFER, card, 0};
        if (spare >= 0 && g->rules->transfer == TRANSFER_BY_SHOW && !g->shown)
            EACH(card, hand & g->matching & TRUMPS) moves[count++] = (Move){SHOW, card, 0};
    }
    moves[count++] = (Move){TAKE, 0, 0};
    return count;
}

static int legal_moves(const Game *g, int seat, Move *moves) {
    Cards hand = g->hands[seat];
    int count = 0;
    if (g->over || !hand) return 0;
    if (seat == g->defender) return g->unbeaten && !g->taken ? defender_moves(g, moves) : 0;
    int able = g->table && !g->rules->in_turn ? g->attackers & ~g->done : waiting_for(g);
    if (!(able >> seat & 1)) return 0;
    if (room(g) > 0)
        EACH(card, g->table ? hand & g->matching : hand) moves[count++] = (Move){ATTACK, card, 0};
    if (answered(g)) moves[count++] = (Move){DONE, 0, 0};
    return count;
}

static void take_sides(Game *g, int lead, int defender, int place) {
    int others = g->playing & (g->rules->teams ? team_of(lead) : ~(1 << defender));
    g->lead = lead, g->defender = defender, g->place = place;
    g->attackers = g->rules->neighbours ? 1 << lead | 1 << first_from(others, place + 1) : others;
}

static void open_bout(Game *g, int from) {
    if (g->rules->teams) {
        int place = (from + 1) % g->rules->seats;
        take_sides(g, player_of(g, from), player_of(g, place), place);
    } else {
        int lead = first_from(g->playing, from), defender = first_from(g->playing, lead + 1);
        take_sides(g, lead, defender, defender);
    }
    g->bout++;
}

static void draw_up(Game *g, int seat) {
    while (g->stock && COUNT(g->hands[seat]) < HAND_SIZE) {
        Cards card = BIT(g->deck[g->rules->deck - g->stock--]);
        g->hands[seat] |= card;
        g->in_stock ^= card;
    }
}

static void end_bout(Game *g) {
    int stock = g->stock, before = g->playing, taken = g->taken;
    if (taken) g->hands[g->defender] |= g->table, g->seen |= g->table;
    for (int step = 0; step < g->rules->seats; step++) {
        int seat = (g->lead + step) % g->rules->seats;
        if (seat != g->defender) draw_up(g, seat);
    }
    draw_up(g, g->defender);
    if (!g->stock) g->playing = holding(g);
    g->quiet_bouts = taken && stock == g->stock && before == g->playing ? g->quiet_bouts + 1 : 0;
    g->last = (Bout){g->table, g->covers, g->matching, g->refused, g->defender, g->done, taken};
    g->table = g->unbeaten = g->matching = g->covers = g->refused = 0;
    g->done = g->attacks = g->taken = g->shown = 0;

    int left = COUNT(g->playing), stalled = left > 2 && g->quiet_bouts >= STALL_BOUTS;
    if (g->rules->teams) left = !!(g->playing & team_of(0)) + !!(g->playing & team_of(1));
    g->over = left < 2 || stalled;
    if (!g->over) open_bout(g, g->place + taken);
    else if (left != 1) g->drawn = g->rules->teams ? 077 : left ? g->playing : before;
}

static int first_unbeaten(const Game *g) {
    const int8_t *card = g->laid;
    while (!(g->unbeaten >> *card & 1)) card++;
    return *card;
}

static void play(Game *g, int seat, Move move) {
    int kind = move.kind;
    if (kind == WAIT) return;
    if (kind == ATTACK || kind == BEAT || kind == TRANSFER) {
        g->hands[seat] ^= BIT(move.card);
        g->table |= BIT(move.card);
        g->matching |= of_rank(rank_of(move.card));
        g->unbeaten ^= BIT(kind == BEAT ? move.target : move.card);
        if (kind == BEAT) g->covers |= BIT(move.card);
        else g->laid[g->attacks++] = move.card;
        if (!g->rules->in_turn && !g->taken) g->done = 0;
    }
    if (kind == BEAT && is_trump(move.card) && !is_trump(move.target)) g->refused |= higher(move.target);
    if (kind == SHOW) g->shown = 1, g->seen |= BIT(move.card);
    if (kind == TAKE) g->taken = 1, g->done = 0, g->refused |= higher(first_unbeaten(g));
    if (kind == DONE) g->done |= 1 << seat;
    if (kind == TRANSFER || kind == SHOW) {
        int next = receiver(g);
        take_sides(g, seat, next, g->rules->teams ? (g->place + 1) % g->rules->seats : next);
    }
    if (!answered(g)) return;
    if ((g->taken && !g->rules->throw_after_take) || room(g) <= 0 || !waiting_for(g)) end_bout(g);
}

static Game deal(const Table *rules, const int32_t *deck) {
    Game g = {.rules = rules, .deck = deck, .stock = rules->deck};
    int lead = 0, lowest = 52;
    for (int place = 0; place < rules->deck; place++) g.in_stock |= BIT(deck[place]);
    g.seen = BIT(trump_card(&g));
    g.playing = (1 << rules->seats) - 1;
    EACH(seat, g.playing) {
        draw_up(&g, seat);
        Cards trumps = g.hands[seat] & TRUMPS;
        if (trumps && LOWEST(trumps) < lowest) lowest = LOWEST(trumps), lead = seat;
    }
    open_bout(&g, lead);
    return g;
}

/* 1 for a win, a half for a draw and 0 for a durak; -1 while the seat's fate is open. */
static float score(const Game *g, int seat) {
    int in = g->playing & (g->rules->teams ? team_of(seat) : 1 << seat);
    if (g->drawn >> seat & 1) return 0.5f;
    return !in ? 1 : g->over ? 0 : -1;
}
