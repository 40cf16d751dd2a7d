#include "base/error.h"
#include "base/text.h"
#include "capture/capture.h"
#include "capture/glyphs.h"
#include "cli/command.h"
#include "platform/same_file.h"

#include <goldframe/c64.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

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
    gf_capture_hints hints = {
        .machine = &gf_c64, .palette = gf_arg(args, "palette"), .window = gf_arg(args, "window")};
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

/* A number, or a name whose words may be joined in any way. */
static bool read_background(const char *given, int *paper, gf_error *error) {
    uint64_t number;
    *paper = GF_ANY_PAPER;
    if (given == NULL) {
        return true;
    }
    if (gf_text_number(gf_text_of(given), GF_LIGHT_GREY, &number)) {
        *paper = (int)number;
    }
    char name[16];
    snprintf(name, sizeof name, "%s", given);
    name[strcspn(name, "-_")] = strpbrk(name, "-_") != NULL ? ' ' : '\0';
    for (int colour = 0; colour <= GF_LIGHT_GREY; colour++) {
        *paper = gf_text_is(gf_text_of(name), gf_c64.colour_names[colour]) ? colour : *paper;
    }
    return *paper != GF_ANY_PAPER ||
           gf_error_set(
               error,
               "--background: '%s' is not a colour; give 0 to 15, or a name such as black or light-blue",
               given);
}

/* The start on the cells' grid that is nearest to `start`, among those that hold most content. */
static int snap(int start, int scroll, int window, int length, int content, int content_length) {
    int best = start;
    int least = INT_MAX;
    for (int at = (start + scroll + GF_GLYPH_SIDE) % GF_GLYPH_SIDE; at + window <= length;
         at += GF_GLYPH_SIDE) {
        const int left_out =
            GF_MAX(at - content, 0) + GF_MAX(content + content_length - at - window, 0);
        const int cost = left_out * length + abs(at - start);
        best = cost < least ? at : best;
        least = GF_MIN(cost, least);
    }
    return best;
}

/* Without a border to go by, the text is taken to be unscrolled. */
static void snap_to_cells(gf_screenshot *shot, gf_point scroll) {
    const gf_view *window = gf_window_view(shot->region);
    const gf_box content = gf_content_box(&shot->whole);
    gf_point place = shot->place;
    if (shot->by_border.x == GF_UNPLACED) {
        place.x =
            snap(place.x, scroll.x, window->width, shot->whole.width, content.x, content.width);
    }
    if (shot->by_border.y == GF_UNPLACED) {
        place.y =
            snap(place.y, scroll.y, window->height, shot->whole.height, content.y, content.height);
    }
    gf_screenshot_move(shot, place, 0);
}

static void tell_assumptions(const gf_args *args, const gf_screenshot *shot,
                             const gf_transcript *how) {
    fprintf(stderr, "Font: %s%s.\n", how->font->name,
            shot->colours.inferred ? "; the colours were inferred" : "");
    fprintf(stderr, "Background: %s%s.\n", gf_c64.colour_names[how->paper],
            gf_arg(args, "background") == NULL
                ? ", which most characters stand on; --background gives another"
                : "");
    if (shot->placing == GF_PLACED_BY_GUESS) {
        const gf_point place = gf_screenshot_in_file(shot, shot->place);
        fprintf(stderr,
                "Display window: assumed at x %d, y %d, since the border's edges do not tell. The "
                "rows and columns may be off; --window X,Y sets it.\n",
                place.x, place.y);
    }
}

static bool transcribe(const gf_args *args, showing *s, gf_error *error) {
    gf_screenshot *shot = &s->capture.shot;
    gf_transcript how;
    int paper;
    if (!read_background(gf_arg(args, "background"), &paper, error) ||
        !gf_fonts_find(&s->fonts, gf_arg(args, "chargen"), error)) {
        return false;
    }
    bool read = gf_transcribe(&s->capture.memory, shot, &s->fonts, paper, &how);
    if (read && shot->placing == GF_PLACED_BY_GUESS) {
        snap_to_cells(shot, how.scroll);
        read = gf_transcribe(&s->capture.memory, shot, &s->fonts, paper, &how);
    }
    if (!read && paper != GF_ANY_PAPER) {
        return gf_error_set(
            error,
            "%s: too few of its cells are text on %s; leave out --background to have it worked out",
            args->operands[0], gf_c64.colour_names[paper]);
    }
    if (!read) {
        return gf_error_set(error,
                            "%s: not hires text in a font that is at hand; give its character set "
                            "with --chargen FILE, or show a snapshot or a dump",
                            args->operands[0]);
    }
    const bool one_region = (shot->regions & (shot->regions - 1)) == 0;
    s->capture.memory.region = one_region ? shot->region : NULL;
    tell_assumptions(args, shot, &how);
    return true;
}

static bool check_background(const gf_args *args, const gf_capture *capture, gf_error *error) {
    return gf_arg(args, "background") == NULL || !capture->has_memory ||
           gf_error_set(error, "%s: --background is for a screenshot, and this is a %s",
                        args->operands[0], gf_capture_word(capture->kind));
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
                check_background(args, &s->capture, error) &&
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
    .flags =
        (const gf_flag[]){
            {"output", "FILE", "write here instead of printing", 'o'},
            {"screen", "ADDRESS", "where a RAM dump has its screen ($0400)", 0},
            {"background", "COLOUR", "the colour that a screenshot's text stands on", 0},
            {"window", "X,Y", "the screenshot's pixel at the display window's top left", 0},
            {0}},
    .shared_flags = GF_TAKES_CHARGEN | GF_TAKES_PALETTE,
    .min_operands = 1,
    .max_operands = 2,
    .run = run,
};
