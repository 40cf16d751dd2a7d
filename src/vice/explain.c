#include "vice/explain.h"

#include "base/limits.h"
#include "runtime/entry.h"

#include <stdlib.h>

/* `address` is as in a table of writers. */
static void write_writer(const gf_referee *referee, uint32_t address, gf_buffer *text) {
    const gf_run *run = referee->model.run;
    const gf_writer *writer = &referee->model.writers[address];
    const unsigned shown = address % GF_IN_IO;
    if (writer->time == 0) {
        gf_buffer_printf(text, "the model has never stored to $%04X\n", shown);
    } else if (writer->site == 0) {
        gf_buffer_printf(text, "the model last stored to $%04X in tick %u\n", shown, writer->tick);
    } else {
        gf_buffer_printf(text, "%s last stored to $%04X in the model, in tick %u\n",
                         gf_describe_site(run->system->state, writer->site).text, shown,
                         writer->tick);
    }
}

/* `end` if there is none. */
static unsigned first_difference(const gf_referee *referee, unsigned index, unsigned end) {
    while (index < end &&
           referee->expected_sight.bytes[index] == referee->actual_sight.bytes[index]) {
        index++;
    }
    return index;
}

static void write_values(const gf_referee *referee, unsigned index, gf_buffer *text) {
    gf_buffer_printf(text, ": expected $%02X, found $%02X\n", referee->expected_sight.bytes[index],
                     referee->actual_sight.bytes[index]);
}

/* Where the program has drawn too much, the line that drew the cell beside it says more. */
static void write_neighbour(const gf_referee *referee, uint16_t screen, int cell, gf_buffer *text) {
    const int neighbours[] = {cell - 1, cell + 1, cell - GF_C64_COLUMNS, cell + GF_C64_COLUMNS};
    for (size_t i = 0; i < GF_COUNT(neighbours); i++) {
        if (gf_within(neighbours[i], 0, GF_C64_CELLS) &&
            referee->expected.screen.codes[neighbours[i]] == referee->actual.codes[cell]) {
            gf_buffer_puts(text, "the cell beside it has the code that was found: ");
            write_writer(referee, screen + (uint32_t)neighbours[i], text);
            return;
        }
    }
}

static void write_cell(const gf_referee *referee, uint16_t screen, unsigned cell, gf_buffer *text) {
    if (referee->expected.screen.codes[cell] == referee->actual.codes[cell]) {
        write_writer(referee, GF_IN_IO + GF_C64_COLOUR_RAM + cell, text);
        return;
    }
    write_writer(referee, screen + cell, text);
    write_neighbour(referee, screen, (int)cell, text);
}

static void write_screen(const gf_referee *referee, const gf_c64_memories *memories,
                         gf_buffer *text) {
    gf_comparison_write(&referee->comparison, text);
    for (unsigned cell = 0; cell < GF_C64_CELLS; cell++) {
        if (referee->comparison.marks[cell] == GF_DIFFERS) {
            write_cell(referee, gf_c64_screen_address(memories), cell, text);
            break;
        }
    }
    const unsigned index = first_difference(referee, GF_SIGHT_REGISTERS, GF_SIGHT_GLYPHS);
    if (index < GF_SIGHT_GLYPHS) {
        const char *name = referee->actual.registers[index - GF_SIGHT_REGISTERS].name;
        write_writer(referee,
                     GF_IN_IO + (name[0] == 'd' ? (uint32_t)strtoul(name, NULL, 16) : GF_C64_BANK),
                     text);
    }
}

/* The first of a sight's two parts is what the registers show. */
typedef struct part {
    unsigned start;
    const char *where;
} part;
static const part parts[] = {{0, ""}, {GF_SIGHT_SPLIT, "on the other side of a split, "}};

static void write_byte(const gf_referee *referee, gf_c64_source source, unsigned index,
                       gf_buffer *text) {
    const uint8_t *ram = gf_c64_memories_of(referee->model.run->system).ram;
    write_values(referee, index, text);
    write_writer(referee, gf_sight_address(ram, source, index % GF_SIGHT_SPLIT), text);
}

static void write_split_code(const gf_referee *referee, gf_buffer *text) {
    const unsigned end = GF_SIGHT_SPLIT + GF_SIGHT_COLOURS;
    const unsigned index = first_difference(referee, GF_SIGHT_SPLIT, end);
    if (index < end) {
        const unsigned cell = index - GF_SIGHT_SPLIT;
        const gf_c64_source source = referee->model.splits.row_source[cell / GF_C64_COLUMNS];
        gf_buffer_printf(text, "%sthe screen at $%04X differs, first in row %u, column %u",
                         parts[1].where, source.screen, cell / GF_C64_COLUMNS,
                         cell % GF_C64_COLUMNS);
        write_byte(referee, source, index, text);
    }
}

static void write_glyph(const gf_referee *referee, const gf_c64_memories *memories, part in,
                        gf_buffer *text) {
    const unsigned first = in.start + GF_SIGHT_GLYPHS;
    const unsigned index = first_difference(referee, first, in.start + GF_SIGHT_SHAPES);
    if (index == in.start + GF_SIGHT_SHAPES) {
        return;
    }
    const unsigned cell = (index - first) / GF_GLYPH_SIZE;
    const gf_c64_source source = in.start == 0
                                     ? gf_c64_source_of(memories)
                                     : referee->model.splits.row_source[cell / GF_C64_COLUMNS];
    if (source.mode & VIC_BMM) {
        gf_buffer_printf(text, "%sthe bitmap differs, first in row %u, column %u", in.where,
                         cell / GF_C64_COLUMNS, cell % GF_C64_COLUMNS);
    } else {
        gf_buffer_printf(text, "%sthe font differs, first in character $%02X", in.where,
                         referee->actual_sight.bytes[in.start + cell]);
    }
    gf_buffer_printf(text, ", byte %u", (index - first) % GF_GLYPH_SIZE);
    write_byte(referee, source, index, text);
}

