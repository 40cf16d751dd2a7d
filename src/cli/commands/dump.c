#include "cli/moments.h"
#include "cli/picture_output.h"
#include "cli/progress.h"
#include "compare/golden.h"
#include "compare/still_json.h"
#include "image/gif_write.h"
#include "run/setup_files.h"
#include "scene/scene_file.h"

#include <stdlib.h>
#include <string.h>

typedef enum format { TEXT, BIN, PNG, GIF, JSON, SCENE, FORMAT_COUNT } format;

static const char *const format_names[FORMAT_COUNT] = {"text", "bin",  "png",
                                                       "gif",  "json", "scene"};
static const char *const extensions[FORMAT_COUNT] = {".txt", ".bin",  ".png",
                                                     ".gif", ".json", ".scene"};
static const unsigned aspects[FORMAT_COUNT] = {[TEXT] = GF_OF_CELLS | GF_OF_REGISTERS | GF_OF_STATE,
                                               [BIN] = GF_OF_CELLS,
                                               [PNG] = GF_OF_PIXELS,
                                               [GIF] = GF_OF_PIXELS,
                                               [JSON] = GF_OF_CELLS | GF_OF_REGISTERS | GF_OF_STATE,
                                               [SCENE] = GF_OF_PIXELS};

typedef struct job {
    gf_setup *setup;
    gf_moments moments;
    const char *output; /* "-" is standard output */
    format format;
    gf_picture_style style;
    bool warned, warned_of_spread;
    gf_spread *spread;
    gf_still still;
    gf_animation *animation; /* of the moments so far */
} job;

static bool is_picture(format kind) {
    return kind == PNG || kind == GIF;
}

static bool choose_format(const gf_args *args, job *dump, gf_error *error) {
    const char *name = gf_arg(args, "format");
    const bool to_file = strcmp(dump->output, "-") != 0;
    const char *extension = to_file ? gf_path_extension(dump->output) : extensions[TEXT];
    for (dump->format = TEXT; dump->format < FORMAT_COUNT; dump->format++) {
        if (name != NULL ? gf_text_is(gf_text_of(name), format_names[dump->format])
                         : gf_text_is(gf_text_of(extension), extensions[dump->format])) {
            return true;
        }
    }
    return name != NULL
               ? gf_error_set(error, "--format: '%s' is not text, bin, png, gif, json or scene",
                              name)
               : gf_error_set(
                     error,
                     "%s: cannot tell the format; end the name in .txt, .bin, .png, .gif or "
                     ".json, or give --format",
                     dump->output);
}

static bool check_output(const job *dump, gf_error *error) {
    const gf_moments *moments = &dump->moments;
    const bool to_file = strcmp(dump->output, "-") != 0;
    const bool several = moments->last - moments->first >= moments->step;
    if (several && dump->format != GIF &&
        (to_file ? !gf_names_moments(dump->output, moments->kind) : dump->format == PNG)) {
        return gf_error_set(
            error,
            "a range needs -o with {%s} in the name, so that each has a file, or a name that ends in .gif",
            gf_moment_word(moments->kind));
    }
    if (!to_file && (dump->format == BIN || is_picture(dump->format)) && gf_is_terminal(stdout)) {
        return gf_error_set(error, "%s is not for a terminal; give -o FILE",
                            format_names[dump->format]);
    }
    return true;
}

static bool check_picture_flags(const gf_args *args, const job *dump, gf_error *error) {
    const char *flag = gf_arg(args, "palette") != NULL ? "palette" : "borders";
    return is_picture(dump->format) || gf_arg(args, flag) == NULL ||
           gf_error_set(error, "--%s has no effect on the format %s; it is for png and gif", flag,
                        format_names[dump->format]);
}

static bool encode_bin(const job *dump, gf_buffer *bytes, gf_error *error) {
    const gf_screen *screen = &dump->still.screen;
    if (!screen->has_colours) {
        return gf_error_set(error, "bin holds a C64's screen and colour RAM, and %s runs on the %s",
                            dump->setup->model->name, dump->setup->config.machine->title);
    }
    const size_t cells = (size_t)screen->rows * (size_t)screen->columns;
    gf_buffer_append(bytes, screen->codes, cells);
    gf_buffer_append(bytes, screen->colours, cells);
    return true;
}

static bool encode_scene(const job *dump, gf_buffer *bytes, gf_error *error) {
    const gf_still *still = &dump->still;
    const uint64_t frame = still->moment.kind == GF_AT_FRAME
                               ? still->moment.number
                               : still->time / gf_region_frame_cycles(dump->setup->config.region);
    gf_scene *scene = gf_scene_record(dump->setup, (uint32_t)frame, error);
    if (scene == NULL) {
        return false;
    }
    gf_scene_write_json(scene, bytes);
    gf_scene_free(scene);
    return true;
}

static bool add_to_animation(job *dump, gf_error *error) {
    const gf_picture_style *style = &dump->style;
    gf_picture picture;
    if (dump->animation == NULL) {
        dump->animation = gf_animation_new(style->view->width, style->view->height, &style->palette,
                                           style->region->cycles_per_second);
    }
    if (dump->animation == NULL) {
        return gf_error_set(error, "out of memory");
    }
    if (!gf_still_picture(&dump->still, style->view, &picture, error)) {
        return false;
    }
    gf_animation_add(dump->animation, &picture, dump->still.time);
    gf_picture_free(&picture);
    return true;
}

