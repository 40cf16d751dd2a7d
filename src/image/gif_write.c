#include "image/gif_write.h"

#include "base/limits.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

/* In hundredths of a second. Browsers play a delay of less than 2 as 10. */
enum { A_SECOND = 100, SHORTEST_DELAY = 2, LONGEST_DELAY = UINT16_MAX };

/* A picture waits until the next different one tells its delay. */
struct gf_animation {
    GifFileType *writer;
    gf_buffer bytes;
    uint32_t cycles_per_second;
    gf_picture shown, waiting;
    bool has_shown, has_waiting;
    uint64_t first_time, last_time, last_gap; /* in cycles */
    uint64_t elapsed;                         /* the sum of the delays so far */
};

typedef struct area {
    int left, top, right, bottom;
} area;

static int append(GifFileType *writer, const GifByteType *bytes, int size) {
    gf_buffer_append(writer->UserData, bytes, (size_t)size);
    return size;
}

static bool write_header(gf_animation *a, const gf_palette *palette) {
    static const char looping[] = "NETSCAPE2.0";
    static const uint8_t for_ever[] = {1, 0, 0};
    GifColorType colours[256] = {0};
    for (int i = 0; i < palette->count; i++) {
        const uint32_t rgb = palette->rgb[i];
        colours[i] = (GifColorType){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    }
    const int bits = GifBitSize(palette->count);
    const ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
    EGifSetGifVersion(a->writer, true);
    return EGifPutScreenDesc(a->writer, a->shown.width, a->shown.height, 8, 0, &map) &&
           EGifPutExtensionLeader(a->writer, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(a->writer, sizeof looping - 1, looping) &&
           EGifPutExtensionBlock(a->writer, sizeof for_ever, for_ever) &&
           EGifPutExtensionTrailer(a->writer);
}

gf_animation *gf_animation_new(int width, int height, const gf_palette *palette,
                               uint32_t cycles_per_second) {
    gf_animation *a = calloc(1, sizeof *a);
    if (a == NULL) {
        return NULL;
    }
    a->cycles_per_second = cycles_per_second;
    a->writer = EGifOpen(&a->bytes, append, NULL);
    if (a->writer == NULL || !gf_picture_new(&a->shown, width, height) ||
        !gf_picture_new(&a->waiting, width, height) || !write_header(a, palette)) {
        gf_animation_free(a);
        return NULL;
    }
    return a;
}

/* At least one pixel. */
static area changed_area(const gf_animation *a) {
    const int width = a->shown.width;
    if (!a->has_shown) {
        return (area){0, 0, width, a->shown.height};
    }
    area changed = {width, a->shown.height, 0, 0};
    for (int y = 0; y < a->shown.height; y++) {
        const uint8_t *before = a->shown.pixels + y * width;
        const uint8_t *after = a->waiting.pixels + y * width;
        const bool differs = memcmp(before, after, (size_t)width) != 0;
        for (int x = 0; differs && x < width; x++) {
            if (before[x] != after[x]) {
                changed = (area){GF_MIN(changed.left, x), GF_MIN(changed.top, y),
                                 GF_MAX(changed.right, x + 1), y + 1};
            }
        }
    }
    return changed.right > 0 ? changed : (area){0, 0, 1, 1};
}

static bool write_waiting(gf_animation *a, int delay) {
    const area part = changed_area(a);
    const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                          .DelayTime = delay,
                                          .TransparentColor = NO_TRANSPARENT_COLOR};
    GifByteType extension[4];
    const int size = (int)EGifGCBToExtension(&control, extension);
    bool written = EGifPutExtension(a->writer, GRAPHICS_EXT_FUNC_CODE, size, extension) &&
                   EGifPutImageDesc(a->writer, part.left, part.top, part.right - part.left,
                                    part.bottom - part.top, false, NULL);
    for (int y = part.top; written && y < part.bottom; y++) {
        written = EGifPutLine(a->writer, a->waiting.pixels + y * a->waiting.width + part.left,
                              part.right - part.left);
    }
    memcpy(a->shown.pixels, a->waiting.pixels, (size_t)a->shown.width * (size_t)a->shown.height);
    a->has_shown = true;
    return written;
}

/* Each time is rounded by itself, so that the errors do not add up. */
static uint64_t due_at(const gf_animation *a, uint64_t time) {
    return ((time - a->first_time) * A_SECOND + a->cycles_per_second / 2) / a->cycles_per_second;
}

static void show_until(gf_animation *a, uint64_t due) {
    do {
        const uint64_t left = due > a->elapsed ? due - a->elapsed : 0;
        const int delay = (int)GF_MIN(GF_MAX(left, SHORTEST_DELAY), LONGEST_DELAY);
        a->bytes.failed |= !write_waiting(a, delay);
        a->elapsed += (uint64_t)delay;
    } while (a->elapsed < due);
}

void gf_animation_add(gf_animation *a, const gf_picture *picture, uint64_t time) {
    const size_t size = (size_t)picture->width * (size_t)picture->height;
    if (!a->has_waiting) {
        a->first_time = a->last_time = time;
    } else if (memcmp(a->waiting.pixels, picture->pixels, size) != 0 &&
               due_at(a, time) > a->elapsed) {
        show_until(a, due_at(a, time));
    }
    memcpy(a->waiting.pixels, picture->pixels, size);
    a->has_waiting = true;
    a->last_gap = time - a->last_time;
    a->last_time = time;
}

void gf_animation_finish(gf_animation *a, gf_buffer *gif) {
    show_until(a, due_at(a, a->last_time + a->last_gap));
    gif->failed |= !EGifCloseFile(a->writer, NULL) || a->bytes.failed;
    a->writer = NULL;
    gf_buffer_append(gif, a->bytes.bytes, a->bytes.size);
    gf_animation_free(a);
}

void gf_animation_free(gf_animation *a) {
    if (a == NULL) {
        return;
    }
    if (a->writer != NULL) {
        EGifCloseFile(a->writer, NULL);
    }
    gf_buffer_free(&a->bytes);
    gf_picture_free(&a->shown);
    gf_picture_free(&a->waiting);
    free(a);
}
