/* VICE's snapshots of a C64, from x64sc or x64. */
#ifndef GF_CAPTURE_VSF_H
#define GF_CAPTURE_VSF_H

#include "c64/screen.h"

/* It points into the file's bytes. */
typedef struct gf_snapshot {
    gf_c64_memories memories;
    const char *region; /* or NULL */
    /* Only x64sc's snapshots tell the rest. */
    bool tells_chip; /* else the region may be any with that timing */
    bool has_beam;
    uint32_t line, cycle;
    /* The drawn frame, or NULL. Row n is line n; on NTSC it goes on past the last line. */
    const uint8_t *frame;
    int width, height, pitch;
} gf_snapshot;

bool gf_vsf_detect(const void *bytes, size_t size);
bool gf_vsf_parse(gf_snapshot *snapshot, const uint8_t *bytes, size_t size, gf_error *error);

#endif
