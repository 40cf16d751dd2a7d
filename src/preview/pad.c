#include "preview/pad.h"

#include <string.h>

void gf_pad_hold(gf_pad *pad, uint8_t buttons) {
    const unsigned pressed = buttons & ~(unsigned)pad->held;
    for (int button = 0; button < GF_BUTTON_COUNT; button++) {
        if ((pressed >> button & 1) && pad->taps[button] < GF_PAD_MOST_TAPS) {
            pad->taps[button]++;
        }
    }
    pad->held = buttons;
}

void gf_pad_hold_keys(gf_pad *pad, gf_controls keys) {
    if (!gf_controls_equal(keys, pad->keys_held) && pad->key_change_count < GF_PAD_MOST_CHANGES) {
        pad->key_changes[pad->key_change_count++] = keys;
    }
    pad->keys_held = keys;
}

static uint8_t next_buttons(const gf_pad *pad) {
    unsigned tapped = 0;
    for (int button = 0; button < GF_BUTTON_COUNT; button++) {
        tapped |= (unsigned)(pad->taps[button] > 0) << button;
    }
    /* A game sees a new press only after a tick without the button. */
    return (uint8_t)((pad->held | tapped) & ~(tapped & pad->taken));
}

gf_controls gf_pad_next(const gf_pad *pad) {
    gf_controls next = pad->key_change_count > 0 ? pad->key_changes[0] : pad->keys_held;
    *(pad->in_port1 ? &next.port1 : &next.port2) = next_buttons(pad);
    return next;
}

gf_controls gf_pad_take(gf_pad *pad) {
    const gf_controls next = gf_pad_next(pad);
    if (pad->key_change_count > 0) {
        memmove(pad->key_changes, pad->key_changes + 1, --pad->key_change_count * sizeof next);
    }
    pad->taken = next_buttons(pad);
    for (int button = 0; button < GF_BUTTON_COUNT; button++) {
        if ((pad->taken >> button & 1) && pad->taps[button] > 0) {
            pad->taps[button]--;
        }
    }
    return next;
}

void gf_pad_forget_taps(gf_pad *pad) {
    *pad = (gf_pad){.in_port1 = pad->in_port1, .held = pad->held, .keys_held = pad->keys_held};
}
