/* The SAM Coupe without a CPU or a ROM: 512K of paged RAM, screen mode 4, and memory contention.
 * Its one region is pal, and a cycle is a T-state. gf_wait_frame waits for the frame interrupt,
 * which is also when the routine of gf_on_interrupt runs. */
#ifndef GOLDFRAME_SAM_H
#define GOLDFRAME_SAM_H

#include <goldframe/model.h>

extern const gf_machine gf_sam;

enum { GF_SAM_WIDTH = 256, GF_SAM_HEIGHT = 192, GF_SAM_LINE_BYTES = 128, GF_SAM_FIRST_LINE = 68 };
enum { GF_SAM_PAGE_SIZE = 0x4000, GF_SAM_PAGES = 32, GF_SAM_CLUT_SIZE = 16 };

/* Ports, and their bits besides a page number or a colour. */
#define GF_SAM_CLUT(entry) ((uint16_t)((entry) << 8 | 0xF8))
enum {
    GF_SAM_LMPR = 0xFA,
    GF_SAM_RAM_IN_A = 0x20,
    GF_SAM_ROM_IN_D = 0x40,
    GF_SAM_PROTECT_A = 0x80
};
enum { GF_SAM_HMPR = 0xFB, GF_SAM_EXTERNAL_RAM = 0x80 };
enum { GF_SAM_VMPR = 0xFC, GF_SAM_MODE_4 = 0x60 };
enum { GF_SAM_BORDER = 0xFE, GF_SAM_SCREEN_OFF = 0x80 };

/* Like gf_store and gf_load, these take no time. */
void gf_sam_out(gf_system *system, uint16_t port, uint8_t value);
uint8_t gf_sam_in(gf_system *system, uint16_t port);

/* Spends a named cost as Z80 code that waits for RAM, which gf_spend does not. `machine_cycles`
 * lists lengths of 1 to 9 T-states, each a RAM access unless it ends in i (no access) or p (a port
 * from $F8 up): "4,3,4p". The cost gives the time without waits. If it is longer than the list, the
 * rest is time with no access; if it is shorter, the list is cut there. */
void gf_sam_spend(gf_system *system, unsigned cost, const char *machine_cycles);

#define GF_Z80_REGISTER "4"     /* 8-bit register operations, EXX, JP (HL) */
#define GF_Z80_PAIR "6"         /* LD SP,HL; INC rr */
#define GF_Z80_BYTE "4,3"       /* LD r,n; AND n; OR n; LD r,(HL); LD (HL),r */
#define GF_Z80_WORD "4,3,3"     /* LD rr,nn; LD (HL),n; POP; JP; RET */
#define GF_Z80_PUSH "5,3,3"     /* PUSH rr */
#define GF_Z80_ADD_HL "4,7i"    /* ADD HL,rr */
#define GF_Z80_OUT "4,3,4p"     /* OUT (n),A */
#define GF_Z80_DJNZ "5,3,5i"    /* when it jumps */
#define GF_Z80_LDI "4,4,3,5"    /* one byte */
#define GF_Z80_CALL "4,3,4,3,3" /* CALL nn */

#endif
