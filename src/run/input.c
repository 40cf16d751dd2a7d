#include "run/input.h"

#include "base/limits.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BUTTON_COUNT = 5 };
static const char *const button_names[BUTTON_COUNT] = {"up", "down", "left", "right", "fire"};

/* One end of a line's range. */
typedef struct edge {
    uint32_t tick;
    uint8_t buttons;
    int8_t step; /* +1 at the press, -1 at the release */
} edge;

static bool parse_tick(const gf_lines *lines, gf_text word, uint32_t *tick, gf_error *error) {
    uint64_t number;
    if (!gf_text_number(word, GF_MAX_TICKS, &number)) {
        return gf_lines_error(lines, error,
                              "'%.*s' is not a tick from 0 to %d; write a line as '3 fire' or "
                              "'10..24 left fire'",
                              GF_TEXT_ARGS(word), GF_MAX_TICKS);
    }
    *tick = (uint32_t)number;
    return true;
}

static bool parse_buttons(const gf_lines *lines, gf_text rest, uint8_t *buttons, gf_error *error) {
    gf_text word;
    while (gf_text_next_word(&rest, ",+", &word)) {
        int button = 0;
        while (button < BUTTON_COUNT && !gf_text_is(word, button_names[button])) {
            button++;
        }
        if (button == BUTTON_COUNT) {
            return gf_lines_error(lines, error,
                                  "'%.*s' is not a button: use up, down, left, right or fire",
                                  GF_TEXT_ARGS(word));
        }
        *buttons |= (uint8_t)(1U << button);
    }
    return true;
}

static bool parse_line(const gf_lines *lines, gf_text entry, edge ends[2], gf_error *error) {
    gf_text first;
    gf_text last;
    gf_text rest;
    if (gf_text_split(entry, "..", &first, &rest)) {
        first = gf_text_trim(first);
        gf_text_next_word(&rest, ",+", &last);
    } else {
        rest = entry;
        gf_text_next_word(&rest, ",+", &first);
        last = first;
    }
    ends[0] = (edge){.step = 1};
    ends[1] = (edge){.step = -1};
    if (!parse_tick(lines, first, &ends[0].tick, error) ||
        !parse_tick(lines, last, &ends[1].tick, error) ||
        !parse_buttons(lines, rest, &ends[0].buttons, error)) {
        return false;
    }
    if (ends[1].tick < ends[0].tick) {
        return gf_lines_error(lines, error, "the range %u..%u runs backwards", ends[0].tick,
                              ends[1].tick);
    }
    ends[1].tick++;
    ends[1].buttons = ends[0].buttons;
    return true;
}

static gf_controls last_controls(const gf_input *input) {
    return input->count > 0 ? input->changes[input->count - 1].controls : (gf_controls){0};
}

static bool add_change(gf_input *input, uint32_t tick, gf_controls controls) {
    if (gf_controls_equal(controls, last_controls(input))) {
        return true;
    }
    if (input->count == input->capacity) {
        const size_t capacity = 2 * input->capacity + 64;
        gf_input_change *changes = realloc(input->changes, capacity * sizeof *changes);
        if (changes == NULL) {
            return false;
        }
        input->changes = changes;
        input->capacity = capacity;
    }
    input->changes[input->count++] = (gf_input_change){tick, controls};
    return true;
}

static int by_tick(const void *left, const void *right) {
    const edge *a = left;
    const edge *b = right;
    return (a->tick > b->tick) - (a->tick < b->tick);
}

static bool merge_edges(gf_input *input, edge *edges, size_t count) {
    if (count > 0) {
        qsort(edges, count, sizeof *edges, by_tick);
    }
    int32_t holders[BUTTON_COUNT] = {0};
    for (size_t i = 0; i < count; i++) {
        uint8_t buttons = 0;
        for (int button = 0; button < BUTTON_COUNT; button++) {
            holders[button] += (edges[i].buttons >> button & 1) * edges[i].step;
            buttons |= (uint8_t)((holders[button] > 0) << button);
        }
        const bool last_of_tick = i + 1 == count || edges[i + 1].tick != edges[i].tick;
        if (last_of_tick && !add_change(input, edges[i].tick, (gf_controls){.port2 = buttons})) {
            return false;
        }
    }
    return true;
}

bool gf_input_parse(gf_input *input, const void *bytes, size_t size, gf_error *error) {
    gf_lines lines;
    gf_text entry;
    gf_buffer edges = {0};
    bool parsed = gf_lines_open(&lines, bytes, size, error);
    while (parsed && gf_lines_next_entry(&lines, &entry)) {
        edge ends[2];
        parsed = parse_line(&lines, entry, ends, error);
        gf_buffer_append(&edges, ends, sizeof ends);
    }
    if (parsed &&
        (edges.failed || !merge_edges(input, (void *)edges.bytes, edges.size / sizeof(edge)))) {
        gf_input_free(input);
        parsed = gf_error_set(error, "out of memory");
    }
    gf_buffer_free(&edges);
    return parsed;
}

void gf_input_write(const gf_input *input, gf_buffer *text) {
    for (size_t i = 0; i + 1 < input->count; i++) {
        const gf_input_change *change = &input->changes[i];
        if (change->controls.port2 == 0) {
            continue;
        }
        const uint32_t last = change[1].tick - 1;
        char range[32];
        if (last == change->tick) {
            snprintf(range, sizeof range, "%u", last);
        } else {
            snprintf(range, sizeof range, "%u..%u", change->tick, last);
        }
        gf_buffer_printf(text, "%-12s", range);
        for (int button = 0; button < BUTTON_COUNT; button++) {
            if (change->controls.port2 >> button & 1) {
                gf_buffer_printf(text, " %s", button_names[button]);
            }
        }
        gf_buffer_puts(text, "\n");
    }
}

bool gf_input_copy(gf_input *copy, const gf_input *input) {
    *copy = (gf_input){0};
    for (size_t i = 0; i < input->count; i++) {
        if (!add_change(copy, input->changes[i].tick, input->changes[i].controls)) {
            gf_input_free(copy);
            return false;
        }
    }
    return true;
}

void gf_input_free(gf_input *input) {
    free(input->changes);
    *input = (gf_input){0};
}

gf_controls gf_input_at(const gf_input *input, uint32_t tick) {
    size_t low = 0;
    size_t high = input->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (input->changes[middle].tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? input->changes[low - 1].controls : (gf_controls){0};
}

bool gf_input_record(gf_input *input, uint32_t tick, gf_controls controls) {
    while (input->count > 0 && input->changes[input->count - 1].tick >= tick) {
        input->count--;
    }
    return add_change(input, tick, controls) && add_change(input, tick + 1, (gf_controls){0});
}
