#include "goldens/fixture_compare.h"

#include "compare/compare.h"
#include "image/diff_picture.h"
#include "image/image_read.h"
#include "platform/files.h"
#include "platform/folders.h"

#include <stdlib.h>

gf_outcome gf_compare_text_golden(const gf_still *still, const gf_buffer *golden,
                                  gf_buffer *details, gf_error *error) {
    struct {
        gf_golden then, now;
    } *both = malloc(sizeof *both);
    if (both == NULL) {
        gf_error_set(error, "out of memory");
        return GF_CASE_BROKEN;
    }
    const gf_machine *machines[] = {still->setup->config.machine, NULL};
    gf_outcome outcome = GF_CASE_BROKEN;
    if (gf_golden_parse(&both->then, machines, golden->bytes, golden->size, error)) {
        gf_golden_of_still(&both->now, still);
        gf_golden_update_names(&both->then, &both->now);
        outcome =
            gf_goldens_differ(&both->then, &both->now, details) ? GF_CASE_DIFFERS : GF_CASE_MATCHES;
        gf_golden_free(&both->then);
        gf_golden_free(&both->now);
    }
    free(both);
    return outcome;
}

/* Marks the pixels that differ, by their RGB, since an optimiser may reorder a PNG's palette. */
static int mark_pixels(const gf_decoded *then, const gf_picture *now, const gf_palette *palette,
                       gf_picture *marks, gf_buffer *details) {
    int count = 0;
    int first = 0;
    int last = 0;
    for (int i = 0; i < now->width * now->height; i++) {
        if (then->colours.rgb[then->picture.pixels[i]] != palette->rgb[now->pixels[i]]) {
            marks->pixels[i] = 1;
            first = count++ == 0 ? i : first;
            last = i;
        }
    }
    if (count > 0) {
        gf_buffer_printf(details, "picture: %s different pixel%s, from (%d, %d) to (%d, %d)\n",
                         gf_grouped((uint64_t)count).text, count == 1 ? "" : "s",
                         first % now->width, first / now->width, last % now->width,
                         last / now->width);
    }
    return count;
}

/* Renumbers the golden's pixels in the machine's palette, and draws them beside the still's. */
static bool save_diff(gf_decoded *then, const gf_picture *now, const gf_picture *marks,
                      const gf_palette *palette, const char *path, gf_error *error) {
    uint8_t colours[256] = {0};
    for (int i = 0; i < then->colours.count; i++) {
        while (colours[i] < UINT8_MAX &&
               (colours[i] >= palette->count || palette->rgb[colours[i]] != then->colours.rgb[i])) {
            colours[i]++;
        }
    }
    for (int i = 0; i < now->width * now->height; i++) {
        then->picture.pixels[i] = colours[then->picture.pixels[i]];
    }
    gf_buffer png = {0};
    gf_diff_picture_write(&then->picture, now, marks, palette, &png);
    const bool saved = gf_file_remove(path, error) && gf_file_write(path, &png, error);
    gf_buffer_free(&png);
    return saved;
}

static gf_outcome compare_pictures(gf_decoded *then, const gf_picture *now, const gf_config *config,
                                   const char *diff_path, gf_buffer *details, gf_error *error) {
    if (then->picture.width != now->width || then->picture.height != now->height) {
        gf_error_set(error, "it is %d x %d, and a picture on %s is %d x %d", then->picture.width,
                     then->picture.height, config->region->name, now->width, now->height);
        return GF_CASE_BROKEN;
    }
    gf_palette palette;
    config->machine->default_palette(config->region, &palette);
    gf_picture marks;
    gf_outcome outcome = GF_CASE_BROKEN;
    if (!gf_picture_new(&marks, now->width, now->height)) {
        gf_error_set(error, "out of memory");
    } else if (mark_pixels(then, now, &palette, &marks, details) == 0) {
        outcome = GF_CASE_MATCHES;
    } else if (save_diff(then, now, &marks, &palette, diff_path, error)) {
        outcome = GF_CASE_DIFFERS;
    }
    gf_picture_free(&marks);
    return outcome;
}

gf_outcome gf_compare_picture_golden(const gf_still *still, const gf_buffer *golden,
                                     const char *diff_path, gf_buffer *details, gf_error *error) {
    gf_decoded then;
    gf_picture now = {0};
    gf_outcome outcome = GF_CASE_BROKEN;
    if (gf_image_read(&then, golden->bytes, golden->size, error) &&
        gf_still_picture(still, NULL, &now, error)) {
        outcome = compare_pictures(&then, &now, &still->setup->config, diff_path, details, error);
    }
    gf_picture_free(&now);
    gf_picture_free(&then.picture);
    return outcome;
}
