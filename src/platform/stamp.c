#include "platform/stamp.h"

#include "platform/native.h"

gf_stamp gf_file_stamp(const char *path) {
    const gf_file_status status = gf_native_status(path);
    return (gf_stamp){(int64_t)status.number, (int64_t)status.size, status.seconds,
                      status.nanoseconds};
}
