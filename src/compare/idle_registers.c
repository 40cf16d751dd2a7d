#include "compare/idle_registers.h"

#include "base/text.h"
#include "c64/vic.h"

static uint8_t value_of(const gf_screen *screen, const char *name) {
    const gf_register *found = gf_screen_register(screen, name);
    return found != NULL ? found->value : UINT8_MAX;
}

static bool is_active(const gf_screen *screen, int index, uint8_t sprites) {
    if (index < VIC_SPRITE_X_HIGH) {
        return sprites >> (index / 2) & 1;
    }
    if (index >= VIC_SPRITE_COLOUR) {
        return sprites >> (index - VIC_SPRITE_COLOUR) & 1;
    }
    if (index >= VIC_SPRITE_SHARED) {
        return sprites & value_of(screen, "d01c");
    }
    if (index > VIC_BACKGROUND) {
        return value_of(screen, "d011") & VIC_ECM ||
               (index < VIC_BACKGROUND + 3 && value_of(screen, "d016") & VIC_MCM);
    }
    return true;
}

uint8_t gf_register_active_bits(const gf_machine *machine, const gf_screen *screen,
                                const char *name) {
    uint64_t address;
    if (machine != &gf_c64 ||
        !gf_text_hex(gf_text_of(name), GF_C64_SPRITE_X(0) + VIC_REGISTERS - 1, &address) ||
        address < GF_C64_SPRITE_X(0)) {
        return UINT8_MAX;
    }
    const int index = (int)(address - GF_C64_SPRITE_X(0));
    const uint8_t sprites = value_of(screen, "d015");
    if (index == VIC_SPRITE_X_HIGH || index == VIC_EXPAND_Y ||
        gf_within(index, VIC_BEHIND, VIC_SPRITE_HITS)) {
        return sprites;
    }
    return is_active(screen, index, sprites) ? UINT8_MAX : 0;
}
