/* A real snapshot, changed in each of its parts, and moved into the middle of a tick. */
#include "support/verifying.h"

#include "c64/vic.h"
#include "capture/vsf.h"

#include <stdlib.h>
#include <string.h>

enum { TICK = 1500 };

typedef struct parts {
    gf_buffer file;
    uint8_t *screen, *colours, *registers, *frame;
} parts;

static parts load(void) {
    parts p = {.file = read_file(REFERENCE_DIR "/overlay/pal-1500-v371.vsf")};
    gf_snapshot snapshot;
    gf_error error;
    ck_assert(gf_vsf_parse(&snapshot, p.file.bytes, p.file.size, &error));
    p.screen = (uint8_t *)snapshot.memories.ram + GF_C64_SCREEN;
    p.colours = (uint8_t *)snapshot.memories.colour_ram;
    p.registers = (uint8_t *)snapshot.memories.registers;
    p.frame = (uint8_t *)snapshot.frame;
    return p;
}

static outcome conclude(parts p) {
    gf_setup *setup = new_setup(built_in_model("overlay"), "pal", NULL);
    const outcome result = verify_bytes(about_ticks(setup, TICK - 20, TICK + 20), p.file);
    gf_setup_release(setup);
    return result;
}

START_TEST(each_part_is_compared) {
    ck_assert_int_eq(conclude(load()).status, 0);
    for (int part = 0; part < 5; part++) {
        parts p = load();
        uint8_t *const bytes[] = {p.screen + 41, p.colours + 41, p.registers + VIC_BORDER,
                                  p.registers + VIC_SPRITE_ENABLE, p.frame + 100 * 384 + 5};
        *bytes[part] ^= 1;
        const outcome result = conclude(p);
        ck_assert_int_eq(result.status, 1);
        ck_assert_int_eq(result.finding.tick, TICK);
    }
}
END_TEST

START_TEST(the_colour_of_a_sprite_that_is_off_is_not) {
    parts p = load();
    p.registers[VIC_SPRITE_COLOUR] ^= 5;
    ck_assert_int_eq(conclude(p).status, 0);
}
END_TEST

/* Ten lines into the next tick the counter has moved on and the piece is half erased. */
START_TEST(half_done_work_passes_only_with_the_beam_where_it_is_done) {
    enum { LINE_FROM_REGISTERS = 72 };
    gf_setup *setup = new_setup(built_in_model("overlay"), "pal", NULL);
    gf_still *end = new_still(setup, GF_AT_TICK, TICK);
    gf_still *later = new_still(setup, GF_AT_CYCLE, gf_setup_cycle_offset(setup) + end->time + 630);
    for (int lines = 10; lines <= 20; lines += 10) {
        parts p = load();
        memcpy(p.screen, later->screen.codes, GF_C64_CELLS);
        memcpy(p.colours, later->screen.colours, GF_C64_CELLS);
        p.registers[LINE_FROM_REGISTERS] += lines;
        const outcome result = conclude(p);
        ck_assert_int_eq(result.status, lines != 10);
        ck_assert_int_eq(result.finding.tick, TICK + 1);
        ck_assert_str_eq(result.diagnosis, lines == 10 ? "" : "mid-tick");
    }
    free(end);
    free(later);
    gf_setup_release(setup);
}
END_TEST

int main(void) {
    needs(OPEN_ROMS_DIR "/chargen");
    return RUN_TESTS(each_part_is_compared, the_colour_of_a_sprite_that_is_off_is_not,
                     half_done_work_passes_only_with_the_beam_where_it_is_done);
}
