#include "cli/game_project.h"

#include "goldens/fixture.h"
#include "goldens/suite.h"
#include "platform/resolve.h"
#include "runtime/recipe.h"

#include <string.h>

enum { CMAKE_LISTS, MANIFEST, INPUT, IGNORED, RULES };

static const char *const file_names[GF_PROJECT_FILES] = {
    [CMAKE_LISTS] = "CMakeLists.txt", [MANIFEST] = ("goldens/" GF_MANIFEST_FILE),
    [INPUT] = "goldens/play.input",   [IGNORED] = "goldens/.gitignore",
    [RULES] = "tests/test_rules.c",
};

static const char input_script[] =
    "# The joystick in port 2, tick by tick. 'play --record FILE' writes a script of your own.\n"
    "10..14    fire\n"
    "60..75    up\n"
    "76..100   left\n"
    "101..140  down\n"
    "141..190  right\n"
    "200..204  fire\n"
    "230..260  up\n"
    "261..300  left fire\n";

static void write_rules(gf_buffer *out, const gf_game_name *name, bool allows_doubts) {
    gf_buffer_printf(
        out,
        "/* Tests of the game's rules. Each begins with the game just booted. */\n"
        "#include <goldframe/check.h>\n"
        "#include <goldframe/games/%s.h>\n"
        "\n"
        "static gf_game *game;\n"
        "static gf_run *run;\n"
        "\n"
        "START_TEST(the_first_rule) {\n"
        "    ck_assert_msg(gf_run_to(run, 100), \"%%s\", gf_run_failure(run));\n"
        "    /* So far this only tests that 100 ticks run. Put a rule of the game here:\n"
        "     *\n"
        "     *     gf_set(run, \"lives = 3\");\n"
        "     *     gf_call(run, \"hit(&enemies[0])\");\n"
        "     *     ck_assert_int_eq(gf_get(run, \"lives\"), 2);\n"
        "     *     ck_assert_int_eq(gf_call(run, \"is_over()\").value, 0);\n"
        "     *     gf_assert_text(run, 0, 1, \"LIVES 2\");\n"
        "     *\n"
        "     * The strings take names and numbers, but no macros and no arithmetic.\n"
        "     */\n"
        "}\n"
        "END_TEST\n"
        "\n"
        "static void boot(void) {\n"
        "    gf_error error;\n"
        "    gf_game_desc desc = %s_game;\n"
        "    desc.allow_doubts = %s; /* whether to go on where the real build may differ */\n"
        "    game = gf_game_open(&desc, &error);\n"
        "    ck_assert_msg(game != NULL, \"%%s\", error.message);\n"
        "    run = gf_run_new(&(gf_run_desc){.model = gf_game_model(game)}, &error);\n"
        "    ck_assert_msg(run != NULL, \"%%s\", error.message);\n"
        "}\n"
        "\n"
        "static void stop(void) {\n"
        "    gf_run_free(run);\n"
        "    gf_game_close(game);\n"
        "}\n"
        "\n"
        "int main(void) {\n"
        "    TCase *tests = tcase_create(\"rules\");\n"
        "    tcase_add_checked_fixture(tests, boot, stop);\n"
        "    tcase_set_timeout(tests, 120); /* after an edit, the game is translated again */\n"
        "    tcase_add_test(tests, the_first_rule); /* each further test needs such a line */\n"
        "\n"
        "    Suite *suite = suite_create(\"%s\");\n"
        "    suite_add_tcase(suite, tests);\n"
        "    SRunner *runner = srunner_create(suite);\n"
        "    srunner_run_all(runner, CK_NORMAL);\n"
        "    const int failed = srunner_ntests_failed(runner);\n"
        "    srunner_free(runner);\n"
        "    return failed != 0;\n"
        "}\n",
        name->symbol, name->symbol, allows_doubts ? "true" : "false", name->word);
}

/* The same setting goes into both files, so that the goldens also work without CMake. */
typedef struct writer {
    gf_buffer *cmake, *manifest;
    const char *folder;
} writer;

static bool put_setting(const writer *out, const char *key, const char *value, bool is_path,
                        gf_error *error) {
    gf_path relative;
    if (is_path && !gf_path_relative(&relative, out->folder, value, error)) {
        return false;
    }
    const char *text = !is_path ? value : relative.text[0] != '\0' ? relative.text : ".";
    const char *trouble = strpbrk(text, "#;\r\n");
    if (trouble != NULL) {
        return gf_error_set(error, "%s: a CMake project and a manifest cannot hold its '%c'", text,
                            *trouble);
    }
    gf_buffer_printf(out->manifest, "%-8s %s%s\n", key, is_path ? "../" : "", text);
    gf_buffer_puts(out->cmake, " \"");
    for (; *text != '\0'; text++) {
        gf_buffer_printf(out->cmake, "%s%c", strchr("\\\"$", *text) != NULL ? "\\" : "", *text);
    }
    gf_buffer_puts(out->cmake, "\"");
    return true;
}

