#include "vice/fit.h"

#include "base/limits.h"

#include <math.h>
#include <string.h>

/* Both are shares of a cost's own sum of squares. The pull towards the old values is too weak to
 * matter wherever the ticks decide; what is left of a cost below DEPENDENT is rounding error. */
#define PULL 1e-11
#define DEPENDENT 1e-10

void gf_fit_add(gf_fit_sums *sums, const uint64_t *spent, double cycles, double scale) {
    for (unsigned i = 0; i < sums->count; i++) {
        if (spent[i] != 0) {
            const double weighted = (double)spent[i] / (scale * scale);
            sums->targets[i] += weighted * cycles;
            for (unsigned j = 0; j < sums->count; j++) {
                sums->products[i][j] += weighted * (double)spent[j];
            }
        }
    }
}

bool gf_fit_exercised(const gf_fit_sums *sums, unsigned cost) {
    return sums->products[cost][cost] > 0;
}

/* One step of Gauss-Jordan elimination. The matrix is positive, so it needs no search for pivots.
 */
static void eliminate(gf_fit_sums *sums, unsigned pivot) {
    double *source = sums->work[pivot];
    const double divisor = source[pivot];
    for (unsigned j = 0; j <= sums->count; j++) {
        source[j] /= divisor;
    }
    for (unsigned i = 0; i < sums->count; i++) {
        const double factor = sums->work[i][pivot];
        for (unsigned j = 0; i != pivot && factor != 0 && j <= sums->count; j++) {
            sums->work[i][j] -= factor * source[j];
        }
    }
}

/* Leaves in the last column of `work` how much each open cost should change. */
static void solve_open(gf_fit_sums *sums, const uint32_t *costs, const bool *open) {
    const unsigned count = sums->count;
    for (unsigned i = 0; i < count; i++) {
        double *row = sums->work[i];
        row[count] = open[i] ? sums->targets[i] : 0;
        for (unsigned j = 0; j < count; j++) {
            row[j] = open[i] && open[j] ? sums->products[i][j] : 0;
            row[count] -= open[i] ? sums->products[i][j] * costs[j] : 0;
        }
        row[i] *= 1 + PULL;
    }
    for (unsigned i = 0; i < count; i++) {
        if (open[i]) {
            eliminate(sums, i);
        }
    }
}

static double solution(const gf_fit_sums *sums, const uint32_t *costs, unsigned cost) {
    return costs[cost] + sums->work[cost][sums->count];
}

/* The most negative open cost, or else the one that weighs most; `count` if none is open. */
static unsigned next_to_settle(const gf_fit_sums *sums, const uint32_t *costs, const bool *open) {
    unsigned lowest = sums->count;
    unsigned heaviest = sums->count;
    double lowest_value = -0.5;
    double weight = 0;
    for (unsigned i = 0; i < sums->count; i++) {
        if (open[i] && solution(sums, costs, i) < lowest_value) {
            lowest_value = solution(sums, costs, i);
            lowest = i;
        }
        if (open[i] && sums->products[i][i] > weight) {
            weight = sums->products[i][i];
            heaviest = i;
        }
    }
    return lowest < sums->count ? lowest : heaviest;
}

/* Costs are rounded one at a time, so that the others can make up for it. */
void gf_fit_solve(gf_fit_sums *sums, uint32_t *costs) {
    bool open[GF_FIT_MAX_COSTS] = {false};
    for (unsigned i = 0; i < sums->count; i++) {
        open[i] = gf_fit_exercised(sums, i);
    }
    for (;;) {
        solve_open(sums, costs, open);
        const unsigned cost = next_to_settle(sums, costs, open);
        if (cost == sums->count) {
            return;
        }
        costs[cost] =
            (uint32_t)lround(fmin(fmax(solution(sums, costs, cost), 0), GF_MAX_COST_CYCLES));
        open[cost] = false;
    }
}

/* Puts `other`, and its group if it has one, in the group `label`. */
static void join(unsigned *labels, unsigned count, unsigned label, unsigned other) {
    const unsigned former = labels[other];
    for (unsigned i = 0; i < count; i++) {
        if (i == other || (former != 0 && labels[i] == former)) {
            labels[i] = label;
        }
    }
}

unsigned gf_fit_groups(gf_fit_sums *sums, unsigned *groups) {
    const unsigned count = sums->count;
    for (unsigned i = 0; i < count; i++) {
        memcpy(sums->work[i], sums->products[i], sizeof sums->products[i]);
        sums->work[i][count] = 0;
    }
    unsigned labels[GF_FIT_MAX_COSTS] = {0};
    bool independent[GF_FIT_MAX_COSTS] = {false};
    for (unsigned i = 0; i < count; i++) {
        independent[i] = sums->work[i][i] > DEPENDENT * sums->products[i][i];
        if (independent[i]) {
            eliminate(sums, i);
        }
        /* Otherwise its column now says how its counts are made from those of earlier costs. */
        for (unsigned j = 0; !independent[i] && j < i; j++) {
            if (independent[j] && fabs(sums->work[j][i]) > 1e-4) {
                labels[i] = i + 1;
                join(labels, count, i + 1, j);
            }
        }
    }
    unsigned numbers[GF_FIT_MAX_COSTS + 1] = {0};
    unsigned last = 0;
    for (unsigned i = 0; i < count; i++) {
        if (labels[i] != 0 && numbers[labels[i]] == 0) {
            numbers[labels[i]] = ++last;
        }
        groups[i] = numbers[labels[i]];
    }
    return last;
}
