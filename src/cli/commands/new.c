#include "base/text.h"
#include "cli/game_flags.h"
#include "cli/game_project.h"
#include "platform/folders.h"
#include "platform/host.h"
#include "platform/program.h"
#include "platform/resolve.h"
#include "platform/shell.h"

#include <string.h>

static bool path_of(gf_path *path, const char *folder, const gf_starter_file *file,
                    gf_error *error) {
    const bool has_slash = gf_is_separator(folder[strlen(folder) - 1]);
    return gf_path_format(path, error, "%s%s%s", folder, has_slash ? "" : "/", file->name);
}

static bool has_room(const char *folder, const gf_starter_file *files, gf_error *error) {
    for (const gf_starter_file *file = files; file->name != NULL; file++) {
        gf_path path;
        if (!path_of(&path, folder, file, error)) {
            return false;
        }
        if (gf_file_exists(path.text)) {
            return gf_error_set(
                error, "%s already exists, so nothing was written; give another folder", path.text);
        }
    }
    return true;
}

static bool create(const char *folder, const gf_starter_file *file, const gf_buffer *contents,
                   gf_error *error) {
    gf_path path, parent;
    /* It spares a file that has appeared since the check. */
    return path_of(&path, folder, file, error) && gf_path_beside(&parent, path.text, ".", error) &&
           gf_folder_make(parent.text, error) && gf_file_create(path.text, contents, error);
}

/* Writes every file or none, so that a second try finds nothing in its way. With a `name`, that
 * replaces the starter's own. */
static bool create_all(const char *folder, const gf_starter_file *files, const gf_game_name *name,
                       gf_error *error) {
    const gf_starter_file *file = files;
    for (; file->name != NULL; file++) {
        gf_buffer contents = {0};
        if (name != NULL) {
            gf_starter_rename(file, name, &contents);
        } else {
            gf_buffer_append(&contents, file->bytes, file->size);
        }
        const bool created = create(folder, file, &contents, error);
        gf_buffer_free(&contents);
        if (!created) {
            break;
        }
    }
    if (file->name == NULL) {
        return true;
    }
    while (file != files) {
        gf_path path;
        gf_error ignored;
        if (path_of(&path, folder, --file, &ignored)) {
            gf_file_remove(path.text, &ignored);
        }
    }
    return false;
}

/* As one word for a shell, after `flag`. */
static void print_path(const char *flag, gf_path path) {
    gf_buffer word = {0};
    gf_buffer quoted = {0};
    gf_make_printable(path.text);
    gf_buffer_printf(&word, "%s%s%s", flag, path.text[0] == '-' ? "./" : "", path.text);
    /* PowerShell splits a flag at a dot or colon unless all of it is in quotes. */
    const size_t plain = GF_ON_WINDOWS ? 0 : strlen(flag);
    gf_buffer_put_word(&quoted, word.failed ? "" : gf_buffer_text(&word) + plain);
    printf("%.*s%s", (int)plain, flag, gf_buffer_text(&quoted));
    gf_buffer_free(&word);
    gf_buffer_free(&quoted);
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
    *name = gf_game_name_of(gf_text_of(gf_path_name(whole.text)));
    return true;
}

static bool write_starter(const gf_args *args, const char *folder, gf_game_name *name,
                          gf_error *error) {
    if (!gf_args_lack_game_flags(args, error) || !has_room(folder, gf_starter_files, error) ||
        !gf_folder_make(folder, error) || !name_after(folder, name, error) ||
        !create_all(folder, gf_starter_files, name, error)) {
        return false;
    }
    printf("Wrote %s, a Sokoban with its tests and goldens; its README.md says more.", name->word);
    return true;
}

static bool write_project(const char *folder, const gf_game_desc *game, const gf_game_name *name,
                          gf_error *error) {
    gf_game_project project = {0};
    const bool written = gf_folder_make(folder, error) &&
                         gf_game_project_plan(&project, folder, name, game, error) &&
                         has_room(folder, project.files, error) &&
                         create_all(folder, project.files, NULL, error);
    gf_game_project_free(&project);
    return written;
}

