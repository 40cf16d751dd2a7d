/* What the C that the translator writes is made of. This text follows abi.h there. Every value is
 * a uint64_t: see gf_image_function.call. */
#ifndef GF_RUNTIME_OPERATIONS_H
#define GF_RUNTIME_OPERATIONS_H

#ifndef GF_RUNTIME_ABI_H
#include "runtime/abi.h"
#endif

/* Kept out of line, because the time that a build takes grows with the size of its code. */
#define GF_OPERATION static __attribute__((noinline, unused))
#define GF_SMALL_OPERATION static inline __attribute__((always_inline, unused))

GF_OPERATION void spend(gf_context *c, uint32_t cost) {
    const uint64_t end = *c->now + c->costs[cost];
    if (end > *c->free_until) {
        c->services->spend(c, cost, 1);
        return;
    }
    *c->now = end;
    c->spent[cost]++;
}

GF_OPERATION uint64_t peek_bytes(const gf_context *c, uint32_t address, unsigned size) {
    uint64_t value = 0;
    for (unsigned i = 0; i < size; i++) {
        value |= (uint64_t)c->ram[address + i] << 8 * i;
    }
    return value;
}

GF_OPERATION void poke_bytes(const gf_context *c, uint32_t address, unsigned size, uint64_t value) {
    for (unsigned i = 0; i < size; i++) {
        c->ram[address + i] = (uint8_t)(value >> 8 * i);
    }
}

/* For memory that the translator knows to be plain, and that the VIC-II has no use for. The
 * commonest operations are macros, because inlining them slows a build. */
#define peek(c, address, size)                                                    \
    ((size) == 1   ? (uint64_t)(c)->ram[address]                                  \
     : (size) == 2 ? (uint64_t)((c)->ram[address] | (c)->ram[(address) + 1] << 8) \
                   : peek_bytes(c, address, size))
#define poke(c, address, size, value)                                          \
    ((size) == 1   ? (void)((c)->ram[address] = (uint8_t)(value))              \
     : (size) == 2 ? (void)((c)->ram[address] = (uint8_t)(value),              \
                            (c)->ram[(address) + 1] = (uint8_t)((value) >> 8)) \
                   : poke_bytes(c, address, size, value))
#define sign(value, bits) ((int64_t)((uint64_t)(value) << (64 - (bits))) >> (64 - (bits)))

GF_OPERATION uint64_t load(gf_context *c, gf_pointer from, unsigned size, gf_site site) {
    if (size > 2 || !gf_stays_inside(from, size) || !gf_is_plain_ram(GF_ADDRESS(from), size)) {
        return c->services->load(c, from, size, site);
    }
    return size == 1 ? peek(c, GF_ADDRESS(from), 1) : peek(c, GF_ADDRESS(from), 2);
}

static const bool guarded_pages[256]; /* the translator gives its values later */

GF_OPERATION void store(gf_context *c, gf_pointer to, unsigned size, uint64_t value, gf_site site) {
    if (size > 1 || *c->now >= *c->unwatched_until ||
        (GF_OBJECT(to) == GF_RAW_ADDRESS ? guarded_pages[GF_ADDRESS(to) >> 8]
                                         : !gf_stays_inside(to, 1)) ||
        !gf_is_plain_ram(GF_ADDRESS(to), 1)) {
        c->services->store(c, to, size, value, site);
        return;
    }
    poke(c, GF_ADDRESS(to), 1, value);
}

GF_SMALL_OPERATION void remember(const gf_context *c, gf_pointer at, gf_pointer value) {
    *gf_remembered_pointer(c->place, GF_ADDRESS(at)) = value;
}

GF_OPERATION gf_pointer recall(const gf_context *c, gf_pointer at, uint64_t address) {
    const gf_pointer known = *gf_remembered_pointer(c->place, GF_ADDRESS(at));
    return GF_ADDRESS(known) == address ? known : address << 48;
}

/* A struct's assignment or initialiser. */
GF_OPERATION void copy(gf_context *c, gf_pointer to, gf_pointer from, uint64_t size, gf_site site) {
    for (uint64_t i = 0; i < size; i++) {
        const gf_pointer source = from + (i << 48);
        const gf_pointer known = *gf_remembered_pointer(c->place, GF_ADDRESS(source));
        store(c, to + (i << 48), 1, load(c, source, 1, site), site);
        if (i + 1 < size && GF_OBJECT(known) != GF_RAW_ADDRESS &&
            GF_ADDRESS(known) ==
                (c->ram[GF_ADDRESS(source)] | c->ram[(uint16_t)(GF_ADDRESS(source) + 1)] << 8)) {
            remember(c, to + (i << 48), known);
        }
    }
}

GF_OPERATION void fill(gf_context *c, gf_pointer to, uint64_t value, uint64_t size, gf_site site) {
    for (uint64_t i = 0; i < size; i++) {
        store(c, to + (i << 48), 1, value, site);
    }
}

GF_SMALL_OPERATION gf_pointer local(uint64_t address, uint16_t size, uint16_t object) {
    return GF_POINTER((uint16_t)address, (uint16_t)address, size, object);
}

/* Returns the new top of the stack. */
GF_OPERATION uint64_t reserve(gf_context *c, uint32_t size, gf_site site) {
    if (c->place->stack < c->stack_bottom + size) {
        c->services->fail(c, "the local variables overflow the stack", site);
        c->place->stack = (uint16_t)(c->stack_bottom + size);
    }
    c->place->stack = (uint16_t)(c->place->stack - size);
    return c->place->stack;
}

/* Gives a function the slots in which it keeps its place and its values; NULL if it must stop. */
GF_OPERATION uint64_t *enter(gf_context *c, uint32_t slots, gf_site site) {
    if (c->place->frames_used + slots > c->frame_slots) {
        c->services->fail(c, "calls are nested more deeply than the 6502's stack allows", site);
        c->unwinding = true;
        return 0;
    }
    c->place->frames_used += slots;
    return c->frames + c->place->frames_used - slots;
}

GF_OPERATION uint64_t lost(gf_context *c, gf_site site) {
    c->services->fail(c, "longjmp was given no setjmp of a function that is still running", site);
    c->unwinding = true;
    return 0;
}

/* Changes where that frame will resume, and has the program unwind and resume at once. */
GF_OPERATION void long_jump(gf_context *c, gf_pointer buffer, uint64_t value, gf_site site) {
    const uint64_t saved = load(c, buffer, 5, site);
    if ((saved & 0xFFFFFF) >= c->place->frames_used || !c->services->restart(c)) {
        lost(c, site);
        return;
    }
    c->frames[saved & 0xFFFFFF] = saved >> 24;
    c->jump_value = value != 0 ? (uint16_t)value : 1;
}

/* The real routines give all ones and the dividend, but C promises nothing. */
GF_OPERATION uint64_t divide(gf_context *c, int64_t left, int64_t right, bool for_remainder,
                             gf_site site) {
    if (right == 0) {
        c->services->doubt(c, "a division by 0", site);
        return for_remainder ? (uint64_t)left : UINT64_MAX;
    }
    if (right == -1) {
        return for_remainder ? 0 : 0 - (uint64_t)left;
    }
    return (uint64_t)(for_remainder ? left % right : left / right);
}

/* Passes on the result of one of floats.h's four sums. */
GF_OPERATION uint64_t float_result(gf_context *c, uint64_t bits, gf_site site) {
    if (!c->place->used_floats) {
        c->place->used_floats = true;
        c->services->doubt(
            c, "arithmetic with floats, which an optimiser can change in the last digit", site);
    }
    return bits;
}

#endif
