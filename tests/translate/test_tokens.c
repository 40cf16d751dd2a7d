/* Properties of the tokeniser, the preprocessor and the rewriter, on seeded random sources. */
#include "base/limits.h"
#include "platform/files.h"
#include "platform/process.h"
#include "support/support.h"
#include "translate/reading.h"

#include <stdio.h>
#include <stdlib.h>

#define PICK(seed, array) (array)[random_below(seed, GF_COUNT(array))]

static void must_read(reading *result, step last_step, const gf_buffer *text) {
    ck_assert_msg(read_source(result, GF_OSCAR64, last_step, text->bytes, text->size),
                  "%s in:\n%.900s", result->job.error.message, gf_buffer_text(text));
}

/* The tokens with single spaces between them. */
static gf_buffer spelled(step last_step, const gf_buffer *text) {
    reading result;
    gf_buffer words = {0};
    must_read(&result, last_step, text);
    for (size_t i = 0; i < result.tokens.count; i++) {
        gf_buffer_printf(&words, "%s%s", result.tokens.items[i].text,
                         *result.tokens.items[i].text ? " " : "");
    }
    gf_job_free(&result.job);
    return words;
}

static void assert_same_and_free(gf_buffer one, gf_buffer other, const gf_buffer *source) {
    ck_assert_msg(strcmp(gf_buffer_text(&one), gf_buffer_text(&other)) == 0,
                  "%.600s\nis not\n%.600s\nfor\n%.900s", gf_buffer_text(&one),
                  gf_buffer_text(&other), gf_buffer_text(source));
    gf_buffer_free(&one);
    gf_buffer_free(&other);
}

START_TEST(layout_changes_no_token_and_every_token_keeps_its_line) {
    static const char *const words[] = {"s",           "p",       "name_1",
                                        "0x1e",        "1.5e+3f", "$d020",
                                        "s\"a // b\"", "P'\\''",  "\"/* \\\" */\"",
                                        "'\"'",        "<<=",     "<",
                                        "...",         ".",       "->",
                                        "-",           "/",       "*",
                                        "##",          "#"};
    static const struct {
        const char *text;
        unsigned lines;
    } gaps[] = {{" ", 0},         {"\t", 0},
                {"\n", 1},        {"\r\n", 1},
                {" \r ", 1},      {" /* \" */", 0},
                {" /*\n\n*/", 2}, {" // it's /*\n", 1},
                {" \\\n", 1},     {" // \\ \r\n x\n", 2}};
    enum { COUNT = 60 };
    for (uint64_t round = 0; round < 500; round++) {
        uint64_t seed = round;
        const char *chosen[COUNT];
        unsigned lines[COUNT];
        gf_buffer text = {0};
        for (unsigned i = 0, line = 1; i < COUNT; i++) {
            const uint32_t gap = random_below(&seed, GF_COUNT(gaps));
            chosen[i] = PICK(&seed, words);
            lines[i] = line;
            line += gaps[gap].lines;
            gf_buffer_printf(&text, "%s%s", chosen[i], gaps[gap].text);
        }
        reading result;
        must_read(&result, TOKENISE, &text);
        ck_assert_uint_eq(result.tokens.count, COUNT);
        for (unsigned i = 0; i < COUNT; i++) {
            ck_assert_str_eq(result.tokens.items[i].text, chosen[i]);
            ck_assert_uint_eq(result.tokens.items[i].spot.line, lines[i]);
        }
        gf_job_free(&result.job);
        gf_buffer_free(&text);
    }
}
END_TEST

