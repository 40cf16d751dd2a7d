/* Saved fixtures of a C program, which must keep all that decides its build. */
#include "goldens/scratch.h"
#include "support/support.h"

#include "goldens/fixture_save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void write_project(void) {
    gf_error error;
    enter_scratch();
    ck_assert(gf_folder_make("old/src", &error) && gf_folder_make("old/goldens", &error));
    write_text("old/letters.h", "#define FROM_HEADER 8\n");
    write_text("old/src/other.c", "char letter(void) { return 9; }\n");
    write_text("old/src/game.c", "#include <letters.h>\n"
                                 "char letter(void);\n"
                                 "void main(void) {\n"
                                 "    char *screen = (char *)0x400;\n"
                                 "    screen[0] = FROM_HEADER;\n"
                                 "    screen[1] = letter();\n"
                                 "    screen[2] = MARK;\n"
                                 "}\n");
}

static bool save(const char *name, gf_error *error) {
    gf_game *game = gf_game_open(&(gf_game_desc){.source = "old/src/game.c",
                                                 .name = name,
                                                 .translator = BUILD_DIR "/goldframe-translate",
                                                 .compiler = "cc65",
                                                 .with = (const char *[]){"old/src/other.c", NULL},
                                                 .includes = (const char *[]){"old", NULL},
                                                 .definitions = (const char *[]){"MARK=33", NULL},
                                                 .allow_overruns = true},
                                 error);
    ck_assert_msg(game != NULL, "%s", error->message);
    gf_setup *setup = gf_setup_new(gf_game_model(game), error);
    gf_saved_fixture saved;
    const bool done = gf_fixture_save("old/goldens", NULL, setup, &(gf_input){0},
                                      (gf_moment){GF_AT_TICK, 2}, &saved, error);
    gf_setup_release(setup);
    gf_game_close(game);
    return done;
}

static void check_file(const char *path, const char *part) {
    gf_buffer text = read_file("%s", path);
    ck_assert_msg(strstr(gf_buffer_text(&text), part) != NULL, "%s", gf_buffer_text(&text));
    gf_buffer_free(&text);
}

START_TEST(its_paths_are_relative_to_the_manifest) {
    gf_error error;
    write_project();
    ck_assert_msg(save(NULL, &error), "%s", error.message);
    check_file("old/goldens/manifest.txt", "    model ../src/game.c\n    compiler cc65\n"
                                           "    with ../src/other.c\n    include ..\n"
                                           "    define MARK=33\n    allow overruns\n");
    check_file("old/goldens/saved-1.pal.tick-00002.txt", "00 |HI!");
    ck_assert_int_eq(rename("old", "new"), 0);
    // NOLINTNEXTLINE(cert-env33-c)
    ck_assert_int_eq(system("'" BUILD_DIR "/goldframe' test new/goldens >/dev/null"), 0);
    remove_scratch();
}
END_TEST

START_TEST(shared_settings_are_neither_repeated_nor_forced_on_it) {
    gf_error error;
    write_project();
    write_text("old/goldens/manifest.txt", "with ../src/../src/other.c\ndefine MARK=33\n");
    ck_assert_msg(save(NULL, &error), "%s", error.message);
    check_file("old/goldens/manifest.txt", "compiler cc65\n    include ..\n    allow overruns\n");

    write_text("old/goldens/manifest.txt", "define CHEAT\n");
    ck_assert(!save(NULL, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "gives every fixture 'define CHEAT'"));
    remove_scratch();
}
END_TEST

START_TEST(a_named_program_is_saved_by_its_name) {
    gf_error error;
    write_project();
    ck_assert_msg(save("greeter", &error), "%s", error.message);
    check_file("old/goldens/manifest.txt", "    model greeter\n    regions pal\n");
    check_file("old/goldens/saved-1.pal.tick-00002.txt", "00 |HI!");
    remove_scratch();
}
END_TEST

int main(void) {
    needs(BUILD_DIR "/goldframe-translate");
    return RUN_TESTS(its_paths_are_relative_to_the_manifest,
                     shared_settings_are_neither_repeated_nor_forced_on_it,
                     a_named_program_is_saved_by_its_name);
}
