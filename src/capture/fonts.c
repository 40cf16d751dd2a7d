#include "capture/fonts.h"

#include "base/error.h"
#include "platform/host.h"
#include "platform/installed.h"
#include "run/setup_files.h"

#include <string.h>

static void add(gf_fonts *fonts, const gf_font *font) {
    for (int i = 0; i < fonts->count; i++) {
        if (memcmp(fonts->font[i].glyphs, font->glyphs, sizeof font->glyphs) == 0) {
            return;
        }
    }
    fonts->font[fonts->count++] = *font;
}

/* A ROM that cannot be read is one that is not installed. One place is left for ours. */
static void try_file(gf_fonts *fonts, const char *name, const char *folder, const char *file) {
    gf_font font = {.name = name};
    gf_error unused;
    if (fonts->count < GF_MAX_FONTS - 1 &&
        gf_path_format(&font.path, &unused, "%s/%s", folder, file) &&
        gf_file_exists(font.path.text) && gf_chargen_load(font.glyphs, font.path.text, &unused)) {
        add(fonts, &font);
    }
}

void gf_fonts_installed(gf_fonts *fonts) {
    /* VICE renamed its ROMs in version 3.7. */
    static const char *const files[] = {"chargen-901225-01.bin", "chargen"};
    gf_listing vice = gf_vice_folders();
    gf_listing open_roms = gf_open_roms_folders();
    fonts->count = 0;
    fonts->chosen = false;
    for (size_t i = 0; i < GF_COUNT(files); i++) {
        for (size_t j = 0; j < vice.count; j++) {
            try_file(fonts, "VICE", vice.names[j], files[i]);
        }
    }
    for (size_t i = 0; i < open_roms.count; i++) {
        try_file(fonts, "open-roms", open_roms.names[i], "chargen");
    }
    gf_listing_free(&vice);
    gf_listing_free(&open_roms);
    gf_font ours = {.name = "built-in"};
    memcpy(ours.glyphs, gf_builtin_font, sizeof ours.glyphs);
    add(fonts, &ours);
}

bool gf_fonts_find(gf_fonts *fonts, const char *chargen, gf_error *error) {
    const char *path = chargen != NULL ? chargen : gf_setting("C64_CHARGEN");
    if (path == NULL) {
        gf_fonts_installed(fonts);
        return true;
    }
    gf_font *font = fonts->font;
    fonts->count = 1;
    fonts->chosen = true;
    font->name = chargen != NULL ? "--chargen" : "C64_CHARGEN";
    return (gf_path_format(&font->path, error, "%s", path) &&
            gf_chargen_load(font->glyphs, path, error)) ||
           gf_error_prefix(error, "%s", font->name);
}
