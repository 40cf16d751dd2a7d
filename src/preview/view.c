#include "preview/view.h"

#include "base/limits.h"
#include "preview/ink.h"

#include <stdio.h>
#include <stdlib.h>

void gf_display_free(gf_display *display) {
    gf_picture_free(&display->canvas);
    free(display->rgb);
    display->rgb = NULL;
}

static bool resize(gf_display *display, int width, int height, gf_error *error) {
    if (display->canvas.width == width && display->canvas.height == height) {
        return true;
    }
    gf_display_free(display);
    display->rgb = calloc((size_t)width * (size_t)height, sizeof *display->rgb);
    if (display->rgb == NULL || !gf_picture_new(&display->canvas, width, height)) {
        gf_display_free(display);
        return gf_error_set(error, "out of memory");
    }
    return true;
}

static uint32_t halfway(uint32_t one, uint32_t other) {
    return (one >> 1 & 0x7F7F7F) + (other >> 1 & 0x7F7F7F);
}

static void develop_picture(gf_display *display, const gf_player *player, const gf_palette *inks) {
    uint32_t through[GF_INK_COUNT - GF_INK_CLEAR][256];
    for (int ink = GF_INK_CLEAR; ink < GF_INK_COUNT; ink++) {
        for (int colour = 0; colour < 256; colour++) {
            const uint32_t rgb =
                colour < player->play.palette.count ? player->play.palette.rgb[colour] : 0;
            through[ink - GF_INK_CLEAR][colour] =
                ink == GF_INK_CLEAR ? rgb : halfway(rgb, inks->rgb[ink]);
        }
    }
    const gf_layout *layout = &display->layout;
    const gf_view *view = layout->region->views;
    for (int y = 0; y < layout->picture.height; y++) {
        const int line = (view->top + y / layout->scale) % (int)layout->region->lines;
        const uint8_t *colours = player->session.still.raster.pixels[line] + view->left;
        int at = (layout->picture.y + y) * display->canvas.width + layout->picture.x;
        for (int x = 0; x < view->width; x++) {
            for (const int end = at + layout->scale; at < end; at++) {
                const uint8_t ink = display->canvas.pixels[at];
                if (ink >= GF_INK_CLEAR) {
                    display->rgb[at] = through[ink - GF_INK_CLEAR][colours[x]];
                }
            }
        }
    }
}

static void develop(gf_display *display, const gf_player *player) {
    gf_palette inks;
    gf_ink_palette(player->play.setup, &inks);
    const uint8_t *pixels = display->canvas.pixels;
    for (int at = 0, end = display->canvas.width * display->canvas.height; at < end; at++) {
        display->rgb[at] = inks.rgb[pixels[at]];
    }
    develop_picture(display, player, &inks);
}

static void draw_messages(gf_display *display, const gf_player *player) {
    const gf_box picture = display->layout.picture;
    char message[2 * sizeof(gf_error)];
    const bool build_failed = player->build_error.message[0] != '\0';
    const bool is_stuck =
        player->play.setup->model->game != NULL && gf_session_stuck(&player->session);
    if (build_failed) {
        snprintf(message, sizeof message, "%s\nThe last good build is on show.",
                 player->build_error.message);
        gf_draw_message_box(display, message, GF_INK_BAD, true);
    }
    if (!build_failed && is_stuck) {
        snprintf(message, sizeof message, "%s\nSave a correction to carry on.",
                 player->session.trace.failure.message);
        gf_draw_message_box(display, message, GF_INK_BAD, true);
    }
    if (display->source[0] != '\0') {
        gf_draw_message_box(display, display->source, GF_INK_FAINT,
                            !build_failed && !is_stuck &&
                                player->pointer_y > picture.y + picture.height / 2);
    }
}

void gf_display_scroll(gf_display *display, const gf_player *player, int rows) {
    int *first = player->shows_state ? &display->first_entry : &display->first_cost;
    *first = display->layout.legend.width > 0 ? GF_MAX(*first + rows, 0) : *first;
}

bool gf_display_draw(gf_display *display, const gf_player *player, int width, int height,
                     gf_error *error) {
    const gf_region *region = player->session.history->setup->config.region;
    const gf_box least = gf_layout_least_size(region);
    width = GF_MAX(width, least.width);
    height = GF_MAX(height, least.height);
    if (!resize(display, width, height, error)) {
        return false;
    }
    const gf_layout *layout = &display->layout;
    display->layout = gf_layout_fit(region, width, height, player->shows_bars);
    display->pointed[0] = display->source[0] = '\0';
    display->wants_writers = false;
    gf_ink_fill(&display->canvas, (gf_box){0, 0, width, height}, GF_INK_PAPER);
    gf_ink_fill(&display->canvas, layout->picture, GF_INK_CLEAR);
    gf_draw_cells(display, player);
    if (layout->bars.width > 0) {
        gf_draw_bars(display, player);
    }
    if (layout->legend.width > 0) {
        (player->shows_state ? gf_draw_state : gf_draw_legend)(display, player);
        gf_draw_graph(display, player);
    }
    gf_draw_status(display, player);
    draw_messages(display, player);
    if (player->shows_help) {
        gf_draw_help(display);
    }
    develop(display, player);
    return true;
}
