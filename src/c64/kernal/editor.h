/* The screen editor's output: what printing each PETSCII character does. */
#ifndef GF_C64_KERNAL_EDITOR_H
#define GF_C64_KERNAL_EDITOR_H

#include <goldframe/system.h>

/* Ends by allowing interrupts, as the real one does. */
void gf_editor_print(gf_system *system, uint8_t character);
/* Stores into the cell under the cursor, which stays where it is. */
void gf_editor_put(gf_system *system, uint8_t code, uint8_t colour);
/* Enters or leaves quote mode if the character is a quotation mark. */
void gf_editor_note_quote(gf_system *system, uint8_t character);

#endif
