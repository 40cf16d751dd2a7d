/* Bullets made of characters, which need no sprites. A bullet over scenery gets a glyph of its own,
 * with the two merged, and a log remembers what to put back. For the host and Oscar64. */
#ifndef GOLDFRAME_BULLETS_H
#define GOLDFRAME_BULLETS_H

#include <goldframe/target.h>

enum { GF_MAX_BULLETS = 64 };

/* A bullet is one pixel wide, or one pair with the bits 11 in multicolour. */
typedef struct gf_bullet_kind {
    bool multicolour;
    /* A cell is cut into 1, 2, 4 or 8 bands, and the bullet is drawn in the one that holds its y:
     * `height` rows, from row `top` of that band. */
    uint8_t bands, top, height;
    /* The glyphs of the bullet alone: stock_code + bands * (x in the cell) + band. */
    uint8_t stock_code;
    /* The merged glyphs: slot_code + slot. */
    uint8_t slot_code;
} gf_bullet_kind;

typedef enum gf_bullets_work {
    GF_BULLETS_DRAW,    /* any bullet */
    GF_BULLETS_MERGE,   /* and more for one over scenery */
    GF_BULLETS_RESTORE, /* a cell */
    GF_BULLETS_WORK_COUNT
} gf_bullets_work;

typedef struct gf_bullets_desc {
    uint16_t charset;   /* its address, in RAM */
    uint8_t blank_code; /* whose glyph is empty, so that there is nothing to merge */
    /* The named cost of each gf_bullets_work. Without them it takes no time. */
    const uint8_t *costs;
} gf_bullets_desc;

typedef struct gf_covered_cell {
    uint16_t address;
    uint8_t code;
} gf_covered_cell;

/* The log: part of a model's state. Zeroed, nothing is drawn. */
typedef struct gf_bullets {
    uint8_t count;
    gf_covered_cell covered[GF_MAX_BULLETS]; /* oldest first */
} gf_bullets;

typedef struct gf_bullet {
    const gf_bullet_kind *kind;
    uint8_t slot; /* no two of a kind may share one between restores */
    /* From the screen's first cell, before any fine scroll; x counts pairs in multicolour. */
    int x, y;
} gf_bullet;

/* Stores a kind's stock glyphs, once, and takes no time. */
void gf_bullets_make_glyphs(gf_system *system, const gf_bullets_desc *desc,
                            const gf_bullet_kind *kind);
/* Draws on the screen at that address. False, drawing nothing, if the bullet is off the screen. */
bool gf_bullets_draw(gf_system *system, const gf_bullets_desc *desc, gf_bullets *bullets,
                     uint16_t screen, const gf_bullet *bullet);
/* Puts every covered cell back, newest first, so bullets that share a cell leave nothing behind. */
void gf_bullets_restore(gf_system *system, const gf_bullets_desc *desc, gf_bullets *bullets);

#endif
