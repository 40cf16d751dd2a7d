/* The Atari 800 without a CPU or an OS: 48K of RAM, ANTIC's modes 2 and F, and GTIA's mode 10.
 * Regions: pal, ntsc. gf_wait_frame waits for line 248, where vertical blank begins. The routine of
 * gf_on_interrupt is the NMI handler: NMIEN enables it and NMIST tells it the cause. */
#ifndef GOLDFRAME_ATARI_H
#define GOLDFRAME_ATARI_H

#include <goldframe/model.h>

extern const gf_machine gf_atari;

enum {
    GF_ATARI_TRIG0 = 0xD010,  /* read: 0 while fire is held */
    GF_ATARI_COLPM0 = 0xD012, /* and three more */
    GF_ATARI_PAL = 0xD014,    /* read: $01 on PAL, $0F on NTSC */
    GF_ATARI_COLPF0 = 0xD016,
    GF_ATARI_COLPF1 = 0xD017,
    GF_ATARI_COLPF2 = 0xD018,
    GF_ATARI_COLPF3 = 0xD019,
    GF_ATARI_COLBK = 0xD01A,
    GF_ATARI_PRIOR = 0xD01B,
    GF_ATARI_PORTA = 0xD300, /* read: the joystick, active low */
    GF_ATARI_DMACTL = 0xD400,
    GF_ATARI_CHACTL = 0xD401,
    GF_ATARI_DLISTL = 0xD402,
    GF_ATARI_DLISTH = 0xD403,
    GF_ATARI_CHBASE = 0xD409,
    GF_ATARI_WSYNC = 0xD40A,
    GF_ATARI_VCOUNT = 0xD40B, /* read */
    GF_ATARI_NMIEN = 0xD40E,
    GF_ATARI_NMIST = 0xD40F, /* a store resets it */
};

/* The bits of DMACTL, of PRIOR, and of NMIEN and NMIST. */
enum { GF_ATARI_NARROW = 1, GF_ATARI_NORMAL = 2, GF_ATARI_WIDE = 3, GF_ATARI_LIST_ON = 0x20 };
enum { GF_ATARI_MODE_10 = 0x80 };
enum { GF_ATARI_NMI_VBLANK = 0x40, GF_ATARI_NMI_LIST = 0x80 };

/* Display list instructions, and the bits that may be added to them. */
#define GF_ANTIC_BLANK(lines) (((lines)-1) << 4)
enum {
    GF_ANTIC_JUMP = 0x01,
    GF_ANTIC_JUMP_AND_WAIT = 0x41,
    GF_ANTIC_MODE_2 = 0x02,
    GF_ANTIC_MODE_F = 0x0F,
    GF_ANTIC_LMS = 0x40,
    GF_ANTIC_DLI = 0x80,
};

/* The screen code of a printable ASCII character. */
#define GF_ATARI_CODE(character) ((uint8_t)((character) < 0x60 ? (character)-0x20 : (character)))

/* There is no character ROM. This gives goldframe's letters, digits and punctuation in the Atari's
 * order, to be stored at a multiple of 1K. The graphics characters are blank. */
enum { GF_ATARI_FONT_SIZE = 1024 };
void gf_atari_font(const gf_system *system, uint8_t font[GF_ATARI_FONT_SIZE]);

/* The cycles that DMA and refresh took from the CPU in the last whole frame. */
uint32_t gf_atari_stolen_cycles(gf_system *system);

#endif
