#include "cli/picture_output.h"
#include "platform/files.h"
#include "run/setup_files.h"
#include "scene/scene_file.h"

#include <stdlib.h>

typedef struct rendering {
    gf_config config;
    gf_picture_style style;
    gf_raster raster;
} rendering;

static bool render(const gf_args *args, const gf_scene *scene, rendering *work, gf_error *error) {
    const char *chargen = gf_arg(args, "chargen");
    work->config.machine = &gf_c64;
    work->config.region = scene->region;
    if ((chargen != NULL && !gf_chargen_load(work->config.chargen, chargen, error)) ||
        !gf_args_picture_style(args, &work->config, &work->style, error) ||
        !gf_scene_draw(scene, chargen != NULL ? work->config.chargen : NULL, &work->raster,
                       error)) {
        return false;
    }
    gf_warn_of_picture(&work->raster, &work->style, NULL);
    gf_buffer png = {0};
    gf_raster_write_png(&work->raster, &work->style, &png);
    const bool written = gf_file_write(gf_arg(args, "output"), &png, error);
    gf_buffer_free(&png);
    return written;
}

static gf_exit run(const gf_args *args, gf_error *error) {
    if (!gf_arg_required(args, "output", error)) {
        return GF_EXIT_NOT_DONE;
    }
    gf_scene *scene = gf_scene_load(args->operands[0], gf_arg(args, "region"), error);
    rendering *work = calloc(1, sizeof *work);
    const bool done = scene != NULL && (work != NULL ? render(args, scene, work, error)
                                                     : gf_error_set(error, "out of memory"));
    free(work);
    gf_scene_free(scene);
    return done ? GF_EXIT_DONE : GF_EXIT_NOT_DONE;
}

const gf_command gf_command_render = {
    .name = "render",
    .group = GF_GROUP_LOOK,
    .summary = "draw a scene file: a C64 picture without a program",
    .usage = "SCENE.json -o FILE.png",
    .description =
        "Loads the scene's memory, makes its writes in every frame, and draws the second\n"
        "frame. It warns of anything in the picture that is not modelled exactly.",
    .examples =
        (const char *const[]){"split.json -o split.png",
                              "split.json -o split.png --borders debug --chargen chargen.bin",
                              NULL},
    .flags = (const gf_flag[]){{"output", "FILE.png", "the picture to write", 'o'},
                               GF_BORDERS_FLAG,
                               {0}},
    .shared_flags = GF_TAKES_REGION | GF_TAKES_CHARGEN | GF_TAKES_PALETTE,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
