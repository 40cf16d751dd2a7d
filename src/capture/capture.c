#include "capture/capture.h"

#include "base/error.h"
#include "capture/vsf.h"
#include "platform/files.h"

#include <goldframe/c64.h>

#include <string.h>

enum { LOAD_ADDRESS_SIZE = 2, PAGE_SIZE = 1024 };

const char *gf_capture_word(gf_capture_kind kind) {
    static const char *const words[] = {"screenshot", "dump", "RAM dump", "snapshot", "golden"};
    return words[kind];
}

void gf_text_screen_at(gf_screen *screen, uint32_t address) {
    screen->rows = GF_C64_ROWS;
    screen->columns = GF_C64_COLUMNS;
    for (int row = 0; row < GF_C64_ROWS; row++, address += GF_C64_COLUMNS) {
        screen->row[row] = (gf_screen_row){.is_text = true, .address = address};
    }
}

static bool is_c64_dump(size_t size) {
    return size == GF_C64_CELLS || size == GF_C64_CELLS + LOAD_ADDRESS_SIZE || size == PAGE_SIZE ||
           size == PAGE_SIZE + LOAD_ADDRESS_SIZE;
}

/* No size without a load address leaves this remainder. */
static size_t header_size(size_t size) {
    return size % 4 == LOAD_ADDRESS_SIZE ? LOAD_ADDRESS_SIZE : 0;
}

static long load_address(const uint8_t *bytes, size_t size) {
    return header_size(size) > 0 ? bytes[0] | bytes[1] << 8 : -1;
}

static void take_colours(gf_screen *screen, const uint8_t *bytes) {
    screen->has_colours = true;
    for (int cell = 0; cell < GF_C64_CELLS; cell++) {
        screen->colours[cell] = bytes[cell] & 15; /* the other bits are not connected */
    }
}

static bool is_any_dump(size_t size) {
    const size_t length = size - header_size(size);
    return is_c64_dump(size) || length == 2 * (size_t)GF_C64_CELLS || length == GF_RAM_SIZE;
}

static bool read_dump(gf_capture *capture, const uint8_t *bytes, size_t size, gf_error *error) {
    gf_screen *screen = &capture->memory.screen;
    const uint8_t *contents = bytes + header_size(size);
    const size_t length = size - header_size(size);
    if (capture->memory.machine != &gf_c64) {
        return gf_error_set(
            error, "not a PNG, BMP, GIF or golden, the only captures of the %s that are read",
            capture->memory.machine->title);
    }
    if (!is_any_dump(size)) {
        return gf_error_set(
            error,
            "not a PNG, BMP, GIF, snapshot or golden, and no dump has %zu bytes: a screen "
            "has 1000 or 1024, with its colours 2000, and all RAM 65536, each with "
            "or without a load address",
            size);
    }
    if (load_address(bytes, size) == GF_C64_COLOUR_RAM) {
        return gf_error_set(error, "this is colour RAM, from $D800; give the screen's dump first");
    }
    const long address = load_address(bytes, size);
    if (length == GF_RAM_SIZE && address > 0) {
        return gf_error_set(
            error, "not a dump of all RAM, which loads at $0000; its first two bytes say $%04lX",
            address);
    }
    if (address >= 0 && address % PAGE_SIZE != 0) {
        return gf_error_set(
            error,
            "not a screen dump: as a load address its first two bytes say $%04lX, and no screen lies there (a screen starts at a multiple of $0400)",
            address);
    }
    gf_text_screen_at(screen, 0);
    capture->kind = length == GF_RAM_SIZE ? GF_CAPTURE_RAM : GF_CAPTURE_DUMP;
    memcpy(length == GF_RAM_SIZE ? capture->ram : screen->codes, contents,
           length == GF_RAM_SIZE ? length : GF_C64_CELLS);
    if (length == 2 * (size_t)GF_C64_CELLS) {
        take_colours(screen, contents + GF_C64_CELLS);
    }
    return true;
}

