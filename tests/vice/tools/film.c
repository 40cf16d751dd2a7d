/* Plays a script in VICE, with no model, and writes VICE's own picture as each tick ends, a byte
 * for each pixel. Ticks begin at the marks, or at the hex address. */
#include "platform/files.h"
#include "vice/real.h"

#include <goldframe/c64.h>

#include <stdio.h>
#include <stdlib.h>

enum { TIMEOUT = 30 };

static bool film(gf_real *real, const gf_input *input, uint32_t last_tick, gf_error *error) {
    const gf_view *view = real->desc.vice.region->views;
    gf_picture picture = {0};
    bool sound = gf_picture_new(&picture, view->width, view->height);
    for (uint32_t tick = 0; sound && tick <= last_tick; tick++) {
        sound = gf_real_step(real, &(gf_tick_plan){.controls = gf_input_at(input, tick)}, error) &&
                gf_monitor_picture(&real->driver.monitor, &picture, error);
        fwrite(picture.pixels, (size_t)view->width, (size_t)view->height, stdout);
    }
    gf_picture_free(&picture);
    return sound;
}

int main(int argc, char **argv) {
    static gf_real real;
    gf_error error = {"usage: film GAME.prg SCRIPT TICKS REGION [ADDRESS]"};
    gf_buffer program = {0};
    gf_buffer script = {0};
    gf_input input = {0};
    gf_real_desc desc = {.vice = {.program = "x64sc", .timeout = TIMEOUT}};
    bool sound = argc >= 5 &&
                 (desc.vice.region = gf_region_find(&gf_c64, argv[4], &error)) != NULL &&
                 gf_file_read(argv[1], &program, &error) &&
                 gf_program_parse(&desc.program, program.bytes, program.size, &error) &&
                 gf_file_read(argv[2], &script, &error) &&
                 gf_input_parse(&input, script.bytes, script.size, &error);
    if (sound) {
        desc.name = argv[1];
        desc.program.tick = argc > 5 ? (int32_t)strtol(argv[5], NULL, 16) : desc.program.tick;
        sound = gf_real_open(&real, &desc, NULL, &error) &&
                film(&real, &input, (uint32_t)strtoul(argv[3], NULL, 10), &error);
        gf_real_close(&real);
    }
    if (!sound) {
        fprintf(stderr, "%s\n", error.message);
    }
    gf_input_free(&input);
    gf_buffer_free(&script);
    gf_buffer_free(&program);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
