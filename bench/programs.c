#include "programs.h"

#include "measure.h"
#include "platform/files.h"

#include <time.h>

static const char program[] = BUILD_DIR "/goldframe";
static const char shot[] = BUILD_DIR "/bench/shot.png";
static const char game[] = SOURCE_DIR "/examples/lantern/lantern.c";
static const char scratch[] = BUILD_DIR "/bench/scratch.c";

enum { CACHED_ROUNDS = 11, EDITS = 3, SHORT_SOURCE = 2000, LONG_SOURCE = 20000 };

/* Ends it with a comment that no cached build has, and frees it. */
static void write_scratch(gf_buffer *source) {
    static unsigned edits;
    gf_error error;
    gf_buffer_printf(source, "/* %lld %u */\n", (long long)time(NULL), edits++);
    require(gf_file_write(scratch, source, &error), &error);
    gf_buffer_free(source);
}

static usage dump(const char *source, const char *flag, const char *number) {
    return run_process((const char *[]){program, "dump", source, "--compiler", "cc65", flag, number,
                                        "-o", shot, NULL},
                       0);
}

static double time_cached(const char *source, const char *flag, const char *number) {
    double seconds[CACHED_ROUNDS];
    dump(source, flag, "0");
    for (int i = 0; i < CACHED_ROUNDS; i++) {
        seconds[i] = dump(source, flag, number).seconds;
    }
    return sort_for_median(seconds, CACHED_ROUNDS);
}

double time_cached_game(void) {
    return time_cached(game, "--tick", "2900");
}

double time_busy_program(void) {
    return time_cached(SOURCE_DIR "/bench/programs/plasma.c", "--frame", "3052");
}

double time_edited_game(void) {
    double seconds[EDITS];
    for (int i = 0; i < EDITS; i++) {
        gf_buffer source = {0};
        gf_error error;
        require(gf_file_read(game, &source, &error), &error);
        write_scratch(&source);
        seconds[i] = dump(scratch, "--tick", "2900").seconds;
    }
    return sort_for_median(seconds, EDITS);
}

bool bench_program_memory(void) {
    dump(game, "--tick", "0"); /* so that the translator's memory does not count */
    const double brief = dump(game, "--tick", "2900").megabytes;
    const double lasting = dump(game, "--tick", "100000").megabytes;
    const bool met = lasting < brief + 0.5;
    printf("Memory of a C game at 2,900 ticks %.1f MB, at 100,000 %.1f MB   target the same  %s\n",
           brief, lasting, verdict(met));
    return met;
}

/* Sums, branches, stores through an index and loops, in turn. */
static void write_statement(gf_buffer *source, int line) {
    switch (line % 4) {
    case 0:
        gf_buffer_printf(source, "x += table[%d] ^ %d;\n", line % 64, line % 251);
        break;
    case 1:
        gf_buffer_printf(source, "if (x > %d) total += x;\n", line % 200);
        break;
    case 2:
        gf_buffer_printf(source, "table[x & 63] = x + %d;\n", line % 97);
        break;
    default:
        gf_buffer_printf(source, "while (x > %d) x -= 3 + (total & 7);\n", 100 + line % 100);
    }
}

static double time_translation(int lines, int functions) {
    gf_buffer source = {0};
    gf_buffer_puts(&source, "static unsigned char table[64];\nstatic unsigned total;\n");
    for (int function = 0, line = 0; function < functions; function++) {
        gf_buffer_printf(&source, "static void f%d(unsigned char x) {\n", function);
        for (int i = 2; i < lines / functions; i++) {
            write_statement(&source, line++);
        }
        gf_buffer_puts(&source, "}\n");
    }
    gf_buffer_puts(&source, "int main(void) {\n");
    for (int function = 0; function < functions; function++) {
        gf_buffer_printf(&source, "f%d(total); ", function);
    }
    gf_buffer_puts(&source, "\nreturn 0;\n}\n");
    write_scratch(&source);
    return dump(scratch, "--tick", "0").seconds;
}

static bool bench_growth(const char *shape, int few_functions, int many_functions) {
    enum { MOST_GROWTH = 13 };
    const double brief = time_translation(SHORT_SOURCE, few_functions);
    const double lengthy = time_translation(LONG_SOURCE, many_functions);
    const bool met = lengthy <= MOST_GROWTH * brief;
    printf("Translating %-15s 2,000 lines %.1f s, 20,000 %.1f s: %.1f x   target %d x  %s\n", shape,
           brief, lengthy, lengthy / brief, MOST_GROWTH, verdict(met));
    return met;
}

bool bench_translation(void) {
    enum { SMALL_FUNCTION = 20, HUGE_FUNCTIONS = 4 };
    const bool met = bench_growth("small functions", SHORT_SOURCE / SMALL_FUNCTION,
                                  LONG_SOURCE / SMALL_FUNCTION);
    return bench_growth("four functions", HUGE_FUNCTIONS, HUGE_FUNCTIONS) && met;
}
