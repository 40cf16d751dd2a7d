#include "costs.h"
#include "scroller.h"

enum { OPTION_METHOD, OPTION_PAGING, OPTION_ROWS };

extern const char tilemap_costs[];

static void boot(gf_system *system, void *state) {
    tilemap_scroller *scroller = state;
    *scroller =
        (tilemap_scroller){.method = (tilemap_method)gf_option_number(system, OPTION_METHOD),
                           .paging = (tilemap_paging)gf_option_number(system, OPTION_PAGING),
                           .rows = gf_option_number(system, OPTION_ROWS),
                           .direction = 1};
    gf_sam_out(system, GF_SAM_LMPR, GF_SAM_RAM_IN_A | TILEMAP_SCREEN_PAGE);
    gf_sam_out(system, GF_SAM_VMPR, GF_SAM_MODE_4 | TILEMAP_SCREEN_PAGE);
    for (unsigned entry = 0; entry < GF_SAM_CLUT_SIZE; entry++) {
        gf_sam_out(system, GF_SAM_CLUT(entry), tilemap_colours[entry]);
    }
    tilemap_world world;
    tilemap_built_in_world(&world);
    tilemap_load_world(system, &world, scroller->paging);
    tilemap_draw(system, scroller);
}

static void tick(gf_system *system, void *state) {
    tilemap_move(state, gf_buttons(system));
    tilemap_draw(system, state);
}

/* There is one screen, so the next redraw waits until the beam has shown this one whole. */
static void wait_until_shown(gf_system *system, void *state) {
    const tilemap_scroller *scroller = state;
    do {
        gf_wait_frame(system);
    } while (gf_frame(system) <= scroller->shown_frame);
}

static void describe(const void *state, gf_report *report) {
    const tilemap_scroller *scroller = state;
    gf_report_number(report, "position", scroller->position);
    gf_report_number(report, "offset", scroller->position % TILEMAP_TILE_SIZE);
    gf_report_number(report, "direction", scroller->direction);
}

static const char *const methods[] = {"copy", "stack", "runs", NULL};
static const char *const pagings[] = {"per-tile", "per-frame", NULL};

static const gf_option options[] = {
    [OPTION_METHOD] = {"method",
                       "LDI for each byte, PUSH for each tile, or PUSH for equal tiles at once",
                       "runs", .choices = methods},
    [OPTION_PAGING] = {"paging", "how often the tiles' page is switched in", "per-frame",
                       .choices = pagings},
    [OPTION_ROWS] = {"rows", "rows of tiles to draw, from the top", "24", .min = 1,
                     .max = TILEMAP_ROWS},
    {0},
};

const gf_model tilemap_model = {
    .name = "tilemap",
    .summary = "a tile map that scrolls by single pixels, drawn through the stack",
    .machine = &gf_sam,
    .state_size = sizeof(tilemap_scroller),
    .boot = boot,
    .tick = tick,
    .wait = wait_until_shown,
    .describe = describe,
    .cost_names = tilemap_cost_names,
    .costs = tilemap_costs,
    .options = options,
};
