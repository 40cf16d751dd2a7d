/* Ticks of every length: a boot of hundreds of frames, a long wait, many ticks a frame, and the
 * same again. */
#define SCREEN ((volatile unsigned char *)0x0400)
#define VIC ((volatile unsigned char *)0xD000)
#define JIFFIES (*(volatile unsigned char *)0xA2)

unsigned int seed;

static void paint(unsigned int cells) {
    unsigned int cell, round;
    for (cell = 0; cell < cells; ++cell) {
        for (round = 0; round < 100; ++round) {
            seed += round ^ cell;
        }
        SCREEN[cell] = seed;
    }
}

int main(void) {
    unsigned char until, line;
    unsigned int count;
    paint(1000);
    for (;;) {
        until = JIFFIES + 40;
        while (JIFFIES != until) {
        }
        for (count = 0; count < 2000; ++count) {
            line = VIC[0x12];
            while (VIC[0x12] == line) {
            }
            SCREEN[line] = count;
        }
        paint(100);
    }
}
