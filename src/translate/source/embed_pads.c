#include "translate/source/embed_pads.h"

const char *const gf_pad_part_names[GF_PAD_PARTS] = {
    "ctm_chars",   "ctm_attr1", "ctm_attr2", "ctm_tiles8",  "ctm_tiles8sw",
    "ctm_tiles16", "ctm_map8",  "ctm_map16", "spd_sprites", "spd_tiles"};

enum { SIGNATURE_SIZE = 3, CHARACTER_SIZE = 8, SPRITE_SIZE = 64, BLOCK_MARK = 0xDA };
enum { HIRES_BITMAP = 3, MULTICOLOUR_BITMAP = 4 };
enum { ONE_COLOUR, COLOUR_PER_TILE, COLOUR_PER_CHARACTER };

typedef struct reader {
    gf_job *job;
    gf_spot spot;
    const gf_source_file *file;
    gf_pad_part part;
    size_t at;
} reader;

typedef struct charpad {
    uint8_t mode, colouring;
    bool has_tiles;
} charpad;

static _Noreturn void reject(const reader *pad, const char *why) {
    gf_job_fail(pad->job, pad->spot, "#embed %s: %s %s", gf_pad_part_names[pad->part],
                pad->file->path, why);
}

static gf_embedded take(reader *pad, uint64_t size, const char *what) {
    if (size > pad->file->size - pad->at) {
        reject(pad, gf_job_format(pad->job, "is cut short or damaged: it ends in its %s", what));
    }
    const gf_embedded taken = {pad->file->bytes + pad->at, (size_t)size};
    pad->at += taken.size;
    return taken;
}

static uint8_t take_byte(reader *pad, const char *what) {
    return *take(pad, 1, what).bytes;
}

static uint32_t take_word(reader *pad, const char *what) {
    const uint8_t *bytes = take(pad, 2, what).bytes;
    return bytes[0] | (uint32_t)bytes[1] << 8U;
}

static bool is_signed(const reader *pad, const char *signature) {
    return pad->file->size >= SIGNATURE_SIZE &&
           memcmp(pad->file->bytes, signature, SIGNATURE_SIZE) == 0;
}

/* The low bytes of a table of words, column by column. */
static gf_embedded narrowed(const reader *pad, gf_embedded words, size_t columns) {
    const size_t count = words.size / 2;
    uint8_t *bytes = gf_job_alloc(pad->job, count + 1);
    for (size_t i = 0; i < count; i++) {
        bytes[(i % columns) * (count / columns) + i / columns] = words.bytes[2 * i];
    }
    return (gf_embedded){bytes, count};
}

static void open_block(reader *pad, const char *what) {
    if (*take(pad, 2, what).bytes != BLOCK_MARK) {
        reject(pad, gf_job_format(pad->job, "is damaged: byte %zu does not begin its %s",
                                  pad->at - 2, what));
    }
}

static charpad charpad_header(reader *pad) {
    const bool is_ted = is_signed(pad, "CTT");
    if (!is_ted && !is_signed(pad, "CTM")) {
        reject(pad, "is not a CharPad file");
    }
    pad->at = SIGNATURE_SIZE;
    const uint8_t version = take_byte(pad, "header");
    if (version != 8 && version != 9) {
        reject(pad, gf_job_format(pad->job, "has version %u; save it as version 8 or 9", version));
    }
    const uint8_t *header = take(pad, version == 8 ? 10 : 15U - is_ted, "header").bytes;
    return (charpad){header[0], header[1], (header[2] & 1U) != 0};
}

static gf_embedded take_colours(reader *pad, charpad project, size_t count) {
    const size_t each =
        project.mode == MULTICOLOUR_BITMAP ? 3 : 1U + (project.mode == HIRES_BITMAP);
    open_block(pad, "colours");
    return take(pad, count * each, "colours");
}

/* Either source may be NULL. Oscar64 takes a hires bitmap's colours as if each were one byte. */
static gf_embedded attributes(const reader *pad, charpad project, size_t count,
                              const uint8_t *materials, const uint8_t *colours) {
    const bool has_three = project.mode == MULTICOLOUR_BITMAP && colours != NULL;
    if (pad->part == GF_CTM_ATTR2 && !has_three && materials != NULL) {
        reject(pad, "has no screen colours, which only a multicolour bitmap has");
    }
    uint8_t *bytes = gf_job_alloc(pad->job, count);
    for (size_t i = 0; i < count; i++) {
        if (pad->part == GF_CTM_ATTR2 && has_three) {
            bytes[i] = (uint8_t)(colours[3 * i + 2] << 4U | colours[3 * i + 1]);
        } else {
            bytes[i] = (uint8_t)((materials != NULL ? materials[i] << 4U : 0) |
                                 (colours != NULL ? colours[has_three ? 3 * i : i] : 0));
        }
    }
    return (gf_embedded){bytes, count};
}

