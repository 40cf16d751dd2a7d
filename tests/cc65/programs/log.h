/* The log that test_against_vice.c compares, and a random generator. It uses no library. */
typedef unsigned char byte;

#define AT(address) (*(volatile byte *)(address))
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define PICK(array) ((array)[below(COUNT(array))])

static byte *log_line = (byte *)0x6000;
static byte *log_end = (byte *)0x6001;
static unsigned random_state = SEED * 40503U + 1;

static unsigned any(void) {
    random_state ^= random_state << 7;
    random_state ^= random_state >> 9;
    random_state ^= random_state << 8;
    return random_state;
}

static byte below(byte limit) {
    return (byte)((any() >> 4) % limit);
}

static void note(const char *text) {
    while (*text != 0) {
        *log_end = *text;
        ++log_end;
        ++text;
    }
    *log_end = ' ';
    ++log_end;
}

static void note_byte(byte value) {
    log_end[0] = "0123456789abcdef"[value >> 4];
    log_end[1] = "0123456789abcdef"[value & 15];
    log_end += 2;
}

static void note_word(unsigned value) {
    note("");
    note_byte(value >> 8);
    note_byte(value);
}

static void note_long(unsigned long value) {
    note_word(value >> 16);
    note_byte(value >> 8);
    note_byte(value);
}

static void note_bytes(const void *bytes, byte count) {
    byte i;
    for (i = 0; i < count; ++i) {
        note_byte(((const byte *)bytes)[i]);
    }
}

/* Addresses differ between the two builds, so a pointer is logged as an offset. */
static void note_place(const void *place, const void *start) {
    note_word(place == 0 ? 0xFFFF : (const char *)place - (const char *)start);
}

static void note_sum(unsigned address, unsigned count, byte mask) {
    unsigned sum = 0;
    for (; count > 0; --count, ++address) {
        sum = (sum << 1) + (sum >> 15) + (AT(address) & mask);
    }
    note_word(sum);
}

static void end_line(void) {
    *log_line = log_end - log_line - 1;
    log_line = log_end;
    ++log_end;
    if (log_end > (byte *)0xBF00) {
        AT(0xD7FF) = 1; /* VICE exits with this status */
    }
}

static void finish(void) {
    *log_line = 0;
    AT(0x02FF) = 1;
    AT(0xD7FF) = 0;
}

#define SHOW(name, value) (note(name), note_word(value), end_line())
