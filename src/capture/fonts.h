/* The character ROMs that a capture may show. */
#ifndef GF_CAPTURE_FONTS_H
#define GF_CAPTURE_FONTS_H

#include "machine/system.h"
#include "platform/files.h"

enum { GF_MAX_FONTS = 6 };

typedef struct gf_font {
    const char *name; /* "--chargen", "C64_CHARGEN", "VICE", "open-roms" or "built-in" */
    gf_path path;     /* "" for the built-in one */
    uint8_t glyphs[GF_CHARGEN_SIZE];
} gf_font;

/* No two have the same glyphs. */
typedef struct gf_fonts {
    int count;
    bool chosen; /* the one font is the user's choice */
    gf_font font[GF_MAX_FONTS];
} gf_fonts;

/* The file `chargen` unless that is NULL; else the one in C64_CHARGEN; else gf_fonts_installed. */
bool gf_fonts_find(gf_fonts *fonts, const char *chargen, gf_error *error);
/* Those of an installed VICE and open-roms, then ours. */
void gf_fonts_installed(gf_fonts *fonts);

#endif
