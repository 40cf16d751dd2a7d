/* The tick is drawn on each region in two test fonts, one the inverse of the other. What stays the
 * same in all four pictures holds in any font. A cell that shows a test glyph and then its inverse
 * is a character, whatever the scrolling, splits and character sets that put it there. */
#include "expect/expect_pin.h"

#include "base/limits.h"
#include "c64/colours.h"
#include "estimates/spread_report.h"
#include "expect/expect_shot.h"

#include <goldframe/c64.h>

#include <stdlib.h>
#include <string.h>

enum { SIDE = GF_CELL_SIDE, COLUMNS = GF_C64_COLUMNS, ROWS = GF_C64_ROWS, HEIGHT = ROWS * SIDE };
enum { FONTS = 2, SPACE = 0x20, SHIFTED_SPACE = 0x60, REVERSED = 0x80, NO_BLOCK = -1 };

typedef enum trust { TRUSTED, NEAR_READOUT, UNTRUSTED } trust;

/* Here a place is a column, and y in pixels from the top of the text screen. */
typedef struct pinner {
    uint8_t font[GF_CHARGEN_SIZE];
    gf_shot shots[GF_EXPECT_REGIONS][FONTS];
    uint8_t trust[HEIGHT][COLUMNS];
    int blocks[ROWS][COLUMNS]; /* the one colour of a cell that is still to be pinned */
    gf_still still;
    gf_doubt doubt;
    json_t *checks;
    bool verdict_in_doubt, failed;
} pinner;

/* Sparse noise, except for the spaces and full blocks that every font has. */
static void make_font(uint8_t *font, uint8_t inversion) {
    uint32_t noise = 1;
    for (int i = 0; i < GF_CHARGEN_SIZE; i++) {
        const int code = i / SIDE % GF_CHARSET_GLYPHS;
        noise = noise * 1664525U + 1013904223U;
        if (code >= REVERSED) {
            font[i] = (uint8_t)~font[i - REVERSED * SIDE];
        } else if (code == SPACE || code == SHIFTED_SPACE) {
            font[i] = 0;
        } else {
            font[i] = (uint8_t)(((noise >> 24 & 0x2A) | (i % 2 ? 0x01 : 0x10)) ^ inversion);
        }
    }
}

static void distrust(pinner *p, int y, int first_column, int columns, trust level) {
    const int end = y >= 0 && y < HEIGHT ? GF_MIN(first_column + columns, COLUMNS) : 0;
    for (int column = first_column; column < end; column++) {
        p->trust[y][column] = (uint8_t)GF_MAX(p->trust[y][column], (uint8_t)level);
    }
}

/* A split may scroll the readout's row otherwise than the registers now say. At any YSCROLL its
 * characters, and none of their neighbours, cross the line 4 below the row's usual top. */
static void distrust_readout(pinner *p, const gf_readout *readout) {
    const gf_view *view = p->still.setup->config.region->views;
    const int usual_left = view->left + gf_area_at_beam(0, GF_TEXT_VIC_X, 0, 1, 1).x;
    const bool scrolled = p->still.screen.row[0].left != usual_left;
    for (int dy = -3; dy < 4 + SIDE; dy++) {
        distrust(p, readout->row * SIDE + dy, readout->column, readout->digits + scrolled,
                 dy == 4 ? UNTRUSTED : NEAR_READOUT);
    }
}

static void distrust_uncertain(pinner *p) {
    for (unsigned i = 0; i < 32; i++) {
        if (p->still.readouts_shown >> i & 1) {
            distrust_readout(p, &p->still.setup->model->readouts[i]);
        }
    }
    for (int y = 0; y < HEIGHT; y++) {
        const gf_doubt *doubt = &p->still.raster.doubts[GF_TEXT_LINE + y];
        if (doubt->what != NULL) {
            distrust(p, y, 0, COLUMNS, UNTRUSTED);
            p->doubt = p->doubt.what != NULL ? p->doubt : *doubt;
        }
    }
}

