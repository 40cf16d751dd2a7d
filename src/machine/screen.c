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
