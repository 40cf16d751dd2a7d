#include "capture/colours.h"

#include "base/limits.h"
#include "c64/colours.h"
#include "c64/named_palettes.h"
#include "c64/vic.h"
#include "capture/colours_infer.h"
#include "capture/palette.h"

#include <goldframe/c64.h>

#include <stdlib.h>
#include <string.h>

typedef struct contest {
    gf_colour_match *match;
    const gf_palette *used;
    int best; /* how many of the used colours the leading palette has */
} contest;

static int largest_difference(uint32_t a, uint32_t b) {
    int largest = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        largest = GF_MAX(largest, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    }
    return largest;
}

/* Closer colours choose first, and each entry of the palette is chosen once. */
static int read_with(const gf_palette *used, const gf_palette *palette, int tolerance,
                     gf_reading *reading) {
    bool taken[256] = {0};
    int found = 0;
    memset(reading, 0xFF, sizeof *reading);
    for (int distance = 0; distance <= tolerance; distance++) {
        for (int i = 0; i < used->count; i++) {
            for (int j = 0; j < palette->count && reading->colour[i] == GF_NO_COLOUR; j++) {
                if (!taken[j] && largest_difference(used->rgb[i], palette->rgb[j]) == distance) {
                    reading->colour[i] = (int16_t)j;
                    taken[j] = true;
                    found++;
                }
            }
        }
    }
    return found;
}

static void add_reading(gf_colour_match *match, const gf_reading *reading) {
    bool is_new = match->reading_count < GF_MAX_READINGS;
    for (int i = 0; i < match->reading_count; i++) {
        is_new = is_new && memcmp(&match->readings[i], reading, sizeof *reading) != 0;
    }
    if (is_new) {
        match->readings[match->reading_count++] = *reading;
    }
}

static void enter(contest *c, const gf_palette *palette, int tolerance, unsigned regions) {
    gf_colour_match *match = c->match;
    gf_reading reading;
    const int found = read_with(c->used, palette, tolerance, &reading);
    if (found < c->best) {
        return;
    }
    if (found > c->best) {
        *match = (gf_colour_match){.fits = true, .palette = *palette};
        c->best = found;
    }
    match->regions |= regions;
    /* With a stray colour nothing can match, so one reading is enough. */
    if (found == c->used->count || match->reading_count == 0) {
        add_reading(match, &reading);
    }
}

static void enter_rendering(contest *c, const gf_palette *file, unsigned index) {
    gf_palette shown;
    gf_c64_render_palette(file, index, &shown);
    enter(c, &shown, index == 0 ? 0 : GF_C64_RENDERING_ERROR, ~0U);
}

static unsigned regions_with_builtin(unsigned index) {
    unsigned regions = 0;
    for (unsigned i = 0; gf_c64.regions[i].name != NULL; i++) {
        if (gf_vic_chip_of(&gf_c64.regions[i])->palette == index % GF_C64_PALETTES_A_VERSION) {
            regions |= 1U << i;
        }
    }
    return regions;
}

static void enter_builtin(contest *c, const char *only) {
    gf_palette palette;
    for (unsigned i = 0; gf_c64_builtin_palette(i, &palette); i++) {
        if (only == NULL || strcmp(only, palette.name) == 0) {
            enter(c, &palette, 0, regions_with_builtin(i));
        }
    }
}

/* Black and white say nothing, since nearly every palette has them. */
static bool explains_half(const contest *c) {
    int balance = 0;
    for (int i = 0; i < c->used->count; i++) {
        if (c->used->rgb[i] != 0 && c->used->rgb[i] != 0xFFFFFF) {
            balance += c->match->readings[0].colour[i] != GF_NO_COLOUR ? 1 : -1;
        }
    }
    return balance >= 0;
}

static void enter_named(contest *c, const char *forms_of) {
    const size_t length = forms_of != NULL ? strlen(forms_of) : 0;
    gf_palette palette;
    for (unsigned i = 0; gf_c64_named_palette(i, &palette); i++) {
        const bool wanted = forms_of == NULL || (strncmp(palette.name, forms_of, length) == 0 &&
                                                 palette.name[length] == '.');
        for (unsigned j = 0; wanted && j < GF_C64_RENDERINGS; j++) {
            if (gf_c64_rendering_is_usual(i, j)) {
                enter_rendering(c, &palette, j);
            }
        }
    }
}