static void write_shape(const gf_referee *referee, const gf_c64_memories *memories,
                        const gf_seen *seen, part in, gf_buffer *text) {
    const unsigned first = in.start + GF_SIGHT_SHAPES;
    const unsigned index = first_difference(referee, first, in.start + GF_SIGHT_SID);
    if (index == in.start + GF_SIGHT_SID) {
        return;
    }
    const unsigned sprite = (index - first) / GF_SHAPE_SIZE;
    const gf_c64_memories real = gf_seen_memories(seen);
    const gf_c64_source source =
        in.start == 0 ? gf_c64_source_of(memories) : referee->model.splits.sprite_source[sprite];
    const uint16_t pointer = gf_pointer_address(source, sprite);
    const uint8_t actual =
        seen->ram[in.start == 0 ? gf_pointer_address(gf_c64_source_of(&real), sprite) : pointer];
    if (memories->ram[pointer] != actual) {
        gf_buffer_printf(text, "%sthe pointer of sprite %u differs: expected $%02X, found $%02X\n",
                         in.where, sprite, memories->ram[pointer], actual);
        write_writer(referee, pointer, text);
        return;
    }
    gf_buffer_printf(text, "%sthe shape of sprite %u differs, first in byte %u", in.where, sprite,
                     (index - first) % GF_SHAPE_SIZE);
    write_byte(referee, source, index, text);
}

static void write_sound(const gf_referee *referee, gf_buffer *text) {
    const unsigned index = first_difference(referee, GF_SIGHT_SID, GF_SIGHT_SPLIT);
    if (index < GF_SIGHT_NOTES) {
        gf_buffer_printf(text, "the SID differs, first at $%04X",
                         GF_C64_SID + index - GF_SIGHT_SID);
        write_values(referee, index, text);
        write_writer(referee, GF_IN_IO + GF_C64_SID + index - GF_SIGHT_SID, text);
    } else if (index < GF_SIGHT_SPLIT) {
        const unsigned voice = index - GF_SIGHT_NOTES;
        gf_buffer_printf(text, "the number of notes that the SID's voice %u began differs",
                         voice + 1);
        write_values(referee, index, text);
        write_writer(referee, GF_IN_IO + GF_C64_SID + voice * GF_SID_VOICE_SIZE + GF_SID_CONTROL,
                     text);
    }
}

/* Memory is the same after the tick, so a likely cause is a colour that changes during the frame.
 */
static void write_pixels(const gf_referee *referee, gf_buffer *text) {
    const gf_config *config = &referee->model.run->setup->config;
    const gf_view *view = config->region->views;
    const int line = referee->wrong_line;
    const int row = (line - view->top + (int)config->region->lines) % (int)config->region->lines;
    const int x = referee->wrong_x - view->left;
    gf_buffer_printf(
        text,
        "the picture differs in %s %s, first on raster line %d at x %d: expected %s, found %s\n"
        "memory and registers agree after the tick, so something differs during the frame\n",
        gf_grouped((uint64_t)referee->wrong_pixels).text,
        referee->wrong_pixels == 1 ? "pixel" : "pixels", line, x,
        gf_name_colour(config->machine, referee->model.raster.pixels[line][referee->wrong_x]).text,
        gf_name_colour(config->machine, referee->real_picture.pixels[row * view->width + x] & 15)
            .text);
    const bool in_window = gf_within(referee->wrong_x, VIC_TEXT_X, VIC_TEXT_END) &&
                           gf_within(line, VIC_FIRST_BAD_LINE + 3, VIC_LAST_BAD_LINE + 4);
    const uint32_t colour = GF_IN_IO + GF_C64_BORDER + (uint32_t)in_window;
    if (referee->model.writers[colour].time != 0) {
        write_writer(referee, colour, text);
    }
}

static void write_wait(const gf_run *run, const gf_real_timing *real, gf_buffer *text) {
    const double frame = (double)gf_region_frame_cycles(run->setup->config.region);
    const uint64_t wait = run->system->now - run->timing.start - run->timing.wall_cycles;
    gf_buffer_printf(text,
                     "the tick waits for %.1f frames in VICE, and for %.1f in the model\n"
                     "the screen and the sound are the same after it\n",
                     (double)(real->period - real->wall_cycles) / frame, (double)wait / frame);
}

void gf_explain_difference(const gf_referee *referee, const gf_real *real, gf_buffer *text) {
    const gf_c64_memories memories = gf_c64_memories_of(referee->model.run->system);
    if (referee->waits_differ) {
        write_wait(referee->model.run, &real->timing, text);
        return;
    }
    if (referee->wrong_pixels > 0) {
        write_pixels(referee, text);
        return;
    }
    write_screen(referee, &memories, text);
    write_split_code(referee, text);
    for (size_t i = 0; i < GF_COUNT(parts); i++) {
        write_glyph(referee, &memories, parts[i], text);
        write_shape(referee, &memories, &real->driver.seen, parts[i], text);
    }
    write_sound(referee, text);
}
