/* The network of bot/ai/network.py, with its gradient and Adam.
   ROWS, STACKS and the layer widths FIRST, SECOND and THIRD are generated. */

#include <math.h>
#include <string.h>
#ifdef __SSE2__
#include <immintrin.h>
#endif

/* The first layer is worked on in blocks of units, whose sums fit in the registers. */
enum { LANES = 8, BLOCK = 8 * LANES, BLOCKS = FIRST / BLOCK };
enum { BATCH = 1536, LONGEST_GAME = 1000, MOST_SAMPLES = BATCH + LONGEST_GAME };
/* Play reads the first layer as whole numbers of this size, which halves the memory it crosses. */
static const float GRAIN = 1 / 1024.0f;

typedef float Vector __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef int16_t Shorts __attribute__((vector_size(4 * LANES), aligned(2), may_alias));

/* The layers after the first. The last row of each is its bias. */
typedef struct {
    float second[FIRST + 1][SECOND], third[SECOND + 1][THIRD], last[THIRD + 1];
} __attribute__((aligned(64))) Stack;

typedef struct {
    float first[ROWS][FIRST];
    Stack stacks[STACKS];
} Weights;

/* Threads share one, and update it without locks. */
typedef struct {
    Weights weights, mean, variance;
    int16_t rounded[ROWS][FIRST];
} Network;

/* What one evaluation leaves behind for the gradient. */
typedef struct {
    int16_t first[FIRST];
    float second[SECOND], third[THIRD], odds;
    Features features;
} __attribute__((aligned(64))) Trace;

/* One thread's samples since its last update. */
typedef struct {
    Stack gradients[STACKS];
    float errors[BLOCKS][MOST_SAMPLES][BLOCK];
    uint16_t rows[MOST_SAMPLES * MOST_FEATURES], by_row[MOST_SAMPLES * MOST_FEATURES];
    int ends[MOST_SAMPLES], in_stack[STACKS], samples, entries;
} Batch;

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 32")

static inline float chance(float odds) { return 1 / (1 + expf(-odds)); }

/* Which of 64 units are on, as bits. Most are off, and cost nothing further. */
INLINE uint64_t first_on(const int16_t *units) {
    uint64_t on = 0;
#ifdef __SSE2__
    const __m128i *eights = (const __m128i *)units;
    UNROLLED for (int n = 0; n < 4; n++) {
        __m128i bytes = _mm_packs_epi16(eights[2 * n], eights[2 * n + 1]);
        on |= (uint64_t)_mm_movemask_epi8(_mm_cmpgt_epi8(bytes, _mm_setzero_si128())) << 16 * n;
    }
#else
    for (int unit = 0; unit < 64; unit++) on |= (uint64_t)(units[unit] > 0) << unit;
#endif
    return on;
}

INLINE uint64_t second_on(const float *units) {
    _Static_assert(SECOND == 64, "one word of bits");
    uint64_t on = 0;
    for (uint64_t unit = 0; unit < SECOND; unit++) on |= (uint64_t)(units[unit] > 0) << unit;
    return on;
}

INLINE void add_scaled(Vector *sum, float scale, const float *row, int width) {
    UNROLLED for (int v = 0; v < width / LANES; v++) sum[v] += scale * ((const Vector *)row)[v];
}

INLINE float dot(const float *a, const float *b, int width) {
    Vector sum = {0};
    UNROLLED for (int v = 0; v < width / LANES; v++) sum += ((Vector *)a)[v] * ((Vector *)b)[v];
    sum += (Vector){sum[4], sum[5], sum[6], sum[7], sum[0], sum[1], sum[2], sum[3]};
    sum += (Vector){sum[2], sum[3], sum[0], sum[1], sum[6], sum[7], sum[4], sum[5]};
    return sum[0] + sum[1];
}

static void evaluate(const Network *net, Trace *t) {
    const Stack *stack = &net->weights.stacks[t->features.stack];
    for (int start = 0; start < FIRST; start += 2 * BLOCK) {
        Shorts sum[8] = {0};
        for (int n = 0; n < t->features.count; n++) {
            const Shorts *row = (const Shorts *)&net->rounded[t->features.rows[n]][start];
            UNROLLED for (int v = 0; v < 8; v++) sum[v] += row[v];
        }
        UNROLLED for (int v = 0; v < 8; v++) ((Shorts *)&t->first[start])[v] = sum[v];
    }
    Vector second[SECOND / LANES] = {0}, third[THIRD / LANES] = {0};
    for (int start = 0; start < FIRST; start += 64)
        EACH(unit, first_on(t->first + start))
            add_scaled(second, t->first[start + unit], stack->second[start + unit], SECOND);
    UNROLLED for (int v = 0; v < SECOND / LANES; v++)
        ((Vector *)t->second)[v] = GRAIN * second[v] + ((const Vector *)stack->second[FIRST])[v];
    add_scaled(third, 1, stack->third[SECOND], THIRD);
    EACH(unit, second_on(t->second)) add_scaled(third, t->second[unit], stack->third[unit], THIRD);
    UNROLLED for (int v = 0; v < THIRD / LANES; v++) ((Vector *)t->third)[v] = third[v];
    for (int unit = 0; unit < THIRD; unit++) t->third[unit] = MAX(0, t->third[unit]);
    t->odds = stack->last[THIRD] + dot(t->third, stack->last, THIRD);
}

