/* The interrupts of a frame. In play: count, zone 1, warp, zone 2, sound. On the title: count,
 * slide, sound. Eleven sprites share the chip's eight across the two zones. */
#include "art.h"

enum {
    COUNT_LINE = 20,
    ZONE_1_LINE = 24,
    SLIDE_LINE = 46,
    WARP_LINE = 49,
    ZONE_2_LINE = 76,
    SOUND_LINE = 169,
    TITLE_TEXT_LINE = 51,
    PLAY_TEXT_LINE = 71,
    LAST_BAD_LINE = 247,
};
enum { LOGO_X = 64, LOGO_Y = 50, BOARD_X = 64, BOARD_Y = 86, SCORE_X = 150, SCORE_Y = 84 };
enum { SPRITE_WIDTH = 24, SCORE_PITCH = 22, CELL = 8 };
enum { BIT_SPRITE = 0, SCORE_SPRITE = 1, NOISE_SPRITE = 5 };
enum { LOGO_MASK = 0x0F, NOISE_MASK = 0xE0, ZONE_2_MULTICOLOUR = 0xEE };
enum { DISPLAY_OFF = 0x08, DISPLAY_ON = 0x18 }; /* both with 25 rows */
/* Of a line of the logo: 11 cycles go to its four sprites and 38 to its stores. */
enum { WARP_BUSY_CYCLES = 11 + 38 };

static gf_routine count_frame;

static void set(gf_system *system, unsigned address, unsigned value) {
    gf_spend_and_store(system, BINTRIS_IRQ_STORE, (uint16_t)address, (uint8_t)value);
}

static void leave(gf_system *system, unsigned line, gf_routine *next) {
    gf_c64_raster_interrupt(system, line, next);
    gf_spend(system, BINTRIS_IRQ_LEAVE);
}

static void place_sprite(gf_system *system, unsigned sprite, unsigned x, unsigned y, unsigned image,
                         gf_c64_colour colour) {
    set(system, GF_C64_SPRITE_X(sprite), x);
    set(system, GF_C64_SPRITE_Y(sprite), y);
    set(system, GF_C64_SCREEN + GF_C64_SPRITE_POINTERS + sprite, image);
    set(system, GF_C64_SPRITE_COLOUR(sprite), colour);
}

static void set_zone(gf_system *system, unsigned enabled, unsigned multicolour,
                     gf_c64_colour first_shared, gf_c64_colour second_shared) {
    set(system, GF_C64_SPRITE_SHARED_COLOUR(0), first_shared);
    set(system, GF_C64_SPRITE_SHARED_COLOUR(1), second_shared);
    set(system, GF_C64_SPRITE_MULTICOLOUR, multicolour);
    set(system, GF_C64_SPRITE_ENABLE, enabled);
}

/* One line of a clean FLD. YSCROLL matches neither this line nor the next, so that no bad line
 * begins or ends in mid-line, until it is the turn of `text_line`. */
static void hold_off_text(gf_system *system, bintris_cost cost, unsigned line, unsigned text_line) {
    const unsigned matching = line + 2 < text_line ? line + 2 : text_line;
    gf_spend_and_store(system, cost, GF_C64_CONTROL_Y, DISPLAY_ON | matching % CELL);
}

static void play_sound(gf_system *system, void *state) {
    gf_spend(system, BINTRIS_IRQ_ENTER);
    bintris_play_sound(system, &((bintris_state *)state)->sound);
    leave(system, COUNT_LINE, count_frame);
}

/* Returns the mask of the sprites that the digits take. */
static unsigned place_score(gf_system *system, unsigned score) {
    unsigned mask = 0;
    unsigned power = score >= 100 ? 100 : score >= 10 ? 10 : 1;
    for (unsigned i = 0; power > 0; i++, power /= 10) {
        place_sprite(system, SCORE_SPRITE + i, SCORE_X + i * SCORE_PITCH, SCORE_Y,
                     BINTRIS_DIGIT_IMAGE + score / power % 10, GF_WHITE);
        mask |= 1U << (SCORE_SPRITE + i);
    }
    return mask;
}

static void set_up_zone_2(gf_system *system, void *state) {
    const bintris_game *game = &((bintris_state *)state)->game;
    gf_spend(system, BINTRIS_IRQ_ENTER);
    unsigned enabled = place_score(system, game->score);
    if (game->status == BINTRIS_FALLING) {
        place_sprite(system, BIT_SPRITE, BOARD_X + game->column * (unsigned)CELL,
                     BOARD_Y + game->row * (unsigned)CELL, BINTRIS_BIT_IMAGE,
                     game->bit ? GF_WHITE : GF_BLACK);
        enabled |= 1U << BIT_SPRITE;
    } else if (game->status == BINTRIS_COLLAPSING) {
        for (unsigned i = 0; i < BINTRIS_NOISE_SPRITES; i++) {
            place_sprite(system, NOISE_SPRITE + i, BOARD_X + i * SPRITE_WIDTH,
                         BOARD_Y + game->matched_row * (unsigned)CELL, BINTRIS_NOISE_IMAGE + i,
                         GF_WHITE);
        }
        enabled |= NOISE_MASK;
    }
    set_zone(system, enabled, ZONE_2_MULTICOLOUR, GF_DARK_GREY, GF_BLACK);
    leave(system, SOUND_LINE, play_sound);
}

