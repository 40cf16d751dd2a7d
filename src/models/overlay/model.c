/* A text-mode playfield with one falling piece, after the text-overlay-playfield recipe of c64-kb.
 */
#include "costs.h"
#include "drawing.h"
#include "rules.h"

enum { OPTION_GRAVITY, OPTION_SEQUENCE, OPTION_LINES_PER_FRAME };
enum { SOUND, FAULT_NO_ERASE, FAULT_UNGATED, FAULT_REDRAW };

typedef struct program {
    overlay_game game;
    gf_overlay overlay;
    uint8_t counter[OVERLAY_COUNTER_DIGITS];
    uint16_t lines_per_frame;
    uint16_t paint_lines, overlay_lines;
    bool overlay_timed;
} program;

static uint16_t paint_all(gf_system *system, program *state) {
    gf_overlay_forget(&state->overlay);
    return overlay_paint_field(system, &state->game.field, state->lines_per_frame);
}

static void paint_and_spawn(gf_system *system, program *state) {
    state->paint_lines = paint_all(system, state);
    gf_spend(system, COST_READOUT_PAINT);
    overlay_show_number(system, OVERLAY_PAINT_COLUMN, OVERLAY_PAINT_DIGITS, state->paint_lines);
    gf_spend(system, COST_READOUT_PAINT_END);

    overlay_spawn(system, &state->game);
    if (state->game.over) {
        overlay_draw_banner(system);
    } else {
        gf_spend(system, COST_SPAWN_DONE);
    }
}

static void show_overlay_time(gf_system *system, program *state, unsigned before, unsigned after) {
    const uint16_t lines = (uint16_t)(after + state->lines_per_frame - before);
    gf_spend(system, COST_READOUT_OVERLAY);
    gf_spend(system, lines >= 256 ? COST_READOUT_LONG_REMAINDER : COST_READOUT_SHORT_REMAINDER);
    state->overlay_lines = lines % state->lines_per_frame;
    overlay_show_number(system, OVERLAY_PASS_COLUMN, OVERLAY_PASS_DIGITS, state->overlay_lines);
    state->overlay_timed = true;
    gf_spend(system, COST_READOUT_OVERLAY_END);
}

static void run_overlay(gf_system *system, program *state) {
    const unsigned fault = gf_selected_fault(system);
    const gf_playfield *field = &state->game.field;
    gf_spend(system, COST_OVERLAY_START);
    const unsigned before = gf_raster_line(system);
    if (fault == FAULT_REDRAW) {
        gf_spend(system, COST_OVERLAY_REDRAW_CALL);
        paint_all(system, state);
    }
    gf_spend(system, COST_OVERLAY_SAMPLED);
    if (state->overlay.drawn.count > 0 && fault != FAULT_NO_ERASE) {
        gf_spend(system, COST_OVERLAY_ERASE);
        gf_overlay_erase(system, &overlay_layout, field, &state->overlay);
    }
    gf_spend(system, COST_OVERLAY_DRAW);
    gf_overlay_draw(system, &overlay_layout, field, &state->overlay, &state->game.piece);
    gf_spend(system, COST_OVERLAY_END);
    show_overlay_time(system, state, before, gf_raster_line(system));
}

static void boot(gf_system *system, void *untyped) {
    program *state = untyped;
    gf_error unused; /* the option was checked when it was set */
    overlay_parse_sequence(gf_option_text(system, OPTION_SEQUENCE), &state->game.sequence, &unused);
    state->game.gravity = (uint8_t)gf_option_number(system, OPTION_GRAVITY);
    state->lines_per_frame = (uint16_t)gf_option_number(system, OPTION_LINES_PER_FRAME);
    gf_playfield_init(&state->game.field, OVERLAY_WIDTH, OVERLAY_HEIGHT);
    overlay_draw_furniture(system);
    paint_and_spawn(system, state);
}

static void tick(gf_system *system, void *untyped) {
    program *state = untyped;
    overlay_count_tick(system, state->counter);
    if (state->game.over) {
        return;
    }
    if (overlay_fall(system, &state->game)) {
        paint_and_spawn(system, state);
    }
    if (!state->game.over || gf_selected_fault(system) == FAULT_UNGATED) {
        run_overlay(system, state);
    }
}

static void describe(const void *untyped, gf_report *report) {
    const program *state = untyped;
    const overlay_game *game = &state->game;
    gf_report_text(report, "piece", (const char[]){overlay_piece_letter(&game->piece), '\0'});
    gf_report_number(report, "x", game->piece.x);
    gf_report_number(report, "y", game->piece.y);
    gf_report_number(report, "locked", game->locked);
    gf_report_number(report, "game_over", game->over);
}

static bool is_sequence(const char *text, gf_error *error) {
    overlay_sequence sequence;
    return overlay_parse_sequence(text, &sequence, error);
}

static bool overlay_timed(const void *state) {
    return ((const program *)state)->overlay_timed;
}

static const gf_option options[] = {
    [OPTION_GRAVITY] = {"gravity", "ticks a piece takes to fall one row", "8", .min = 1,
                        .max = 255},
    [OPTION_SEQUENCE] = {"sequence", "the pieces and their x, repeated", "O0,I2,T6,L3,J0,S6,Z3,I6",
                         .accepts = is_sequence},
    [OPTION_LINES_PER_FRAME] = {"lines-per-frame",
                                "what the readouts take a frame to be, whatever the machine", "312",
                                .min = 1, .max = 9999},
    {0},
};

static const gf_fault faults[] = {
    {"no-erase", "the overlay never repaints the cells it drew before, so the piece leaves a trail",
     "repaint last tick's cells from the field before drawing the piece"},
    {"ungated", "the overlay also runs on the tick that ends the game, and draws over the banner",
     "skip the overlay once the game is over"},
    {"redraw", "a full paint runs every tick, so every other frame is lost and shows no piece",
     "paint the field only after a lock, and let the overlay erase and draw the piece"},
    {0},
};

static const gf_readout readouts[] = {
    {"paint", OVERLAY_READOUT_ROW, OVERLAY_PAINT_COLUMN, OVERLAY_PAINT_DIGITS, .tolerance = 1},
    {"overlay", OVERLAY_READOUT_ROW, OVERLAY_PASS_COLUMN, OVERLAY_PASS_DIGITS, .tolerance = 1,
     .shown = overlay_timed},
    {0},
};

/* Where VICE 3.10 enters main after autostarting the real build. For pal-n it is where a later
 * Oscar64's build does, less the 305 cycles by which that build is later on pal and ntsc. */
static const gf_start starts[] = {
    {"pal", 2973741}, {"ntsc", 3086438}, {"ntsc-old", 3086348}, {"pal-n", 3088290}, {0}};

const gf_model overlay_model = {
    .name = "overlay",
    .summary = "a text-mode playfield with one falling piece, which times itself",
    .machine = &gf_c64,
    .state_size = sizeof(program),
    .boot = boot,
    .tick = tick,
    .describe = describe,
    .cost_names = overlay_cost_names,
    .costs = overlay_costs,
    .options = options,
    .faults = faults,
    .readouts = readouts,
    .starts = starts,
};
