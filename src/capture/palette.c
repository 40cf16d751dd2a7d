#include "capture/palette.h"

#include "base/error.h"
#include "base/text.h"
#include "c64/colours.h"
#include "c64/named_palettes.h"
#include "platform/files.h"
#include "platform/installed.h"

static bool parse_colour(gf_text entry, uint32_t *rgb) {
    *rgb = 0;
    for (int channel = 0; channel < 3; channel++) {
        gf_text word;
        gf_text_next_word(&entry, ",", &word);
        uint64_t level;
        if (!gf_text_hex(word, 255, &level)) {
            return false;
        }
        *rgb = *rgb << 8 | (uint32_t)level;
    }
    return true;
}

bool gf_vpl_parse(gf_palette *palette, const void *bytes, size_t size, gf_error *error) {
    gf_lines lines;
    gf_text entry;
    *palette = (gf_palette){.name = "a .vpl file"};
    if (!gf_lines_open(&lines, bytes, size, error)) {
        return false;
    }
    while (gf_lines_next_entry(&lines, &entry)) {
        if (palette->count == GF_C64_COLOURS) {
            return gf_lines_error(&lines, error, "a C64 palette has only 16 colours");
        }
        if (!parse_colour(entry, &palette->rgb[palette->count++])) {
            return gf_lines_error(&lines, error, "'%.*s' is not three hex values from 00 to FF",
                                  GF_TEXT_ARGS(entry));
        }
    }
    return palette->count == GF_C64_COLOURS ||
           gf_error_set(error, "a C64 palette has 16 colours, not %d", palette->count);
}

typedef bool palette_list(unsigned index, gf_palette *palette);

static bool find_in(palette_list *list, gf_text name, gf_palette *palette) {
    for (unsigned i = 0; list(i, palette); i++) {
        if (gf_text_is(name, palette->name)) {
            return true;
        }
    }
    return false;
}

bool gf_palette_is_builtin(const char *name) {
    gf_palette unused;
    return find_in(gf_c64_builtin_palette, gf_text_of(name), &unused);
}

static bool refuse_name(const char *name, gf_error *error) {
    char known[512] = "";
    gf_palette palette;
    for (unsigned i = 0; gf_c64_builtin_palette(i, &palette); i++) {
        gf_list_append(known, sizeof known, palette.name);
    }
    for (unsigned i = 0; gf_c64_named_palette(i, &palette); i++) {
        gf_list_append(known, sizeof known, palette.name);
    }
    return gf_error_set(error, "no palette '%s'; give a .vpl file or one of: %s", name, known);
}

/* One of an installed VICE's own files, named with or without its extension. */
static bool find_in_vice(gf_path *path, const char *name) {
    gf_path file;
    gf_error ignored;
    return gf_path_name(name) == name &&
           gf_path_format(&file, &ignored, "%s%s", name, *gf_path_extension(name) ? "" : ".vpl") &&
           gf_vice_file(path, file.text);
}

bool gf_palette_load(gf_palette *palette, const char *name, gf_error *error) {
    if (find_in(gf_c64_builtin_palette, gf_text_of(name), palette) ||
        find_in(gf_c64_named_palette, gf_text_of(name), palette)) {
        return true;
    }
    gf_path vices;
    const char *path = !gf_file_exists(name) && find_in_vice(&vices, name) ? vices.text : name;
    if (gf_path_extension(path)[0] == '\0' && !gf_file_exists(path)) {
        return refuse_name(name, error);
    }
    gf_buffer contents = {0};
    const bool loaded =
        gf_file_read(path, &contents, error) &&
        gf_file_parsed(path, &contents, gf_vpl_parse(palette, contents.bytes, contents.size, error),
                       error);
    palette->name = name;
    return loaded;
}
