/* The routines that put the chips, the editor and the vectors back as they were at power-on. */
#ifndef GF_C64_KERNAL_RESETS_H
#define GF_C64_KERNAL_RESETS_H

#include <goldframe/system.h>

enum { GF_KERNAL_VECTOR_COUNT = 16 };
/* What $0314 to $0333 hold at first. */
extern const uint16_t gf_kernal_vectors[GF_KERNAL_VECTOR_COUNT];

void gf_kernal_reset_io(gf_system *system);      /* IOINIT */
void gf_kernal_reset_video(gf_system *system);   /* the VIC-II, and the default devices */
void gf_kernal_reset_editor(gf_system *system);  /* that, the editor's settings and the screen */
void gf_kernal_reset_screen(gf_system *system);  /* CINT: that, the region's flag and the timer */
void gf_kernal_reset_vectors(gf_system *system); /* RESTOR */
/* VECTOR: copies the vectors to the table at Y and X if carry is set, else from it. */
void gf_kernal_copy_vectors(gf_system *system);

#endif
