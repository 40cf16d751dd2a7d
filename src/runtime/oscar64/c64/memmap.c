/* The library's trampolines return through an address that they push, so they are written here as
 * calls, with the same cycles and the same depth of stack. */
void IRQTrampoline(void);
void NMITrampoline(void);

#pragma goldframe replace(DoneTrampoline, IRQTrampoline, NMITrampoline)
#include <c64/memmap.c>

#pragma goldframe exact(on)

static void gf_mmap_through_rom(const volatile unsigned *vector) {
    enum { PUSHED = 5, KERNAL_IN = 0x36 };
    volatile char *const port = (volatile char *)1;
    volatile char *const stack = (volatile char *)0x100;
    const char top = __gf_register(__GF_STACK);
    const char status = stack[(char)(top + 1)];
    const char banks = *port;

    /* The KERNAL looks for the status just above what it pushes itself. */
    stack[(char)(top - PUSHED + 1)] = status;
    __gf_set_register(__GF_STACK, top - PUSHED);
    __gf_cycles_to_store(35);
    *port = KERNAL_IN;
    __gf_cycles(5);
    __gf_jump(*vector);

    __gf_cycles(6);
    __gf_set_register(__GF_STATUS, status);
    __gf_cycles_to_store(3);
    *port = banks;
    __gf_cycles(10);
    __gf_set_register(__GF_STACK, __gf_register(__GF_STACK) + PUSHED);
}

void IRQTrampoline(void) {
    gf_mmap_through_rom((const volatile unsigned *)0xFFFE);
}

void NMITrampoline(void) {
    gf_mmap_through_rom((const volatile unsigned *)0xFFFA);
}

#pragma goldframe exact(off)