static void add_use(gf_buffer *text, uint64_t *seed, unsigned depth, bool in_macro) {
    static const char *const plain[] = {"A", "B", "C", "7", "+", "other", "EMPTY", "F", "(1, 2)"};
    static const char *const own[] = {"x", "y", "#x", "w ## z", "NAME(x)"};
    for (uint32_t count = random_below(seed, 4); count > 0; count--) {
        if (depth > 0 && random_below(seed, 3) == 0) {
            gf_buffer_printf(text, " %c(", "FGV"[random_below(seed, 3)]);
            add_use(text, seed, depth - 1, in_macro);
            gf_buffer_puts(text, ",");
            add_use(text, seed, depth - 1, in_macro);
            gf_buffer_puts(text, ")");
        } else {
            gf_buffer_printf(text, " %s",
                             in_macro && random_below(seed, 2) ? PICK(seed, own)
                                                               : PICK(seed, plain));
        }
    }
}

static void add_condition(gf_buffer *text, uint64_t *seed, unsigned depth) {
    static const char *const leaves[] = {"0",  "1",  "5",          "0x10",       "-3",
                                         "!2", "~1", "defined(A)", "defined NO", "NO"};
    static const char *const marks[] = {"+", "-", "*",  "<",  ">=",    "==",    "!=",   "&",
                                        "|", "^", "&&", "||", "? 2 :", "/ 3 +", "% 3 -"};
    const bool brackets = random_below(seed, 2);
    gf_buffer_puts(text, depth == 0 ? PICK(seed, leaves) : brackets ? "(" : "");
    if (depth > 0) {
        add_condition(text, seed, depth - 1);
        gf_buffer_printf(text, " %s ", PICK(seed, marks));
        add_condition(text, seed, depth - 1);
        gf_buffer_puts(text, brackets ? ")" : "");
    }
}

static gf_buffer from_host_preprocessor(const gf_buffer *text) {
    const char *path = BUILD_DIR "/tests/macros.c";
    gf_error error;
    gf_buffer printed = {0};
    ck_assert(gf_file_write(path, text, &error));
    gf_process *process =
        gf_process_start((const char *const[]){"clang", "-E", "-P", "-w", path, NULL}, &error);
    ck_assert_msg(process != NULL && gf_process_finish(process, &printed), "%.900s",
                  gf_buffer_text(&printed));
    const gf_buffer words = spelled(TOKENISE, &printed);
    gf_buffer_free(&printed);
    return words;
}

/* C leaves open where a string made with # has its spaces. */
static gf_buffer without_spaces(gf_buffer text) {
    gf_buffer rest = {0};
    for (size_t i = 0; i < text.size; i++) {
        gf_buffer_append(&rest, &text.bytes[i], text.bytes[i] != ' ');
    }
    gf_buffer_free(&text);
    return rest;
}

START_TEST(macros_and_conditions_agree_with_clangs_preprocessor) {
    static const char *const heads[] = {"A",       "B",       "C",
                                        "F(x, y)", "G(x, y)", "V(x, ...) __VA_ARGS__ ;"};
    gf_buffer text = {0};
    uint64_t seed = 1;
    gf_buffer_puts(&text, "#define EMPTY\n#define NAME(...) name(#__VA_ARGS__)\n");
    for (int round = 0; round < 600; round++) {
        for (size_t i = 0; i < GF_COUNT(heads); i++) {
            gf_buffer_printf(&text, "#undef %c\n#define %s ", heads[i][0], heads[i]);
            add_use(&text, &seed, 1, i == 3 || i == 4);
            gf_buffer_puts(&text, "\n");
        }
        add_use(&text, &seed, 2, false);
        gf_buffer_puts(&text, " ;\n#if ");
        add_condition(&text, &seed, 3);
        gf_buffer_puts(&text, "\nfirst\n#elif ");
        add_condition(&text, &seed, 2);
        gf_buffer_puts(&text, "\nsecond\n#else\nthird\n#endif\n");
    }
    assert_same_and_free(without_spaces(spelled(PREPROCESS, &text)),
                         without_spaces(from_host_preprocessor(&text)), &text);
    gf_buffer_free(&text);
}
END_TEST

