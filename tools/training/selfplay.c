/* Self-play with TD(lambda). simulator.py compiles it, and calls the functions that are not static. */

#include "generated.h"
#include "rules.h"
#include "features.h"
#include "network.h"
#include "simple_players.h"
#ifdef __SSE__
#include <xmmintrin.h>
#endif

enum { LONGEST_GAME = 1000, BATCH = 1024 };
static const float LAMBDA = 0.75f;
/* How often an attacker may throw in before the defender has answered, as people do. */
static const float EARLY_THROW_INS = 0.1f;

/* The share of games against simple players, and of those in which they play the endgame well. */
static const float SIMPLE_GAMES = 0.75f, SKILLED_ENDGAMES = 0.1f;

/* The share of games that open with one seat taking whatever comes, for up to this many bouts.
   Gathering cards pays only when it is kept up, so single random moves are slow to find it. */
static const float GATHERING_GAMES = 0.25f, GATHERING_BOUTS = 12;

/* Two players can transfer for ever, and untrained ones do. After this many quiet bouts each move
   costs a little, and after twice as many they stop transferring. */
enum { DAWDLING = 4 };
static const float COST_OF_DAWDLING = 0.001f;

/* At noise 1, this share of moves is random, and the rest are a softmax at this temperature. */
static const float RANDOM_MOVES = 0.02f, TEMPERATURE = 0.005f;

typedef struct {
    Trace trace;
    int seat;
    float intended[HEADS];
} Decision;

static Decision decisions[LONGEST_GAME];
static Trace candidates[MOST_MOVES];
static uint64_t random_state;

/* From 0 up to 1, by a linear congruential generator's high bits. */
static float uniform(void) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (random_state >> 40) / 16777216.0f;
}

static int any_of(int seats) {
    for (int skip = uniform() * COUNT(seats); skip; skip--) seats &= seats - 1;
    return LOWEST(seats);
}

static void shuffle(int32_t *deck, int size) {
    int count = 0, trump = 0;
    for (int card = 0; card < 52; card++) {
        if (rank_of(card) < 13 - size / 4) continue;
        int place = uniform() * (count + 1);
        deck[count++] = deck[place], deck[place] = card;
    }
    /* The trump suit is fixed, so a trump of any rank goes to the bottom. */
    int bottom = 51 - (int)(uniform() * (size / 4));
    while (deck[trump] != bottom) trump++;
    deck[trump] = deck[size - 1], deck[size - 1] = bottom;
}

/* `networks` is the one for three or more players, then the one for duels. */
static void judge(const Game *g, int seat, Move move, Network **networks, Trace *t) {
    Game after = *g;
    play(&after, seat, move);
    t->network = 0;
    t->values[MIXED] = t->values[OWN_GAMES] = score(&after, seat);
    if (t->values[MIXED] >= 0) return;
    t->network = networks[describe(&after, seat, g->hands[seat], &t->features)];
    evaluate(t);
}

static int nearly_best(int count, int best, float noise) {
    if (count == 1 || !noise) return best;
    float sums[MOST_MOVES], total = 0;
    for (int n = 0; n < count; n++) {
        float loss = candidates[best].values[MIXED] - candidates[n].values[MIXED];
        sums[n] = total += expf(-loss / (noise * TEMPERATURE));
    }
    float point = uniform() * total;
    for (int n = 0; n < count; n++)
        if (point < sums[n]) return n;
    return best;
}

/* Picks who moves next, and lists their moves. */
static int next_turn(const Game *g, int *seat, Move *moves) {
    int count, kept = 0;
    if (g->unbeaten && !g->taken && uniform() < EARLY_THROW_INS) {
        *seat = any_of(g->attackers);
        if ((count = legal_moves(g, *seat, moves))) {
            moves[count] = (Move){WAIT, 0, 0};
            return count + 1;
        }
    }
    int waiting = waiting_for(g);
    *seat = uniform() < 0.5f ? any_of(waiting) : first_from(waiting, g->lead);
    count = legal_moves(g, *seat, moves);
    if (g->quiet_bouts < (COUNT(g->playing) == 2 ? 2 * DAWDLING : STALL_BOUTS)) return count;
    for (int n = 0; n < count; n++)
        if (moves[n].kind != TRANSFER && moves[n].kind != SHOW) moves[kept++] = moves[n];
    return kept;
}

/* A game that was cut short counts as a draw. */
static float result(const Game *g, int seat) { return score(g, seat) < 0 ? 0.5f : score(g, seat); }