static bool put_settings(const writer *out, const gf_game_desc *game, gf_error *error) {
    static const struct {
        gf_recipe_list list;
        const char *keyword, *key;
    } lists[] = {{GF_RECIPE_WITH, "", "with"},
                 {GF_RECIPE_INCLUDES, "\n  INCLUDES", "include"},
                 {GF_RECIPE_DEFINITIONS, "\n  DEFINITIONS", "define"}};
    gf_buffer_puts(out->cmake, "\n  SOURCES");
    bool put = put_setting(out, "model", game->source, true, error);
    for (size_t i = 0; i < GF_COUNT(lists); i++) {
        const char *const *item = gf_game_list(game, lists[i].list);
        gf_buffer_puts(out->cmake, *item != NULL ? lists[i].keyword : "");
        for (; put && *item != NULL; item++) {
            put = put_setting(out, lists[i].key, *item, lists[i].list != GF_RECIPE_DEFINITIONS,
                              error);
        }
    }
    if (game->compiler != NULL) {
        gf_buffer_puts(out->cmake, "\n  COMPILER");
        put = put && put_setting(out, "compiler", game->compiler, false, error);
    }
    if (game->allow_overruns) {
        gf_buffer_puts(out->cmake, "\n  ALLOW_OVERRUNS");
        gf_buffer_puts(out->manifest, "allow    overruns\n");
    }
    return put;
}

bool gf_game_project_plan(gf_game_project *project, const char *folder, const gf_game_name *name,
                          const gf_game_desc *game, gf_error *error) {
    const writer out = {&project->contents[CMAKE_LISTS], &project->contents[MANIFEST], folder};
    gf_buffer_printf(out.cmake,
                     "cmake_minimum_required(VERSION 3.20)\n"
                     "project(%s LANGUAGES C)\n\n"
                     "find_package(goldframe 1.0 REQUIRED)\n\n"
                     "enable_testing()\n"
                     "goldframe_add_game(%s",
                     name->word, name->word);
    gf_buffer_puts(out.manifest, "goldframe-manifest 1\n");
    bool planned = put_settings(&out, game, error);
    gf_buffer_printf(out.cmake,
                     "\n  TESTS tests/test_rules.c\n"
                     "  GOLDENS goldens\n"
                     "  # BUDGET --input goldens/play.input --ticks %d --max-lost-frames 0\n"
                     ")\n",
                     GF_PROJECT_TICKS);
    gf_buffer_printf(out.manifest,
                     "\nfixture play\n"
                     "    input play.input\n"
                     "    ticks 100 250 %d\n",
                     GF_PROJECT_TICKS);
    gf_buffer_puts(&project->contents[INPUT], input_script);
    gf_buffer_puts(&project->contents[IGNORED], "*.candidate.*\n*.diff.png\n");
    write_rules(&project->contents[RULES], name, game->allow_doubts);
    for (size_t i = 0; i < GF_PROJECT_FILES; i++) {
        const gf_buffer *contents = &project->contents[i];
        project->files[i] =
            (gf_starter_file){file_names[i], gf_buffer_text(contents), contents->size};
        planned = planned && (!contents->failed || gf_error_set(error, "out of memory"));
    }
    return planned;
}

void gf_game_project_free(gf_game_project *project) {
    for (size_t i = 0; i < GF_PROJECT_FILES; i++) {
        gf_buffer_free(&project->contents[i]);
    }
}

bool gf_game_project_rehearse(const gf_model *model, bool *is_in_doubt, gf_error *error) {
    gf_run *run = gf_run_new(&(gf_run_desc){.model = model, .input = input_script}, error);
    const bool ran = run != NULL && (gf_run_to(run, GF_PROJECT_TICKS) ||
                                     gf_error_set(error, "%s", gf_run_failure(run)));
    *is_in_doubt = ran && run->system->lasting_doubt.what != NULL;
    gf_run_free(run);
    return ran;
}

typedef struct findings {
    gf_buffer *doubts;
    gf_error failure;
} findings;

static void note_case(void *context, const char *folder, const char *name,
                      const gf_case_result *result) {
    findings *found = context;
    if (result->outcome == GF_CASE_BROKEN) {
        gf_error_set(&found->failure, "%s/%s: %s", folder, name, result->summary.message);
    } else if (result->outcome == GF_CASE_DOUBTFUL && found->doubts->size == 0) {
        gf_buffer_puts(found->doubts, gf_buffer_text(&result->details));
    }
}

static bool allow_doubts(const char *goldens, gf_error *error) {
    gf_path path;
    gf_buffer manifest = {0};
    bool allowed = gf_path_format(&path, error, "%s/" GF_MANIFEST_FILE, goldens) &&
                   gf_file_read(path.text, &manifest, error);
    gf_buffer_puts(&manifest, "    allow doubts # the real build may differ; 'test' says where\n");
    allowed = allowed && gf_file_update(path.text, &manifest, error);
    gf_buffer_free(&manifest);
    return allowed;
}

bool gf_game_project_pin(const char *goldens, const gf_model *const *models, gf_buffer *doubts,
                         gf_error *error) {
    findings found = {doubts, {""}};
    gf_suite suite = {
        .models = models, .action = GF_SUITE_REFRESH, .report = note_case, .context = &found};
    if (!gf_suite_run(&suite, goldens, error)) {
        return false;
    }
    suite.action = GF_SUITE_TEST;
    if (found.failure.message[0] == '\0' && !gf_suite_run(&suite, goldens, error)) {
        return false;
    }
    if (found.failure.message[0] != '\0') {
        *error = found.failure;
        return false;
    }
    return doubts->size == 0 || allow_doubts(goldens, error);
}
