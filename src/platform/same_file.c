#include "platform/same_file.h"

#include "platform/native.h"

bool gf_is_same_file(const char *one, const char *other) {
    const gf_file_status first = gf_native_status(one);
    const gf_file_status second = gf_native_status(other);
    return (first.kind == GF_FILE || first.kind == GF_FOLDER) && first.kind == second.kind &&
           first.volume == second.volume && first.number == second.number;
}
