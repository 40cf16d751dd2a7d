/* One source for the host and the C64. On the host these drive the model; on the C64 they are plain
 * stores, and the cost marks vanish. All that is particular to cc65 or Oscar64 is in this file.
 * Arguments must have no side effects, because one build may drop them.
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
 *
 *   GF_RASTER_INTERRUPT(system, line, handler)    as gf_c64_raster_interrupt
 *   GF_MAIN_WITH_INTERRUPTS(state_type, boot, tick, handlers)
 *                                        GF_MAIN for a game that uses it. It names all its
 * handlers, up to eight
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

#if defined(__CC65__) || defined(__OSCAR64C__)

typedef struct gf_system gf_system; /* always NULL here */
typedef enum gf_button {
    GF_UP = 1,
    GF_DOWN = 2,
    GF_LEFT = 4,
    GF_RIGHT = 8,
    GF_FIRE = 16
} gf_button;
typedef void gf_routine(gf_system *system, void *state);

extern uint8_t gf_target_buttons;
extern uint16_t gf_target_lines;
void gf_target_wait_frame(void);
void gf_target_raster_interrupt(unsigned line, gf_routine *handler);

#define GF_SPEND(system, cost)
#define GF_SPEND_TIMES(system, cost, times)
#define GF_BUTTONS(system) (gf_target_buttons)
#define GF_LINES_PER_FRAME(system) (gf_target_lines)
#define GF_WAIT_FRAME(system) gf_target_wait_frame()
#define GF_RASTER_INTERRUPT(system, line, handler) gf_target_raster_interrupt(line, handler)
#define GF_OPTION(system, index, usual) (usual)

/* $D018 is set because cc65's start-up code selects the lower-case font. */
#define GF_MAIN_(boot, tick, state, start_interrupts) \
    void gf_target_wait_frame(void) {                 \
        GF_AWAIT_FRAME_();                            \
    }                                                 \
    GF_MAIN_TYPE_ main(void) {                        \
        GF_SEI_();                                    \
        GF_STORE(NULL, GF_C64_MEMORY, 0x15);          \
        start_interrupts;                             \
        GF_COUNT_LINES_();                            \
        GF_MARK_BOOT_();                              \
        GF_READ_BUTTONS_();                           \
        boot(NULL, state);                            \
        for (;;) {                                    \
            GF_AWAIT_TICK_();                         \
            GF_READ_BUTTONS_();                       \
            tick(NULL, state);                        \
        }                                             \
    }

#define GF_VARIABLES_(state_type) \
    uint8_t gf_target_buttons;    \
    uint16_t gf_target_lines;     \
    static state_type gf_target_state;

/* Interrupts stay off. */
#define GF_MAIN(state_type, boot, tick) \
    GF_VARIABLES_(state_type)           \
    GF_MAIN_(boot, tick, &gf_target_state, (void)0)

/* Each handler is called by name, because Oscar64 must see all that an interrupt can reach. */
#define GF_HANDLER(handler)                       \
    if (gf_target_handler == (unsigned)handler) { \
        handler(NULL, &gf_target_state);          \
        return;                                   \
    }

#define GF_SET_INTERRUPT_()                                                           \
    void gf_target_raster_interrupt(unsigned line, gf_routine *handler) {             \
        GF_HOLD_INTERRUPTS_();                                                        \
        gf_target_handler = (unsigned)handler;                                        \
        GF_STORE(NULL, GF_C64_RASTER, (uint8_t)line);                                 \
        GF_STORE(NULL, GF_C64_CONTROL_Y,                                              \
                 (GF_LOAD(NULL, GF_C64_CONTROL_Y) & 0x7F) | (line > 255 ? 0x80 : 0)); \
        GF_STORE(NULL, GF_C64_IRQ_FLAGS, 1);                                          \
        GF_STORE(NULL, GF_C64_IRQ_MASK, GF_LOAD(NULL, GF_C64_IRQ_MASK) | 1);          \
        GF_RELEASE_INTERRUPTS_();                                                     \
    }

/* The KERNAL's timer is silenced, so only the video chip interrupts. The state is reached through a
 * volatile address, or Oscar64 would take it to be unchanged from one tick to the next. */
/* clang-format off */
#define GF_MAIN_WITH_INTERRUPTS(state_type, boot, tick, handlers) \
    GF_VARIABLES_(state_type)                                     \
    static volatile unsigned gf_target_handler;                   \
    static volatile unsigned gf_target_shared;                    \
    GF_INTERRUPT_SAFE_ void gf_target_serve(void) {               \
        handlers                                                  \
    }                                                             \
    GF_INTERRUPT_ENTRY_()                                         \
    GF_SET_INTERRUPT_()                                           \
    GF_MAIN_(boot, tick, (void *)gf_target_shared,                \
             gf_target_shared = (unsigned)&gf_target_state; GF_START_INTERRUPTS_())
/* clang-format on */

#endif

#if defined(__CC65__)

/* `system` is a parameter that only the host needs. */
/* clang-format off */
#pragma warn(unused-param, off)
/* clang-format on */

/* Not volatile: cc65 ignores the word, and keeps accesses through a pointer or to a number. */
#define GF_STORE(system, address, value) (*(uint8_t *)(address) = (value))
#define GF_LOAD(system, address) (*(uint8_t *)(address))
#define GF_LOCAL static
#define GF_MAIN_TYPE_ void
#define GF_INTERRUPT_SAFE_ static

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

#define GF_SEI_() GF_ASM_("sei")
#define GF_MARK_BOOT_() GF_MARK_(GF_MARK_BOOT)
#define GF_AWAIT_FRAME_() GF_AWAIT_LINE_256_("gf_low", "gf_high")
#define GF_AWAIT_TICK_()    \
    GF_MARK_(GF_MARK_IDLE); \
    GF_AWAIT_FRAME_();      \
    GF_MARK_(GF_MARK_TICK)

