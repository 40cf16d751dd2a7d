/* In place of the stand-in: the wrong numbers, at the wrong cost. */
int rand(void) {
    static unsigned char count;
    while (++count % 16 != 0) {
    }
    return count;
}
