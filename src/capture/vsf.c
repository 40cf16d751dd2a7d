#include "capture/vsf.h"

#include "base/limits.h"

#include <goldframe/c64_names.h>

#include <string.h>

static const char MAGIC[] = "VICE Snapshot File\x1A";
static const char VERSION_MAGIC[] = "VICE Version\x1A";

enum {
    NAME_SIZE = 16,
    MACHINE_AT = 21,
    VERSION_BLOCK_SIZE = 21,
    MODULE_HEADER_SIZE = 22,
    RAM_AT = 4,
    RAM_SIZE = 0x10000,
    REGISTERS_SIZE = 64,
};
/* Within x64sc's video module, and within x64's. */
enum { SC_REGISTERS = 1, SC_CYCLE = 65, SC_LINE = 73, SC_COLOURS = 761, SC_FRAME = 2055 };
enum { FAST_COLOURS = 43, FAST_REGISTERS = 1119, FAST_FRAME = 1233 };
enum { FRAME_HEADER_SIZE = 16, FRAME_PADDING_ROWS = 2 };

typedef struct module {
    const uint8_t *payload; /* NULL if the file has none of this name */
    size_t size;
    uint8_t major, minor;
} module;

typedef struct modules {
    module memory, cia, video;
} modules;

static uint32_t read_32(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static bool is_named(const uint8_t *field, const char *name) {
    return strncmp((const char *)field, name, NAME_SIZE) == 0;
}

bool gf_vsf_detect(const void *bytes, size_t size) {
    return size >= strlen(MAGIC) && memcmp(bytes, MAGIC, strlen(MAGIC)) == 0;
}

static bool find_modules(modules *found, const uint8_t *bytes, size_t size, gf_error *error) {
    size_t at = MACHINE_AT + NAME_SIZE;
    if (size >= at + VERSION_BLOCK_SIZE &&
        memcmp(bytes + at, VERSION_MAGIC, strlen(VERSION_MAGIC)) == 0) {
        at += VERSION_BLOCK_SIZE;
    }
    while (at < size) {
        const uint8_t *header = bytes + at;
        const size_t length = size - at >= MODULE_HEADER_SIZE ? read_32(header + NAME_SIZE + 2) : 0;
        if (length < MODULE_HEADER_SIZE || length > size - at) {
            return gf_error_set(error, "byte %zu: the snapshot is cut short or damaged", at);
        }
        const module next = {header + MODULE_HEADER_SIZE, length - MODULE_HEADER_SIZE,
                             header[NAME_SIZE], header[NAME_SIZE + 1]};
        if (is_named(header, "C64MEM")) {
            found->memory = next;
        } else if (is_named(header, "CIA2")) {
            found->cia = next;
        } else if (is_named(header, "VIC-II") || is_named(header, "VIC-IISC")) {
            found->video = next;
        }
        at += length;
    }
    return true;
}

static bool require(const module *wanted, const char *name, size_t size, gf_error *error) {
    const bool whole = wanted->payload != NULL && wanted->size >= size;
    if (!whole) {
        gf_error_set(error, "the snapshot's %s module is %s", name,
                     wanted->payload == NULL ? "missing" : "too short");
    }
    return whole;
}

static void read_frame(gf_snapshot *snapshot, const module *video) {
    if (video->size < SC_FRAME + FRAME_HEADER_SIZE) {
        return;
    }
    const uint8_t *header = video->payload + SC_FRAME;
    const uint32_t width = read_32(header + 4);
    const uint32_t height = read_32(header + 8);
    const uint32_t pitch = read_32(header + 12);
    if (width > 0 && width <= pitch && pitch <= GF_MAX_PICTURE_SIDE &&
        height <= GF_MAX_PICTURE_SIDE &&
        (size_t)pitch * (height + FRAME_PADDING_ROWS) <=
            video->size - SC_FRAME - FRAME_HEADER_SIZE) {
        snapshot->frame = header + FRAME_HEADER_SIZE + FRAME_PADDING_ROWS * pitch;
        snapshot->width = (int)width;
        snapshot->height = (int)height;
        snapshot->pitch = (int)pitch;
    }
}

static bool read_exact_chip(gf_snapshot *snapshot, const module *video, gf_error *error) {
    /* 6569, 8565, 6569R1, 6567R8, 8562, 6567R56A, 6572 */
    static const char *const regions[] = {"pal-6569",  "pal",      "pal-6569", "ntsc",
                                          "ntsc-8562", "ntsc-old", "pal-n"};
    const uint8_t chip = video->payload[0];
    if (chip >= GF_COUNT(regions)) {
        return gf_error_set(error, "the snapshot's video chip (VICE's number %d) is not modelled",
                            chip);
    }
    snapshot->region = regions[chip];
    snapshot->tells_chip = snapshot->has_beam = true;
    snapshot->cycle = read_32(video->payload + SC_CYCLE);
    snapshot->line = read_32(video->payload + SC_LINE);
    read_frame(snapshot, video);
    return true;
}

/* x64 does not save its chip, but the size of its frame tells the timing. Read off its snapshots.
 */
static const char *region_of_frame(const module *video) {
    static const struct {
        uint32_t width, height;
        const char *region;
    } frames[] = {
        {504, 312, "pal"}, {520, 275, "ntsc"}, {512, 275, "ntsc-old"}, {520, 312, "pal-n"}};
    for (size_t i = 0; video->size >= FAST_FRAME + FRAME_HEADER_SIZE && i < GF_COUNT(frames); i++) {
        const uint8_t *header = video->payload + FAST_FRAME;
        if (read_32(header + 4) == frames[i].width && read_32(header + 8) == frames[i].height) {
            return frames[i].region;
        }
    }
    return NULL;
}

bool gf_vsf_parse(gf_snapshot *snapshot, const uint8_t *bytes, size_t size, gf_error *error) {
    if (!gf_vsf_detect(bytes, size) || size < MACHINE_AT + NAME_SIZE) {
        return gf_error_set(error, "not a whole VICE snapshot");
    }
    const bool exact = is_named(bytes + MACHINE_AT, "C64SC");
    if (!exact && !is_named(bytes + MACHINE_AT, "C64")) {
        return gf_error_set(error, "a snapshot of a %.16s, not of a C64", bytes + MACHINE_AT);
    }
    modules found = {0};
    const module *video = &found.video;
    if (!find_modules(&found, bytes, size, error) ||
        !require(&found.memory, "C64MEM", RAM_AT + RAM_SIZE, error) ||
        !require(&found.cia, "CIA2", 4, error) ||
        !require(video, "VIC-II",
                 exact ? SC_COLOURS + GF_C64_CELLS : FAST_REGISTERS + REGISTERS_SIZE, error)) {
        return false;
    }
    if (video->major != 1 || video->minor < 3) {
        return gf_error_set(
            error,
            "the snapshot's VIC-II module has version %d.%d, whose layout goldframe "
            "does not know; use VICE 3.7 or later, or save the screen's memory",
            video->major, video->minor);
    }
    *snapshot = (gf_snapshot){
        .memories = {.registers = video->payload + (exact ? SC_REGISTERS : FAST_REGISTERS),
                     .bank_port = found.cia.payload[0],
                     .bank_direction = found.cia.payload[2],
                     .ram = found.memory.payload + RAM_AT,
                     .colour_ram = video->payload + (exact ? SC_COLOURS : FAST_COLOURS)}};
    snapshot->region = exact ? NULL : region_of_frame(video);
    return !exact || read_exact_chip(snapshot, video, error);
}
