#include "base/error.h"
#include "capture/capture.h"
#include "capture/glyphs.h"
#include "cli/command.h"
#include "platform/same_file.h"

#include <goldframe/c64.h>

#include <stdlib.h>

typedef struct showing {
    gf_screen shape;
    gf_capture capture;
    gf_fonts fonts;
} showing;

static bool read_shape(const gf_args *args, gf_screen *shape, gf_error *error) {
    uint64_t address = GF_C64_SCREEN;
    if (!gf_arg_number(args, "screen", 0, GF_RAM_SIZE - GF_C64_CELLS, &address, error)) {
        return false;
    }
    gf_text_screen_at(shape, (uint32_t)address);
    return true;
}

/* Only a golden can be of another machine than the C64, and it says which. */
static bool load(const gf_args *args, showing *s, gf_error *error) {
    const gf_machine *machines[GF_MAX_ARGUMENTS] = {&gf_c64};
    for (size_t i = 0; args->models[i] != NULL && i + 2 < GF_COUNT(machines); i++) {
        machines[i + 1] = args->models[i]->machine;
    }
    const char *path = args->operands[0];
    gf_capture_hints hints = {.machine = &gf_c64, .palette = gf_arg(args, "palette")};
    gf_buffer file = {0};
    bool loaded = gf_file_read(path, &file, error);
    if (loaded && gf_golden_detect(file.bytes, file.size)) {
        loaded = gf_golden_parse(&s->capture.memory, machines, file.bytes, file.size, error) ||
                 gf_error_prefix(error, "%s", path);
        hints.machine = s->capture.memory.machine;
        gf_golden_free(&s->capture.memory);
    }
    loaded = loaded &&
             (gf_capture_read(&s->capture, &hints, file.bytes, file.size, error) ||
              gf_error_prefix(error, "%s", path)) &&
             (args->operand_count == 1 ||
              gf_capture_load_colours(&s->capture, args->operands[1], error));
    gf_buffer_free(&file);
    return loaded && (gf_arg(args, "screen") == NULL || s->capture.kind == GF_CAPTURE_RAM ||
                      gf_error_set(error, "%s: --screen is for a dump of all RAM, and this is a %s",
                                   path, gf_capture_word(s->capture.kind)));
}

static bool transcribe(const gf_args *args, showing *s, gf_error *error) {
    const gf_screenshot *shot = &s->capture.shot;
    const gf_font *font = NULL;
    if (!gf_fonts_find(&s->fonts, gf_arg(args, "chargen"), error)) {
        return false;
    }
    if (!gf_transcribe(&s->capture.memory, shot, &s->fonts, &font)) {
        return gf_error_set(error,
                            "%s: not hires text in a font that is at hand; give its character set "
                            "with --chargen FILE, or show a snapshot or a dump",
                            args->operands[0]);
    }
    const bool one_region = (shot->regions & (shot->regions - 1)) == 0;
    s->capture.memory.region = one_region ? shot->region : NULL;
    fprintf(stderr, "Font: %s%s.\n", font->name,
            shot->colours.inferred ? "; the colours were inferred" : "");
    return true;
}

static bool write_golden(const gf_args *args, const gf_golden *golden, gf_error *error) {
    const char *path = gf_arg(args, "output");
    for (int i = 0; path != NULL && i < args->operand_count; i++) {
        if (gf_is_same_file(path, args->operands[i])) {
            return gf_error_set(error, "-o %s would replace the capture", path);
        }
    }
    gf_buffer text = {0};
    gf_golden_write(golden, &text);
    const bool written = gf_file_write(path != NULL ? path : "-", &text, error);
    gf_buffer_free(&text);
    return written;
}

static gf_exit run(const gf_args *args, gf_error *error) {
    showing *s = calloc(1, sizeof *s);
    if (s == NULL) {
        gf_error_set(error, "out of memory");
        return GF_EXIT_NOT_DONE;
    }
    bool done = read_shape(args, &s->shape, error) && load(args, s, error) &&
                (s->capture.has_memory || transcribe(args, s, error));
    if (done) {
        gf_capture_locate(&s->capture, &s->shape);
        done = write_golden(args, &s->capture.memory, error);
    }
    gf_capture_free(&s->capture);
    free(s);
    return done ? GF_EXIT_DONE : GF_EXIT_NOT_DONE;
}

const gf_command gf_command_show = {
    .name = "show",
    .group = GF_GROUP_COMPARE,
    .summary = "print a text-mode capture as a golden",
    .usage = "CAPTURE... [-o FILE]",
    .description =
        "Takes a C64 screenshot, snapshot or RAM dump, or a dump of the screen and then one of\n"
        "colour RAM, and needs no model. What the capture does not hold is left out. In a\n"
        "screenshot, a cell that is no character and the colour of a blank are marked unknown.",
    .examples = (const char *const[]){"shot.png", "screen.prg colour.prg -o seen.txt",
                                      "ram.bin --screen 0x4400", NULL},
    .flags = (const gf_flag[]){{"output", "FILE", "write here instead of printing", 'o'},
                               {"screen", "ADDRESS", "where a RAM dump has its screen ($0400)", 0},
                               {0}},
    .shared_flags = GF_TAKES_CHARGEN | GF_TAKES_PALETTE,
    .min_operands = 1,
    .max_operands = 2,
    .run = run,
};
