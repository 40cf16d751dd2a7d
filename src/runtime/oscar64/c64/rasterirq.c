/* The library's handlers are translated as they are. The code that it writes into a RIRQCode is not
 * run: the struct is read as a list of stores and calls, laid out as rasterirq.h says. */
void __gf_run_generated(unsigned address);

#pragma goldframe replace(rirq_data)
#include <c64/rasterirq.c>

void rirq_data(RIRQCode *ic, byte n, byte data) {
    ((volatile byte *)ic->code)[irqdi[n]] = data;
}

#pragma goldframe exact(on)

/* What the library leaves in the byte before a slot's address, and after the last slot. */
enum {
    GF_RIRQ_FIRST_STORE = 0x8C,
    GF_RIRQ_SECOND_STORE = 0x8E,
    GF_RIRQ_LATER_STORE = 0x8D,
    GF_RIRQ_CALL = 0x20,
    GF_RIRQ_DELAY = 0x88,
    GF_RIRQ_END = 0x60,
    GF_RIRQ_SLOTS = 26
};

static void gf_rirq_unknown(void) {
    __gf_fail("a RIRQCode holds something that rirq_build and its helpers did not put there");
}

/* A store of the register's value, or a call with the value in that register. */
static void gf_rirq_slot(const volatile byte *address, byte store_mark, int which) {
    const unsigned target = *(const volatile unsigned *)address;
    if (address[-1] == store_mark) {
        __gf_cycles_to_store(4);
        *(volatile byte *)target = __gf_register(which);
    } else if (address[-1] == GF_RIRQ_CALL) {
        __gf_cycles(6);
        __gf_jump(target);
    } else {
        gf_rirq_unknown();
    }
}

static void gf_rirq_wait_past(byte row) {
    for (;;) {
        __gf_cycles(4);
        if (row < vic.raster) {
            break;
        }
        __gf_cycles(3);
    }
    __gf_cycles(2);
}

void __gf_run_generated(unsigned address) {
    const volatile byte *list = (const volatile byte *)address;
    const byte size = list[-1];
    const volatile byte *end = list;
    if (size > 0 && size <= GF_RIRQ_SLOTS) {
        __gf_set_register(__GF_Y, list[RIRQ_DATA_0]);
        __gf_set_register(__GF_X, list[RIRQ_DATA_1]);
        __gf_cycles(4);
        gf_rirq_wait_past(__gf_register(__GF_A));
        if (list[RIRQ_ADDR_0 - 1] == GF_RIRQ_DELAY) {
            __gf_cycles(5 * (byte)(__gf_register(__GF_Y) - 1) + 4);
        } else {
            gf_rirq_slot(list + RIRQ_ADDR_0, GF_RIRQ_FIRST_STORE, __GF_Y);
        }
        if (size > 1) {
            gf_rirq_slot(list + RIRQ_ADDR_1, GF_RIRQ_SECOND_STORE, __GF_X);
        }
        for (byte n = 2; n < size; n++) {
            __gf_cycles(2);
            __gf_set_register(__GF_A, list[irqdi[n]]);
            gf_rirq_slot(list + irqai[n], GF_RIRQ_LATER_STORE, __GF_A);
        }
        end = list + irqai[size - 1] + 2;
    }
    if (*end != GF_RIRQ_END) {
        gf_rirq_unknown();
    }
    __gf_cycles(6);
}

#pragma goldframe exact(off)
