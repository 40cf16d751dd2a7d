/* Seeded random programs against Commodore's ROMs: screen, colours, variables, registers and the
 * cycles of every call. */
#include "base/limits.h"
#include "kernal/trial.h"

#define PICK(seed, ...) \
    ((const unsigned[]){__VA_ARGS__})[random_below(seed, GF_COUNT(((unsigned[]){__VA_ARGS__})))]

static const char *const regions[] = {"pal", "ntsc", "ntsc-old", "pal-6569", "ntsc-8562", "pal-n"};

static gf_c64_cpu any_registers(uint64_t *seed) {
    gf_c64_cpu cpu = {.a = random_below(seed, 256)};
    cpu.x = random_below(seed, 256);
    cpu.y = random_below(seed, 256);
    cpu.status = random_below(seed, 8);
    return cpu;
}

static void call_with_a(trial *t, uint64_t *seed, uint16_t address, uint8_t a, unsigned same) {
    gf_c64_cpu cpu = any_registers(seed);
    cpu.a = a;
    trial_call(t, address, cpu, same);
}

static uint8_t any_character(uint64_t *seed) {
    switch (random_below(seed, 8)) {
    case 0:
        return random_below(seed, 256);
    case 1:
        return PICK(seed, 0, 0x80) + random_below(seed, 32);
    case 2:
    case 3:
        return PICK(seed, 0x11, 0x91, 0x1D, 0x9D, 0x14, 0x94, 13, 0x12, 0x92, '"', 0xFF);
    default:
        return PICK(seed, 0x20, 0x40, 0x60, 0xA0, 0xC0) + random_below(seed, 32);
    }
}

static void place_cursor(trial *t, uint64_t *seed) {
    gf_c64_cpu cpu = {.x = PICK(seed, 0, 23, 24, 24, random_below(seed, 25))};
    cpu.y = PICK(seed, 0, 38, 39, 39, random_below(seed, 40));
    trial_call(t, PLOT, cpu, SAME_X | SAME_Y);
}

static void print_something(trial *t, uint64_t *seed) {
    if (random_below(seed, 4) == 0) {
        place_cursor(t, seed);
    }
    if (random_below(seed, 5) == 0) { /* out of quotes and inserts */
        trial_poke(t, 0xD4, 0);
        trial_poke(t, 0xD8, 0);
    }
    const uint8_t character = any_character(seed);
    for (unsigned left = PICK(seed, 1, 1, 1, 1, 1, 1, 1, 2, 3); left > 0; left--) {
        call_with_a(t, seed, CHROUT, character, SAME_ALL);
    }
}

static void type_keys(trial *t, uint64_t *seed, bool with_return) {
    const unsigned count = 1 + random_below(seed, 10);
    for (unsigned i = 0; i < count; i++) {
        const uint8_t key = any_character(seed);
        trial_poke(t, 0x277 + i, with_return && i + 1 == count ? 13 : key);
    }
    trial_poke(t, 0xC6, count);
}

static void read_line(trial *t, uint64_t *seed) {
    const bool from_screen = random_below(seed, 8) == 0;
    trial_poke(t, 0x99, from_screen ? 3 : 0);
    type_keys(t, seed, true);
    const uint8_t *entered = gf_c64_ram(trial_system(t)) + 0xD0;
    unsigned left = from_screen ? 3 : PICK(seed, 2, 2, 2, 90);
    do {
        trial_call(t, from_screen ? PICK(seed, CHRIN, GETIN) : CHRIN, any_registers(seed),
                   SAME_ALL);
    } while (*entered != 0 && --left > 0);
    trial_poke(t, 0x99, 0);
    trial_poke(t, 0xD0, 0);
    place_cursor(t, seed);
}

/* With no hand on the keys, a column is pulled low through the port: all its keys seem down. */
static void hold_columns(trial *t, uint8_t columns) {
    trial_poke(t, 0xDC01, 0);
    trial_poke(t, 0xDC03, columns);
}