static bool wants_attributes(const reader *pad) {
    return pad->part == GF_CTM_ATTR1 || pad->part == GF_CTM_ATTR2;
}

static gf_embedded from_map(reader *pad) {
    open_block(pad, "map");
    const uint64_t width = take_word(pad, "map");
    const uint64_t height = take_word(pad, "map");
    const gf_embedded map = take(pad, 2 * width * height, "map");
    return pad->part == GF_CTM_MAP16 ? map : narrowed(pad, map, 1);
}

static gf_embedded from_tiles(reader *pad, charpad project) {
    open_block(pad, "tiles");
    const size_t count = take_word(pad, "tiles") + 1;
    const size_t width = take_byte(pad, "tiles");
    const size_t cells = width * take_byte(pad, "tiles");
    const gf_embedded tiles = take(pad, (uint64_t)2 * count * cells, "tiles");
    if (pad->part == GF_CTM_TILES16) {
        return tiles;
    }
    if (pad->part == GF_CTM_TILES8 || pad->part == GF_CTM_TILES8_SWAPPED) {
        return narrowed(pad, tiles, pad->part == GF_CTM_TILES8 ? 1 : cells);
    }
    if (project.colouring == COLOUR_PER_TILE) {
        const gf_embedded colours = take_colours(pad, project, count);
        if (wants_attributes(pad)) {
            return attributes(pad, project, count, NULL, colours.bytes);
        }
    }
    open_block(pad, "tile tags");
    take(pad, count, "tile tags");
    open_block(pad, "tile names");
    for (size_t names = 0; names < count;) {
        names += take_byte(pad, "tile names") == '\0';
    }
    return from_map(pad);
}

static gf_embedded from_charpad(reader *pad) {
    const charpad project = charpad_header(pad);
    open_block(pad, "characters");
    const size_t count = take_word(pad, "characters") + 1;
    const gf_embedded characters = take(pad, count * CHARACTER_SIZE, "characters");
    if (pad->part == GF_CTM_CHARS) {
        return characters;
    }
    open_block(pad, "materials");
    const uint8_t *materials = take(pad, count, "materials").bytes;
    const uint8_t *colours =
        project.colouring == COLOUR_PER_CHARACTER ? take_colours(pad, project, count).bytes : NULL;
    if (wants_attributes(pad) && project.colouring != COLOUR_PER_TILE) {
        return attributes(pad, project, count, materials, colours);
    }
    if (project.has_tiles) {
        return from_tiles(pad, project);
    }
    if (pad->part != GF_CTM_MAP8 && pad->part != GF_CTM_MAP16) {
        reject(pad, "has no tiles");
    }
    return from_map(pad);
}

static gf_embedded from_spritepad(reader *pad) {
    if (!is_signed(pad, "SPD")) {
        reject(pad, "is not a SpritePad file");
    }
    pad->at = SIGNATURE_SIZE;
    const uint8_t version = take_byte(pad, "header");
    uint64_t sprite_count = 0;
    uint64_t tile_cells = 0;
    if (version == 1) {
        sprite_count = *take(pad, 5, "header").bytes + 1U;
    } else if (version == 3 || version == 5) {
        take(pad, 1, "header");
        sprite_count = take_word(pad, "header");
        tile_cells = take_word(pad, "header");
        const uint8_t *rest = take(pad, version == 3 ? 7 : 11, "header").bytes;
        tile_cells *= (uint64_t)rest[2] * rest[3];
    } else {
        reject(pad,
               gf_job_format(pad->job, "has version %u; save it as version 1, 3 or 5", version));
    }
    const gf_embedded sprites = take(pad, sprite_count * SPRITE_SIZE, "sprites");
    if (pad->part == GF_SPD_SPRITES) {
        return sprites;
    }
    if (tile_cells == 0) {
        reject(pad, "has no tiles");
    }
    return narrowed(pad, take(pad, 2 * tile_cells, "tiles"), 1);
}

gf_embedded gf_pad_read(gf_job *job, gf_spot spot, const gf_source_file *file, gf_pad_part part) {
    reader pad = {job, spot, file, part, 0};
    return part >= GF_SPD_SPRITES ? from_spritepad(&pad) : from_charpad(&pad);
}