static bool add_colours(gf_capture *capture, const uint8_t *bytes, size_t size, gf_error *error) {
    const bool is_dump = capture->kind == GF_CAPTURE_DUMP || capture->kind == GF_CAPTURE_RAM;
    if (!is_dump || capture->memory.screen.has_colours) {
        return gf_error_set(error,
                            "one capture at a time: the %s before this file is a whole one, and "
                            "only a C64's screen dump takes a second file, of its colours",
                            gf_capture_word(capture->kind));
    }
    gf_decoded image;
    gf_image_read(&image, bytes, size, error);
    gf_picture_free(&image.picture);
    if (!is_c64_dump(size) || image.is_picture) {
        return gf_error_set(error,
                            "not a dump of colour RAM, which has 1000 or 1024 bytes, with or "
                            "without a load address; this has %zu",
                            size);
    }
    const long address = load_address(bytes, size);
    if (address >= 0 && address != GF_C64_COLOUR_RAM) {
        return gf_error_set(error, "saved from $%04lX, but colour RAM is at $D800", address);
    }
    take_colours(&capture->memory.screen, bytes + header_size(size));
    return true;
}

/* A frame in a border mode that is not modelled is left out. */
static bool take_frame(gf_capture *capture, const gf_snapshot *snapshot, gf_error *error) {
    gf_screenshot *shot = &capture->shot;
    const gf_view *view = capture->region->views;
    while (view->name != NULL && view->width != snapshot->width) {
        view++;
    }
    if (view->name == NULL || view->top + view->height > snapshot->height) {
        return true;
    }
    *shot = (gf_screenshot){.foreign = UINT8_MAX,
                            .region = capture->region,
                            .view = *view,
                            .regions = 1U << (capture->region - gf_c64.regions),
                            .grid = {.across.scale = 1, .down.scale = 1},
                            .colours = {.fits = true, .reading_count = 1}};
    gf_c64.default_palette(capture->region, &shot->colours.palette);
    capture->has_picture = gf_picture_new(&shot->picture, view->width, view->height);
    for (int y = 0; capture->has_picture && y < view->height; y++) {
        memcpy(shot->picture.pixels + y * view->width,
               snapshot->frame + (view->top + y) * snapshot->pitch, (size_t)view->width);
    }
    return capture->has_picture || gf_error_set(error, "out of memory");
}

static bool read_snapshot(gf_capture *capture, const gf_region *named, const uint8_t *bytes,
                          size_t size, gf_error *error) {
    gf_snapshot snapshot;
    capture->kind = GF_CAPTURE_SNAPSHOT;
    if (capture->memory.machine != &gf_c64) {
        return gf_error_set(error, "a VICE snapshot is no capture of the %s",
                            capture->memory.machine->title);
    }
    if (!gf_vsf_parse(&snapshot, bytes, size, error)) {
        return false;
    }
    gf_c64_screen_from(&snapshot.memories, &capture->memory.screen);
    capture->memory.has_layout = true;
    if (snapshot.region == NULL) {
        return true;
    }
    const gf_region *region = gf_region_find(&gf_c64, snapshot.region, error);
    if (!snapshot.tells_chip && named != NULL && named->variant_of == region) {
        region = named;
    }
    capture->region = capture->memory.region = region;
    capture->has_beam = snapshot.has_beam && snapshot.line < region->lines &&
                        snapshot.cycle < region->cycles_per_line;
    capture->beam = snapshot.line * region->cycles_per_line + snapshot.cycle;
    return snapshot.frame == NULL || take_frame(capture, &snapshot, error);
}

