/* Seeded random programs against the free open-roms: the screen, its colours and the cursor's
 * place. They keep to what its editor shares with Commodore's. It differs in the characters from
 * $E0, the case codes, Insert, text that runs over a row's end into other text, and the colour of
 * blanks. */
#include "base/limits.h"
#include "kernal/trial.h"

#include <string.h>

#define PICK(seed, characters) (uint8_t)(characters)[random_below(seed, sizeof(characters) - 1)]

static void print(trial *t, uint8_t character) {
    trial_call(t, CHROUT, (gf_c64_cpu){.a = character, .x = 7, .y = 9}, SAME_REGISTERS);
}

static void print_glyph(trial *t, uint64_t *seed) {
    const uint8_t first = PICK(seed, "\x20\x40\x60\xA0\xC0");
    const uint8_t character = first + random_below(seed, 32);
    print(t, character == '"' ? '!' : character);
}

static trial *cleared_screen(void) {
    trial *t = trial_new("pal", false);
    trial_poke(t, 0x286, GF_WHITE);
    print(t, 0x93);
    return t;
}

/* Long lines, scrolling, quotes, reverse, Delete, and the cursor along the line and down. */
static void write_on(trial *t, uint64_t *seed) {
    const unsigned kind = random_below(seed, 20);
    if (kind < 15) {
        print_glyph(t, seed);
    } else if (kind < 19) {
        print(t, PICK(seed, "\x12\x92\r\x8D\x1D\x9D\x11\x14\""));
    } else {
        trial_call(t, PLOT, (gf_c64_cpu){.status = GF_C64_STATUS_CARRY}, SAME_X | SAME_Y);
    }
}

/* Coloured words anywhere, which stop short of the right edge and the last row. */
static void write_anywhere(trial *t, uint64_t *seed) {
    gf_c64_cpu place = {.x = random_below(seed, 22)};
    place.y = 3 + random_below(seed, 25);
    trial_call(t, PLOT, place, 0);
    print(t, PICK(seed, "\x90\x05\x1C\x9F\x9C\x1E\x1F\x9E\x81\x95\x96\x97\x98\x99\x9A\x9B"));
    for (int moves = 0; moves < 2; moves++) {
        print(t, PICK(seed, "\x13\x91\x91\x11\x1D\x12\x92"));
        for (unsigned left = random_below(seed, 5); left > 0; left--) {
            print_glyph(t, seed);
        }
    }
}

static void try_seeds(void (*step)(trial *, uint64_t *)) {
    for (uint64_t first = 1; first <= 3; first++) {
        uint64_t seed = first;
        trial *t = cleared_screen();
        while (!trial_is_full(t)) {
            step(t, &seed);
        }
        const char *difference = trial_finish(t);
        ck_assert_msg(difference == NULL, "seed %d, %s", (int)first, difference);
    }
}

START_TEST(running_text_agrees) {
    try_seeds(write_on);
}

START_TEST(placed_text_agrees) {
    try_seeds(write_anywhere);
}

START_TEST(a_model_that_prints_in_another_colour_is_caught) {
    trial *t = cleared_screen();
    gf_store(trial_system(t), 0x286, GF_RED);
    print(t, 'A');
    ck_assert_ptr_nonnull(strstr(trial_finish(t), "colour 0 is 2, but 1 in VICE"));
}

int main(void) {
    needs_open_roms();
    return RUN_TESTS(running_text_agrees, placed_text_agrees,
                     a_model_that_prints_in_another_colour_is_caught);
}
