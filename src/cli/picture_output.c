#include "cli/picture_output.h"

#include "cli/progress.h"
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

bool gf_warn_of_picture(const gf_raster *raster, const gf_picture_style *style,
                        const gf_doubt *of_run) {
    gf_doubt_group groups[GF_MAX_DOUBT_GROUPS];
    const int count = gf_raster_doubts(raster, (int)style->region->lines, style->view, groups);
    bool run_adds = of_run != NULL && of_run->what != NULL;
    gf_buffer text = {0};
    for (int i = 0; i < count; i++) {
        gf_doubt_group_print(&groups[i], &text);
        run_adds = run_adds && groups[i].first->what != of_run->what;
    }
    fputs(gf_buffer_text(&text), stderr);
    gf_buffer_free(&text);
    gf_warn_of_doubt(run_adds ? of_run : NULL);
    return count > 0 || run_adds;
}
