/* A line has three stages. It begins by reading the list. All its data and refresh cycles are then
 * taken in one block, at whose start memory and colours are read. It is drawn when it finishes. */
#include "atari/antic.h"

#include "machine/clock.h"

#include <goldframe/atari.h>

/* Cycles of a line. */
enum { NMI_CYCLE = 8, REFRESH_CYCLE = 25, WSYNC_CYCLE = 106 };
/* A colour stored on these splits the line. Measured in atari800 5.0.0, counting from WSYNC. */
enum { FIRST_VISIBLE_CYCLE = 25, LAST_VISIBLE_CYCLE = 108 };
enum { REFRESH_CYCLES = 9, NMI_ENTRY_CYCLES = 7 };
enum { PLAYER_DMA_BITS = 0x0C };
enum { CHACTL_BLANK = 1, CHACTL_INVERT = 2, CHACTL_REFLECT = 4 };

static bool is_displayed(unsigned line) {
    return line >= GF_ANTIC_FIRST_LINE && line < GF_ANTIC_VBLANK_LINE;
}

unsigned gf_antic_fetch_cycle(unsigned bytes) {
    return bytes <= 32 ? REFRESH_CYCLE : 58 - bytes;
}

/* A wide line's last fetch falls too late to take a cycle. The first line of text reads codes as
 * well as glyphs, which crowds out most of the refresh. */
static unsigned block_cycles(const gf_antic *antic) {
    const unsigned bytes = antic->row.bytes;
    const unsigned pixels = bytes == GF_ANTIC_MAX_BYTES ? bytes - 1 : bytes;
    if (bytes > 0 && antic->row.mode == GF_ANTIC_MODE_2 && antic->lines_begun == 1) {
        return bytes + pixels + (bytes == 32 ? 2 : 1);
    }
    return pixels + REFRESH_CYCLES;
}

static void doubt_line(gf_atari_system *atari, const char *what, uint64_t time) {
    atari->antic.line_doubt = gf_system_doubt(&atari->system, what, time);
}

/* What upsets the list leaves every line below in doubt too. */
static void doubt_frame(gf_atari_system *atari, const char *what, uint64_t time) {
    doubt_line(atari, what, time);
    atari->antic.frame_doubt = atari->antic.line_doubt;
}

static void raise_nmi(gf_antic *antic, uint8_t cause) {
    antic->nmist = cause;
    if (antic->nmien & cause) {
        antic->nmi_at = antic->line_start + NMI_CYCLE;
    }
}

static void follow_list(gf_atari_system *atari) {
    gf_antic *antic = &atari->antic;
    if (antic->line == GF_ANTIC_FIRST_LINE) {
        antic->list_at_top = antic->list;
    }
    if (antic->lines_begun == antic->row.height && !antic->row.waits) {
        gf_antic_next_row(&antic->list, atari->memory, antic->dmactl, &antic->row);
        antic->lines_begun = 0;
        antic->list_until = antic->row.list_bytes;
        if (antic->row.doubt != NULL) {
            doubt_frame(atari, antic->row.doubt, antic->line_start);
        }
    }
    if (antic->lines_begun < antic->row.height) {
        antic->lines_begun++;
    }
    if (antic->row.interrupts && antic->lines_begun == antic->row.height) {
        raise_nmi(antic, GF_ATARI_NMI_LIST);
    }
}

static void begin_line(gf_atari_system *atari) {
    gf_antic *antic = &atari->antic;
    antic->list_until = 0;
    antic->line_doubt = antic->frame_doubt;
    if (is_displayed(antic->line)) {
        follow_list(atari);
    } else if (antic->line == GF_ANTIC_VBLANK_LINE) {
        antic->row = (gf_antic_row){0};
        antic->lines_begun = 0;
        antic->line_doubt = antic->frame_doubt = (gf_doubt){0};
        raise_nmi(antic, GF_ATARI_NMI_VBLANK);
    }
    const unsigned block = block_cycles(antic);
    antic->halt_from = (uint8_t)gf_antic_fetch_cycle(antic->row.bytes);
    antic->halt_until = (uint8_t)(antic->halt_from + block);
    antic->stolen += antic->list_until + block;
    antic->stage = GF_ANTIC_FETCH;
    antic->due = antic->line_start + antic->halt_from;
}