static void interrupt(trial *t, uint64_t *seed) {
    trial_poke(t, 0xCC, random_below(seed, 2));
    trial_poke(t, 0xCD, 1 + random_below(seed, 2));
    if (random_below(seed, 4) == 0) {
        const unsigned time = PICK(seed, 0xFF, 0xFFFF, 0x4F19FF, 0x4F1A00, 0x123456);
        trial_call(t, 0xFFDB, (gf_c64_cpu){.a = time, .x = time >> 8, .y = time >> 16}, SAME_ALL);
    }
    const uint8_t columns = PICK(seed, 0, 0, 1 << random_below(seed, 8), random_below(seed, 256));
    hold_columns(t, columns);
    trial_poke(t, 0x314, PICK(seed, 0x31, 0x31, 0x31, 0x31, 0x7E, 0x81));
    for (unsigned left = PICK(seed, 1, 1, 2, 6); left > 0; left--) {
        trial_call(t, IRQ_ENTRY, any_registers(seed), SAME_ALL);
    }
    if (random_below(seed, 4) == 0) {
        trial_poke(t, 0x91, 0x7F);
    }
    trial_call(t, 0xFFE1, any_registers(seed), SAME_A | SAME_ZERO);
    hold_columns(t, 0);
}

static void decode_key(trial *t, uint64_t *seed) {
    trial_poke(t, 0xF5, 0x81); /* as a scan leaves them */
    trial_poke(t, 0xF6, 0xEB);
    trial_poke(t, 0xCB,
               PICK(seed, 0, 2, 7, 60, 64, random_below(seed, 64), random_below(seed, 64)));
    trial_poke(t, 0x28D, PICK(seed, 0, 0, 1, 2, 3, random_below(seed, 8)));
    trial_poke(t, 0x28A, PICK(seed, 0, 0, 0, 0x40, 0x80));
    trial_poke(t, 0xC6, PICK(seed, 0, 0, 1, 10));
    trial_call(t, 0xEB48, any_registers(seed), 0);
    trial_poke(t, 0x28C, random_below(seed, 3));
    trial_poke(t, 0x28B, 1 + random_below(seed, 2));
    for (unsigned left = random_below(seed, 4); left > 0; left--) {
        trial_poke(t, 0xC6, random_below(seed, 4) == 0);
        trial_call(t, 0xEB48, any_registers(seed), 0);
    }
}

static void call_small_routine(trial *t, uint64_t *seed) {
    static const uint16_t routines[][2] = {
        {GETIN, SAME_ALL},
        {0xFFED, SAME_ALL},
        {0xFFF3, SAME_ALL},
        {0xFFDE, SAME_REGISTERS},
        {0xFFB7, SAME_REGISTERS | SAME_ZERO},
        {0xFFBA, SAME_ALL},
        {0xFFBD, SAME_ALL},
        {0xFF90, SAME_ALL},
        {0xFFA2, SAME_ALL},
        {0xFF99, SAME_ALL},
        {0xFF9C, SAME_ALL},
        {0xFFCC, SAME_REGISTERS},
        {0xFFE7, SAME_REGISTERS},
        {0xFFEA, 0},
        {SCNKEY, 0},
        {0xFF8A, 0},
        {0xE566, 0},
        {0xE56C, 0},
        {0xEA24, SAME_X | SAME_Y},
        {0xEA13, SAME_X},
        {0xE9F0, SAME_X | SAME_Y},
        {0xE9FF, SAME_X},
        {0xE8EA, 0},
        {0xE544, 0},
        {0xE716, SAME_ALL},
        {0xF6BC, 0},
        {NMI_ENTRY, SAME_ALL},
        {PLOT, SAME_X | SAME_Y},
        {0xFF8D, 0},
    };
    const uint16_t *routine = routines[random_below(seed, GF_COUNT(routines))];
    gf_c64_cpu cpu = any_registers(seed);
    if (routine[0] == PLOT || routine[0] == 0xE9F0 || routine[0] == 0xE9FF) {
        cpu.x %= 25;
        cpu.y %= 40;
    } else if (routine[0] == 0xFFB7) {
        trial_poke(t, 0xBA, PICK(seed, 2, 8));
        trial_poke(t, 0x90, cpu.x & 0x42);
    } else if (routine[0] == 0xFF8D) {
        cpu.y = 0xC0;
        cpu.status = GF_C64_STATUS_CARRY;
        trial_call(t, routine[0], cpu, 0);
        cpu.status = 0;
    } else if (routine[0] == GETIN && cpu.a % 2 == 0) {
        type_keys(t, seed, false);
    } else if (routine[0] == 0xE56C) {
        trial_poke(t, 0xD3, cpu.x % 40);
    }
    trial_call(t, routine[0], cpu, routine[1]);
    place_cursor(t, seed);
}

