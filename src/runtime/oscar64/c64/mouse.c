#pragma goldframe replace(mouse_poll)
#include <c64/mouse.c>

void mouse_poll(void) {
    __gf_refuse("reading the mouse");
}