static bool distrust_spread(pinner *p, gf_error *error) {
    gf_spread *spread = gf_spread_new(p->still.setup, GF_OF_PIXELS, GF_FIND_MOST, error);
    const bool found = spread != NULL && gf_spread_find(spread, &p->still, error);
    if (found && !gf_spread_is_empty(spread)) {
        const gf_view *view = p->still.setup->config.region->views;
        const int left = view->left + gf_area_at_beam(0, GF_TEXT_VIC_X, 0, 1, 1).x;
        const bool everything = spread->failure.message[0] != '\0';
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < COLUMNS * SIDE; x++) {
                if (everything || spread->pixels.colours[GF_TEXT_LINE + y][left + x] != 0) {
                    distrust(p, y, x / SIDE, 1, UNTRUSTED);
                }
            }
        }
        const int line = view->top + GF_VERDICT_Y;
        p->verdict_in_doubt |=
            everything || spread->pixels.colours[line][view->left + GF_VERDICT_X] != 0;
        p->doubt = p->doubt.what != NULL ? p->doubt : gf_spread_doubt(spread);
    }
    gf_spread_free(spread);
    return found;
}

static bool draw(pinner *p, const gf_setup *given, gf_expect_region region, int font, uint32_t tick,
                 gf_error *error) {
    gf_setup *setup = gf_setup_copy(given, error);
    if (setup == NULL) {
        return false;
    }
    make_font(setup->config.chargen, font == 0 ? 0 : 0xFF);
    gf_picture picture = {0};
    const bool drawn = gf_setup_region(setup, gf_expect_geometries[region].region, error) &&
                       gf_still_of(&p->still, setup, (gf_moment){GF_AT_TICK, tick}, true, error) &&
                       gf_still_picture(&p->still, NULL, &picture, error) &&
                       distrust_spread(p, error);
    if (drawn) {
        gf_shot_fill(&p->shots[region][font], region, &picture, setup->config.region->views);
        distrust_uncertain(p);
    }
    gf_picture_free(&picture);
    gf_setup_release(setup);
    return drawn;
}

static gf_area cell_area(gf_expect_region region, int column, int y) {
    return gf_area_at_beam(region, GF_TEXT_VIC_X + column * SIDE, GF_TEXT_LINE + y, SIDE, SIDE);
}

/* A cell's pixels in both fonts. */
typedef struct sample {
    uint8_t pixels[FONTS][SIDE * SIDE];
    gf_cell cell; /* in the first font */
    bool font_free;
} sample;

/* False if the cell differs by region, or has a line that is trusted less than `worst`. */
static bool take_sample(const pinner *p, int column, int y, trust worst, sample *taken) {
    const gf_area pal = cell_area(GF_EXPECT_PAL, column, y);
    const gf_area ntsc = cell_area(GF_EXPECT_NTSC, column, y);
    for (int i = 0; i < FONTS * SIDE; i++) {
        const int font = i / SIDE;
        const int line = i % SIDE;
        const uint8_t *pixels = &p->shots[GF_EXPECT_PAL][font].pixels[pal.y + line][pal.x];
        if (p->trust[y + line][column] > worst ||
            memcmp(pixels, &p->shots[GF_EXPECT_NTSC][font].pixels[ntsc.y + line][ntsc.x], SIDE) !=
                0) {
            return false;
        }
        memcpy(&taken->pixels[font][line * SIDE], pixels, SIDE);
    }
    taken->cell = gf_shot_cell(&p->shots[GF_EXPECT_PAL][0], pal.x, pal.y);
    taken->font_free = memcmp(taken->pixels[0], taken->pixels[1], sizeof taken->pixels[0]) == 0;
    return true;
}

typedef struct glyph {
    enum { NOT_A_GLYPH, BLANK, FROM_ROM } kind;
    char character; /* or 0 if the format has none for it */
    bool lower_case;
    uint8_t paper, ink;
} glyph;

