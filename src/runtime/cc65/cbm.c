#include "machine.h"

#pragma goldframe poll(cbm_k_getin)

enum { VIC_CONTROL = 0xD011, KEY_REPEAT = 0x028A, IS_PAL = 0x02A6 };

void waitvsync(void) {
    while (!(AT(VIC_CONTROL) & 0x80)) {
    }
    while (AT(VIC_CONTROL) & 0x80) {
    }
}

#pragma goldframe exact(on)

byte get_tv(void) {
    __gf_cycles_about(18);
    return AT(IS_PAL);
}

byte kbrepeat(byte mode) {
    __gf_cycles_about(24);
    const byte old = AT(KEY_REPEAT);
    AT(KEY_REPEAT) = mode;
    return old;
}

/* A macro, so that the translator sees which routine is called. */
#define CALL(routine, a, x, y)                                                                  \
    (__gf_cycles_about(JSR_CYCLES), __gf_set_register(__GF_A, a), __gf_set_register(__GF_X, x), \
     __gf_set_register(__GF_Y, y), __gf_jump(routine))
#define ASK(routine) (__gf_cycles_about(20), __gf_jump(routine), __gf_register(__GF_A))

enum { SCNKEY = 0xFF9F, READST = 0xFFB7, SETLFS = 0xFFBA, SETNAM = 0xFFBD, CLRCHN = 0xFFCC };
enum { SETTIM = 0xFFDB, GETIN = 0xFFE4, CLALL = 0xFFE7, UDTIM = 0xFFEA, IOBASE = 0xFFF3 };

void cbm_k_bsout(byte character) {
    __gf_cycles_about(JSR_CYCLES);
    PRINT(character);
}

byte cbm_k_getin(void) {
    return ASK(GETIN);
}

byte cbm_k_readst(void) {
    return ASK(READST);
}

unsigned cbm_k_iobase(void) {
    ASK(IOBASE);
    return __gf_register(__GF_Y) << 8 | __gf_register(__GF_X);
}

void cbm_k_scnkey(void) {
    ASK(SCNKEY);
}

void cbm_k_udtim(void) {
    ASK(UDTIM);
}

void cbm_k_clrch(void) {
    ASK(CLRCHN);
}

void cbm_k_clall(void) {
    ASK(CLALL);
}

void cbm_k_settim(unsigned long jiffies) {
    CALL(SETTIM, jiffies, jiffies >> 8, jiffies >> 16);
}

void cbm_k_setlfs(byte file, byte device, byte secondary) {
    CALL(SETLFS, file, device, secondary);
}

#pragma goldframe exact(off)

void cbm_k_setnam(const char *name) {
    byte length = 0;
    while (name[length] != 0) {
        length++;
    }
    CALL(SETNAM, length, (unsigned)name, (unsigned)name >> 8);
}

byte cbm_k_basin(void) {
    while (!__gf_jump(CHRIN)) {
    }
    return __gf_register(__GF_A);
}

NEEDS_DISK(byte, cbm_k_acptr, (void))
NEEDS_DISK(byte, cbm_k_chkin, (byte file))
NEEDS_DISK(void, cbm_k_ciout, (byte value))
NEEDS_DISK(byte, cbm_k_ckout, (byte file))
NEEDS_DISK(void, cbm_k_close, (byte file))
NEEDS_DISK(void, cbm_k_listen, (byte device))
NEEDS_DISK(unsigned, cbm_k_load, (byte verify, unsigned address))
NEEDS_DISK(byte, cbm_k_open, (void))
NEEDS_DISK(byte, cbm_k_save, (unsigned start, unsigned end))
NEEDS_DISK(void, cbm_k_second, (byte address))
NEEDS_DISK(void, cbm_k_talk, (byte device))
NEEDS_DISK(void, cbm_k_tksa, (byte address))
NEEDS_DISK(void, cbm_k_unlsn, (void))
NEEDS_DISK(void, cbm_k_untlk, (void))
NEEDS_DISK(unsigned, cbm_load, (const char *name, byte device, void *to))
NEEDS_DISK(byte, cbm_save, (const char *name, byte device, const void *from, unsigned size))
NEEDS_DISK(byte, cbm_open, (byte file, byte device, byte secondary, const char *name))
NEEDS_DISK(void, cbm_close, (byte file))
NEEDS_DISK(int, cbm_read, (byte file, void *to, unsigned size))
NEEDS_DISK(int, cbm_write, (byte file, const void *from, unsigned size))
NEEDS_DISK(byte, cbm_opendir, (byte file, byte device, ...))
NEEDS_DISK(byte, cbm_readdir, (byte file, void *entry))
NEEDS_DISK(void, cbm_closedir, (byte file))
