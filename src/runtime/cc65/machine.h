/* What the stand-ins for cc65's library share.
 *
 * They follow what the real routines were seen to do, also where the C standard says otherwise.
 * Each figure for __gf_cycles_about is from tests/cc65/programs/costs.c. */
typedef unsigned char byte;

#define AT(address) (*(volatile byte *)(address))

enum { CHRIN = 0xFFCF, CHROUT = 0xFFD2, PLOT = 0xFFF0 };
enum { CARRY_FLAG = 1, INTERRUPT_FLAG = 4, JSR_CYCLES = 6 };

/* errno.h's */
extern int _errno;
enum { OUT_OF_MEMORY = 2, INVALID = 7, OUT_OF_RANGE = 15 };

#define SET_FLAG(flag) __gf_set_register(__GF_STATUS, __gf_register(__GF_STATUS) | (flag))
#define CLEAR_FLAG(flag) __gf_set_register(__GF_STATUS, __gf_register(__GF_STATUS) & ~(flag))
#define PRINT(character) (__gf_set_register(__GF_A, character), __gf_jump(CHROUT))

/* Defines a function that needs a disk drive. */
#define NEEDS_DISK(type, name, parameters)           \
    type name parameters {                           \
        __gf_refuse(#name ", which uses the disk,"); \
    }

/* In start.c. */
void __cc65_exit(int status);