static bool read_golden(gf_capture *capture, const uint8_t *bytes, size_t size, gf_error *error) {
    gf_golden *golden = &capture->memory;
    capture->kind = GF_CAPTURE_GOLDEN;
    if (!gf_golden_parse(golden, (const gf_machine *const[]){golden->machine, NULL}, bytes, size,
                         error)) {
        return false;
    }
    capture->region = golden->region;
    const int cells = golden->screen.rows * golden->screen.columns;
    int unknown = 0;
    for (int cell = 0; cell < cells; cell++) {
        unknown += golden->unknown[cell] & GF_UNKNOWN_CODE;
    }
    return unknown == 0 || unknown < cells || gf_error_set(error, "all its cells are unknown");
}

static bool read_any(gf_capture *capture, const gf_capture_hints *hints, const uint8_t *bytes,
                     size_t size, gf_error *error) {
    gf_decoded image;
    const bool decoded = gf_image_read(&image, bytes, size, error);
    /* A dump's first three cells can spell a JPEG's signature. */
    if (image.is_picture && !(is_any_dump(size) && bytes[0] == 0xFF)) {
        capture->has_picture = decoded && gf_screenshot_from(&capture->shot, hints, &image, error);
        gf_picture_free(&image.picture);
        return capture->has_picture;
    }
    capture->has_memory = true;
    if (gf_vsf_detect(bytes, size)) {
        return read_snapshot(capture, hints->region, bytes, size, error);
    }
    if (gf_golden_detect(bytes, size)) {
        return read_golden(capture, bytes, size, error);
    }
    return read_dump(capture, bytes, size, error);
}

bool gf_capture_read(gf_capture *capture, const gf_capture_hints *hints, const uint8_t *bytes,
                     size_t size, gf_error *error) {
    memset(capture, 0, sizeof *capture);
    capture->memory.machine = hints->machine;
    bool read = size > 0 ? read_any(capture, hints, bytes, size, error)
                         : gf_error_set(error, "the file is empty");
    if (read && hints->window != NULL && capture->kind != GF_CAPTURE_SCREENSHOT) {
        read = gf_error_set(error, "--window is for a screenshot, and this is a %s",
                            gf_capture_word(capture->kind));
    }
    if (read && hints->region != NULL && capture->region != NULL &&
        hints->region != capture->region && hints->region != capture->region->variant_of) {
        read = gf_error_set(error, "the %s is of region %s, not %s", gf_capture_word(capture->kind),
                            capture->region->name, hints->region->name);
    }
    if (!read) {
        gf_capture_free(capture);
    }
    return read;
}

bool gf_capture_load_colours(gf_capture *capture, const char *path, gf_error *error) {
    gf_buffer file = {0};
    return gf_file_read(path, &file, error) &&
           gf_file_parsed(path, &file, add_colours(capture, file.bytes, file.size, error), error);
}

bool gf_capture_load(gf_capture *capture, const gf_capture_hints *hints, const char *const *paths,
                     int count, gf_error *error) {
    gf_buffer file = {0};
    capture->shot.picture = capture->shot.whole = (gf_picture){0};
    capture->memory.state = (gf_report){0};
    bool loaded =
        gf_file_read(paths[0], &file, error) &&
        gf_file_parsed(paths[0], &file,
                       gf_capture_read(capture, hints, file.bytes, file.size, error), error);
    for (int i = 1; loaded && i < count; i++) {
        loaded = gf_capture_load_colours(capture, paths[i], error);
    }
    if (!loaded) {
        gf_capture_free(capture);
    }
    return loaded;
}

void gf_capture_free(gf_capture *capture) {
    gf_screenshot_free(&capture->shot);
    gf_golden_free(&capture->memory);
}

void gf_capture_locate(gf_capture *capture, const gf_screen *shape) {
    for (int row = 0; capture->kind == GF_CAPTURE_RAM && row < shape->rows; row++) {
        const size_t address =
            GF_MIN(shape->row[row].address, (size_t)GF_RAM_SIZE - GF_C64_COLUMNS);
        memcpy(capture->memory.screen.codes + row * GF_C64_COLUMNS, capture->ram + address,
               GF_C64_COLUMNS);
    }
}
