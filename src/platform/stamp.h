/* Noticing that a file has been saved, without reading it. */
#ifndef GF_PLATFORM_STAMP_H
#define GF_PLATFORM_STAMP_H

#include <stdint.h>

/* It changes when the path's file is written, replaced, made or removed. */
typedef struct gf_stamp {
    int64_t number, size, seconds, nanoseconds;
} gf_stamp;

gf_stamp gf_file_stamp(const char *path);

#endif
