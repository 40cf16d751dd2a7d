/* Working in spans and skipping lines are only shortcuts: one cycle and one pixel at a time must
 * give the same picture. */
#include "c64/bus.h"
#include "c64/painter.h"
#include "c64/sequencer.h"
#include "c64/sprite_strips.h"
#include "machine/clock.h"
#include "support/random_scene.h"
#include "support/support.h"

#include <string.h>

/* Unsettles the graphics and the sprites, as a change of mode would, without changing anything. */
static void force_step(gf_c64_state *c64) {
    gf_vic *vic = &c64->vic;
    gf_vic_paint(c64, 0);
    if (vic->needs_graphics) {
        vic->earlier_control = vic->registers[VIC_CONTROL_Y];
        gf_vic_change_mode(vic, gf_vic_mode_of(vic));
    }
    for (int twice = 0; twice < 2; twice++) {
        const uint8_t toggled = ~vic->registers[VIC_EXPAND_X];
        gf_vic_change_strips(vic, VIC_EXPAND_X, toggled);
        vic->registers[VIC_EXPAND_X] = toggled;
    }
}

static void draw_in_steps(const gf_scene *scene, gf_raster *raster) {
    gf_error error;
    gf_run *run = gf_scene_start(scene, NULL, &error);
    gf_system *system = run->system;
    const uint64_t frame = gf_region_frame_cycles(scene->region);
    gf_system_attach(system, &(gf_probe){.raster = raster});
    size_t next = 0;
    for (uint64_t time = 0; time < gf_region_picture_end(scene->region, 1); time++) {
        next = time % frame == 0 ? 0 : next;
        gf_system_wait_until(system, time + 1);
        gf_c64.catch_up(system);
        force_step(gf_c64_of(system));
        for (; next < scene->write_count; next++) {
            const gf_scene_write *write = &scene->writes[next];
            if (write->line * scene->region->cycles_per_line + write->cycle != time % frame) {
                break;
            }
            gf_c64_store_mapped(system, write->address, write->value, true);
        }
    }
    gf_run_free(run);
}

START_TEST(steps_and_spans_draw_the_same) {
    static gf_raster spans;
    static gf_raster steps;
    for (unsigned number = 0; number < 24; number++) {
        gf_error error;
        uint64_t seed = number;
        gf_scene *scene = random_scene(number, &seed);
        scene->write_count = number % 3 == 0 ? 0 : scene->write_count; /* an ordinary frame */
        ck_assert(gf_scene_draw(scene, NULL, &spans, &error));
        draw_in_steps(scene, &steps);
        for (unsigned line = 0; line < scene->region->lines; line++) {
            ck_assert_msg(
                !memcmp(spans.pixels[line], steps.pixels[line], 8 * scene->region->cycles_per_line),
                "scene %u, line %u", number, line);
        }
        gf_scene_free(scene);
    }
}

int main(void) {
    return RUN_TESTS(steps_and_spans_draw_the_same);
}
