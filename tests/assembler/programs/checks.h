/* Shows P in the top left corner if every check holds, or else the line of the first that fails. */
static unsigned failed_line;
#define CHECK(condition) (failed_line = failed_line || (condition) ? failed_line : __LINE__)
#define AT(address) (*(volatile unsigned char *)(address))

static void show_verdict(void) {
    unsigned char i;
    for (i = 0; i < 40; ++i) {
        AT(0x400 + i) = 32;
    }
    AT(0x400) = failed_line ? 6 : 16;
    for (i = 4; failed_line; --i, failed_line /= 10) {
        AT(0x400 + i) = 48 + failed_line % 10;
    }
}
