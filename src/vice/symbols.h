/* A C program's variables on both sides, for telling which was the first to differ. */
#ifndef GF_VICE_SYMBOLS_H
#define GF_VICE_SYMBOLS_H

#include "run/run.h"
#include "runtime/variables.h"
#include "vice/driver.h"

typedef struct gf_paired_variable {
    const gf_image_symbol *symbol;
    uint16_t real_address;
    uint32_t differs_since; /* a tick, or UINT32_MAX */
} gf_paired_variable;

/* Zeroed at first. */
typedef struct gf_symbols {
    gf_paired_variable *pairs;
    size_t count;
    const uint8_t *real_ram;
} gf_symbols;

/* Pairs those that the label file has and that hold no pointer. The driver is to read them with
 * the screen, since the search for a tick's end may then run on into the next. */
bool gf_symbols_open(gf_symbols *symbols, const gf_model *model, gf_text labels, gf_driver *driver,
                     gf_error *error);
void gf_symbols_close(gf_symbols *symbols);
/* At the end of each tick. */
void gf_symbols_compare(gf_symbols *symbols, const gf_run *run);
/* Appends a line about the one that has differed the longest, if any does. */
void gf_symbols_write(const gf_symbols *symbols, const gf_run *run, gf_buffer *text);

#endif
