#include "base/text.h"
#include "cli/command.h"
#include "cli/starter_name.h"
#include "platform/program.h"
#include "platform/resolve.h"

#include <errno.h>
#include <string.h>

static bool path_of(gf_path *path, const char *folder, const gf_starter_file *file,
                    gf_error *error) {
    const bool has_slash = folder[strlen(folder) - 1] == '/';
    return gf_path_format(path, error, "%s%s%s", folder, has_slash ? "" : "/", file->name);
}

static bool has_room(const char *folder, gf_error *error) {
    if (folder[0] == '\0') {
        return gf_error_set(error, "the folder's name is empty; '.' is this folder");
    }
    for (const gf_starter_file *file = gf_starter_files; file->name != NULL; file++) {
        gf_path path;
        if (!path_of(&path, folder, file, error)) {
            return false;
        }
        if (gf_file_exists(path.text)) {
            return gf_error_set(error, "%s already exists, so nothing was written", path.text);
        }
    }
    return true;
}

static bool create(const char *folder, const gf_starter_file *file, const gf_buffer *contents,
                   gf_error *error) {
    if (contents->failed) {
        return gf_error_set(error, "out of memory");
    }
    gf_path path, parent;
    if (!path_of(&path, folder, file, error) || !gf_path_beside(&parent, path.text, ".", error) ||
        !gf_folder_make(parent.text, error)) {
        return false;
    }
    /* Exclusive: it follows no link, and spares a file that has appeared since the check. */
    FILE *stream = fopen(path.text, "wbx");
    const bool written =
        stream && fwrite(contents->bytes, 1, contents->size, stream) == contents->size;
    if (stream != NULL && fclose(stream) == 0 && written) {
        return true;
    }
    gf_error_set(error, "%s: cannot write: %s", path.text, strerror(errno));
    if (stream != NULL) {
        remove(path.text);
    }
    return false;
}

/* Writes every file or none, so that a second try finds nothing in its way. */
static bool create_all(const char *folder, const gf_game_name *name, gf_error *error) {
    const gf_starter_file *file = gf_starter_files;
    for (; file->name != NULL; file++) {
        gf_buffer contents = {0};
        gf_starter_rename(file, name, &contents);
        const bool created = create(folder, file, &contents, error);
        gf_buffer_free(&contents);
        if (!created) {
            break;
        }
    }
    if (file->name == NULL) {
        return true;
    }
    while (file != gf_starter_files) {
        gf_path path;
        if (path_of(&path, folder, --file, error)) {
            remove(path.text);
        }
    }
    return false;
}

/* As one word for a shell. */
static void print_path(gf_path path) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const char *quote = path.text[strspn(path.text, plain)] == '\0' ? "" : "'";
    gf_make_printable(path.text);
    printf("%s%s", path.text[0] == '-' ? "./" : "", quote);
    for (const char *character = path.text; *character != '\0'; character++) {
        printf("%s%c", *character == '\'' ? "'\\'" : "", *character);
    }
    printf("%s", quote);
}

/* The prefix or build folder that this program belongs to, for CMake to search. */
static bool find_home(gf_path *home, const char *program_path) {
    gf_error ignored;
    gf_path marker;
    if (!gf_program_find(home, program_path, &ignored)) {
        return false;
    }
    static const char *const markers[] = {"goldframe-package", "include/goldframe"};
    for (int level = 0; level < 2 && strrchr(home->text, '/') != NULL; level++) {
        *strrchr(home->text, '/') = '\0';
        if (gf_path_format(&marker, &ignored, "%s/%s", home->text, markers[level]) &&
            gf_is_folder(marker.text)) {
            return true;
        }
    }
    return false;
}

/* The folder must exist, so that "." and ".." can be named too. */
static bool name_after(const char *folder, gf_game_name *name, gf_error *error) {
    gf_path whole;
    if (!gf_path_resolve(&whole, folder, error)) {
        return false;
    }
    *name = gf_game_name_of(gf_text_of(strrchr(whole.text, '/') + 1));
    return true;
}

static gf_exit run(const gf_args *args, gf_error *error) {
    gf_path folder, home;
    gf_game_name name;
    if (!gf_path_format(&folder, error, "%s", args->operands[0]) || !has_room(folder.text, error) ||
        !gf_folder_make(folder.text, error) || !name_after(folder.text, &name, error) ||
        !create_all(folder.text, &name, error)) {
        return GF_EXIT_NOT_DONE;
    }
    printf(
        "Wrote %s, a Sokoban with its tests and goldens; its README.md says more. Next:\n\n    cd ",
        name.word);
    print_path(folder);
    printf("\n    cmake -S . -B build");
    if (find_home(&home, args->program_path)) {
        printf(" -DCMAKE_PREFIX_PATH=");
        print_path(home);
    }
    printf("\n    cmake --build build\n"
           "    ctest --test-dir build\n"
           "    build/%s play\n",
           name.word);
    const char *trouble = strpbrk(folder.text, "#;:\"\\");
    if (trouble != NULL) {
        printf("\nRename the folder first: CMake and make cannot build under a name with '%c'.\n",
               *trouble);
    }
    return GF_EXIT_DONE;
}

const gf_command gf_command_new = {
    .name = "new",
    .group = GF_GROUP_START,
    .summary = "write a small game to start a project from",
    .usage = "DIR",
    .description = "Writes a Sokoban that builds both as a model and for the C64: rules, drawing,\n"
                   "costs, Check tests, goldens and a CMakeLists.txt. The game is named after the\n"
                   "folder, which is made if need be.\n"
                   "If it already holds one of the files, nothing is written.",
    .examples = (const char *const[]){"my-game", NULL},
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
