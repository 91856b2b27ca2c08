/* Self-play with TD(lambda) and a softmax policy.
   simulator.py compiles it, and calls the functions that are not static. */

#include <stdlib.h>

#include "generated.h"
#include "rules.h"
#include "features.h"
#include "network.h"
#include "simple_players.h"

static const float LAMBDA = 0.7f;
/* How often an attacker may throw in before the defender has answered, as people do. */
static const float EARLY_THROW_INS = 0.05f;
/* The share of moves drawn at a high temperature, so that poor moves are valued truly too. */
static const float STRAYS = 0.08f, STRAY_TEMPERATURE = 0.8f;
/* The share of games that simple players open, for up to this many bouts. In some of those, one
   seat takes whatever comes: gathering pays only when kept up, so strays are slow to find it. */
static const float OPENED_GAMES = 0.3f, OPENING_BOUTS = 14, GATHERING = 0.25f;
/* Two players can transfer for ever. After this many quiet bouts they stop. */
enum { DAWDLING = 16 };
/* An endgame this close to won or lost teaches little, so each move may end it at its value. */
static const float DECIDED = 0.04f, RESIGNATIONS = 0.35f;
/* The log-odds of a game that is won. */
static const float CERTAIN = 20;

/* Without `rivals` the learner plays every seat. At rate 0 it neither learns nor strays. */
typedef struct {
    Network *learner, *rivals;
    float rate, temperature, rival_temperature;
    uint64_t random;
} Match;

/* `expected` is the mean value of the moves that the seat might have meant to make. */
typedef struct {
    Trace trace;
    int seat, strayed;
    float expected;
} Decision;

typedef struct {
    Batch batch;
    Decision decisions[LONGEST_GAME];
    Trace candidates[MOST_MOVES];
} Workspace;

/* From 0 up to 1, by a linear congruential generator's high bits. */
static float uniform(Match *m) {
    m->random = m->random * 6364136223846793005u + 1442695040888963407u;
    return (m->random >> 40) / 16777216.0f;
}

static int any_of(Match *m, Cards set) {
    for (int skip = uniform(m) * COUNT(set); skip; skip--) set &= set - 1;
    return LOWEST(set);
}

static void shuffle(Match *m, int32_t *deck, int size) {
    int count = 0, trump = 0;
    for (int card = 0; card < 52; card++) {
        if (rank_of(card) < 13 - size / 4) continue;
        int place = uniform(m) * (count + 1);
        deck[count++] = deck[place], deck[place] = card;
    }
    /* The trump suit is fixed, so a trump of any rank goes to the bottom. */
    int bottom = 51 - (int)(uniform(m) * (size / 4));
    while (deck[trump] != bottom) trump++;
    deck[trump] = deck[size - 1], deck[size - 1] = bottom;
}

/* A move that settles the seat's fate leaves no features. */
static void judge(const Network *net, const Game *g, int seat, Move move, Trace *t) {
    Game after = *g;
    play(&after, seat, move);
    float settled = score(&after, seat);
    if (settled >= 0) {
        t->features.count = 0, t->odds = CERTAIN * (2 * settled - 1);
        return;
    }
    describe(&after, seat, g->hands[seat], &t->features);
    evaluate(net, t);
}

/* Draws a move from the softmax of the log-odds, and gives the mean value of such a draw. */
static int draw_move(Match *m, const Trace *candidates, int count, float temperature, float *mean) {
    int best = 0, drawn = 0;
    for (int n = 1; n < count; n++)
        if (candidates[n].odds > candidates[best].odds) best = n;
    *mean = chance(candidates[best].odds);
    if (!temperature) return best;
    float total = 0, sum = 0;
    for (int n = 0; n < count; n++) {
        float gap = (candidates[n].odds - candidates[best].odds) / temperature;
        if (gap < -10) continue;
        float weight = expf(gap);
        total += weight, sum += weight * chance(candidates[n].odds);
        if (uniform(m) * total < weight) drawn = n;
    }
    *mean = sum / total;
    return drawn;
}

/* Picks who moves next, and lists their moves. */
static int next_turn(Match *m, const Game *g, int *seat, Move *moves) {
    int count, kept = 0;
    if (m->rate && !m->rivals && g->unbeaten && !g->taken && uniform(m) < EARLY_THROW_INS) {
        *seat = any_of(m, g->attackers);
        if ((count = legal_moves(g, *seat, moves))) {
            moves[count] = (Move){WAIT, 0, 0};
            return count + 1;
        }
    }
    int waiting = waiting_for(g);
    *seat = uniform(m) < 0.5f ? any_of(m, waiting) : first_from(waiting, g->lead);
    count = legal_moves(g, *seat, moves);
    int dawdling = g->quiet_bouts >= (COUNT(g->playing) == 2 ? DAWDLING : STALL_BOUTS);
    for (int n = 0; n < count; n++)
        if (!dawdling || (moves[n].kind != TRANSFER && moves[n].kind != SHOW)) moves[kept++] = moves[n];
    return kept;
}