START_TEST(a_loop_of_the_preprocessor_equals_its_text_written_out) {
    for (uint64_t round = 0; round < 100; round++) {
        uint64_t seed = round;
        const uint32_t rows = 1 + random_below(&seed, 6);
        const uint32_t columns = random_below(&seed, 5);
        gf_buffer looped = {0};
        gf_buffer plain = {0};
        gf_buffer_printf(
            &looped,
            "#assign y 0\n#repeat\nrow##y\n#for(x, %u) (y + x),\n#assign y y + 1\n#until y == %u\n",
            columns, rows);
        for (uint32_t y = 0; y < rows; y++) {
            gf_buffer_printf(&plain, "row%u ", y);
            for (uint32_t x = 0; x < columns; x++) {
                gf_buffer_printf(&plain, "(%u + %u),", y, x);
            }
        }
        assert_same_and_free(spelled(PREPROCESS, &looped), spelled(TOKENISE, &plain), &looped);
        gf_buffer_free(&looped);
        gf_buffer_free(&plain);
    }
}
END_TEST

/* Each statement as Oscar64 takes it, and as standard C has it. Words of the dialect inside
 * strings, as members and behind a nearer declaration must stay as they are. */
START_TEST(the_dialect_is_rewritten_only_where_it_is_the_dialect) {
    static const char *const statements[][2] = {
        {"{ Ball *b = (Ball *)nullptr; }", "{ struct Ball *b = (struct Ball *)((void *)0); }"},
        {"{ int Ball = 2; n = Ball * n; }", "{ int Ball = 2; n = Ball * n; }"},
        {"n = p->Ball + sizeof(Ball);", "n = p->Ball + sizeof(struct Ball);"},
        {"{ struct Ball b; }", "{ struct Ball b; }"},
        {"n = f(1) + f(f(2, 3));", "n = f(1, 9) + f(f(2, 3), 9);"},
        {"n = p->f(1);", "n = p->f(1);"},
        {"t = \"true __asm { Ball\";", "t = \"true __asm { Ball\";"},
        {"t = s\"a\" \"a\";", "t = \"\\001\" \"a\";"},
        {"for (Ball *Ball = 0; n; ) n = Ball->x;", "for (struct Ball *Ball = 0; n; ) n = Ball->x;"},
        {"if (n) n = true; else do n = int(n); while (n);",
         "if (n) n = 1; else do n = ((int)(n)); while (n);"},
        {"p = (int (*)(void))p;", "p = (int (*)(void))p;"},
        {"switch (n) { case 1: }", "switch (n) { case 1: ; }"},
    };
    for (uint64_t round = 0; round < 200; round++) {
        uint64_t seed = round;
        gf_buffer texts[2] = {{0}};
        gf_buffer_puts(&texts[0],
                       "struct Ball { int x; }; int f(int a, int b = 9); void g(void) {");
        gf_buffer_puts(&texts[1], "struct Ball { int x; }; int f(int a, int b); void g(void) {");
        for (int i = 0; i < 12; i++) {
            const uint32_t chosen = random_below(&seed, GF_COUNT(statements));
            gf_buffer_printf(&texts[0], "%s\n", statements[chosen][0]);
            gf_buffer_printf(&texts[1], "%s\n", statements[chosen][1]);
        }
        gf_buffer_puts(&texts[0], "}");
        gf_buffer_puts(&texts[1], "}");
        gf_buffer rewritten = spelled(REWRITE, &texts[0]);
        assert_same_and_free(spelled(TOKENISE, &rewritten), spelled(TOKENISE, &texts[1]),
                             &texts[0]);
        gf_buffer_free(&rewritten);
        gf_buffer_free(&texts[0]);
        gf_buffer_free(&texts[1]);
    }
}
END_TEST

int main(void) {
    needs("clang");
    return RUN_TESTS(layout_changes_no_token_and_every_token_keeps_its_line,
                     macros_and_conditions_agree_with_clangs_preprocessor,
                     a_loop_of_the_preprocessor_equals_its_text_written_out,
                     the_dialect_is_rewritten_only_where_it_is_the_dialect);
}
