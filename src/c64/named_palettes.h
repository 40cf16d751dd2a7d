/* The well-known C64 palettes, and what VICE does to one on its way into a screenshot. */
#ifndef GF_C64_NAMED_PALETTES_H
#define GF_C64_NAMED_PALETTES_H

#include "machine/picture.h"

/* Each as its .vpl file has it, under the name that VICE gives it. One that is called NAME.MORE is
 * another form of NAME. False past the last. */
bool gf_c64_named_palette(unsigned index, gf_palette *palette);
/* A monochrome monitor's has only shades, and the same for several colours. */
bool gf_c64_palette_is_monochrome(const gf_palette *file);

/* The ways in which a screenshot can show a palette file, the first being the file's own colours.
 * The others are VICE's, by version and region, to within GF_C64_RENDERING_ERROR in each channel.
 */
enum { GF_C64_RENDERINGS = 5, GF_C64_RENDERING_ERROR = 2 };
void gf_c64_render_palette(const gf_palette *file, unsigned index, gf_palette *shown);
/* Whether that is the file's own colours, or the way of a VICE that comes with that named palette.
 */
bool gf_c64_rendering_is_usual(unsigned palette, unsigned index);

#endif
