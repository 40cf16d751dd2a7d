/* Scatters letters for ever, and never waits. WRONG, STOP and SKIP are steps at which it errs. */
#define SCREEN ((volatile unsigned char *)0x0400)
#define COLOURS ((volatile unsigned char *)0xD800)

int main(void) {
    unsigned step;
    unsigned place = 0;
    for (step = 1;; step++) {
        place = (place * 21 + 7) % 1000;
#ifdef SKIP
        if (step == SKIP) continue;
#endif
#ifdef STOP
        while (step == STOP) {}
#endif
        SCREEN[place] = step;
        COLOURS[place] = step >> 3;
#ifdef WRONG
        if (step == WRONG) COLOURS[place] = 0;
#endif
    }
    return 0;
}
