#include "platform/installed.h"

#include "platform/files.h"
#include "platform/host.h"
#include "platform/pattern.h"
#include "platform/program.h"

#include <string.h>

#define EMULATOR "x64sc"
#define FLATPAK_APP "net.sf.VICE"
#define FLATPAK_FILES "/flatpak/app/" FLATPAK_APP "/current/active/files"
#define APP_BUNDLE "VICE.app/Contents/Resources"

/* On Windows and macOS, VICE is an archive that is unpacked anywhere, under a name such as
 * GTK3VICE-3.9-win64 or vice-arm64-gtk3-3.9. */
static const char *const unpacked_vices[] = {
    "$ProgramFiles/*VICE*",
    "$LOCALAPPDATA/Programs/*VICE*",
    "$LOCALAPPDATA/Microsoft/WinGet/Packages/VICE-Team.VICE*/*VICE-*",
    "$USERPROFILE/scoop/apps/vice/current",
    "$USERPROFILE/*VICE-*",
    "$SystemDrive/*VICE-*",
    "$SystemDrive/VICE",
    "$HOME/Applications/vice*",
    "$HOME/Applications/VICE*",
    "/Applications/vice*",
    "/Applications/VICE*",
    NULL};

static const char *const flatpak_vices[] = {"$XDG_DATA_HOME" FLATPAK_FILES,
                                            "$HOME/.local/share" FLATPAK_FILES,
                                            "/var/lib" FLATPAK_FILES, NULL};

static const char *const as_it_is[] = {"", NULL};

static void add_beside(gf_listing *found, const char *program, const char *const *endings) {
    gf_path file;
    gf_path folder;
    gf_error ignored;
    if (!gf_program_search(&file, program)) {
        return;
    }
    for (; *endings != NULL; endings++) {
        if (gf_path_beside(&folder, file.text, *endings, &ignored) && gf_is_folder(folder.text)) {
            gf_listing_add(found, folder.text);
        }
    }
}

gf_listing gf_vice_folders(void) {
    static const char *const users[] = {
        "$XDG_DATA_HOME/vice", "$HOME/.local/share/vice",
        "$HOME/.vice",         ("$HOME/.var/app/" FLATPAK_APP "/data/vice"),
        "$APPDATA/vice",       NULL};
    static const char *const systems[] = {"/usr/local/share/vice",
                                          "/usr/share/vice",
                                          "/usr/local/lib/vice",
                                          "/usr/lib/vice",
                                          "/opt/homebrew/share/vice",
                                          "/opt/local/share/vice",
                                          NULL};
    static const char *const plain[] = {"/C64", NULL};
    static const char *const inside[] = {"/C64", "/share/vice/C64",
                                         "/Contents/Resources/share/vice/C64",
                                         ("/" APP_BUNDLE "/share/vice/C64"), NULL};
    gf_listing found = {0};
    gf_patterns_find(&found, users, plain);
    add_beside(&found, EMULATOR,
               (const char *const[]){"C64", "../C64", "../share/vice/C64",
                                     ("../" APP_BUNDLE "/share/vice/C64"), NULL});
    gf_patterns_find(&found, systems, plain);
    gf_patterns_find(&found, unpacked_vices, inside);
    gf_patterns_find(&found, flatpak_vices, inside);
    return found;
}

gf_listing gf_open_roms_folders(void) {
    gf_listing found = {0};
    gf_patterns_find(
        &found,
        (const char *const[]){"/usr/share/open-roms/C64", "/usr/local/share/open-roms/C64", NULL},
        as_it_is);
    return found;
}

gf_listing gf_llvm_folders(void) {
    gf_listing found = {0};
    add_beside(&found, "clang", (const char *const[]){".", NULL});
    gf_patterns_find(&found,
                     (const char *const[]){"$ProgramFiles/LLVM*/bin",
                                           "$USERPROFILE/scoop/apps/llvm/current/bin", NULL},
                     as_it_is);
    return found;
}

bool gf_vice_file(gf_path *path, const char *name) {
    gf_listing folders = gf_vice_folders();
    gf_error ignored;
    bool found = false;
    for (size_t i = 0; !found && i < folders.count; i++) {
        found = gf_path_format(path, &ignored, "%s/%s", folders.names[i], name) &&
                gf_file_exists(path->text);
    }
    gf_listing_free(&folders);
    return found;
}

static gf_child *start_as(const char *const *command, const char *const *arguments,
                          gf_error *error) {
    gf_buffer argv = {0};
    for (; *command != NULL; command++) {
        gf_buffer_append(&argv, (const void *)command, sizeof *command);
    }
    do {
        gf_buffer_append(&argv, (const void *)arguments, sizeof *arguments);
    } while (*arguments++ != NULL);
    gf_error_set(error, "out of memory");
    gf_child *child = argv.failed ? NULL : gf_child_start((const void *)argv.bytes, error);
    gf_buffer_free(&argv);
    return child;
}

gf_child *gf_vice_start(const char *const *argv, gf_error *error) {
    static const char *const programs[] = {"/bin/" EMULATOR GF_PROGRAM_SUFFIX,
                                           "/" EMULATOR GF_PROGRAM_SUFFIX, NULL};
    /* The monitor is on 127.0.0.1, so the sandbox must share the network. */
    static const char *const in_flatpak[] = {
        "flatpak",   "run", "--die-with-parent", "--share=network", "--command=x64sc",
        FLATPAK_APP, NULL};
    gf_path on_path;
    if (strcmp(argv[0], EMULATOR) != 0 || gf_program_search(&on_path, EMULATOR)) {
        return gf_child_start(argv, error);
    }
    gf_listing unpacked = {0};
    gf_listing flatpaks = {0};
    gf_patterns_find(&unpacked, unpacked_vices, programs);
    gf_patterns_find(&flatpaks, flatpak_vices, programs);
    const char *const alone[] = {unpacked.count > 0 ? unpacked.names[0] : EMULATOR, NULL};
    gf_child *child =
        start_as(unpacked.count == 0 && flatpaks.count > 0 ? in_flatpak : alone, argv + 1, error);
    gf_listing_free(&unpacked);
    gf_listing_free(&flatpaks);
    return child;
}