static void finish(trial *t) {
    const char *difference = trial_finish(t);
    ck_assert_msg(difference == NULL, "%s", difference);
}

static void try_mixture(uint64_t seed, void (*const *steps)(trial *, uint64_t *), size_t count) {
    trial *t = trial_new(regions[seed % GF_COUNT(regions)], true);
    while (!trial_is_full(t)) {
        steps[random_below(&seed, count)](t, &seed);
    }
    finish(t);
}

#define TRY(first_seed, ...)                                          \
    void (*const steps[])(trial *, uint64_t *) = {__VA_ARGS__};       \
    for (uint64_t seed = first_seed; seed < first_seed + 6; seed++) { \
        try_mixture(seed, steps, GF_COUNT(steps));                    \
    }

START_TEST(printing_agrees) {
    TRY(1100, print_something);
}

START_TEST(line_input_agrees) {
    TRY(1200, print_something, print_something, read_line, interrupt);
}

START_TEST(the_interrupt_and_the_key_scan_agree) {
    TRY(1300, interrupt, decode_key, decode_key, print_something);
}

START_TEST(the_other_routines_agree) {
    TRY(1400, call_small_routine, call_small_routine, print_something);
}

START_TEST(every_key_gives_its_characters) {
    trial *t = trial_new("pal", true);
    for (unsigned i = 0; i < 8 * 64; i++) {
        trial_poke(t, 0xCB, i % 64);
        trial_poke(t, 0x28D, i / 64);
        trial_poke(t, 0xC6, 0);
        trial_call(t, 0xEB48, (gf_c64_cpu){0}, 0);
    }
    finish(t);
}

START_TEST(control_slows_scrolling) {
    trial *t = trial_new("pal", true);
    hold_columns(t, 4);
    trial_call(t, 0xE8EA, (gf_c64_cpu){0}, 0);
    finish(t);
}

/* They show the screen, so their times depend on where the beam is. */
START_TEST(the_resets_agree) {
    for (size_t i = 0; i < GF_COUNT(regions); i++) {
        trial *t = trial_new(regions[i], true);
        const gf_c64_cpu masked = {.status = GF_C64_STATUS_MASKED};
        trial_poke(t, 0xDC0E, 0);
        trial_call(t, IRQ_ENTRY, masked, 0); /* takes the request that has built up */
        trial_call(t, 0xFF84, masked, 0);
        trial_poke(t, 0xDC0D, 0x7F);
        trial_call(t, 0xE5A0, masked, WITH_STALLS);
        trial_call(t, CHROUT, (gf_c64_cpu){.a = 5}, WITH_STALLS);
        trial_call(t, 0xE518, masked, WITH_STALLS);
        trial_call(t, 0xFF81, masked, WITH_STALLS);
        trial_call(t, 0xFF81, masked, WITH_STALLS);
        finish(t);
    }
}

int main(void) {
    needs_commodore_roms();
    return RUN_TESTS(printing_agrees, line_input_agrees, the_interrupt_and_the_key_scan_agree,
                     the_other_routines_agree, every_key_gives_its_characters,
                     control_slows_scrolling, the_resets_agree);
}