static glyph find_glyph(const pinner *p, int column, int y) {
    sample s;
    if (!take_sample(p, column, y, NEAR_READOUT, &s)) {
        return (glyph){NOT_A_GLYPH, 0, false, 0, 0};
    }
    glyph found = {NOT_A_GLYPH, ' ', false, s.cell.paper, 0};
    if (s.font_free) {
        found.kind = s.cell.blank ? BLANK : NOT_A_GLYPH;
        return found;
    }
    found.ink = s.pixels[0][0] == found.paper ? s.pixels[1][0] : s.pixels[0][0];
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (GF_MIN(s.pixels[0][i], s.pixels[1][i]) != GF_MIN(found.paper, found.ink) ||
            GF_MAX(s.pixels[0][i], s.pixels[1][i]) != GF_MAX(found.paper, found.ink)) {
            return found;
        }
    }
    int code = gf_cell_code(&s.cell, p->font);
    found.lower_case = code == GF_NO_GLYPH;
    if (found.lower_case) {
        code = gf_cell_code(&s.cell, p->font + GF_CHARSET_SIZE);
    }
    /* open-roms leaves '#' blank. */
    found.kind = code == GF_NO_GLYPH || code == '#' || s.cell.blank ? NOT_A_GLYPH : FROM_ROM;
    found.character = (char)(gf_code_character(code) != '?' ? gf_code_character(code) : 0);
    return found;
}

static json_t *add_check(pinner *p, json_t *check) {
    const bool added = json_array_append_new(p->checks, check) == 0;
    p->failed |= !added;
    return added ? check : NULL;
}

static void add_key(pinner *p, json_t *check, const char *key, json_t *value) {
    p->failed |= json_object_set_new(check, key, value) != 0;
}

/* The area's x and width are in columns. */
static json_t *add_area_check(pinner *p, const char *type, const char *what, gf_area area) {
    return add_check(
        p, json_pack("{s:o, s:s, s:i, s:i, s:i, s:i}", "name",
                     json_sprintf("%s at row %d, column %d", what, area.y / SIDE, area.x), "type",
                     type, "vic_x", GF_TEXT_VIC_X + area.x * SIDE, "line", GF_TEXT_LINE + area.y,
                     "width", area.width * SIDE, "height", area.height));
}

static json_t *add_ink(pinner *p, const char *what, gf_area area, int paper, int min,
                       uint32_t colours) {
    json_t *list = json_array();
    for (int colour = 0; colour < GF_C64_COLOURS; colour++) {
        if (colour != paper && colours >> colour & 1) {
            p->failed |= json_array_append_new(list, json_integer(colour)) != 0;
        }
    }
    json_t *check = add_area_check(p, "ink", what, area);
    add_key(p, check, "background", json_integer(paper));
    add_key(p, check, "colours", list);
    add_key(p, check, "min", json_integer(min));
    return check;
}

static void add_text(pinner *p, const char *text, int column, int y, bool lower_case) {
    json_t *check =
        add_check(p, json_pack("{s:o, s:s, s:i, s:i, s:s}", "name",
                               json_sprintf("text at row %d, column %d", y / SIDE, column), "type",
                               "text", "row", y / SIDE, "col", column, "text", text));
    if (y % SIDE != 0) {
        add_key(p, check, "dy", json_integer(y % SIDE));
    }
    if (lower_case) {
        add_key(p, check, "charset", json_string("rom-lower"));
    }
}

static bool look_alike(glyph a, glyph b) {
    return b.kind == FROM_ROM && a.paper == b.paper && a.ink == b.ink &&
           a.lower_case == b.lower_case && (a.character == 0) == (b.character == 0);
}

/* Pins the words, or the graphic characters, that begin here. Returns the column after them. */
static int pin_run(pinner *p, const glyph *line, int first, int y) {
    const glyph lead = line[first];
    char text[COLUMNS + 1] = "";
    int end = first;
    while (end < COLUMNS && (look_alike(lead, line[end]) ||
                             (line[end].kind == BLANK && line[end].paper == lead.paper &&
                              end + 1 < COLUMNS && look_alike(lead, line[end + 1])))) {
        text[end - first] = line[end].character;
        end++;
    }
    if (lead.character != 0) {
        add_text(p, text, first, y, lead.lower_case);
    }
    add_ink(p, lead.character != 0 ? "colour of the text" : "graphic characters",
            (gf_area){first, y, end - first, SIDE}, lead.paper, 1, 1U << lead.ink);
    return end;
}

