/* A letter that walks while the joystick is pushed, and a sprite. Tests name its lines. */
#include "walker.h"

#define SCREEN ((volatile unsigned char *)0x0400)
#define COLOURS ((volatile unsigned char *)0xD800)
#define VIC ((volatile unsigned char *)0xD000)
#define SID ((volatile unsigned char *)0xD400)
#define JOYSTICK (*(volatile unsigned char *)0xDC00)

unsigned char column, trail[40];
unsigned int ticks;

static unsigned char letter(void) {
    return LETTER;
}

static void start(void) {
    unsigned char i;
    for (i = 0; i < 63; ++i) {
        ((volatile unsigned char *)0x0340)[i] = 0xFF;
    }
    SCREEN[1016] = 13; /* shape */
    VIC[1] = 200;
    VIC[0x15] = 1;
    COLOURS[400] = 7; /* colour */
    SID[24] = 15;
    SID[6] = 0xF0;
    SID[1] = 30;
}

static void walk(void) {
    if (!(JOYSTICK & 8)) {
        ++column;
        SID[4] = 0x21;
    }
    trail[column] = 1;
    SCREEN[400 + column] = letter(); /* code */
    VIC[0] = 100 + column;           /* place */
    SCREEN[0] = ++ticks;
}

int main(void) {
    start();
    for (;;) {
        while (VIC[0x12] != 250) {
        }
        while (VIC[0x12] == 250) {
        }
        walk();
    }
}
