#include "machine.h"
#include <6502.h>

#define IRQ_VECTOR (*(volatile unsigned *)0x0314)

static irq_handler handler;
static unsigned next_handler; /* 0 until the vector is taken */

#pragma goldframe exact(on)

byte getcpu(void) {
    __gf_cycles_about(40);
    return CPU_6502;
}

void _sys(struct regs *registers) {
    enum { KEPT_FLAGS = F6502_I | F6502_B | 0x20 };
    __gf_cycles_about(150);
    __gf_set_register(__GF_A, registers->a);
    __gf_set_register(__GF_X, registers->x);
    __gf_set_register(__GF_Y, registers->y);
    __gf_set_register(__GF_STATUS,
                      (__gf_register(__GF_STATUS) & KEPT_FLAGS) | (registers->flags & ~KEPT_FLAGS));
    while (!__gf_jump(registers->pc)) {
    }
    registers->a = __gf_register(__GF_A);
    registers->x = __gf_register(__GF_X);
    registers->y = __gf_register(__GF_Y);
    registers->flags = __gf_register(__GF_STATUS) | F6502_B | 0x20;
}

/* The time goes on saving and restoring C's zero page. The KERNAL's handler follows, whatever the
 * program's one returns. */
static void serve_irq(void) {
    __gf_cycles_about(60);
    if (handler != 0) {
        __gf_cycles_about(330);
        handler();
        __gf_cycles_about(330);
    }
    __gf_jump(next_handler);
}

void set_irq(irq_handler function, void *stack, size_t stack_size) {
    SET_FLAG(INTERRUPT_FLAG);
    __gf_cycles_about(190);
    handler = function;
    if (next_handler == 0) {
        next_handler = IRQ_VECTOR;
        IRQ_VECTOR = (unsigned)serve_irq;
    }
    CLEAR_FLAG(INTERRUPT_FLAG);
}

void reset_irq(void) {
    __gf_cycles_about(18);
    handler = 0;
}

void __cc65_release_irq(void) {
    if (next_handler != 0) {
        IRQ_VECTOR = next_handler;
    }
}

void set_brk(brk_handler function) {
    __gf_refuse("set_brk, whose handler is given addresses in machine code,");
}