static bool refuse_given(const contest *given, const char *name, gf_error *error) {
    gf_colour_match other = {0};
    contest c = {&other, given->used, -1};
    enter_builtin(&c, NULL);
    enter_named(&c, NULL);
    const bool known = c.best == given->used->count;
    return gf_error_set(
        error, "its colours are not those of the palette %s, which has only %d of the %d; %s%s",
        name, given->best, given->used->count,
        known ? "they fit --palette " : "give the emulator's own as --palette FILE.vpl",
        known ? other.palette.name : "");
}

static bool match_given(contest *c, const char *name, gf_error *error) {
    gf_palette given;
    if (!gf_palette_load(&given, name, error)) {
        return false;
    }
    if (gf_palette_is_builtin(name)) {
        enter_builtin(c, given.name);
    } else {
        for (unsigned i = 0; i < GF_C64_RENDERINGS; i++) {
            enter_rendering(c, &given, i);
        }
        enter_named(c, given.name);
    }
    return explains_half(c) || refuse_given(c, name, error);
}

static bool match_own(contest *c, const gf_machine *machine, gf_error *error) {
    for (unsigned i = 0; machine->regions[i].name != NULL; i++) {
        gf_palette palette;
        machine->default_palette(&machine->regions[i], &palette);
        enter(c, &palette, 0, 1U << i);
    }
    return explains_half(c) ||
           gf_error_set(error,
                        "its colours are not the %s's as `dump` writes them, and other palettes "
                        "are worked out only for the C64",
                        machine->title);
}

static bool match_named(gf_colour_match *match, const gf_palette *used, int least) {
    gf_colour_match named = {0};
    contest c = {&named, used, -1};
    enter_named(&c, NULL);
    if (c.best >= least) {
        *match = named;
        match->inferred = true;
    }
    return c.best >= least;
}

static bool has_hue(const gf_palette *used) {
    bool found = false;
    for (int i = 0; i < used->count; i++) {
        found |= used->rgb[i] != (used->rgb[i] & 255) * 0x010101;
    }
    return found;
}

/* A palette that we lack may be any small variation on one that we have. */
static void add_near_readings(gf_colour_match *match, const gf_palette *used) {
    enum { NEAR = 16 }; /* of 255; the known light greys are up to 19 apart from the next */
    gf_palette palette;
    for (unsigned i = 0; gf_c64_named_palette(i, &palette); i++) {
        gf_reading reading;
        if (!gf_c64_palette_is_monochrome(&palette) &&
            read_with(used, &palette, NEAR, &reading) == used->count) {
            add_reading(match, &reading);
        }
    }
}

bool gf_colours_match(gf_colour_match *match, const gf_machine *machine, const gf_palette *used,
                      const char *palette, gf_error *error) {
    enum { FEWEST_TO_PROVE = 5 }; /* colours, that a picture with one stray is in a named palette */
    contest c = {match, used, -1};
    if (machine != &gf_c64) {
        return palette == NULL ? match_own(&c, machine, error)
                               : gf_error_set(error,
                                              "--palette gives a C64's 16 colours; the %s has its "
                                              "own",
                                              machine->title);
    }
    if (palette != NULL) {
        return match_given(&c, palette, error);
    }
    enter_builtin(&c, NULL);
    /* A built-in palette with a stray colour is a wrong picture, not another palette. */
    const bool read = c.best == used->count || match_named(match, used, used->count) ||
                      explains_half(&c) || gf_colours_infer(match, used, NULL, error) ||
                      match_named(match, used, GF_MAX(used->count - 1, FEWEST_TO_PROVE));
    /* Nearly every grey is in some known palette, so only a hue makes a fit more than chance. */
    if (read && match->inferred && !(match->fits && has_hue(used))) {
        add_near_readings(match, used);
    }
    return read;
}
