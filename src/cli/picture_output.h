/* What dump and render share: the choice of borders and colours, and a raster as a PNG. */
#ifndef GF_CLI_PICTURE_OUTPUT_H
#define GF_CLI_PICTURE_OUTPUT_H

#include "cli/shared_flags.h"

#define GF_BORDERS_FLAG \
    { "borders", "MODE", "normal (default), full, debug or none, as in VICE", 0 }

typedef struct gf_picture_style {
    const gf_region *region;
    const gf_view *view;
    gf_palette palette;
} gf_picture_style;

/* Reads --borders and --palette. */
bool gf_args_picture_style(const gf_args *args, const gf_config *config, gf_picture_style *style,
                           gf_error *error);
void gf_raster_write_png(const gf_raster *raster, const gf_picture_style *style, gf_buffer *png);
/* Warns of each doubt about what the picture shows, and of `of_run`, if that is another and not
 * NULL. Returns whether there was any. */
bool gf_warn_of_picture(const gf_raster *raster, const gf_picture_style *style,
                        const gf_doubt *of_run);

#endif
