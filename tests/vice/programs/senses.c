/* Uses all that lockstep compares and feeds. A build with another FAULT goes wrong from pass 6. */
#ifndef FAULT
#define FAULT 0
#endif
enum { NONE, POINTER, SHAPE, FONT, BITMAP, PITCH, NOTE, VARIABLE };
#define AT(address) (*(volatile unsigned char *)(address))
#define WRONG(fault) (FAULT == (fault) && passes >= 6)
#define WAIT_FOR(line) while (AT(0xD012) != (line))

unsigned char passes, scores[3];

static void set_up(void) {
    unsigned i;
    AT(0xDC0D) = 0x7F;
    for (i = 0; i < 0x2000; ++i) {
        AT(0x2000 + i) = (unsigned char)(i >> 3) ^ (unsigned char)i;
    }
    AT(0xD018) = 0x18;
    AT(0xD000) = AT(0xD001) = 100;
    AT(0xD015) = 1;
}

static void show_controls(void) {
    AT(0xDC00) = 0x7F;
    AT(0x0400) = AT(0xDC00);
    AT(0x0401) = AT(0xDC01);
    AT(0xDC00) = 0xFD;
    AT(0x0402) = AT(0xDC01);
}

int main(void) {
    set_up();
    for (;; ++passes) {
        show_controls();
        AT(0x07F8) = 0x81 + WRONG(POINTER);
        AT(0x2047) = 5 + WRONG(SHAPE);
        AT(0x2103) = 9 + WRONG(FONT);
        AT(0xD011) = passes >= 8 ? 0x3B : 0x1B;
        AT(0x3F00) = 3 + WRONG(BITMAP);
        AT(0xD401) = passes + WRONG(PITCH);
        AT(0xD404) = 0x10 + WRONG(NOTE);
        AT(0xD404) = 0x11;
        scores[1] += 1 + WRONG(VARIABLE);
        AT(0x0428) = scores[1] / 10;
        WAIT_FOR(120) {
        }
        AT(0xD020) = 2;
        WAIT_FOR(160) {
        }
        AT(0xD020) = 0;
        WAIT_FOR(252) {
        }
    }
    return 0;
}
