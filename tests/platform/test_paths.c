/* Paths and command lines as text, by the rules of the system that the test is built for. */
#include "support/support.h"

#include "platform/host.h"
#include "platform/paths.h"
#include "platform/shell.h"

#define EITHER(on_unix, on_windows) (GF_ON_WINDOWS ? (on_windows) : (on_unix))

static const char *beside(const char *file, const char *name) {
    static gf_path path;
    gf_error error;
    ck_assert(gf_path_beside(&path, file, name, &error));
    return path.text;
}

START_TEST(slashes_work_everywhere) {
    ck_assert_str_eq(gf_path_name("a/b.d/c.txt"), "c.txt");
    ck_assert_str_eq(gf_path_extension("a/b.d/c"), "");
    ck_assert_str_eq(beside("a/b.txt", "c/d"), "a/c/d");
    ck_assert_str_eq(beside("a/b.txt", "/c"), "/c");
    ck_assert_uint_eq(gf_path_trimmed_length("goldens//"), 7);
    ck_assert_uint_eq(gf_path_trimmed_length("/"), 1);
}
END_TEST

START_TEST(backslashes_and_drives_count_only_on_windows) {
    ck_assert_str_eq(gf_path_name("a\\b.c"), EITHER("a\\b.c", "b.c"));
    ck_assert_str_eq(gf_path_name("C:b.c"), EITHER("C:b.c", "b.c"));
    ck_assert_str_eq(gf_path_extension("a.d\\b"), EITHER(".d\\b", ""));
    ck_assert_str_eq(beside("a\\b.txt", "c"), EITHER("c", "a\\c"));
    ck_assert_str_eq(beside("a/b.txt", "D:\\c"), EITHER("a/D:\\c", "D:\\c"));
    ck_assert_uint_eq(gf_path_trimmed_length("goldens\\"), EITHER(8, 7));
    ck_assert_uint_eq(gf_path_trimmed_length("C:/"), EITHER(2, 3));
    ck_assert_uint_eq(gf_path_root_length("\\\\host\\share\\a"), EITHER(0, 13));
    ck_assert_uint_eq(gf_path_root_length("\\\\host"), EITHER(0, 6));
}
END_TEST

START_TEST(words_are_quoted_for_the_systems_shell) {
    static const char *const words[][3] = {{"plain/a-1.c", "plain/a-1.c", "plain/a-1.c"},
                                           {"", "''", "\"\""},
                                           {"it's", "'it'\\''s'", "\"it's\""},
                                           {"C:\\a\\b", "'C:\\a\\b'", "C:\\a\\b"},
                                           {"a b\\c\\", "'a b\\c\\'", "\"a b\\c\\\\\""},
                                           {"a\\\"b", "'a\\\"b'", "\"a\\\\\\\"b\""}};
    for (size_t i = 0; i < GF_COUNT(words); i++) {
        gf_buffer quoted = {0};
        gf_buffer_put_word(&quoted, words[i][0]);
        ck_assert_str_eq(gf_buffer_text(&quoted), words[i][EITHER(1, 2)]);
        gf_buffer_free(&quoted);
    }
}
END_TEST

int main(void) {
    return RUN_TESTS(slashes_work_everywhere, backslashes_and_drives_count_only_on_windows,
                     words_are_quoted_for_the_systems_shell);
}
