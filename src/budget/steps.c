#include "budget/steps.h"

#include "base/limits.h"
#include "platform/files.h"
#include "runtime/entry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool has_line(const gf_image *image, unsigned cost) {
    return cost != GF_COST_MACHINE_CODE && GF_SITE_LINE(image->costs[cost].site) != 0;
}

static const gf_image_file *file_of(const gf_image *image, unsigned cost) {
    return &image->files[GF_SITE_FILE(image->costs[cost].site)];
}

gf_line_name gf_cost_line(const gf_setup *setup, unsigned cost) {
    const gf_image *image = setup->model->game->image;
    gf_line_name name = {""};
    if (has_line(image, cost)) {
        const char *path = file_of(image, cost)->path;
        snprintf(name.text, sizeof name.text, "%.80s:%u", gf_path_name(path),
                 GF_SITE_LINE(image->costs[cost].site));
        gf_make_printable(name.text);
    }
    return name;
}

static gf_owner owner_of(const gf_setup *setup, unsigned cost) {
    const gf_image *image = setup->model->game != NULL ? setup->model->game->image : NULL;
    return image == NULL || !has_line(image, cost) || file_of(image, cost)->is_users
               ? GF_OWN_CODE
               : GF_LIBRARY_CODE;
}

static int ascending(const void *left, const void *right) {
    const uint64_t *a = left;
    const uint64_t *b = right;
    return (*a > *b) - (*a < *b);
}

/* For each cost, the first that is on its line. */
static bool find_firsts_on_lines(const gf_image *image, unsigned *firsts) {
    uint64_t *keys = calloc(image->cost_count, sizeof *keys);
    if (keys == NULL) {
        return false;
    }
    for (uint32_t cost = 0; cost < image->cost_count; cost++) {
        keys[cost] = (uint64_t)image->costs[cost].site << 32 | cost;
    }
    qsort(keys, image->cost_count, sizeof *keys, ascending);
    for (uint32_t i = 0, first = 0; i < image->cost_count; i++) {
        first = i > 0 && keys[i] >> 32 == keys[i - 1] >> 32 ? first : (uint32_t)keys[i];
        firsts[(uint32_t)keys[i]] = first;
    }
    free(keys);
    return true;
}

bool gf_steps_find(gf_steps *steps, const gf_setup *setup, gf_grouping grouping) {
    const gf_model *model = setup->model;
    const size_t room = (size_t)setup->config.cost_count + 1;
    *steps = (gf_steps){.steps = calloc(room, sizeof *steps->steps),
                        .step_of = calloc(room, sizeof *steps->step_of)};
    if (steps->steps == NULL || steps->step_of == NULL ||
        (grouping == GF_BY_LINE && !find_firsts_on_lines(model->game->image, steps->step_of))) {
        return false;
    }
    for (unsigned cost = 0; cost < setup->config.cost_count; cost++) {
        const char *name = model->cost_names[cost];
        const unsigned first = grouping == GF_BY_COST   ? cost
                               : grouping == GF_BY_LINE ? steps->step_of[cost]
                                                        : setup->steps[cost].first;
        steps->step_of[cost] = first == cost ? steps->count : steps->step_of[first];
        if (first == cost) {
            steps->steps[steps->count++] = (gf_budget_step){
                .name = grouping == GF_BY_COST ? gf_text_of(name) : gf_cost_step(name),
                .first_cost = cost,
                .owner = owner_of(setup, cost)};
        }
    }
    if (model->game != NULL && grouping != GF_BY_LINE) {
        steps->steps[steps->count++] =
            (gf_budget_step){.name = gf_text_of("(KERNAL)"), .owner = GF_KERNAL_CODE};
    }
    return true;
}

void gf_steps_free(gf_steps *steps) {
    free(steps->steps);
    free(steps->step_of);
}

void gf_steps_begin_tick(gf_steps *steps) {
    for (unsigned i = 0; i < steps->count; i++) {
        steps->steps[i].latest = 0;
    }
}

void gf_steps_count(gf_steps *steps, bool is_worst_tick) {
    for (unsigned i = 0; i < steps->count; i++) {
        gf_budget_step *step = &steps->steps[i];
        if (step->latest > 0) {
            step->least = step->ticks++ == 0 ? step->latest : GF_MIN(step->least, step->latest);
            step->total += step->latest;
            step->most = GF_MAX(step->most, step->latest);
        }
        step->in_worst_tick = is_worst_tick ? step->latest : step->in_worst_tick;
    }
}

static int heaviest_first(const void *left, const void *right) {
    const gf_budget_step *a = *(const gf_budget_step *const *)left;
    const gf_budget_step *b = *(const gf_budget_step *const *)right;
    return a->total != b->total ? ascending(&b->total, &a->total) : (a > b) - (a < b);
}

const gf_budget_step **gf_steps_ranked(const gf_steps *steps) {
    const gf_budget_step **ranked = calloc((size_t)steps->count + 1, sizeof(gf_budget_step *));
    size_t count = 0;
    if (ranked == NULL) {
        return NULL;
    }
    for (unsigned i = 0; i < steps->count; i++) {
        if (steps->steps[i].ticks > 0) {
            ranked[count++] = &steps->steps[i];
        }
    }
    qsort((void *)ranked, count, sizeof(gf_budget_step *), heaviest_first);
    return ranked;
}
