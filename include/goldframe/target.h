/* One source for the host and the C64. On the host these drive the model; on the C64 they are plain
 * stores, and the cost marks vanish. All that is particular to a compiler is in this file; cc65 is
 * the one tested. Arguments must have no side effects, because one build may drop them.
 *
 *   GF_STORE(system, address, value)     GF_LOAD(system, address)
 *   GF_SPEND(system, cost)               GF_SPEND_TIMES(system, cost, times)
 *   GF_BUTTONS(system)                   the gf_button bits of port 2, fixed for a whole tick
 *   GF_LINES_PER_FRAME(system)           312, 263 or 262
 *   GF_WAIT_FRAME(system)                for the next line 256; the main loop does it between ticks
 *   GF_OPTION(system, index, usual)      a number from --set; on the C64, always `usual`
 *   GF_LOCAL                             marks a local as one that may be static, which is faster
 *                                        on the C64: no initialiser, no recursion
 *   GF_MAIN(state_type, boot, tick)      the C64's main, in one file and with no semicolon
 */
#ifndef GOLDFRAME_TARGET_H
#define GOLDFRAME_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <goldframe/c64_names.h>

/* A macro's number as a gf_option's default_value, so that both builds share one default. */
#define GF_DEFAULT(number) GF_DEFAULT_(number)
#define GF_DEFAULT_(number) #number

#define GF_IS_PAL(system) (GF_LINES_PER_FRAME(system) == 312)

/* `lockstep` finds its way in a .prg by three marks. A mark is four CMP-immediate instructions,
 * with the operands $47, $46, $4D and one of these. */
#define GF_MARK_BOOT 1 /* the boot begins at the mark */
#define GF_MARK_IDLE 2 /* the wait begins after the mark */
#define GF_MARK_TICK 3 /* a tick begins at the mark */

#if defined(__CC65__)

typedef struct gf_system gf_system; /* always NULL here */
typedef enum gf_button {
    GF_UP = 1,
    GF_DOWN = 2,
    GF_LEFT = 4,
    GF_RIGHT = 8,
    GF_FIRE = 16
} gf_button;

extern uint8_t gf_target_buttons;
extern uint16_t gf_target_lines;
void gf_target_wait_frame(void);

/* `system` is a parameter that only the host needs. */
/* clang-format off */
#pragma warn(unused-param, off)
/* clang-format on */

/* Not volatile: cc65 ignores the word, and keeps accesses through a pointer or to a number. */
#define GF_STORE(system, address, value) (*(uint8_t *)(address) = (value))
#define GF_LOAD(system, address) (*(uint8_t *)(address))
#define GF_SPEND(system, cost)
#define GF_SPEND_TIMES(system, cost, times)
#define GF_BUTTONS(system) (gf_target_buttons)
#define GF_LINES_PER_FRAME(system) (gf_target_lines)
#define GF_WAIT_FRAME(system) gf_target_wait_frame()
#define GF_OPTION(system, index, usual) (usual)
#define GF_LOCAL static

/* A volatile statement turns the optimiser off for its function. */
#define GF_ASM_ __asm__ volatile

#define GF_MARK_(mark)   \
    GF_ASM_("cmp #$47"); \
    GF_ASM_("cmp #$46"); \
    GF_ASM_("cmp #$4D"); \
    GF_ASM_("cmp #%b", mark)

#define GF_AWAIT_LINE_256_(low, high) \
    GF_ASM_(low ": bit $D011");       \
    GF_ASM_("bmi " low);              \
    GF_ASM_(high ": bit $D011");      \
    GF_ASM_("bpl " high)

#define GF_READ_BUTTONS_() \
    GF_ASM_("lda $DC00");  \
    GF_ASM_("and #$1F");   \
    GF_ASM_("eor #$1F");   \
    GF_ASM_("sta %v", gf_target_buttons)

/* Keeps the last line number read before the beam wraps, so it ends at the start of a frame. */
#define GF_COUNT_LINES_()                   \
    GF_AWAIT_LINE_256_("gf_top", "gf_end"); \
    GF_ASM_("gf_keep: tax");                \
    GF_ASM_("lda $D012");                   \
    GF_ASM_("bit $D011");                   \
    GF_ASM_("bmi gf_keep");                 \
    GF_ASM_("inx");                         \
    GF_ASM_("stx %v", gf_target_lines);     \
    GF_ASM_("lda #1");                      \
    GF_ASM_("sta %v+1", gf_target_lines)

/* Interrupts stay off. $D018 is set because cc65's start-up code selects the lower-case font. */
#define GF_MAIN(state_type, boot, tick)              \
    uint8_t gf_target_buttons;                       \
    uint16_t gf_target_lines;                        \
    static state_type gf_target_state;               \
    void gf_target_wait_frame(void) {                \
        GF_AWAIT_LINE_256_("gf_low", "gf_high");     \
    }                                                \
    void main(void) {                                \
        GF_ASM_("sei");                              \
        GF_STORE(NULL, GF_C64_MEMORY, 0x15);         \
        GF_COUNT_LINES_();                           \
        GF_MARK_(GF_MARK_BOOT);                      \
        GF_READ_BUTTONS_();                          \
        boot(NULL, &gf_target_state);                \
        for (;;) {                                   \
            GF_MARK_(GF_MARK_IDLE);                  \
            GF_AWAIT_LINE_256_("gf_low", "gf_high"); \
            GF_MARK_(GF_MARK_TICK);                  \
            GF_READ_BUTTONS_();                      \
            tick(NULL, &gf_target_state);            \
        }                                            \
    }

#else

#include <goldframe/c64.h>

#define GF_STORE(system, address, value) gf_store(system, (uint16_t)(address), (uint8_t)(value))
#define GF_LOAD(system, address) gf_load(system, (uint16_t)(address))
#define GF_SPEND(system, cost) gf_spend(system, cost)
#define GF_SPEND_TIMES(system, cost, times) gf_spend_times(system, cost, (uint32_t)(times))
#define GF_BUTTONS(system) gf_buttons(system)
#define GF_LINES_PER_FRAME(system) gf_lines_per_frame(system)
#define GF_WAIT_FRAME(system) gf_wait_frame(system)
#define GF_OPTION(system, index, usual) gf_option_number(system, index)
#define GF_LOCAL
#define GF_MAIN(state_type, boot, tick)

#endif

#endif