static void pin_characters(pinner *p) {
    for (int y = 0; y + SIDE <= HEIGHT; y++) {
        glyph line[COLUMNS];
        for (int column = 0; column < COLUMNS; column++) {
            line[column] = find_glyph(p, column, y);
        }
        for (int column = 0; column < COLUMNS;) {
            column = line[column].kind == FROM_ROM ? pin_run(p, line, column, y) : column + 1;
        }
    }
}

/* The format cannot name a shape, so a sprite or a custom glyph is pinned by its amount of ink. */
static void pin_drawing(pinner *p, const sample *s, int column, int row) {
    uint32_t colours = 0;
    int ink = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        colours |= 1U << s->pixels[0][i];
        ink += s->pixels[0][i] != s->cell.paper;
    }
    const gf_area area = {column, row * SIDE, 1, SIDE};
    add_key(p, add_ink(p, "drawing", area, s->cell.paper, ink, colours), "max", json_integer(ink));
}

static int block_width(const pinner *p, int row, int column, int colour) {
    int end = column;
    while (row < ROWS && end < COLUMNS && p->blocks[row][end] == colour) {
        end++;
    }
    return end - column;
}

static void pin_block(pinner *p, int row, int column) {
    const int colour = p->blocks[row][column];
    gf_area area = {column, row * SIDE, block_width(p, row, column, colour), 0};
    for (; block_width(p, row, column, colour) >= area.width; row++, area.height += SIDE) {
        for (int i = 0; i < area.width; i++) {
            p->blocks[row][column + i] = NO_BLOCK;
        }
    }
    add_key(p, add_area_check(p, "rect", gf_c64_colour_names[colour], area), "colour",
            json_integer(colour));
}

static void pin_cells(pinner *p) {
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        sample s;
        const bool certain =
            take_sample(p, i % COLUMNS, i / COLUMNS * SIDE, TRUSTED, &s) && s.font_free;
        p->blocks[i / COLUMNS][i % COLUMNS] = certain && s.cell.blank ? s.cell.paper : NO_BLOCK;
        if (certain && !s.cell.blank) {
            pin_drawing(p, &s, i % COLUMNS, i / COLUMNS);
        }
    }
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        if (p->blocks[i / COLUMNS][i % COLUMNS] != NO_BLOCK) {
            pin_block(p, i / COLUMNS, i % COLUMNS);
        }
    }
}

static bool pin_verdict(pinner *p) {
    for (int region = 0; region < GF_EXPECT_REGIONS; region++) {
        if (p->shots[region][0].pixels[GF_VERDICT_Y][GF_VERDICT_X] != GF_GREEN) {
            return false;
        }
    }
    add_check(p, json_pack("{s:s, s:s}", "name", "the program's verdict", "type", "verdict"));
    return true;
}

static bool write_checks(pinner *p, gf_buffer *text, gf_error *error) {
    const bool has_verdict = !p->verdict_in_doubt && pin_verdict(p);
    pin_characters(p);
    pin_cells(p);
    if (json_array_size(p->checks) == 0) {
        return gf_error_set(error, "nothing on screen is certain and the same on PAL and NTSC");
    }
    gf_json_write(json_pack("{s:b, s:O}", "mid_run", !has_verdict, "checks", p->checks), text);
    text->failed |= p->failed;
    return true;
}

bool gf_expect_pin(const gf_setup *setup, uint32_t tick, gf_buffer *text, gf_doubt *doubt,
                   gf_error *error) {
    if (setup->config.machine != &gf_c64) {
        return gf_error_set(error, "expect.json describes a C64, and %s runs on the %s",
                            setup->model->name, setup->config.machine->title);
    }
    pinner *p = calloc(1, sizeof *p);
    if (p == NULL) {
        return gf_error_set(error, "out of memory");
    }
    make_font(p->font, 0);
    p->checks = json_array();
    bool pinned = true;
    for (unsigned i = 0; pinned && i < GF_EXPECT_REGIONS * FONTS; i++) {
        pinned = draw(p, setup, i / FONTS, i % FONTS, tick, error);
    }
    pinned = pinned && write_checks(p, text, error);
    *doubt = p->doubt;
    json_decref(p->checks);
    free(p);
    return pinned;
}