/* Adds the gradient of the cross-entropy between the trace's value and the target. */
static void add_sample(const Network *net, Batch *batch, const Trace *t, float target) {
    const Stack *w = &net->weights.stacks[t->features.stack];
    Stack *g = &batch->gradients[t->features.stack];
    float error = chance(t->odds) - target, third[THIRD], second[SECOND] = {0};
    g->last[THIRD] += error;
    add_scaled((Vector *)g->last, error, t->third, THIRD);
    for (int unit = 0; unit < THIRD; unit++) third[unit] = (t->third[unit] > 0) * error * w->last[unit];
    add_scaled((Vector *)g->third[SECOND], 1, third, THIRD);
    EACH(unit, second_on(t->second)) {
        second[unit] = dot(third, w->third[unit], THIRD);
        add_scaled((Vector *)g->third[unit], t->second[unit], third, THIRD);
    }
    add_scaled((Vector *)g->second[FIRST], 1, second, SECOND);
    for (int block = 0; block < BLOCKS; block++) {
        float *first = memset(batch->errors[block][batch->samples], 0, sizeof(float[BLOCK]));
        EACH(place, first_on(t->first + block * BLOCK)) {
            int unit = block * BLOCK + place;
            first[place] = dot(second, w->second[unit], SECOND);
            add_scaled((Vector *)g->second[unit], GRAIN * t->first[unit], second, SECOND);
        }
    }
    memcpy(batch->rows + batch->entries, t->features.rows, t->features.count * sizeof(uint16_t));
    batch->ends[batch->samples++] = batch->entries += t->features.count;
    batch->in_stack[t->features.stack]++;
}

/* Updates `count` weights, of which `first` is the first. */
INLINE void adam(Network *net, float *first, const float *restrict g, int count, float rate) {
    long start = first - (float *)&net->weights;
    float *restrict w = first, *restrict m = (float *)&net->mean + start;
    float *restrict v = (float *)&net->variance + start;
    for (int n = 0; n < count; n++) {
        float mean = m[n] + 0.2f * (g[n] - m[n]), variance = v[n] + 0.005f * (g[n] * g[n] - v[n]);
        w[n] -= rate * (mean / (sqrtf(variance) + 3e-3f) + 0.01f * w[n]);
        m[n] = mean, v[n] = variance;
    }
}

INLINE void round_block(Network *net, int row, int start) {
    for (int unit = start; unit < start + BLOCK; unit++)
        net->rounded[row][unit] = (int)rintf(net->weights.first[row][unit] / GRAIN);
}

/* The samples are sorted by row, so each row's gradient is summed in registers and used at once. */
static void update(Network *net, Batch *batch, float rate) {
    int starts[ROWS + 1] = {0}, touched[ROWS], count = 0;
    for (int n = 0; n < batch->entries; n++) starts[batch->rows[n]]++;
    for (int row = 0; row < ROWS; row++) {
        touched[count] = row, count += starts[row] > (row ? starts[row - 1] : 0);
        starts[row + 1] += starts[row];
    }
    for (int sample = 0, n = 0; sample < batch->samples; sample++)
        while (n < batch->ends[sample]) batch->by_row[--starts[batch->rows[n++]]] = sample;
    for (int block = 0; block < BLOCKS; block++) {
        for (int place = 0; place < count; place++) {
            int row = touched[place], next = touched[MIN(place + 2, count - 1)];
            for (int unit = block * BLOCK; unit < (block + 1) * BLOCK; unit += 16) {
                __builtin_prefetch(&net->weights.first[next][unit]);
                __builtin_prefetch(&net->mean.first[next][unit]);
                __builtin_prefetch(&net->variance.first[next][unit]);
                __builtin_prefetch(&net->rounded[next][unit]);
            }
            Vector sum[BLOCK / LANES] = {0}, gradient[BLOCK / LANES];
            for (int n = starts[row]; n < starts[row + 1]; n++)
                add_scaled(sum, 1, batch->errors[block][batch->by_row[n]], BLOCK);
            UNROLLED for (int v = 0; v < BLOCK / LANES; v++) gradient[v] = sum[v];
            adam(net, &net->weights.first[row][block * BLOCK], (float *)gradient, BLOCK, rate);
            round_block(net, row, block * BLOCK);
        }
    }
    for (int stack = 0; stack < STACKS; stack++) {
        if (!batch->in_stack[stack]) continue;
        float *weights = (float *)&net->weights.stacks[stack];
        adam(net, weights, (float *)&batch->gradients[stack], sizeof(Stack) / sizeof(float), rate / 2);
        memset(&batch->gradients[stack], 0, sizeof(Stack));
        batch->in_stack[stack] = 0;
    }
    batch->samples = batch->entries = 0;
}
