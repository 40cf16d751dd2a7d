/* What a unit test can ask of a run, for any test framework; goldframe/check.h has them for Check.
 * Each returns false with a sentence that says what was found instead. */
#ifndef GOLDFRAME_ASSERTIONS_H
#define GOLDFRAME_ASSERTIONS_H

#include <goldframe/run.h>

/* For a code or a colour that does not matter. */
enum { GF_ANY = -1 };

/* One byte of display memory, and its colour on a machine that keeps one. */
bool gf_has_cell(const gf_run *run, int row, int column, int code, int colour, gf_error *error);
/* Cells along one row, in UTF-8, with the characters that a text golden has for them. */
bool gf_has_text(const gf_run *run, int row, int column, const char *text, gf_error *error);
/* The picture that `dump` would write for this tick, from its top left corner, has this colour
 * index at one pixel, or all over an area. The run's description must say `with_picture`. */
bool gf_has_pixel(const gf_run *run, int x, int y, int colour, gf_error *error);
bool gf_has_area(const gf_run *run, int x, int y, int width, int height, int colour,
                 gf_error *error);
/* The run as it stands against a text golden, whose path ends in .txt. As with `test`, a difference
 * writes a candidate, and a missing golden fails and is written unless CI is set. */
bool gf_matches_golden(const gf_run *run, const char *path, gf_error *error);
/* Runs `ticks` more ticks. None may take more than `max_cycles`, stalls included, and together they
 * may lose at most `max_lost_frames`. */
bool gf_keeps_budget(gf_run *run, uint32_t ticks, uint64_t max_cycles, uint32_t max_lost_frames,
                     gf_error *error);

#endif
