#include "platform/sandbox.h"
#include "support/support.h"

#include "platform/files.h"
#include "platform/folders.h"
#include "platform/resolve.h"
#include "platform/same_file.h"
#include "platform/stamp.h"

#include <string.h>

static gf_error error;

static void holds(const char *name, const char *text) {
    gf_buffer contents = read_file("%s", inside(name));
    ck_assert_str_eq(gf_buffer_text(&contents), text);
    gf_buffer_free(&contents);
}

START_TEST(a_file_is_replaced_with_the_same_bytes_and_nothing_is_left) {
    sandbox_make();
    put("é.txt", "old");
    const gf_stamp old = gf_file_stamp(inside("é.txt"));
    put("é.txt", "\n\r\x1A");
    const gf_stamp fresh = gf_file_stamp(inside("é.txt"));
    holds("é.txt", "\n\r\x1A");
    ck_assert(memcmp(&old, &fresh, sizeof old) != 0);

    ck_assert(!gf_file_create(inside("é.txt"), &(gf_buffer){0}, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "é.txt: cannot write: File exists"));
    put("a", "");
    put("B", "moved");
    put(".hidden", "");
    gf_listing listing;
    ck_assert(gf_folder_list(inside(""), &listing, &error) && listing.count == 3);
    ck_assert_str_eq(listing.names[0], "B");
    ck_assert_str_eq(listing.names[2], "é.txt");
    gf_listing_free(&listing);
    ck_assert(gf_file_move(inside("B"), inside("é.txt"), &error));
    holds("é.txt", "moved");
    sandbox_remove();
}
END_TEST

START_TEST(files_are_told_apart_however_they_are_spelt) {
    sandbox_make();
    put("one/a", "same");
    put("two/deep/b", "same");
    ck_assert(gf_is_same_file(inside("one/a"), inside("two/../one/./a")));
    ck_assert(!gf_is_same_file(inside("one/a"), inside("two/deep/b")));
    ck_assert(!gf_is_same_file(inside("one"), inside("two")));
    ck_assert(!gf_is_same_file(inside("none"), inside("none")));
    gf_path way;
    ck_assert(gf_path_relative(&way, inside("two/deep"), inside("one/a"), &error));
    ck_assert_str_eq(way.text, "../../one/a");
    sandbox_remove();
}
END_TEST

START_TEST(a_path_can_be_longer_than_260_characters) {
    char name[512];
    snprintf(name, sizeof name, "%0150d/%0150d/file", 1, 2);
    sandbox_make();
    put(name, "first");
    put(name, "second");
    holds(name, "second");
    gf_path resolved;
    ck_assert(gf_path_resolve(&resolved, inside(name), &error));
    ck_assert_str_eq(resolved.text, inside(name));
    sandbox_remove();
}
END_TEST

START_TEST(errors_name_the_cause) {
    sandbox_make();
    gf_buffer contents = {0};
    ck_assert(!gf_file_read(inside("none"), &contents, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "Жук/none: cannot read: No such file"));
    ck_assert(!gf_file_read(inside(""), &contents, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "cannot read: Is a directory"));
    ck_assert(!gf_file_write(inside(""), &contents, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "cannot write: Is a directory"));
    sandbox_remove();
}
END_TEST

int main(void) {
    return RUN_TESTS(a_file_is_replaced_with_the_same_bytes_and_nothing_is_left,
                     files_are_told_apart_however_they_are_spelt,
                     a_path_can_be_longer_than_260_characters, errors_name_the_cause);
}
