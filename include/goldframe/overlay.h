/* Draws a playfield in text mode, and one piece over it: each tick repaints the cells that the
 * piece covered and draws it again, instead of painting the field. Builds for both targets. */
#ifndef GOLDFRAME_OVERLAY_H
#define GOLDFRAME_OVERLAY_H

#include <goldframe/playfield.h>

typedef struct gf_tile {
    uint8_t code, colour;
} gf_tile;

typedef enum gf_pass { GF_PASS_PAINT, GF_PASS_ERASE, GF_PASS_DRAW, GF_PASS_COUNT } gf_pass;

/* Stores one cell whose first character is `offset` bytes into the screen. */
typedef void gf_cell_writer(gf_system *system, gf_pass pass, uint16_t offset, const gf_tile *tile);

/* The whole field must lie on the screen. */
typedef struct gf_layout {
    uint16_t screen;      /* its address */
    uint8_t row, column;  /* of the field's top left corner */
    uint8_t cell_width;   /* in characters */
    const gf_tile *tiles; /* indexed by tile */
    /* The named cost of one cell in each pass, spent before its stores. */
    uint8_t cell_costs[GF_PASS_COUNT];
    /* Optional: does the spending and storing instead, to follow a real program to the cycle. */
    gf_cell_writer *write_cell;
    /* Optional, indexed by tile: another code for a cell's last character, such as a right edge. */
    const uint8_t *last_codes;
} gf_layout;

/* The piece that is on screen. Zeroed, there is none. */
typedef struct gf_overlay {
    gf_piece drawn;
} gf_overlay;

void gf_overlay_paint_row(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                          uint8_t y);
/* Stores one colour across a row and leaves its codes, as for a flash. It spends nothing. */
void gf_overlay_tint_row(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                         uint8_t y, uint8_t colour);
/* Repaints the cells drawn last time from the field. */
void gf_overlay_erase(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                      gf_overlay *overlay);
/* Draws those of the piece's cells that are inside the field. */
void gf_overlay_draw(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                     gf_overlay *overlay, const gf_piece *piece);
/* The same result as erasing and drawing, but it draws first and then erases only the cells left
 * behind, so the beam never finds the piece missing. */
void gf_overlay_move(gf_system *system, const gf_layout *layout, const gf_playfield *field,
                     gf_overlay *overlay, const gf_piece *piece);
/* Says that nothing needs erasing, as after a full paint. */
void gf_overlay_forget(gf_overlay *overlay);

#endif
