#include "vice/judge_memory.h"

#include "base/limits.h"
#include "c64/kernal/variables.h"

#include <string.h>

/* -1 if that byte of a sight belongs to no cell. */
static int cell_of(unsigned index) {
    const int at = (int)(index % GF_SIGHT_SPLIT);
    return at < GF_SIGHT_REGISTERS ? at % GF_C64_CELLS
           : gf_within(at, GF_SIGHT_GLYPHS, GF_SIGHT_SHAPES)
               ? (at - GF_SIGHT_GLYPHS) / GF_GLYPH_SIZE
               : -1;
}

static void take_byte(gf_referee *referee, unsigned index) {
    gf_screen *screen = &referee->expected.screen;
    const uint8_t value = referee->actual_sight.bytes[index];
    referee->expected_sight.bytes[index] = value;
    if (index < GF_SIGHT_REGISTERS) {
        (index < GF_SIGHT_COLOURS ? screen->codes : screen->colours)[index % GF_C64_CELLS] = value;
    } else if (index < GF_SIGHT_GLYPHS) {
        screen->registers[index - GF_SIGHT_REGISTERS].value = value;
        memcpy(screen->row, referee->actual.row, GF_C64_ROWS * sizeof *screen->row);
    }
    const int cell = cell_of(index);
    if (cell >= 0) {
        gf_witness_doubt_lines(&referee->model, VIC_FIRST_BAD_LINE + cell / GF_C64_COLUMNS * 8, 16);
    } else if (index % GF_SIGHT_SPLIT < GF_SIGHT_SID) {
        gf_witness_doubt_lines(&referee->model, 0, GF_RASTER_MAX_LINES);
    }
}

/* Another code brings another glyph, which is no difference of its own. */
static void take_glyph_of_other_code(gf_referee *referee, unsigned part, unsigned cell) {
    if (referee->expected_sight.bytes[part + cell] != referee->actual_sight.bytes[part + cell]) {
        for (unsigned row = 0; row < GF_GLYPH_SIZE; row++) {
            take_byte(referee, part + GF_SIGHT_GLYPHS + cell * GF_GLYPH_SIZE + row);
        }
    }
}

static void take_glyphs_of_other_codes(gf_referee *referee) {
    for (unsigned cell = 0; cell < GF_C64_CELLS; cell++) {
        if (referee->actual.row[0].is_text) {
            take_glyph_of_other_code(referee, 0, cell);
        }
        if (!(referee->model.splits.row_source[cell / GF_C64_COLUMNS].mode & VIC_BMM)) {
            take_glyph_of_other_code(referee, GF_SIGHT_SPLIT, cell);
        }
    }
}

/* A half-made split, or a sprite out of sight, may fetch what the game never set. */
static void take_junk(gf_referee *referee) {
    const gf_witness *model = &referee->model;
    const uint8_t *ram = gf_c64_memories_of(model->run->system).ram;
    for (unsigned index = GF_SIGHT_SPLIT; index < GF_SIGHT_SIZE; index++) {
        if (referee->expected_sight.bytes[index] == referee->actual_sight.bytes[index]) {
            continue;
        }
        const unsigned at = index - GF_SIGHT_SPLIT;
        const uint16_t address = gf_sight_address(ram, gf_split_source(&model->splits, index), at);
        /* A shape is as good as its first byte. */
        if (!gf_witness_knows(model, at >= GF_SIGHT_SHAPES ? address & 0xFFC0 : address)) {
            take_byte(referee, index);
        }
    }
}

/* The KERNAL's cursor blinks by a timer that has run since the machine was switched on. */
static void take_cursor(gf_referee *referee) {
    const gf_run *run = referee->model.run;
    const uint8_t *ram = gf_c64_memories_of(run->system).ram;
    const unsigned cell = (unsigned)(ram[ROW] * GF_C64_COLUMNS + ram[COLUMN] % GF_C64_COLUMNS);
    if (run->setup->model->game != NULL && ram[CURSOR_HIDDEN] == 0 && cell < GF_C64_CELLS &&
        ((referee->expected_sight.bytes[cell] ^ referee->actual.codes[cell]) & 0x7F) == 0) {
        take_byte(referee, GF_SIGHT_CODES + cell);
        take_byte(referee, GF_SIGHT_COLOURS + cell);
    }
}

