/* Everything that decides a run: model, region, options, costs, input and font. */
#ifndef GF_RUN_SETUP_H
#define GF_RUN_SETUP_H

#include "machine/system.h"
#include "run/costs.h"
#include "run/input.h"

/* Runs hold a reference to their setup, so change it only before the first one starts. */
typedef struct gf_setup {
    const gf_model *model;
    gf_config config;
    char costs_basis[256];
    char outdated_costs[160]; /* see gf_costs.outdated */
    bool *measured;           /* for each cost: a cost file has replaced the model's own figure */
    gf_input input;
    gf_save save; /* as it is at power-on */
    /* If not 0, the first run to reach this tick does it twice, to see that the model is
     * repeatable. Each success puts it later. */
    uint32_t audit_tick;
    bool failed_audit;
    bool with_picture; /* its runs draw into a raster of their own */
    unsigned references;
    gf_step_link steps[]; /* one for each cost; config.costs and `measured` follow them */
} gf_setup;

/* The font in assets/font.txt, laid out as a C64 character ROM. */
extern const uint8_t gf_builtin_font[GF_CHARGEN_SIZE];

/* `models` ends with NULL. */
const gf_model *gf_model_find(const gf_model *const *models, const char *name, gf_error *error);

/* Every default: the first region, built-in costs and font, no input. */
gf_setup *gf_setup_new(const gf_model *model, gf_error *error);
/* A setup to vary, such as for trying a fault. */
gf_setup *gf_setup_copy(const gf_setup *setup, gf_error *error);
void gf_setup_release(gf_setup *setup);

bool gf_setup_region(gf_setup *setup, const char *name, gf_error *error);
/* Takes "KEY=VALUE". `fault` is an option of every model that has faults. */
bool gf_setup_option(gf_setup *setup, const char *assignment, gf_error *error);
/* Replaces the costs that the text names. */
bool gf_setup_costs(gf_setup *setup, const void *bytes, size_t size, gf_error *error);
bool gf_setup_input(gf_setup *setup, const void *bytes, size_t size, gf_error *error);
/* A ROM of 4,096 bytes or one set of 2,048, with or without a load address. */
bool gf_chargen_parse(uint8_t chargen[GF_CHARGEN_SIZE], const uint8_t *bytes, size_t size,
                      gf_error *error);

/* The options that differ from their defaults, fault included, as "KEY=VALUE". Fills `assignment`
 * with the one at `index`; false past the last. The saved file's path is left out. */
typedef struct gf_assignment {
    char text[GF_OPTION_TEXT_SIZE + 64];
} gf_assignment;
bool gf_setup_changed_option(const gf_setup *setup, unsigned index, gf_assignment *assignment);
/* The path in the model's save_option, or "". */
const char *gf_setup_save_path(const gf_setup *setup);
/* The emulator's cycle count at the start of frame 0. */
uint64_t gf_setup_cycle_offset(const gf_setup *setup);
/* gf_now when the boot begins. */
uint64_t gf_setup_boot_time(const gf_setup *setup);

#endif
