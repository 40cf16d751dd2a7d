#include "run/input.h"

#include "run/input_words.h"

#include <stdio.h>
#include <stdlib.h>

static gf_controls last_controls(const gf_input *input) {
    return input->count > 0 ? input->changes[input->count - 1].controls : (gf_controls){0};
}

bool gf_input_append(gf_input *input, uint32_t tick, gf_controls controls) {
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

void gf_input_write(const gf_input *input, gf_buffer *text) {
    for (size_t i = 0; i + 1 < input->count; i++) {
        const gf_input_change *change = &input->changes[i];
        if (!gf_controls_any(change->controls)) {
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
        gf_controls_write(change->controls, text);
        gf_buffer_puts(text, "\n");
    }
}

bool gf_input_copy(gf_input *copy, const gf_input *input) {
    *copy = (gf_input){0};
    for (size_t i = 0; i < input->count; i++) {
        if (!gf_input_append(copy, input->changes[i].tick, input->changes[i].controls)) {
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
    return gf_input_append(input, tick, controls) &&
           gf_input_append(input, tick + 1, (gf_controls){0});
}
