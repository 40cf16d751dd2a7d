/* Input scripts: which buttons and keys are held on which ticks. */
#ifndef GF_RUN_INPUT_H
#define GF_RUN_INPUT_H

#include "base/buffer.h"
#include "machine/controls.h"

/* From this tick on, until the next change. */
typedef struct gf_input_change {
    uint32_t tick;
    gf_controls controls;
} gf_input_change;

/* Zeroed, it presses nothing. Changes are in order, and the last one releases everything. */
typedef struct gf_input {
    gf_input_change *changes;
    size_t count, capacity;
} gf_input;

/* Fills an empty input. Lines may come in any order; where they overlap, all their words count. */
bool gf_input_parse(gf_input *input, const void *bytes, size_t size, gf_error *error);
void gf_input_write(const gf_input *input, gf_buffer *text);
bool gf_input_copy(gf_input *copy, const gf_input *input);
void gf_input_free(gf_input *input);

gf_controls gf_input_at(const gf_input *input, uint32_t tick);
/* For a tick after the last change. False if memory is short. */
bool gf_input_append(gf_input *input, uint32_t tick, gf_controls controls);
/* Sets one tick's controls and forgets all later ticks. False if memory is short. */
bool gf_input_record(gf_input *input, uint32_t tick, gf_controls controls);

#endif
