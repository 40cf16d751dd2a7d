#pragma goldframe poll(keyb_poll)
#include <c64/keyboard.c>
