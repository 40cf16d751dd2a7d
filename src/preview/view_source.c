/* For a C program: the lines of source behind the cell or the sprite under the pointer. */
#include "base/limits.h"
#include "c64/vic.h"
#include "platform/files.h"
#include "preview/display.h"
#include "runtime/entry.h"

#include <goldframe/c64.h>
#include <stdio.h>
#include <string.h>

enum { SPRITE_WIDTH = 24, SPRITE_HEIGHT = 21, LEFTMOST_SPRITE_X = 24, VIC = 0xD000 };

gf_site_name gf_name_site(const gf_player *player, gf_site site) {
    const char *path = player->play.setup->model->game->image->files[GF_SITE_FILE(site)].path;
    gf_site_name name;
    snprintf(name.text, sizeof name.text, "%.60s:%u", gf_path_name(path), GF_SITE_LINE(site));
    return name;
}

static unsigned vic_register(const gf_screen *screen, unsigned index) {
    char name[8];
    snprintf(name, sizeof name, "%04x", (uint16_t)(VIC + index));
    return gf_screen_register(screen, name)->value;
}

/* On the raster. */
static gf_box sprite_box(const gf_screen *screen, unsigned sprite) {
    const unsigned x = vic_register(screen, 2 * sprite) |
                       (vic_register(screen, VIC_SPRITE_X_HIGH) >> sprite & 1) << 8;
    return (gf_box){(int)x - LEFTMOST_SPRITE_X + VIC_TEXT_X,
                    (int)vic_register(screen, 2 * sprite + 1) + 1,
                    SPRITE_WIDTH << (vic_register(screen, VIC_EXPAND_X) >> sprite & 1),
                    SPRITE_HEIGHT << (vic_register(screen, VIC_EXPAND_Y) >> sprite & 1)};
}

int gf_sprite_at(const gf_screen *screen, int x, int line, gf_box *box) {
    for (unsigned sprite = 0; sprite < GF_C64_SPRITES; sprite++) {
        *box = sprite_box(screen, sprite);
        if (vic_register(screen, VIC_SPRITE_ENABLE) >> sprite & 1 && gf_box_holds(*box, x, line)) {
            return (int)sprite;
        }
    }
    return -1;
}

/* Nothing if the file is not what was built. */
static void quote_line(const gf_player *player, gf_site site, gf_buffer *text) {
    const gf_image *image = player->play.setup->model->game->image;
    gf_buffer source = {0};
    gf_lines lines;
    gf_text line;
    gf_error ignored;
    const bool is_read = !player->building && player->build_error.message[0] == '\0' &&
                         gf_file_read(image->files[GF_SITE_FILE(site)].path, &source, &ignored) &&
                         gf_lines_open(&lines, source.bytes, source.size, &ignored);
    while (is_read && gf_lines_next(&lines, &line)) {
        if (lines.number == GF_SITE_LINE(site)) {
            gf_buffer_puts(text, "\n ");
            for (gf_text word; gf_text_next_word(&line, "", &word);) {
                gf_buffer_printf(text, " %.*s", GF_TEXT_ARGS(word));
            }
        }
    }
    gf_buffer_free(&source);
}

static void add_writer(gf_display *display, const gf_player *player, const char *what,
                       uint32_t address, unsigned count) {
    gf_writer writer;
    gf_buffer answer = {0};
    if (!gf_writers_find(&player->session.writers, address, count, &writer)) {
        display->wants_writers = true;
        gf_buffer_puts(&answer, "searching");
    } else if (writer.time == 0) {
        gf_buffer_puts(&answer, "as at the start");
    } else if (writer.site == 0) {
        gf_buffer_printf(&answer, "the KERNAL, in tick %u", writer.tick);
    } else {
        gf_buffer_printf(&answer, "%s, in tick %u", gf_name_site(player, writer.site).text,
                         writer.tick);
        quote_line(player, writer.site, &answer);
    }
    const size_t used = strlen(display->source);
    snprintf(display->source + used, sizeof display->source - used, "%s: %.200s\n", what,
             gf_buffer_text(&answer));
    gf_buffer_free(&answer);
}

static void add_cell_writers(gf_display *display, const gf_player *player, const gf_screen *screen,
                             uint32_t cell) {
    const uint32_t matrix = screen->row[0].address;
    if (!screen->row[0].is_text) {
        const uint32_t bitmap = (matrix & 0xC000) | (vic_register(screen, VIC_MEMORY) & 8) << 10;
        add_writer(display, player, "Pixels", bitmap + 8 * cell, 8);
    }
    add_writer(display, player, screen->row[0].is_text ? "Code" : "Byte", matrix + cell, 1);
    add_writer(display, player, "Colour", GF_IN_IO + GF_C64_COLOUR_RAM + cell, 1);
}

void gf_describe_writers(gf_display *display, const gf_player *player, const gf_screen *screen,
                         int cell, int sprite) {
    if (cell < 0 && sprite < 0) {
        return;
    }
    if (sprite < 0) {
        add_cell_writers(display, player, screen, (uint32_t)cell);
        return;
    }
    const uint32_t number = (uint32_t)sprite;
    const uint32_t pointers = screen->row[0].address + GF_C64_SPRITE_POINTERS;
    snprintf(display->source, sizeof display->source, "Sprite %d\n", sprite);
    add_writer(display, player, "Place", GF_IN_IO + VIC + 2 * number, 2);
    add_writer(display, player, "Shape", pointers + number, 1);
    add_writer(display, player, "Colour", GF_IN_IO + VIC + VIC_SPRITE_COLOUR + number, 1);
}
