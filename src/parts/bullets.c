#include <goldframe/bullets.h>

enum { GLYPH_ROWS = 8, CODES = 256 };

static void spend(gf_system *system, const gf_bullets_desc *desc, gf_bullets_work work) {
    if (desc->costs != NULL) {
        GF_SPEND(system, desc->costs[work]);
    }
}

static int places_across(const gf_bullet_kind *kind) {
    return kind->multicolour ? 4 : 8;
}

static bool check_kind(gf_system *system, const gf_bullet_kind *kind) {
    if (kind->bands == 0 || GLYPH_ROWS % kind->bands != 0 || kind->height == 0 ||
        kind->top + kind->height > GLYPH_ROWS / kind->bands) {
        GF_FAIL_(system, "a bullet needs 1, 2, 4 or 8 bands, and rows that fit in one of them");
        return false;
    }
    if (kind->stock_code + places_across(kind) * kind->bands > CODES) {
        GF_FAIL_(system, "the stock glyphs from code %u run past code 255", kind->stock_code);
        return false;
    }
    return true;
}

static uint16_t glyph_row(const gf_bullets_desc *desc, int code, int row) {
    return (uint16_t)(desc->charset + code * GLYPH_ROWS + row);
}

/* One row of a stock glyph, which is counted from the kind's first. */
static uint8_t shot_row(const gf_bullet_kind *kind, int stock, int row) {
    const int top = stock % kind->bands * (GLYPH_ROWS / kind->bands) + kind->top;
    const int place = stock / kind->bands;
    if (row < top || row >= top + kind->height) {
        return 0;
    }
    return (uint8_t)(kind->multicolour ? 0xC0 >> 2 * place : 0x80 >> place);
}

void gf_bullets_make_glyphs(gf_system *system, const gf_bullets_desc *desc,
                            const gf_bullet_kind *kind) {
    if (!check_kind(system, kind)) {
        return;
    }
    for (int stock = 0; stock < places_across(kind) * kind->bands; stock++) {
        for (int row = 0; row < GLYPH_ROWS; row++) {
            GF_STORE(system, glyph_row(desc, kind->stock_code + stock, row),
                     shot_row(kind, stock, row));
        }
    }
}

/* The code that shows the bullet over a cell that holds `under`. */
static uint8_t code_over(gf_system *system, const gf_bullets_desc *desc, const gf_bullet *bullet,
                         uint8_t under) {
    const gf_bullet_kind *kind = bullet->kind;
    const int band = bullet->y % GLYPH_ROWS * kind->bands / GLYPH_ROWS;
    const int stock = bullet->x % places_across(kind) * kind->bands + band;
    if (under == desc->blank_code) {
        return (uint8_t)(kind->stock_code + stock);
    }
    const uint8_t code = (uint8_t)(kind->slot_code + bullet->slot);
    spend(system, desc, GF_BULLETS_MERGE);
    for (int row = 0; row < GLYPH_ROWS; row++) {
        GF_STORE(system, glyph_row(desc, code, row),
                 GF_LOAD(system, glyph_row(desc, under, row)) | shot_row(kind, stock, row));
    }
    return code;
}

bool gf_bullets_draw(gf_system *system, const gf_bullets_desc *desc, gf_bullets *bullets,
                     uint16_t screen, const gf_bullet *bullet) {
    const int across = places_across(bullet->kind);
    if (!check_kind(system, bullet->kind) || bullet->x < 0 || bullet->y < 0 ||
        bullet->x >= GF_C64_COLUMNS * across || bullet->y >= GF_C64_ROWS * GLYPH_ROWS) {
        return false;
    }
    if (bullet->kind->slot_code + bullet->slot >= CODES) {
        GF_FAIL_(system, "the glyph of bullet slot %u would be past code 255", bullet->slot);
        return false;
    }
    if (bullets->count == GF_MAX_BULLETS) {
        GF_FAIL_(system, "more than %d bullets were drawn without a restore", GF_MAX_BULLETS);
        return false;
    }
    spend(system, desc, GF_BULLETS_DRAW);
    const uint16_t address =
        (uint16_t)(screen + bullet->y / GLYPH_ROWS * GF_C64_COLUMNS + bullet->x / across);
    const uint8_t under = GF_LOAD(system, address);
    gf_covered_cell *cell = &bullets->covered[bullets->count++];
    cell->address = address;
    cell->code = under;
    GF_STORE(system, address, code_over(system, desc, bullet, under));
    return true;
}

void gf_bullets_restore(gf_system *system, const gf_bullets_desc *desc, gf_bullets *bullets) {
    while (bullets->count > 0) {
        const gf_covered_cell *cell = &bullets->covered[--bullets->count];
        spend(system, desc, GF_BULLETS_RESTORE);
        GF_STORE(system, cell->address, cell->code);
    }
}