/* Both sides start with the same registers, so unlike in a capture, those that have no effect count
 * too. Readouts depend on the costs, so a run that is to measure costs cannot judge them. */
static bool memory_differs(gf_referee *referee, bool timed) {
    gf_comparison *found = &referee->comparison;
    gf_compare_screens(found, &referee->expected, &referee->actual, NULL);
    if (gf_comparison_distance(found) > (timed ? found->readouts : 0) ||
        (found->idle_registers > 0 &&
         !gf_compare_exactly(found, found->machine, &referee->expected.screen, &referee->actual))) {
        return true;
    }
    return memcmp(referee->expected_sight.bytes + GF_SIGHT_GLYPHS,
                  referee->actual_sight.bytes + GF_SIGHT_GLYPHS,
                  GF_SIGHT_SIZE - GF_SIGHT_GLYPHS) != 0;
}

static gf_topic topic_of(unsigned index) {
    const unsigned at = index % GF_SIGHT_SPLIT;
    return at < GF_SIGHT_REGISTERS ? GF_TOPIC_SCREEN
           : at < GF_SIGHT_GLYPHS  ? GF_TOPIC_REGISTERS
           : at < GF_SIGHT_SID     ? GF_TOPIC_GRAPHICS
                                   : GF_TOPIC_SOUND;
}

/* Returns how many cells are in doubt. */
static int take_doubtful_bytes(gf_referee *referee) {
    gf_sight usual;
    gf_witness_sight(&referee->model, &referee->model.splits, &usual, &referee->twins.screen);
    bool cells[GF_C64_CELLS] = {false};
    int count = 0;
    for (unsigned index = 0; index < GF_SIGHT_SIZE; index++) {
        if (!gf_twins_doubt_byte(&referee->twins, &usual, index)) {
            continue;
        }
        const int cell = cell_of(index);
        if (cell >= 0) {
            count += !cells[cell];
            cells[cell] = true;
        }
        const uint8_t real = referee->actual_sight.bytes[index];
        if (real != referee->expected_sight.bytes[index] &&
            gf_twins_allow_byte(&referee->twins, &usual, index, real)) {
            take_byte(referee, index);
            referee->left_out |= 1U << topic_of(index);
        }
    }
    return count;
}

/* A tick that had no need to wait can end anywhere, and so on the other side of a split. */
static bool may_straddle_split(const gf_referee *referee, const gf_real *real,
                               const gf_tick_plan *plan) {
    enum { HANDLER_LINES = 2 }; /* by which the real split may lie elsewhere */
    const gf_run *run = referee->model.run;
    const gf_region *region = run->setup->config.region;
    const uint64_t apart = gf_witness_apart(&referee->model, real->driver.seen.time);
    if (apart > (uint64_t)GF_MOST_LINES_APART * region->cycles_per_line) {
        return true;
    }
    const uint64_t real_wait =
        real->timing.period - GF_MIN(real->timing.wall_cycles, real->timing.period);
    if (GF_MIN(plan->wait, real_wait) > region->cycles_per_line) {
        return false;
    }
    const uint64_t reach = apart / region->cycles_per_line + 1 + HANDLER_LINES;
    const uint64_t beam = run->system->now / region->cycles_per_line + region->lines;
    for (uint64_t line = beam - reach; line <= beam + reach; line++) {
        if (referee->model.has_split[line % region->lines]) {
            return true;
        }
    }
    return false;
}

