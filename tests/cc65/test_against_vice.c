/* Each program in programs/ is built by cc65 and run in VICE, and is also run as a model. Both
 * write a log into memory, and the logs must agree. */
#include "base/limits.h"
#include "c64/cpu.h"
#include "platform/files.h"
#include "support/support.h"

#include <goldframe/c64.h>
#include <goldframe/game.h>
#include <stdio.h>
#include <stdlib.h>

#define PROGRAMS SOURCE_DIR "/tests/cc65/programs"

/* As in programs/log.h. */
enum { LOG = 0x6000, LOG_END = 0xC000, FINISHED = 0x02FF, COST_MARK = '$' };
enum { MOST_TICKS = 6000, MOST_SHOWN = 12, COST_PERCENT = 15, COST_SLACK = 25 };

static const char *const programs[] = {"strings", "numbers",  "formats", "console",
                                       "machine", "language", "costs"};

static unsigned seed(void) {
    const char *chosen = getenv("GOLDFRAME_SEED");
    return chosen != NULL ? (unsigned)strtoul(chosen, NULL, 10) : 1;
}

static bool has_commodore_roms(void) {
    return getenv("GOLDFRAME_COMMODORE_ROMS") != NULL;
}

static const char *roms_macro(void) {
    return has_commodore_roms() ? "COMMODORE_ROMS" : "OPEN_ROMS";
}

static gf_buffer real_log(const char *program) {
    char folder[] = "/tmp/goldframe-cc65-XXXXXX";
    ck_assert(mkdtemp(folder) != NULL);
    gf_buffer command = {0};
    gf_buffer_printf(
        &command,
        "cd %s && cc65 -t c64 -DSEED=%u -D%s -o real.s '" PROGRAMS
        "/%s.c' 2>/dev/null && cp '" PROGRAMS "/open_roms.s' . && cl65 -t c64 -o real.prg "
        "real.s %s && printf 'trace store %x if A == 1\\ncommand 1 \"bsave \\\\\"log\\\\\" 0 %x %x\"\\n' "
        ">commands && x64sc -default -console -silent %s -drive8type 0 -warp +sound -sounddev dummy "
        "+autostart-delay-random -autostartprgmode 1 -debugcart -limitcycles 120000000 "
        "-moncommands commands -autostart real.prg >/dev/null 2>&1",
        folder, seed(), roms_macro(), program, has_commodore_roms() ? "" : "open_roms.s", FINISHED,
        LOG, LOG_END - 1,
        has_commodore_roms() ? "-kernal \"$GOLDFRAME_COMMODORE_ROMS\"/kernal-901227-03.bin "
                               "-basic \"$GOLDFRAME_COMMODORE_ROMS\"/basic-901226-01.bin "
                               "-chargen \"$GOLDFRAME_COMMODORE_ROMS\"/chargen-901225-01.bin"
                             : "-kernal " OPEN_ROMS_DIR "/kernal -basic " OPEN_ROMS_DIR
                               "/basic -chargen " OPEN_ROMS_DIR "/chargen");
    ck_assert_msg(system(gf_buffer_text(&command)) == 0,
                  "the real %s did not build or did not finish", program);
    gf_buffer log = read_file("%s/log", folder);
    gf_buffer_free(&command);
    gf_buffer_printf(&command, "rm -r %s", folder);
    ck_assert_int_eq(system(gf_buffer_text(&command)), 0);
    gf_buffer_free(&command);
    return log;
}

