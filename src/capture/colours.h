/* Which of a machine's colours each colour of a screenshot stands for. */
#ifndef GF_CAPTURE_COLOURS_H
#define GF_CAPTURE_COLOURS_H

#include "capture/colour_match.h"

/* `palette` is a name or a file as for --palette, or NULL; the match may keep it. Colours that are
 * missing from a given or recognised palette are read as GF_NO_COLOUR. False if no palette is
 * plausible. */
bool gf_colours_match(gf_colour_match *match, const gf_machine *machine, const gf_palette *used,
                      const char *palette, gf_error *error);

#endif
