#include "cli/starter_name.h"

#include "base/limits.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 40 };

/* By CMake's own targets and folders, or by goldframe's targets and symbols. */
static bool is_taken(const char *word) {
    static const char *const taken[] = {"all",
                                        "clean",
                                        "cmakefiles",
                                        "depend",
                                        "edit_cache",
                                        "generated",
                                        "gf",
                                        "help",
                                        "install",
                                        "list_install_components",
                                        "makefile",
                                        "package",
                                        "package_source",
                                        "preinstall",
                                        "rebuild_cache",
                                        "test",
                                        "testing",
                                        "goldframe",
                                        "goldframe_library",
                                        "goldframe_preview"};
    bool found = false;
    for (size_t i = 0; i < GF_COUNT(taken); i++) {
        found |= strcmp(word, taken[i]) == 0;
    }
    return found;
}

gf_game_name gf_game_name_of(gf_text folder_name) {
    gf_game_name name = {"", ""};
    size_t length = 0;
    bool gap = false;
    for (size_t i = 0; i < folder_name.length && length < LONGEST_NAME; i++) {
        const uint8_t byte = (uint8_t)folder_name.start[i];
        const bool is_letter = (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
        if (is_letter || (byte >= '0' && byte <= '9') || (byte == '_' && length > 0)) {
            if (gap && length > 0) {
                name.word[length++] = '-';
            }
            name.word[length++] = (char)(is_letter ? byte | 0x20 : byte);
            gap = false;
        } else {
            gap |= byte < 0x80 && byte != '\'';
        }
    }
    if (length == 0 || is_taken(name.word)) {
        snprintf(name.word + length, sizeof name.word - length, "%sgame", length > 0 ? "-" : "");
    }
    /* As CMake's MAKE_C_IDENTIFIER does it. */
    snprintf(name.symbol, sizeof name.symbol, "%s%.46s", name.word[0] <= '9' ? "_" : "", name.word);
    for (char *dash = strchr(name.symbol, '-'); dash != NULL; dash = strchr(dash, '-')) {
        *dash = '_';
    }
    return name;
}

void gf_starter_rename(const gf_starter_file *file, const gf_game_name *name, gf_buffer *renamed) {
    static const char own_name[] = "sokoban";
    const char *rest = file->bytes;
    /* A PNG has a NUL among its first bytes, where the search ends. */
    for (const char *found = strstr(rest, own_name); found != NULL;
         found = strstr(rest, own_name)) {
        gf_buffer_append(renamed, rest, (size_t)(found - rest));
        rest = found + strlen(own_name);
        const bool in_c = rest[0] == '_' || strncmp(rest, ".h", 2) == 0;
        gf_buffer_puts(renamed, in_c ? name->symbol : name->word);
    }
    gf_buffer_append(renamed, rest, file->size - (size_t)(rest - file->bytes));
    if (strcmp(file->name, "CMakeLists.txt") == 0 && strcmp(name->word, own_name) != 0) {
        gf_buffer_printf(
            renamed,
            "\n# For scripts that expect every new game to be build/%s. Delete it if you have none.\n"
            "if(NOT TARGET %s)\n  goldframe_add_alias(%s %s)\nendif()\n",
            own_name, own_name, own_name, name->word);
    }
}
