/* expect.json, the check file of the c64-kb project templates. See README.md here. */
#ifndef GF_EXPECT_EXPECT_H
#define GF_EXPECT_EXPECT_H

#include "base/json.h"

enum { GF_EXPECT_MAX_CHECKS = 20000, GF_METER_CELLS = 20, GF_CELL_SIDE = 8 };
/* Where row 0, column 0 of the text screen begins. */
enum { GF_TEXT_VIC_X = 24, GF_TEXT_LINE = 51 };
/* The border pixel that a verdict reads by default. */
enum { GF_VERDICT_X = 2, GF_VERDICT_Y = 100 };

typedef enum gf_expect_region { GF_EXPECT_PAL, GF_EXPECT_NTSC, GF_EXPECT_REGIONS } gf_expect_region;

/* The format's picture of a region: VICE's screenshot with normal borders. */
typedef struct gf_expect_geometry {
    const char *region, *label;
    int width, height;
    int first_line, lines;
    int frame_cycles;
} gf_expect_geometry;
extern const gf_expect_geometry gf_expect_geometries[GF_EXPECT_REGIONS];

/* In that picture's pixels. */
typedef struct gf_area {
    int x, y, width, height;
} gf_area;

typedef enum gf_expect_type {
    GF_EXPECT_VERDICT,
    GF_EXPECT_PIXEL,
    GF_EXPECT_RECT,
    GF_EXPECT_SPRITE,
    GF_EXPECT_INK,
    GF_EXPECT_TEXT,
    GF_EXPECT_SAME,
    GF_EXPECT_METER,
    GF_EXPECT_TYPES,
} gf_expect_type;

/* One check, with every default filled in. Its texts belong to the gf_expect. */
typedef struct gf_expectation {
    const char *name;
    gf_expect_type type;
    bool applies[GF_EXPECT_REGIONS];
    gf_area area[GF_EXPECT_REGIONS];   /* inside the picture, wherever it applies */
    gf_area search[GF_EXPECT_REGIONS]; /* a sprite's; the default one may reach outside */
    bool has_search;
    int colour;                 /* for ink, the background */
    uint32_t colours;           /* a bit for each that ink may have */
    int min;                    /* of ink's pixels, or of a meter's typical figure */
    int max[GF_EXPECT_REGIONS]; /* of ink's pixels, or of a meter's worst figure */
    bool has_frames;
    int frames;
    const char *text;
    const char *charset_file; /* NULL for the ROM */
    bool lower_case;          /* the ROM's second set */
    const char *unused_key;   /* a key that means nothing to this type, or NULL */
} gf_expectation;

typedef struct gf_expect {
    gf_expectation *checks;
    size_t count;
    json_t *document;
} gf_expect;

bool gf_expect_parse(gf_expect *expect, const void *bytes, size_t size, gf_error *error);
void gf_expect_free(gf_expect *expect);

gf_area gf_area_at_beam(gf_expect_region region, int vic_x, int line, int width, int height);
bool gf_area_contains(gf_area outer, gf_area inner);

#endif
