#include "formats/palette.h"

#include "base/error.h"
#include "base/text.h"
#include "c64/colours.h"
#include "platform/files.h"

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

bool gf_palette_load(gf_palette *palette, const char *name, gf_error *error) {
    char known[256] = "";
    for (unsigned i = 0; gf_c64_builtin_palette(i, palette); i++) {
        if (gf_text_is(gf_text_of(name), palette->name)) {
            return true;
        }
        gf_list_append(known, sizeof known, palette->name);
    }
    if (gf_path_extension(name)[0] == '\0' && !gf_file_exists(name)) {
        return gf_error_set(error, "no palette '%s'; give a .vpl file or one of: %s", name, known);
    }
    gf_buffer contents = {0};
    const bool loaded = gf_file_read(name, &contents, error) &&
                        (gf_vpl_parse(palette, contents.bytes, contents.size, error) ||
                         gf_error_prefix(error, "%s", name));
    gf_buffer_free(&contents);
    palette->name = name;
    return loaded;
}