static uint8_t glyph_line(const gf_atari_system *atari, uint8_t code) {
    const gf_antic *antic = &atari->antic;
    const int line = (antic->lines_begun - 1) ^ (antic->chactl & CHACTL_REFLECT ? 7 : 0);
    uint8_t bits = atari->memory[(antic->chbase & 0xFC) << 8 | (code & 0x7F) << 3 | line];
    if (code & 0x80) {
        bits = antic->chactl & CHACTL_BLANK ? 0 : bits;
        bits ^= antic->chactl & CHACTL_INVERT ? 0xFF : 0;
    }
    return bits;
}

static const char *unmodelled_feature(const gf_atari_system *atari) {
    const gf_antic *antic = &atari->antic;
    if (atari->gtia.prior & GF_GTIA_MODE_BITS & ~GF_ATARI_MODE_10) {
        return "GTIA modes 9 and 11 are not modelled";
    }
    if (atari->player_shapes != 0 || (antic->dmactl & PLAYER_DMA_BITS)) {
        return "players and missiles are not modelled";
    }
    if (antic->row.mode == GF_ANTIC_MODE_2 && antic->chbase >= GF_ATARI_RAM_END >> 8) {
        return "the Atari's character ROM is not modelled";
    }
    return NULL;
}

static void fetch_line(gf_atari_system *atari) {
    gf_antic *antic = &atari->antic;
    const bool is_text = antic->row.mode == GF_ANTIC_MODE_2;
    const bool drawn = gf_system_draws_line(&atari->system, antic->line_start);
    /* A row of text keeps its codes for lines that a later probe may want. */
    if (antic->lines_begun == 1 && (is_text || drawn)) {
        for (unsigned i = 0; i < antic->row.bytes; i++) {
            antic->data[i] = atari->memory[gf_antic_data_address(antic->row.address, i)];
        }
    }
    if (drawn) {
        antic->fetched.registers = is_displayed(antic->line) ? atari->gtia : (gf_gtia){0};
        antic->fetched.count = antic->row.bytes;
        for (unsigned i = 0; i < antic->row.bytes; i++) {
            antic->fetched.bits[i] = is_text ? glyph_line(atari, antic->data[i]) : antic->data[i];
        }
    }
    if (atari->system.in_interrupt && antic->nmi_at < antic->due) {
        doubt_frame(atari, "an NMI within an NMI handler is not modelled", antic->nmi_at);
    }
    const char *feature = is_displayed(antic->line) ? unmodelled_feature(atari) : NULL;
    if (feature != NULL) {
        doubt_line(atari, feature, antic->due);
    }
    antic->stage = GF_ANTIC_FINISH;
    antic->due = antic->line_start + GF_ATARI_LINE_CYCLES - 1;
}

static void finish_line(gf_atari_system *atari) {
    gf_antic *antic = &atari->antic;
    if (gf_system_draws_line(&atari->system, antic->line_start)) {
        gf_raster *raster = atari->system.probe.raster;
        gf_gtia_draw(&antic->fetched, raster->pixels[antic->line]);
        raster->doubts[antic->line] = antic->line_doubt;
    }
    if (++antic->line == atari->system.config->region->lines) {
        antic->line = 0;
        antic->stolen_last_frame = antic->stolen;
        antic->stolen = 0;
    }
    antic->line_start += GF_ATARI_LINE_CYCLES;
    antic->stage = GF_ANTIC_BEGIN;
    antic->due = antic->line_start;
}

void gf_antic_catch_up(gf_system *system) {
    gf_atari_system *atari = (gf_atari_system *)system;
    while (atari->antic.due < system->now) {
        switch (atari->antic.stage) {
        case GF_ANTIC_BEGIN:
            begin_line(atari);
            break;
        case GF_ANTIC_FETCH:
            fetch_line(atari);
            break;
        case GF_ANTIC_FINISH:
            finish_line(atari);
            break;
        }
    }
}

