/* Seeded round trips of the golden text. */
#include "support/verifying.h"

#include <stdlib.h>
#include <string.h>

static void fill_screen(gf_golden *golden, uint64_t *seed) {
    gf_screen *screen = &golden->screen;
    const uint32_t colours = random_below(seed, 2) ? 16 : 256;
    screen->rows = 1 + (int)random_below(seed, 120);
    screen->columns = 1 + (int)random_below(seed, 50);
    screen->has_colours = random_below(seed, 2);
    golden->has_layout = true;
    for (int row = 0; row < screen->rows; row++) {
        screen->row[row] = (gf_screen_row){random_below(seed, 2),
                                           row * screen->columns,
                                           -3,
                                           8 * row + random_below(seed, 8) / 7,
                                           8,
                                           8};
    }
    for (int cell = 0; cell < screen->rows * screen->columns; cell++) {
        screen->codes[cell] = random_below(seed, 2) ? ' ' : random_below(seed, 256);
        screen->colours[cell] = screen->has_colours ? random_below(seed, colours) : 0;
    }
    golden->unknown[0] = GF_UNKNOWN_CODE;
    screen->codes[0] = 0;
    screen->register_count = (int)random_below(seed, GF_SCREEN_MAX_REGISTERS + 1);
    for (int i = 0; i < screen->register_count; i++) {
        snprintf(screen->registers[i].name, sizeof screen->registers[i].name, "r%d", i % 100);
        screen->registers[i].value = random_below(seed, 256);
    }
}

static gf_golden *random_golden(const gf_machine *machine, uint64_t *seed) {
    gf_golden *golden = calloc(1, sizeof *golden);
    golden->machine = machine;
    golden->region = machine->regions;
    golden->has_moment = true;
    golden->moment.kind = random_below(seed, 3);
    golden->moment.number = random_below(seed, UINT32_MAX);
    strcpy(golden->model, "game");
    strcpy(golden->options[golden->option_count++].text, "text=a # b");
    fill_screen(golden, seed);
    gf_report_number(&golden->state, "low score",
                     random_below(seed, 2) ? INT64_MIN : random_below(seed, 999));
    gf_report_text(&golden->state, "words", " \"a\" = #1 \n\xC2\x85");
    for (int i = 0; i < 300; i++) {
        char name[80];
        snprintf(name, sizeof name, "the_level_that_is_being_played.enemies[%d].position.x", i);
        gf_report_number(&golden->state, name, i);
    }
    return golden;
}

/* With a byte-order mark, CRLF and trailing blanks. */
static gf_buffer as_edited(const gf_buffer *text) {
    gf_buffer edited = {0};
    gf_buffer_puts(&edited, "\xEF\xBB\xBF");
    for (const char *at = gf_buffer_text(text); *at != '\0'; at++) {
        gf_buffer_append(&edited, *at == '\n' ? " \t\r\n" : at, *at == '\n' ? 4 : 1);
    }
    return edited;
}

START_TEST(a_golden_is_lossless_and_no_part_of_one_is_a_golden) {
    uint64_t seed = 1;
    gf_golden *parsed = malloc(sizeof *parsed);
    gf_error error;
    for (int i = 0; i < 40; i++) {
        for (const gf_model *const *model = built_in_models; *model != NULL; model++) {
            const gf_machine *const machines[] = {(*model)->machine, NULL};
            gf_golden *golden = random_golden(machines[0], &seed);
            gf_buffer text = {0};
            gf_golden_write(golden, &text);
            ck_assert_ptr_null(strstr(gf_buffer_text(&text), " \n"));
            gf_buffer edited = as_edited(&text);
            ck_assert_msg(gf_golden_parse(parsed, machines, edited.bytes, edited.size, &error),
                          "%s", error.message);
            const size_t cells = golden->screen.rows * golden->screen.columns;
            ck_assert_mem_eq(parsed->screen.codes, golden->screen.codes, cells);
            ck_assert_mem_eq(parsed->screen.colours, golden->screen.colours, cells);
            gf_buffer differences = {0};
            ck_assert(gf_reports_equal(&golden->state, &parsed->state));
            ck_assert(!gf_goldens_differ(golden, parsed, &differences));
            parsed->state.entries[0].number++;
            ck_assert(gf_goldens_differ(golden, parsed, &differences));
            ck_assert_ptr_nonnull(strstr(gf_buffer_text(&differences), "found: low score = "));
            gf_golden_free(parsed);
            ck_assert(!gf_golden_parse(parsed, machines, text.bytes,
                                       random_below(&seed, text.size - 1), &error));
            gf_buffer_free(&differences);
            gf_buffer_free(&edited);
            gf_buffer_free(&text);
            gf_golden_free(golden);
            free(golden);
        }
    }
    free(parsed);
}
END_TEST

int main(void) {
    return RUN_TESTS(a_golden_is_lossless_and_no_part_of_one_is_a_golden);
}