int bintris_warp_offset(unsigned warp_left, unsigned line) {
    static const int8_t sine[] = {0, 3, 5, 6, 7, 6, 5, 3, 0, -3, -5, -6, -7, -6, -5, -3};
    const int strength = warp_left > 0 ? (int)warp_left - 1 : 0;
    return sine[(line + warp_left) % sizeof sine] * strength / (BINTRIS_WARP_FRAMES - 1);
}

/* Each line sets the next one's X, behind the beam. Nothing waits: the loop stays in step only
 * because its cycles and the sprites' add up to a line. */
static void warp_logo(gf_system *system, void *state) {
    const unsigned warp_left = ((bintris_state *)state)->warp_left;
    gf_spend(system, BINTRIS_WARP_STABILISE);
    for (unsigned line = 0; line < BINTRIS_LOGO_LINES; line++) {
        if (line > 0) {
            gf_spend_times(system, BINTRIS_WARP_PAD, gf_cycles_per_line(system) - WARP_BUSY_CYCLES);
        }
        hold_off_text(system, BINTRIS_WARP_YSCROLL, LOGO_Y + line, PLAY_TEXT_LINE);
        const unsigned x = (unsigned)(LOGO_X + bintris_warp_offset(warp_left, line));
        for (unsigned i = 0; i < BINTRIS_LOGO_SPRITES; i++) {
            gf_spend_and_store(system, BINTRIS_WARP_X, (uint16_t)GF_C64_SPRITE_X(i),
                               (uint8_t)(x + i * SPRITE_WIDTH));
        }
    }
    leave(system, ZONE_2_LINE, set_up_zone_2);
}

/* A second interrupt, taken in a run of NOPs, gives the warp an exact cycle to start from. */
static void arm_warp(gf_system *system, void *state) {
    (void)state;
    gf_spend(system, BINTRIS_IRQ_ENTER);
    gf_c64_raster_interrupt(system, WARP_LINE + 1, warp_logo);
    gf_spend(system, BINTRIS_WARP_ARM);
}

static void set_up_zone_1(gf_system *system, void *state) {
    (void)state;
    gf_spend(system, BINTRIS_IRQ_ENTER);
    for (unsigned i = 0; i < BINTRIS_LOGO_SPRITES; i++) {
        place_sprite(system, i, LOGO_X + i * SPRITE_WIDTH, LOGO_Y, BINTRIS_LOGO_IMAGE + i,
                     GF_WHITE);
    }
    set_zone(system, LOGO_MASK, LOGO_MASK, GF_GREY, GF_GREY);
    leave(system, WARP_LINE, arm_warp);
}

static void slide_title(gf_system *system, void *state) {
    bintris_state *program = state;
    const unsigned text_line = TITLE_TEXT_LINE + program->phase_ticks * CELL;
    const unsigned cycles = gf_cycles_per_line(system);
    gf_spend(system, BINTRIS_IRQ_ENTER);
    for (unsigned line = SLIDE_LINE; line + 1 < text_line && line < LAST_BAD_LINE; line++) {
        hold_off_text(system, BINTRIS_SLIDE_YSCROLL, line, text_line);
        gf_spend_times(system, BINTRIS_SLIDE_POLL, cycles - (uint32_t)(gf_now(system) % cycles));
    }
    /* The slide can cover the sound's own line. */
    bintris_play_sound(system, &program->sound);
    leave(system, COUNT_LINE, count_frame);
}

static void count_frame(gf_system *system, void *state) {
    bintris_state *program = state;
    gf_spend(system, BINTRIS_IRQ_ENTER);
    program->frame_counter++;
    if (!program->blanked && program->phase >= BINTRIS_PLAY) {
        set(system, GF_C64_CONTROL_Y, DISPLAY_ON | PLAY_TEXT_LINE % CELL);
        leave(system, ZONE_1_LINE, set_up_zone_1);
        return;
    }
    set(system, GF_C64_CONTROL_Y,
        (program->blanked ? DISPLAY_OFF : DISPLAY_ON) | TITLE_TEXT_LINE % CELL);
    set(system, GF_C64_SPRITE_ENABLE, 0);
    if (!program->blanked && program->phase == BINTRIS_SLIDE) {
        leave(system, SLIDE_LINE, slide_title);
    } else {
        leave(system, SOUND_LINE, play_sound);
    }
}

void bintris_start_interrupts(gf_system *system) {
    gf_store(system, GF_C64_BORDER, GF_BLACK);
    gf_store(system, GF_C64_BACKGROUND(0), GF_BLACK);
    gf_store(system, GF_C64_MEMORY, BINTRIS_MEMORY_SETUP);
    gf_c64_raster_interrupt(system, COUNT_LINE, count_frame);
}