/* For when time is about to pass, so that no store can come before the line's beginning any more.
 */
static const gf_antic *enter_line(gf_system *system) {
    gf_atari_system *atari = (gf_atari_system *)system;
    gf_antic_catch_up(system);
    if (atari->antic.stage == GF_ANTIC_BEGIN) {
        begin_line(atari);
    }
    return &atari->antic;
}

uint64_t gf_antic_next_interrupt(gf_system *system) {
    const gf_antic *antic = enter_line(system);
    const bool nmi_near =
        antic->nmi_at != GF_NEVER && system->now < antic->nmi_at + GF_ATARI_LINE_CYCLES;
    return nmi_near ? system->now : antic->line_start + GF_ATARI_LINE_CYCLES;
}

gf_slice gf_antic_next_slice(gf_system *system) {
    const gf_antic *antic = enter_line(system);
    const uint64_t start = antic->line_start;
    const uint64_t cycle = system->now - start;
    /* WSYNC can keep an NMI waiting for most of a line; an older one found no handler. */
    const bool nmi =
        antic->nmi_at <= system->now && system->now - antic->nmi_at < GF_ATARI_LINE_CYCLES;
    if (cycle < antic->list_until) {
        return (gf_slice){start + antic->list_until, .stalled = true};
    }
    if (cycle < NMI_CYCLE && antic->nmi_at == start + NMI_CYCLE) {
        return (gf_slice){.until = antic->nmi_at};
    }
    if (cycle < antic->halt_from) {
        return (gf_slice){start + antic->halt_from, .interrupt = nmi};
    }
    if (cycle < antic->halt_until) {
        return (gf_slice){start + antic->halt_until, .stalled = true};
    }
    return (gf_slice){start + GF_ATARI_LINE_CYCLES, .interrupt = nmi};
}

void gf_antic_take_interrupt(gf_system *system) {
    gf_atari_system *atari = (gf_atari_system *)system;
    atari->antic.nmi_at = GF_NEVER;
    gf_system_work(system, GF_ACTIVITY_UNNAMED, NMI_ENTRY_CYCLES);
    system->handler(system, system->state);
    gf_antic_catch_up(system); /* so that it sees which lines the handler took */
}

static bool is_before_right_edge(const gf_atari_system *atari) {
    return atari->system.now - atari->antic.line_start <= LAST_VISIBLE_CYCLE;
}

void gf_antic_set_dmactl(gf_atari_system *atari, uint8_t value) {
    gf_antic *antic = &atari->antic;
    const bool within_row = antic->lines_begun < antic->row.height ||
                            (antic->stage != GF_ANTIC_BEGIN && is_before_right_edge(atari));
    /* Without its list, ANTIC repeats the last instruction. */
    const bool repeats = !(value & GF_ATARI_LIST_ON) && (value & GF_ATARI_WIDE);
    if (value != antic->dmactl && antic->row.mode != 0 && (within_row || repeats)) {
        doubt_frame(atari, "changing DMACTL within a row is not modelled", atari->system.now);
    }
    antic->dmactl = value;
}

void gf_antic_set_for_line(gf_atari_system *atari, uint8_t *target, uint8_t value) {
    const gf_antic *antic = &atari->antic;
    const bool too_late = antic->stage == GF_ANTIC_FINISH ||
                          atari->system.now - antic->line_start >= FIRST_VISIBLE_CYCLE;
    if (*target != value && is_displayed(antic->line) && too_late && is_before_right_edge(atari)) {
        doubt_line(atari, "changing a video register in mid-line is not modelled",
                   atari->system.now);
    }
    *target = value;
}

void gf_antic_wait_for_sync(gf_atari_system *atari) {
    const uint64_t cycle = atari->system.now - atari->antic.line_start;
    gf_system_stall(&atari->system,
                    (WSYNC_CYCLE + GF_ATARI_LINE_CYCLES - cycle) % GF_ATARI_LINE_CYCLES);
}
