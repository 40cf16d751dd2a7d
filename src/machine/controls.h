/* All that the player holds down during one tick. */
#ifndef GF_MACHINE_CONTROLS_H
#define GF_MACHINE_CONTROLS_H

#include <stdbool.h>
#include <stdint.h>

enum { GF_BUTTON_COUNT = 5 };

/* Zeroed, nothing is held. A machine with one joystick reads port2. */
typedef struct gf_controls {
    uint8_t port2, port1; /* gf_button bits */
    /* The C64's matrix. Bit 8 * row + column: row is the $DC00 line, column the $DC01 line. */
    uint64_t keys;
    bool restore;
} gf_controls;

static inline bool gf_controls_equal(gf_controls a, gf_controls b) {
    return a.port2 == b.port2 && a.port1 == b.port1 && a.keys == b.keys && a.restore == b.restore;
}

static inline bool gf_controls_any(gf_controls controls) {
    return !gf_controls_equal(controls, (gf_controls){0});
}

/* What either holds. */
static inline gf_controls gf_controls_union(gf_controls a, gf_controls b) {
    return (gf_controls){(uint8_t)(a.port2 | b.port2), (uint8_t)(a.port1 | b.port1),
                         a.keys | b.keys, a.restore || b.restore};
}

#endif
