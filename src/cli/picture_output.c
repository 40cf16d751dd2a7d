#include "cli/picture_output.h"

#include "image/png_write.h"

bool gf_args_picture_style(const gf_args *args, const gf_config *config, gf_picture_style *style,
                           gf_error *error) {
    const char *name = gf_arg(args, "borders");
    char known[128] = "";
    style->region = config->region;
    for (style->view = config->region->views; style->view->name != NULL; style->view++) {
        if (name == NULL || gf_text_is(gf_text_of(name), style->view->name)) {
            return gf_args_palette(args, config, &style->palette, error);
        }
        gf_list_append(known, sizeof known, style->view->name);
    }
    return gf_error_set(error, "--borders: the %s has no '%s'; it has: %s", config->machine->title,
                        name, known);
}

void gf_raster_write_png(const gf_raster *raster, const gf_picture_style *style, gf_buffer *png) {
    gf_picture picture;
    if (!gf_picture_new(&picture, style->view->width, style->view->height)) {
        png->failed = true;
        return;
    }
    gf_raster_crop(raster, (int)style->region->lines, style->view, &picture);
    gf_png_write(&picture, &style->palette, png);
    gf_picture_free(&picture);
}

const gf_doubt *gf_picture_doubt(const gf_raster *raster, const gf_picture_style *style) {
    return gf_raster_doubt(raster, (int)style->region->lines, style->view);
}
