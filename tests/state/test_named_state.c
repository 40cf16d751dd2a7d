/* A C program's variables in JSON, in goldens and for the preview. */
#include "state/kinds.h"
#include "support/support.h"

#include "base/json.h"
#include "compare/golden.h"
#include "compare/still_json.h"

#include <goldframe/check.h>

#include <stdlib.h>
#include <string.h>

/* Ends the run. */
static gf_buffer written(gf_run *run, gf_state_form form) {
    gf_still *still = calloc(1, sizeof *still);
    gf_buffer text = {0};
    gf_error error;
    still->with_state = true;
    still->state_form = form;
    gf_still_read(still, run);
    if (form == GF_STATE_AS_JSON) {
        ck_assert(gf_still_write_json(still, NULL, &text, &error));
    } else {
        gf_golden_write_still(still, &text);
    }
    gf_report_free(&still->state);
    free(still);
    end_kinds(run);
    return text;
}

static void check_has(const gf_buffer *text, const char *part) {
    const char *state = strstr(gf_buffer_text(text), "[state]");
    ck_assert_msg(state != NULL && strstr(state, part) != NULL, "%s", state);
}

static void check_member(json_t *object, const char *key, const char *expected) {
    char *text = json_dumps(json_object_get(object, key), JSON_COMPACT | JSON_ENCODE_ANY);
    for (char *at = text; at != NULL && (at = strchr(at, '"')) != NULL;) {
        *at = '\'';
    }
    ck_assert_pstr_eq(text, expected);
    free(text);
}

START_TEST(json_has_every_variable_and_its_type) {
    gf_run *run = start_kinds(NULL);
    gf_buffer text = written(run, GF_STATE_AS_JSON);
    json_t *root = json_loads(gf_buffer_text(&text), 0, NULL);
    json_t *state = json_object_get(root, "state");
    json_t *types = json_object_get(root, "state_types");
    check_member(state, "score", "40000");
    check_member(state, "speed", "1.5");
    check_member(state, "mode", "5");
    check_member(state, "screen", "1024");
    check_member(state, "count.calls", "10");
    check_member(state, "halves", "{'word':4660,'low':52,'high':18}");
    check_member(state, "enemies",
                 "[{'dx':-1,'x':-300,'alive':1,'tilt':-8,'wide':511},"
                 "{'dx':2,'x':300,'alive':0,'tilt':7,'wide':256},"
                 "{'dx':0,'x':0,'alive':0,'tilt':0,'wide':0}]");
    check_member(state, "table", NULL);
    check_member(state, "exit_status", NULL);
    check_member(types, "lives", "{'name':'signed char','kind':'signed','bits':8}");
    check_member(types, "mode",
                 "{'name':'enum mode','kind':'enum','bits':8,"
                 "'values':{'TITLE':0,'PLAYING':5,'OVER':-1}}");
    check_member(types, "head",
                 "{'name':'struct node','kind':'struct','bits':24,'members':{"
                 "'next':{'name':'struct node *','kind':'pointer','bits':16},"
                 "'value':{'name':'char','kind':'unsigned','bits':8}}}");
    check_member(json_object_get(types, "board"), "name", "'char[2][20]'");
    check_member(
        json_object_get(json_object_get(json_object_get(types, "enemies"), "element"), "members"),
        "tilt", "{'name':'int','kind':'signed','bits':4}");
    ck_assert_uint_eq(json_object_size(state), json_object_size(types));
    json_decref(root);
    gf_buffer_free(&text);
}
END_TEST

START_TEST(a_golden_holds_only_what_is_pinned) {
    gf_buffer text = written(start_kinds(NULL), GF_STATE_TO_PIN);
    ck_assert_ptr_null(strstr(gf_buffer_text(&text), "[state]"));
    gf_buffer_free(&text);

    text = written(start_kinds((const char *[]){"mode", "board[1]", "head", "speed", "mode", "step",
                                                "screen", "tail.next->value", "exit_status", NULL}),
                   GF_STATE_TO_PIN);
    check_has(&text, "[state]\nmode = 5\n"
                     "board[1][0..15] = \"0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\"\n"
                     "board[1][16..19] = \"0 0 0 9\"\n"
                     "head.next = \"tail+0\"\nhead.value = 1\nspeed = \"1.5\"\nstep = \"count\"\n"
                     "screen = \"$0400\"\ntail.next->value = \"its pointer leads to no value\"\n"
                     "\n[end]");
    gf_buffer_free(&text);

    gf_error error;
    ck_assert_ptr_null(open_kinds((const char *[]){"enemies[1].y", NULL}, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "pin: enemies[1].y: the type enemy has no member"));
}
END_TEST

START_TEST(the_preview_gets_single_values_first) {
    gf_buffer text = written(start_kinds(NULL), GF_STATE_TO_READ);
    check_has(&text, "[state]\nscore = 40000\nlives = -3\n");
    check_has(&text, "mode = \"PLAYING\"\nspeed = \"1.5\"\ntarget = \"enemies+5\"\n");
    check_has(&text, "twin.c:twin = 2\nenemies[0].dx = -1\n");
    gf_buffer_free(&text);
}
END_TEST

int main(void) {
    needs(TRANSLATOR);
    return RUN_TESTS(json_has_every_variable_and_its_type, a_golden_holds_only_what_is_pinned,
                     the_preview_gets_single_values_first);
}
