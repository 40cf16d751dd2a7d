#include "vice/fit_large.h"

#include "base/limits.h"
#include "platform/library.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* OpenBLAS holds LAPACK too. */
#if defined(__APPLE__)
static const char *const libraries[] = {
    "/System/Library/Frameworks/Accelerate.framework/Accelerate"};
#define REMEDY "it is part of macOS"
#elif defined(_WIN32)
static const char *const libraries[] = {"liblapack.dll", "libopenblas.dll"};
#define REMEDY "put one on the PATH or beside goldframe (MSYS2's package openblas has the second)"
#else
static const char *const libraries[] = {"liblapack.so.3", "libopenblas.so.0"};
#define REMEDY "install it (on Debian, the package liblapack3)"
#endif

/* Solves by Cholesky's method, and leaves the factor in the matrix. */
typedef void dposv(const char *triangle, const int *size, const int *columns, double *matrix,
                   const int *matrix_stride, double *sides, const int *side_stride, int *failure,
                   size_t triangle_length);

/* An unknown that comes out negative is held at 0, and the rest are solved again. */
enum { MOST_SOLVES = 6 };
/* Keeps the matrix positive, whatever the rounding of its sums. */
#define SAFETY 1e-12
/* Builds of LAPACK differ in their last digits. So that those decide nothing, numbers are rounded a
 * little away from the half, on which equal unknowns can fall exactly. */
#define HALF 0.5003

typedef struct unknown {
    unsigned index;
    double weight;
} unknown;

struct gf_large_fit {
    unsigned count;
    double *products, *targets; /* the normal equations; only products[i][j] with j >= i */
    double *factor, *solution;
    unknown *open;
    unsigned *present;
};

/* It stays loaded, since some builds of it leave threads running. */
static dposv *find_solver(gf_error *error) {
    dposv *solver = NULL;
    char names[128] = "";
    for (size_t i = 0; solver == NULL && i < GF_COUNT(libraries); i++) {
        gf_library *library = gf_library_open(libraries[i], error);
        const void *found = library != NULL ? gf_library_data(library, "dposv_") : NULL;
        memcpy((void *)&solver, (const void *)&found, sizeof solver);
        const size_t length = strlen(names);
        snprintf(names + length, sizeof names - length, "%s%s", i > 0 ? " or " : "", libraries[i]);
    }
    if (solver == NULL) {
        gf_error_set(error, "fitting so many costs needs LAPACK, and cannot load %s; " REMEDY,
                     names);
    }
    return solver;
}

bool gf_large_fit_is_possible(gf_error *error) {
    return find_solver(error) != NULL;
}

gf_large_fit *gf_large_fit_new(unsigned count, gf_error *error) {
    const size_t room = (size_t)count + 1;
    gf_large_fit *fit = malloc(sizeof *fit);
    if (fit != NULL) {
        *fit = (gf_large_fit){.count = count,
                              .products = calloc(room * room, sizeof(double)),
                              .targets = calloc(room, sizeof(double)),
                              .factor = calloc(room * room, sizeof(double)),
                              .solution = calloc(room, sizeof(double)),
                              .open = calloc(room, sizeof(unknown)),
                              .present = calloc(room, sizeof(unsigned))};
    }
    if (fit == NULL || fit->products == NULL || fit->targets == NULL || fit->factor == NULL ||
        fit->solution == NULL || fit->open == NULL || fit->present == NULL) {
        gf_large_fit_free(fit);
        gf_error_set(error, "out of memory");
        return NULL;
    }
    return fit;
}

void gf_large_fit_free(gf_large_fit *fit) {
    if (fit != NULL) {
        free(fit->products);
        free(fit->targets);
        free(fit->factor);
        free(fit->solution);
        free(fit->open);
        free(fit->present);
        free(fit);
    }
}

static double *product(const gf_large_fit *fit, unsigned one, unsigned other) {
    return &fit->products[(size_t)GF_MIN(one, other) * fit->count + GF_MAX(one, other)];
}

void gf_large_fit_expect(gf_large_fit *fit, unsigned which, double cycles, double spread) {
    *product(fit, which, which) += 1 / (spread * spread);
    fit->targets[which] += cycles / (spread * spread);
}

void gf_large_fit_add(gf_large_fit *fit, const uint64_t *times, double cycles, double spread) {
    unsigned present = 0;
    for (unsigned i = 0; i < fit->count; i++) {
        fit->present[present] = i;
        present += times[i] != 0;
    }
    for (unsigned i = 0; i < present; i++) {
        const double weighted = (double)times[fit->present[i]] / (spread * spread);
        double *row = fit->products + (size_t)fit->present[i] * fit->count;
        fit->targets[fit->present[i]] += weighted * cycles;
        for (unsigned j = i; j < present; j++) {
            row[fit->present[j]] += weighted * (double)times[fit->present[j]];
        }
    }
}

static int by_weight(const void *left, const void *right) {
    const unknown *a = left;
    const unknown *b = right;
    return a->weight != b->weight ? (a->weight > b->weight) - (a->weight < b->weight)
                                  : (a->index > b->index) - (a->index < b->index);
}

static bool solve_open(gf_large_fit *fit, dposv *solver, unsigned open) {
    for (unsigned i = 0; i < open; i++) {
        double *row = fit->factor + (size_t)i * open;
        fit->solution[i] = fit->targets[fit->open[i].index];
        for (unsigned j = i; j < open; j++) {
            row[j] = *product(fit, fit->open[i].index, fit->open[j].index);
        }
        row[i] *= 1 + SAFETY;
    }
    const int size = (int)open;
    const int stride = GF_MAX(size, 1);
    int failure = 0;
    solver("L", &size, &(int){1}, fit->factor, &stride, fit->solution, &stride, &failure, 1);
    return failure == 0;
}

static unsigned close_negatives(gf_large_fit *fit, unsigned open) {
    unsigned kept = 0;
    for (unsigned i = 0; i < open; i++) {
        if (fit->solution[i] > -HALF) {
            fit->open[kept++] = fit->open[i];
        }
    }
    return kept;
}

/* From the one that weighs most. The factor says how each makes up for those rounded before it. */
static void round_in_turn(gf_large_fit *fit, unsigned open, uint32_t *cycles) {
    memset(cycles, 0, fit->count * sizeof *cycles);
    for (unsigned i = open; i-- > 0;) {
        const double *row = fit->factor + (size_t)i * open;
        double best = fit->solution[i];
        for (unsigned j = i + 1; j < open; j++) {
            best -= row[j] / row[i] * (cycles[fit->open[j].index] - fit->solution[j]);
        }
        cycles[fit->open[i].index] = (uint32_t)(fmin(fmax(best, 0), GF_MAX_COST_CYCLES) + HALF);
    }
}

bool gf_large_fit_solve(gf_large_fit *fit, uint32_t *cycles, gf_error *error) {
    dposv *solver = find_solver(error);
    if (solver == NULL) {
        return false;
    }
    unsigned open = fit->count;
    for (unsigned i = 0; i < open; i++) {
        fit->open[i] = (unknown){i, *product(fit, i, i)};
    }
    qsort(fit->open, open, sizeof *fit->open, by_weight);
    for (unsigned solves = 1;; solves++) {
        if (!solve_open(fit, solver, open)) {
            return gf_error_set(error, "the ticks' times could not be fitted");
        }
        const unsigned kept = solves < MOST_SOLVES ? close_negatives(fit, open) : open;
        if (kept == open) {
            round_in_turn(fit, open, cycles);
            return true;
        }
        open = kept;
    }
}