static bool encode(job *dump, gf_buffer *bytes, gf_error *error) {
    switch (dump->format) {
    case BIN:
        return encode_bin(dump, bytes, error);
    case SCENE:
        return encode_scene(dump, bytes, error);
    case PNG:
        gf_raster_write_png(&dump->still.raster, &dump->style, bytes);
        return true;
    case GIF:
        gf_animation_finish(dump->animation, bytes);
        dump->animation = NULL;
        return true;
    case JSON:
        return gf_still_write_json(&dump->still, dump->spread, bytes, error);
    default:
        gf_golden_write_still(&dump->still, bytes);
        return true;
    }
}

/* A series has one warning, and after that only JSON has any use for the spread. */
static bool find_spread(job *dump, const gf_run *model, gf_error *error) {
    if (dump->warned_of_spread && dump->format != JSON) {
        return true;
    }
    if (!gf_spread_find_from(dump->spread, &dump->still, model, error)) {
        return false;
    }
    if (!dump->warned_of_spread) {
        gf_warn_of_spread(dump->spread);
        dump->warned_of_spread = !gf_spread_is_empty(dump->spread);
    }
    return true;
}

static bool write_still(job *dump, gf_error *error) {
    const gf_doubt *doubt = &dump->still.doubt;
    if (!dump->warned && is_picture(dump->format)) {
        dump->warned = gf_warn_of_picture(&dump->still.raster, &dump->style, doubt);
    } else if (!dump->warned && doubt->what != NULL) {
        gf_warn_of_doubt(doubt);
        dump->warned = true;
    }
    if (dump->format == GIF) {
        const gf_moments *moments = &dump->moments;
        if (!add_to_animation(dump, error)) {
            return false;
        }
        if (moments->last - dump->still.moment.number >= moments->step &&
            !gf_names_moments(dump->output, moments->kind)) {
            return true;
        }
    }
    gf_path path;
    gf_buffer bytes = {0};
    const bool written = gf_moment_path(&path, dump->output, dump->still.moment, error) &&
                         encode(dump, &bytes, error) && gf_file_write(path.text, &bytes, error);
    gf_buffer_free(&bytes);
    return written;
}

static bool write_all(job *dump, gf_error *error) {
    const gf_moments *moments = &dump->moments;
    gf_meter meter;
    gf_meter_start(&meter, "dump");
    gf_run *model = gf_run_power_on(dump->setup, error);
    dump->spread = gf_spread_new(dump->setup, aspects[dump->format],
                                 dump->format == JSON ? GF_FIND_MOST : GF_FIND_ANY, error);
    bool written = model != NULL && dump->spread != NULL;
    if (written) {
        dump->spread->pixels.view = dump->style.view;
    }
    const bool with_picture = aspects[dump->format] & GF_OF_PIXELS;
    dump->still.with_state = aspects[dump->format] & GF_OF_STATE;
    dump->still.state_form = dump->format == JSON ? GF_STATE_AS_JSON : GF_STATE_TO_PIN;
    for (uint64_t at = moments->first; written && at <= moments->last; at += moments->step) {
        written = gf_still_take(&dump->still, model, (gf_moment){moments->kind, at}, with_picture,
                                at == moments->first ? &meter.progress : NULL, error);
        if (at == moments->first || strcmp(dump->output, "-") == 0) {
            gf_meter_clear(&meter);
        }
        written = written && find_spread(dump, model, error) && write_still(dump, error);
        gf_meter_update(&meter, at, moments->last);
    }
    gf_meter_clear(&meter);
    gf_animation_free(dump->animation);
    gf_spread_free(dump->spread);
    gf_run_free(model);
    return written && gf_save_flush(dump->setup, &dump->still.save, error);
}

static gf_exit run(const gf_args *args, gf_error *error) {
    job *dump = calloc(1, sizeof *dump);
    if (dump == NULL) {
        gf_error_set(error, "out of memory");
        return GF_EXIT_NOT_DONE;
    }
    dump->output = gf_arg(args, "output") != NULL ? gf_arg(args, "output") : "-";
    dump->setup = gf_args_setup(args, error);
    const bool done = dump->setup != NULL &&
                      gf_args_moments(args, dump->setup, &dump->moments, error) &&
                      choose_format(args, dump, error) && check_output(dump, error) &&
                      gf_args_picture_style(args, &dump->setup->config, &dump->style, error) &&
                      check_picture_flags(args, dump, error) && write_all(dump, error);
    gf_setup_release(dump->setup);
    gf_report_free(&dump->still.state);
    free(dump);
    return done ? GF_EXIT_DONE : GF_EXIT_NOT_DONE;
}

const gf_command gf_command_dump = {
    .name = "dump",
    .group = GF_GROUP_LOOK,
    .summary = "write the expected screen at a tick, frame or cycle",
    .usage = "MODEL (--tick N | --tick A..B[/STEP] | --frame F | --cycle C) [-o FILE] [--format F]",
    .description =
        "Writes what the model shows. The format follows from the file's extension, and is text\n"
        "without -o. With a range, {tick}, {frame} or {cycle} in the name becomes the number;\n"
        "or a .gif takes the whole range, as an animation at the machine's speed.",
    .examples =
        (const char *const[]){"overlay --tick 250", "overlay --tick 0..2400/100 -o shot-{tick}.png",
                              "overlay --cycle 8000000 --region ntsc -o vice.png",
                              "overlay --tick 0..500 -o play.gif",
                              "overlay --frame 60 --format scene", NULL},
    .flags =
        (const gf_flag[]){
            {"tick", "N", "the moment when tick N+1 begins; tick 0 is the boot", 0},
            {"frame", "F", "frame F as the beam drew it, torn or not", 0},
            {"cycle", "C", "the moment that VICE's -limitcycles C stops at", 0},
            {"output", "FILE", "write here instead of printing", 'o'},
            {"format", "F", "text (.txt), bin, png, gif, json or scene", 0},
            GF_BORDERS_FLAG,
            {0},
        },
    .shared_flags = GF_TAKES_ALL,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
