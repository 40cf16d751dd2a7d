#pragma goldframe poll(joy_poll)
#include <c64/joystick.c>
