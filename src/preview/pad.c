#include "preview/pad.h"

void gf_pad_hold(gf_pad *pad, uint8_t buttons) {
    const unsigned pressed = buttons & ~(unsigned)pad->held;
    for (int button = 0; button < GF_PAD_BUTTONS; button++) {
        if ((pressed >> button & 1) && pad->taps[button] < GF_PAD_MOST_TAPS) {
            pad->taps[button]++;
        }
    }
    pad->held = buttons;
}

uint8_t gf_pad_next(const gf_pad *pad) {
    unsigned tapped = 0;
    for (int button = 0; button < GF_PAD_BUTTONS; button++) {
        tapped |= (unsigned)(pad->taps[button] > 0) << button;
    }
    /* A game sees a new press only after a tick without the button. */
    return (uint8_t)((pad->held | tapped) & ~(tapped & pad->taken));
}

uint8_t gf_pad_take(gf_pad *pad) {
    pad->taken = gf_pad_next(pad);
    for (int button = 0; button < GF_PAD_BUTTONS; button++) {
        if ((pad->taken >> button & 1) && pad->taps[button] > 0) {
            pad->taps[button]--;
        }
    }
    return pad->taken;
}

void gf_pad_forget_taps(gf_pad *pad) {
    *pad = (gf_pad){.held = pad->held};
}