#define GF_HOLD_INTERRUPTS_() \
    GF_ASM_("php");           \
    GF_ASM_("sei")
#define GF_RELEASE_INTERRUPTS_() GF_ASM_("plp")

/* cc65's code works in the 20 bytes from `sp` on. The interrupted code may have moved only the low
 * byte of that stack pointer so far, so the handler's stack begins two pages lower. */
#define GF_INTERRUPT_ENTRY_()                                 \
    static uint8_t gf_target_zero_page[20];                   \
    static void gf_target_interrupt(void) {                   \
        GF_ASM_("ldx #19");                                   \
        GF_ASM_("gf_save: lda sp,x");                         \
        GF_ASM_("sta %v,x", gf_target_zero_page);             \
        GF_ASM_("dex");                                       \
        GF_ASM_("bpl gf_save");                               \
        GF_ASM_("dec sp+1");                                  \
        GF_ASM_("dec sp+1");                                  \
        gf_target_serve();                                    \
        GF_ASM_("ldx #19");                                   \
        GF_ASM_("gf_restore: lda %v,x", gf_target_zero_page); \
        GF_ASM_("sta sp,x");                                  \
        GF_ASM_("dex");                                       \
        GF_ASM_("bpl gf_restore");                            \
        GF_ASM_("jmp $EA81");                                 \
    }

#define GF_START_INTERRUPTS_()                                        \
    *(void (**)(void))GF_C64_KERNAL_IRQ_VECTOR = gf_target_interrupt; \
    GF_ASM_("lda #$7F");                                              \
    GF_ASM_("sta $DC0D");                                             \
    GF_ASM_("lda $DC0D");                                             \
    GF_ASM_("cli")

#elif defined(__OSCAR64C__)

/* Oscar64 does not know the word, and chooses its registers itself. */
#define register

#define GF_STORE(system, address, value) (*(volatile uint8_t *)(address) = (value))
#define GF_LOAD(system, address) (*(volatile uint8_t *)(address))
#define GF_FAIL_(...)
#define GF_LOCAL
#define GF_MAIN_TYPE_ int
#define GF_INTERRUPT_SAFE_ __interrupt

/* Its assembler takes one instruction a line, which no macro can give it. */
/* clang-format off */
static inline void gf_target_await_frame(void) {
    __asm volatile {
    low:
        bit $D011
        bmi low
    high:
        bit $D011
        bpl high
    }
}

static inline void gf_target_await_tick(void) {
    __asm volatile {
        cmp #$47
        cmp #$46
        cmp #$4D
        cmp #GF_MARK_IDLE
    low:
        bit $D011
        bmi low
    high:
        bit $D011
        bpl high
        cmp #$47
        cmp #$46
        cmp #$4D
        cmp #GF_MARK_TICK
    }
}

static inline void gf_target_mark_boot(void) {
    __asm volatile {
        cmp #$47
        cmp #$46
        cmp #$4D
        cmp #GF_MARK_BOOT
    }
}

/* Keeps the last line number read before the beam wraps, so it ends at the start of a frame. */
static inline void gf_target_count_lines(void) {
    gf_target_await_frame();
    __asm volatile {
    keep:
        tax
        lda $D012
        bit $D011
        bmi keep
        inx
        stx gf_target_lines
        lda #1
        sta gf_target_lines + 1
    }
}

#define GF_SEI_() __asm volatile { sei }
#define GF_HOLD_INTERRUPTS_() __asm volatile { php } GF_SEI_()
#define GF_RELEASE_INTERRUPTS_() __asm volatile { plp }

#define GF_INTERRUPT_ENTRY_()                       \
    void gf_target_interrupt(void) {                \
        __asm volatile { jsr gf_target_serve }      \
        __asm volatile { jmp $EA81 }                \
    }

#define GF_START_INTERRUPTS_()                                                      \
    *(volatile unsigned *)GF_C64_KERNAL_IRQ_VECTOR = (unsigned)gf_target_interrupt; \
    GF_STORE(NULL, 0xDC0D, 0x7F);                                                   \
    __asm volatile { lda $DC0D }                                                    \
    __asm volatile { cli }
/* clang-format on */

#define GF_COUNT_LINES_() gf_target_count_lines()
#define GF_MARK_BOOT_() gf_target_mark_boot()
#define GF_AWAIT_FRAME_() gf_target_await_frame()
#define GF_AWAIT_TICK_() gf_target_await_tick()
#define GF_READ_BUTTONS_() (gf_target_buttons = ~GF_LOAD(NULL, 0xDC00) & 0x1F)

#else

#include <goldframe/c64.h>

#define GF_STORE(system, address, value) gf_store(system, (uint16_t)(address), (uint8_t)(value))
#define GF_LOAD(system, address) gf_load(system, (uint16_t)(address))
#define GF_SPEND(system, cost) gf_spend(system, cost)
#define GF_SPEND_TIMES(system, cost, times) gf_spend_times(system, cost, (uint32_t)(times))
#define GF_BUTTONS(system) gf_buttons(system)
#define GF_LINES_PER_FRAME(system) gf_lines_per_frame(system)
#define GF_WAIT_FRAME(system) gf_wait_frame(system)
#define GF_RASTER_INTERRUPT(system, line, handler) gf_c64_raster_interrupt(system, line, handler)
#define GF_OPTION(system, index, usual) gf_option_number(system, index)
#define GF_FAIL_ gf_fail
#define GF_LOCAL
#define GF_MAIN(state_type, boot, tick)
#define GF_MAIN_WITH_INTERRUPTS(state_type, boot, tick, handlers)

#endif

#endif
