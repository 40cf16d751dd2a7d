#include "machine/machine.h"

#include "base/limits.h"
#include "base/text.h"

#include <stdio.h>

const gf_region *gf_region_find(const gf_machine *machine, const char *name, gf_error *error) {
    char known[128] = "";
    for (const gf_region *region = machine->regions; region->name != NULL; region++) {
        if (name == NULL || gf_text_is(gf_text_of(name), region->name)) {
            return region;
        }
        gf_list_append(known, sizeof known, region->name);
    }
    gf_error_set(error, "the %s has no region '%s'; it has: %s", machine->title, name, known);
    return NULL;
}

uint64_t gf_region_picture_end(const gf_region *region, uint32_t frame) {
    uint64_t end_line = region->lines;
    for (const gf_view *view = region->views; view->name != NULL; view++) {
        end_line = GF_MAX(end_line, (uint64_t)(view->top + view->height));
    }
    return frame * gf_region_frame_cycles(region) + end_line * region->cycles_per_line;
}

gf_character gf_machine_character(const gf_machine *machine, uint8_t code) {
    const char *own = machine->character != NULL ? machine->character(code) : NULL;
    /* U+2800 + code. */
    gf_character character = {{'\xE2', (char)(0xA0 | code >> 6), (char)(0x80 | (code & 0x3F))}};
    if (own != NULL) {
        snprintf(character.text, sizeof character.text, "%s", own);
    }
    return character;
}
