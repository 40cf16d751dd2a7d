#include "machine/screen.h"

#include <string.h>

const gf_register *gf_screen_register(const gf_screen *screen, const char *name) {
    for (int i = 0; i < screen->register_count; i++) {
        if (strncmp(screen->registers[i].name, name, sizeof screen->registers[i].name) == 0) {
            return &screen->registers[i];
        }
    }
    return NULL;
}

bool gf_screens_equal(const gf_screen *one, const gf_screen *other) {
    const size_t cells = (size_t)one->rows * (size_t)one->columns;
    bool equal = one->rows == other->rows && one->columns == other->columns &&
                 one->has_colours == other->has_colours &&
                 one->register_count == other->register_count &&
                 memcmp(one->codes, other->codes, cells) == 0 &&
                 (!one->has_colours || memcmp(one->colours, other->colours, cells) == 0);
    for (int i = 0; equal && i < one->register_count; i++) {
        equal = one->registers[i].value == other->registers[i].value;
    }
    return equal;
}