/* `with` names a file whose functions replace the stand-ins, or is NULL. */
static gf_buffer model_log(const char *program, const char *with) {
    gf_error error;
    gf_path source;
    char definition[32];
    snprintf(definition, sizeof definition, "SEED=%u", seed());
    ck_assert(gf_path_format(&source, &error, PROGRAMS "/%s.c", program));
    gf_game *game = gf_game_open(
        &(gf_game_desc){.source = source.text,
                        .compiler = "cc65",
                        .with = (const char *[]){with, NULL},
                        .definitions = (const char *[]){definition, roms_macro(), NULL},
                        .translator = BUILD_DIR "/goldframe-translate"},
        &error);
    ck_assert_msg(game != NULL, "%s", error.message);
    gf_run *run = start_run(&(gf_run_desc){.model = gf_game_model(game)});
    const uint8_t *ram = gf_c64_ram(gf_run_system(run));
    while (ram[FINISHED] != 1) {
        ck_assert_msg(gf_run_step(run), "%s", gf_run_failure(run));
        ck_assert_uint_lt(gf_run_tick(run), MOST_TICKS);
    }
    gf_buffer log = {0};
    gf_buffer_append(&log, ram + LOG, LOG_END - LOG);
    gf_run_free(run);
    gf_game_close(game);
    return log;
}

/* A line is its length and then its bytes. The log ends with an empty one. */
static const uint8_t *next_line(const uint8_t *line) {
    return line + 1 + line[0];
}

static void print_line(const char *side, const uint8_t *line) {
    fprintf(stderr, "%s", side);
    for (const uint8_t *at = line + 1; at < next_line(line); at++) {
        const int letter = *at >= 0xC1 && *at <= 0xDA ? *at - 0x80 : *at + 0x20;
        if ((*at & 0x7F) >= 0x41 && (*at & 0x7F) <= 0x5A) {
            fputc(letter, stderr);
        } else {
            fprintf(stderr, *at >= 0x20 && *at <= 0x5E ? "%c" : "<%02x>", *at);
        }
    }
    fputc('\n', stderr);
}

/* A cost's line ends with four hexadecimal digits. */
static long cost_in(const uint8_t *line) {
    char digits[5] = "";
    memcpy(digits, next_line(line) - 4, 4);
    return strtol(digits, NULL, 16);
}

static bool lines_agree(const uint8_t *real, const uint8_t *model) {
    if (real[0] != model[0]) {
        return false;
    }
    if (real[1] == COST_MARK) {
        return labs(cost_in(real) - cost_in(model)) <=
               COST_SLACK + cost_in(real) * COST_PERCENT / 100;
    }
    return memcmp(real, model, 1 + real[0]) == 0;
}

static int count_differences(const char *program, const char *with) {
    gf_buffer model = model_log(program, with);
    gf_buffer real = real_log(program);
    const uint8_t *ours = model.bytes;
    const uint8_t *theirs = real.bytes;
    int lines = 0;
    int differences = 0;
    for (; *ours != 0 && *theirs != 0; ours = next_line(ours), theirs = next_line(theirs)) {
        lines++;
        if (!lines_agree(theirs, ours) && ++differences <= MOST_SHOWN && with == NULL) {
            print_line("real:  ", theirs);
            print_line("model: ", ours);
        }
    }
    ck_assert_msg(*ours == *theirs, "one log of %s ends early, at line %d", program, lines);
    ck_assert_int_gt(lines, 20);
    fprintf(stderr, "%s: %d lines, %d differ\n", program, lines, differences);
    gf_buffer_free(&model);
    gf_buffer_free(&real);
    return differences;
}

START_TEST(the_logs_agree) {
    int differences = 0;
    for (size_t i = 0; i < GF_COUNT(programs); i++) {
        differences += count_differences(programs[i], NULL);
    }
    ck_assert_int_eq(differences, 0);
}
END_TEST

START_TEST(a_wrong_result_and_a_wrong_cost_are_seen) {
    ck_assert_int_eq(count_differences("costs", PROGRAMS "/wrong.c"), 2);
}
END_TEST

int main(void) {
    needs(BUILD_DIR "/goldframe-translate");
    needs("cl65");
    needs("x64sc");
    needs(OPEN_ROMS_DIR "/kernal");
    return RUN_TESTS(the_logs_agree, a_wrong_result_and_a_wrong_cost_are_seen);
}