/* Each decision's target is the value of the move that the seat meant to make at its next one,
   corrected by what followed. The highest value would add the network's noise at every move. */
static void learn(const Game *g, int count, int heads) {
    float targets[6][HEADS];
    for (int seat = 0; seat < 6; seat++) targets[seat][MIXED] = targets[seat][OWN_GAMES] = result(g, seat);
    for (int n = count - 1; n >= 0; n--) {
        Decision *d = &decisions[n];
        float *target = targets[d->seat];
        if (d->trace.network) add_gradient(&d->trace, target, heads);
        for (int head = 0; head < heads; head++)
            target[head] = d->intended[head] + LAMBDA * (target[head] - d->trace.values[head]);
    }
}

static int best_candidate(const Game *g, int seat, const Move *moves, int count, Network **networks) {
    int best = 0;
    for (int n = 0; n < count; n++) {
        judge(g, seat, moves[n], networks, &candidates[n]);
        if (candidates[n].values[MIXED] > candidates[best].values[MIXED]) best = n;
    }
    return best;
}

static void record(Decision *d, const Game *g, int seat, int chosen, int meant) {
    int dawdling = g->quiet_bouts >= DAWDLING && COUNT(g->playing) == 2 && g->rules->transfer;
    d->trace = candidates[chosen];
    d->seat = seat;
    d->intended[MIXED] = candidates[meant].values[MIXED] - dawdling * COST_OF_DAWDLING;
    /* Every seat's slips count here, so that the seats' chances add up. */
    d->intended[OWN_GAMES] = candidates[chosen].values[OWN_GAMES];
}

static float play_game(const Table *rules, Network **learners, Network **rivals, float rate,
                       float noise) {
    int32_t deck[52] = {0};
    shuffle(deck, rules->deck);
    Game g = deal(rules, deck);
    int simple = !rivals && uniform() < SIMPLE_GAMES, own_game = !rivals && !simple;
    int skilled = uniform() < SKILLED_ENDGAMES;
    /* A third of the simple players have no habit at all. */
    int style = uniform() < 1 / 3.0f ? 0 : uniform() * (1 << HABITS);
    int hero = uniform() * rules->seats, recorded = 0;
    int learning = own_game ? 077 : rules->teams ? team_of(hero) : 1 << hero;
    int gathers = uniform() < noise * GATHERING_GAMES ? 1 + uniform() * GATHERING_BOUTS : 0;
    for (int turn = 0; turn < LONGEST_GAME && !g.over; turn++) {
        if (!own_game && score(&g, hero) >= 0) break;
        Move moves[MOST_MOVES], move;
        int seat, count = next_turn(&g, &seat, moves);
        if (learning >> seat & 1) {
            int best = best_candidate(&g, seat, moves, count, learners);
            int meant = nearly_best(count, best, noise);
            int chosen = uniform() < noise * RANDOM_MOVES ? uniform() * count : meant;
            if (seat == hero && g.bout <= gathers && g.stock && moves[count - 1].kind == TAKE)
                chosen = count - 1;
            record(&decisions[recorded++], &g, seat, chosen, meant);
            move = moves[chosen];
        } else if (simple && (g.stock || !skilled)) {
            move = simple_move(&g, seat, moves, count, style);
        } else {
            move = moves[count > 1 ? best_candidate(&g, seat, moves, count, rivals ?: learners) : 0];
        }
        play(&g, seat, move);
    }
    if (rate) learn(&g, recorded, own_game && !gathers ? HEADS : 1);
    return result(&g, hero);
}

/* Plays a game at each table, and returns the total score of one learning seat in each.
   With `rivals`, they play every seat that is not on its side. At rate 0 nothing is learned. */
double play_games(const Table *tables, int count, Network **learners, Network **rivals, float rate,
                  float noise, uint64_t seed) {
#ifdef __SSE__
    /* Adam's averages decay into denormals, which are very slow. */
    unsigned mode = _mm_getcsr();
    _mm_setcsr(mode | _MM_FLUSH_ZERO_ON);
#endif
    double total = 0;
    random_state = seed;
    for (int game = 0; game < count; game++) {
        total += play_game(&tables[game], learners, rivals, rate, noise);
        for (int n = 0; n < 2; n++)
            if (learners[n]->samples >= BATCH) update(learners[n], rate);
    }
#ifdef __SSE__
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

float follow_judge(int seat, const Move *move, Network **networks, Features *features) {
    Trace t = {0};
    judge(&followed, seat, *move, networks, &t);
    *features = t.features;
    return t.values[OWN_GAMES];
}
