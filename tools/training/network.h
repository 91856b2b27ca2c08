/* The network of bot/ai/network.py, with its gradient and Adam.
   ROWS and the layer widths FIRST, SECOND and THIRD are generated. */

#include <math.h>

#ifdef __AVX512F__
#include <immintrin.h>
enum { LANES = 16 };
#else
enum { LANES = 8 };
#endif
enum { MIXED, OWN_GAMES, HEADS };
typedef float Vector __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

/* Each dense layer's last row is its bias. */
typedef struct {
    float first[ROWS][FIRST], second[FIRST + 1][SECOND], third[SECOND + 1][THIRD];
    float last[THIRD + 1][HEADS];
} __attribute__((aligned(64))) Weights;

typedef struct {
    Weights weights, gradient, mean, variance;
    float touched[ROWS], samples;
} Network;

/* What one evaluation leaves behind for the gradient. */
typedef struct {
    Features features;
    float first[FIRST], second[SECOND], third[THIRD], values[HEADS];
    Network *network;
} Trace;

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 32")

/* Rectifies in place, and lists the units that are on. Most are off, and cost nothing further. */
INLINE int rectify(float *units, int width, int *on) {
    int count = 0;
    for (int unit = 0; unit < width; unit++) units[unit] = units[unit] > 0 ? units[unit] : 0;
#ifdef __AVX512F__
    __m512i numbers = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    for (int unit = 0; unit < width; unit += LANES) {
        __mmask16 lit = _mm512_cmplt_ps_mask(_mm512_setzero_ps(), _mm512_loadu_ps(units + unit));
        _mm512_storeu_si512(on + count, _mm512_maskz_compress_epi32(lit, numbers));
        numbers = _mm512_add_epi32(numbers, _mm512_set1_epi32(LANES));
        count += COUNT(lit);
    }
#else
    for (int unit = 0; unit < width; unit++) on[count] = unit, count += units[unit] > 0;
#endif
    return count;
}

INLINE float total(Vector v) {
#ifdef __AVX512F__
    return _mm512_reduce_add_ps(v);
#else
    return v[0] + v[1] + (v[2] + v[3]) + (v[4] + v[5] + (v[6] + v[7]));
#endif
}

INLINE void dense(float *in, int inputs, const float *weights, float *out, int width) {
    int on[FIRST + 1], count = rectify(in, inputs, on);
    Vector sum[SECOND / LANES];
    const Vector *rows = (const Vector *)weights;
    width /= LANES;
    UNROLLED for (int v = 0; v < width; v++) sum[v] = rows[inputs * width + v];
    for (int n = 0; n < count; n++) {
        UNROLLED for (int v = 0; v < width; v++) sum[v] += in[on[n]] * rows[on[n] * width + v];
    }
    UNROLLED for (int v = 0; v < width; v++) ((Vector *)out)[v] = sum[v];
}

static void evaluate(Trace *t) {
    /* Half a row's sums fit in the registers. */
    enum { HALF = FIRST / LANES / 2 };
    const Weights *w = &t->network->weights;
    for (int start = 0; start < 2 * HALF; start += HALF) {
        Vector sum[HALF] = {0};
        for (int n = 0; n < t->features.count; n++) {
            const Vector *row = (const Vector *)w->first[t->features.rows[n]] + start;
            UNROLLED for (int v = 0; v < HALF; v++) sum[v] += row[v];
        }
        UNROLLED for (int v = 0; v < HALF; v++) ((Vector *)t->first)[start + v] = sum[v];
    }
    dense(t->first, FIRST, w->second[0], t->second, SECOND);
    dense(t->second, SECOND, w->third[0], t->third, THIRD);
    for (int unit = 0; unit < THIRD; unit++) t->third[unit] = MAX(0, t->third[unit]);
    for (int head = 0; head < HEADS; head++) {
        float logit = w->last[THIRD][head];
        for (int unit = 0; unit < THIRD; unit++) logit += t->third[unit] * w->last[unit][head];
        t->values[head] = 1 / (1 + expf(-logit));
    }
}

INLINE void dense_gradient(float *in, int inputs, const float *weights, float *gradient,
                           const float *error, int width, float *in_error) {
    int on[FIRST + 1], count = rectify(in, inputs, on);
    const Vector *rows = (const Vector *)weights, *errors = (const Vector *)error;
    Vector *sums = (Vector *)gradient;
    width /= LANES;
    UNROLLED for (int v = 0; v < width; v++) sums[inputs * width + v] += errors[v];
    for (int n = 0; n < count; n++) {
        Vector dot = {0};
        float input = in[on[n]];
        UNROLLED for (int v = 0; v < width; v++) {
            dot += errors[v] * rows[on[n] * width + v];
            sums[on[n] * width + v] += input * errors[v];
        }
        in_error[on[n]] = total(dot);
    }
}

/* Adds the gradient of the cross-entropy between the first `heads` values and their targets. */
static void add_gradient(Trace *t, const float *targets, int heads) {
    Network *net = t->network;
    Weights *w = &net->weights, *g = &net->gradient;
    float third[THIRD] = {0}, second[SECOND] = {0}, first[FIRST] = {0};
    for (int head = 0; head < heads; head++) {
        float error = t->values[head] - MAX(0, MIN(1, targets[head]));
        g->last[THIRD][head] += error;
        for (int unit = 0; unit < THIRD; unit++) {
            g->last[unit][head] += error * t->third[unit];
            third[unit] += t->third[unit] > 0 ? error * w->last[unit][head] : 0;
        }
    }
    dense_gradient(t->second, SECOND, w->third[0], g->third[0], third, THIRD, second);
    dense_gradient(t->first, FIRST, w->second[0], g->second[0], second, SECOND, first);
    for (int n = 0; n < t->features.count; n++) {
        Vector *row = (Vector *)g->first[t->features.rows[n]];
        UNROLLED for (int v = 0; v < FIRST / LANES; v++) row[v] += ((Vector *)first)[v];
        net->touched[t->features.rows[n]] = 1;
    }
    net->samples++;
}

static void adam(Network *net, int start, int count, float rate) {
    float *restrict w = (float *)&net->weights + start, *restrict g = (float *)&net->gradient + start;
    float *restrict m = (float *)&net->mean + start, *restrict v = (float *)&net->variance + start;
    for (int n = 0; n < count; n++) {
        m[n] += 0.2f * (g[n] - m[n]);
        v[n] += 0.005f * (g[n] * g[n] - v[n]);
        w[n] -= rate * (m[n] / (sqrtf(v[n]) + 1e-3f) + 0.01f * w[n]);
        g[n] = 0;
    }
}

/* Applies the gradient to the rows that it touched, and to the dense layers. */
static void update(Network *net, float rate) {
    for (int row = 0; row < ROWS; row++) {
        if (net->touched[row]) adam(net, row * FIRST, FIRST, rate);
        net->touched[row] = 0;
    }
    adam(net, ROWS * FIRST, sizeof(Weights) / sizeof(float) - ROWS * FIRST, rate / 2);
    net->samples = 0;
}