static void open_simply(Match *m, Game *g) {
    int bouts = 1 + uniform(m) * OPENING_BOUTS, style = uniform(m) * (1 << HABITS);
    int gatherer = uniform(m) < GATHERING ? any_of(m, g->playing) : -1;
    while (g->stock && g->bout <= bouts) {
        Move moves[MOST_MOVES];
        int seat = first_from(waiting_for(g), g->lead), count = legal_moves(g, seat, moves);
        int takes = seat == gatherer && seat == g->defender;
        play(g, seat, takes ? moves[count - 1] : simple_move(g, seat, moves, count, style));
    }
}

/* A decision's target is what the seat expected at its next one, corrected by what followed.
   Nothing is learned across a stray, so values are those of a table at which nobody strays. */
static void learn(Match *m, Workspace *w, float *targets, int count) {
    int spoiled = 0;
    for (Decision *d = w->decisions + count; d-- > w->decisions;) {
        float surprise = 0, *target = &targets[d->seat];
        if (d->trace.features.count && !(spoiled >> d->seat & 1)) {
            add_sample(m->learner, &w->batch, &d->trace, MAX(0, MIN(1, *target)));
            surprise = *target - chance(d->trace.odds);
        }
        *target = d->expected + (d->strayed ? 0 : LAMBDA * surprise);
        spoiled = (d->strayed ? 077 : spoiled) & ~(1 << d->seat);
    }
    if (w->batch.samples >= BATCH) update(m->learner, &w->batch, m->rate);
}

static int side_of(const Game *g, int seat) { return g->rules->teams ? team_of(seat) : 1 << seat; }

static float play_game(Match *m, Workspace *w, const Table *rules) {
    int32_t deck[52] = {0};
    shuffle(m, deck, rules->deck);
    Game g = deal(rules, deck);
    int hero = uniform(m) * rules->seats, learning = m->rivals ? side_of(&g, hero) : 077, recorded = 0;
    /* A game that goes on too long counts as a draw. */
    float scores[6] = {0.5f, 0.5f, 0.5f, 0.5f, 0.5f, 0.5f};
    if (m->rate && uniform(m) < OPENED_GAMES) open_simply(m, &g);
    for (int turn = 0; turn < LONGEST_GAME && !g.over; turn++) {
        if (m->rivals && score(&g, hero) >= 0) break;
        Move moves[MOST_MOVES];
        int seat, count = next_turn(m, &g, &seat, moves), chosen = 0, learns = learning >> seat & 1;
        if (count > 1) {
            for (int n = 0; n < count; n++)
                judge(learns ? m->learner : m->rivals, &g, seat, moves[n], &w->candidates[n]);
            /* With two players and no stock nothing is hidden, so mixing gains nothing. */
            int endgame = !g.stock && COUNT(g.playing) == 2;
            float expected, unused, temperature = learns ? m->temperature : m->rival_temperature;
            int meant = chosen = draw_move(m, w->candidates, count, !endgame * temperature, &expected);
            if (learns && m->rate) {
                if (endgame && MIN(expected, 1 - expected) < DECIDED && uniform(m) < RESIGNATIONS) {
                    for (int s = 0; s < 6; s++)
                        scores[s] = side_of(&g, seat) >> s & 1 ? expected : 1 - expected;
                    break;
                }
                if (uniform(m) < STRAYS)
                    chosen = draw_move(m, w->candidates, count, STRAY_TEMPERATURE, &unused);
                Decision *d = &w->decisions[recorded++];
                d->trace = w->candidates[chosen];
                d->seat = seat, d->strayed = chosen != meant, d->expected = expected;
            }
        }
        play(&g, seat, moves[chosen]);
    }
    for (int seat = 0; seat < 6; seat++)
        if (score(&g, seat) >= 0) scores[seat] = score(&g, seat);
    float result = scores[hero];
    if (m->rate) learn(m, w, scores, recorded);
    return result;
}

/* Plays a game at each table, and returns the total score of one learning seat in each. */
double play_games(Match *m, const Table *tables, int count) {
#ifdef __SSE2__
    /* Adam's averages decay into denormals, which are very slow. */
    unsigned mode = _mm_getcsr();
    _mm_setcsr(mode | _MM_FLUSH_ZERO_ON);
#endif
    Workspace *w = memset(aligned_alloc(64, sizeof(Workspace)), 0, sizeof(Workspace));
    double total = 0;
    for (int game = 0; game < count; game++) total += play_game(m, w, &tables[game]);
    if (m->rate) update(m->learner, &w->batch, m->rate);
    free(w);
#ifdef __SSE2__
    _mm_setcsr(mode);
#endif
    return total;
}

/* The rest lets a test follow one game move by move. */

static Game followed;

void follow_deal(const Table *rules, const int32_t *deck) { followed = deal(rules, deck); }
void follow_move(int seat, const Move *move) { play(&followed, seat, *move); }
int follow_legal_moves(int seat, Move *moves) { return legal_moves(&followed, seat, moves); }
int follow_waiting_for(void) { return followed.over ? 0 : waiting_for(&followed); }
float follow_score(int seat) { return score(&followed, seat); }

float follow_judge(const Network *net, int seat, const Move *move, Features *features) {
    Trace t;
    judge(net, &followed, seat, *move, &t);
    *features = t.features;
    return t.odds;
}