/* Gives each real register, bank and pointer that handlers change the model's value. */
static void undo_splits(const gf_referee *referee, gf_seen *seen) {
    const gf_witness *model = &referee->model;
    const gf_c64_memories ours = gf_c64_memories_of(model->run->system);
    for (unsigned i = 0; i < VIC_REGISTERS; i++) {
        if (model->split_registers >> i & 1) {
            seen->registers[i] = ours.registers[i];
        }
    }
    const gf_c64_source source = gf_c64_source_of(&ours);
    if (model->splits_bank && seen->banks & gf_c64_bank_bit(source.screen)) {
        seen->cia[0] = ours.bank_port;
        seen->cia[2] = ours.bank_direction;
    }
    for (unsigned sprite = 0; sprite < GF_C64_SPRITES; sprite++) {
        if (!(model->split_pointers >> sprite & 1)) {
            continue;
        }
        const uint16_t pointer = gf_pointer_address(source, sprite);
        seen->ram[pointer] = ours.ram[pointer];
        if (referee->model.splits.sprites >> sprite & 1) {
            const uint16_t other =
                gf_pointer_address(referee->model.splits.sprite_source[sprite], sprite);
            seen->ram[other] = ours.ram[other];
        }
    }
}

static void read_actual(gf_referee *referee, const gf_seen *seen) {
    const gf_c64_memories memories = gf_seen_memories(seen);
    const uint8_t *chargen = referee->model.run->setup->config.chargen;
    gf_sight_from(&referee->actual_sight, &referee->actual, &memories, chargen, &seen->heard);
    gf_sight_add_splits(&referee->actual_sight, &referee->model.splits, seen->ram, chargen);
}

/* Without handlers, what the beam took from elsewhere is only what an earlier tick showed. */
static void find_splits(gf_referee *referee, gf_driver *driver) {
    if (referee->model.split_registers != 0 || referee->model.splits_bank) {
        driver->banks |=
            gf_splits_find(&referee->model.splits, referee->model.run->system, driver->seen.banks);
    }
}

/* Returns whether that has left anything out. */
static bool read_without_splits(gf_referee *referee, gf_real *real, const gf_tick_plan *plan) {
    read_actual(referee, &real->driver.seen);
    if (real->desc.program.tick != GF_NO_ADDRESS || !may_straddle_split(referee, real, plan)) {
        return false;
    }
    const gf_sight with_splits = referee->actual_sight;
    undo_splits(referee, &real->driver.seen);
    read_actual(referee, &real->driver.seen);
    return memcmp(with_splits.bytes, referee->actual_sight.bytes, GF_SIGHT_SIZE) != 0;
}

bool gf_judge_memory(gf_referee *referee, gf_real *real, const gf_tick_plan *plan,
                     gf_ruling *ruling, gf_error *error) {
    find_splits(referee, &real->driver);
    const bool is_partial = read_without_splits(referee, real, plan);
    gf_still_read(&referee->expected, referee->model.run);
    gf_witness_sight(&referee->model, &referee->model.splits, &referee->expected_sight,
                     &referee->expected.screen);
    take_glyphs_of_other_codes(referee);
    take_junk(referee);
    take_cursor(referee);
    referee->left_out |= (unsigned)is_partial << GF_TOPIC_SPLITS;
    *ruling = is_partial ? GF_TICK_MATCHES_IN_PART : GF_TICK_MATCHES;
    if (!memory_differs(referee, real->desc.timed)) {
        return true;
    }
    if (!gf_twins_follow(&referee->twins, &referee->model, error)) {
        return false;
    }
    const int doubtful = take_doubtful_bytes(referee);
    const bool differs = memory_differs(referee, real->desc.timed);
    /* With no wait to meet at, the two may be anywhere in their work. */
    *ruling = doubtful > GF_C64_CELLS / 2 || plan->end == GF_ENDS_AT_WORK ? GF_TICK_NOT_COMPARED
              : differs                                                   ? GF_TICK_DIFFERS
                                                                          : GF_TICK_MATCHES_IN_PART;
    return true;
}