static bool write_around_game(const gf_args *args, const char *folder, gf_game_name *name,
                              gf_error *error) {
    gf_args as_model = *args;
    const char *source = as_model.operands[0] = args->operands[1];
    if (!gf_names_game(source)) {
        return gf_error_set(error, "'%s' does not end in .c; give the folder first, then the game",
                            source);
    }
    /* Every golden in that folder is about to be replaced, so it must be a new one. */
    static const gf_starter_file taken[] = {{.name = "goldens"}, {0}};
    gf_path goldens;
    if (!has_room(folder, taken, error) || !path_of(&goldens, folder, taken, error)) {
        return false;
    }
    const gf_model *model = gf_args_game(&as_model, error);
    bool is_in_doubt = false;
    if (model == NULL || !gf_game_project_rehearse(model, &is_in_doubt, error)) {
        return false;
    }
    gf_game_args game;
    gf_game_args_read(&game, &as_model);
    game.desc.allow_doubts = is_in_doubt;
    *name = gf_game_name_of(
        (gf_text){model->name, strlen(model->name) - strlen(gf_path_extension(model->name))});
    if (!write_project(folder, &game.desc, name, error)) {
        return false;
    }
    gf_buffer doubts = {0};
    const bool pinned = gf_game_project_pin(goldens.text, args->models, &doubts, error);
    if (pinned && doubts.size > 0) {
        printf("%sThe real build may differ there, so the manifest says 'allow doubts'.\n\n",
               gf_buffer_text(&doubts));
    }
    gf_buffer_free(&doubts);
    if (!pinned) {
        gf_error_prefix(error, "the project is written, but not all its goldens");
        return false;
    }
    printf("Wrote CMakeLists.txt, tests/test_rules.c and goldens for %s.\n"
           "Look at goldens/*.png: from now on, the game must show those pictures.",
           model->name);
    return true;
}

static void print_next_steps(const gf_args *args, gf_path folder, const gf_game_name *name) {
    printf(" Next:\n\n");
    if (strcmp(folder.text, ".") != 0) {
        printf("    cd ");
        print_path("", folder);
        printf("\n");
    }
    printf("    cmake -S . -B build%s", GF_ON_WINDOWS ? " -G \"MinGW Makefiles\"" : "");
    gf_path home;
    if (find_home(&home, args->program_path)) {
        printf(" ");
        print_path("-DCMAKE_PREFIX_PATH=", home);
    }
    printf("\n    cmake --build build\n"
           "    ctest --test-dir build --output-on-failure\n"
           "    build%c%s play\n",
           GF_SEPARATORS[0], name->word);
    const char *trouble = strpbrk(folder.text, GF_ON_WINDOWS ? "#;" : "#;:\"\\");
    if (trouble != NULL) {
        printf("\nRename the folder first: CMake and make cannot build under a name with '%c'.\n",
               *trouble);
    }
}

static bool is_folder_name(const gf_args *args, gf_error *error) {
    const char *folder = args->operands[0];
    if (gf_names_game(folder) && gf_file_exists(folder) && !gf_is_folder(folder)) {
        return gf_error_set(error, "give the project's folder first, as in '%s new . %s'",
                            args->program, folder);
    }
    return folder[0] != '\0' ||
           gf_error_set(error, "the folder's name is empty; '.' is this folder");
}

static gf_exit run(const gf_args *args, gf_error *error) {
    gf_path folder;
    gf_game_name name;
    if (!is_folder_name(args, error) || !gf_path_format(&folder, error, "%s", args->operands[0]) ||
        !(args->operand_count == 1 ? write_starter(args, folder.text, &name, error)
                                   : write_around_game(args, folder.text, &name, error))) {
        return GF_EXIT_NOT_DONE;
    }
    print_next_steps(args, folder, &name);
    return GF_EXIT_DONE;
}

const gf_command gf_command_new = {
    .name = "new",
    .group = GF_GROUP_START,
    .summary = "write a CMake project with tests and goldens, for your game or a sample",
    .usage = "DIR [GAME.c]",
    .description =
        "With GAME.c, writes a CMakeLists.txt, a rule test, an input script and the first goldens\n"
        "for that program, which is neither changed nor copied. DIR can be '.'.\n"
        "Without it, writes a Sokoban that builds both as a hand-written model and for the C64,\n"
        "and names it after the folder.\n"
        "DIR is made if need be. If it already holds one of the files, nothing is written.",
    .examples = (const char *const[]){". game.c", "checks src/main.c --compiler cc65 -I include",
                                      "my-game", NULL},
    .min_operands = 1,
    .max_operands = 2,
    .run = run,
};
