#include "platform/streams.h"

#include "platform/native.h"

#include <string.h>

bool gf_is_stream(const char *path) {
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0 ||
           gf_native_status(path).kind == GF_DEVICE;
}
