/* How input scripts spell what is held: "fire", "joy1:left", "key:space", and typed text. */
#ifndef GF_RUN_INPUT_WORDS_H
#define GF_RUN_INPUT_WORDS_H

#include "base/buffer.h"
#include "base/text.h"
#include "machine/controls.h"

/* Adds each word's controls. Blanks, commas and + separate the words. */
bool gf_controls_parse(gf_text words, gf_controls *controls, gf_error *error);
/* Takes one stroke off text that is not empty: a character, an escape, or keys in braces. */
bool gf_controls_parse_stroke(gf_text *text, gf_controls *stroke, gf_error *error);
/* Each word has a blank before it. */
void gf_controls_write(gf_controls controls, gf_buffer *text);

#endif
