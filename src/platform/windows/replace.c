#include "platform/native.h"
#include "platform/windows/wide.h"
#include "platform/writing.h"

static bool is_writable(const char *path) {
    gf_wide_path wide;
    const bool writable =
        gf_widen_path(&wide, path) && !(GetFileAttributesW(wide.text) & FILE_ATTRIBUTE_READONLY);
    SetLastError(writable ? ERROR_SUCCESS : ERROR_ACCESS_DENIED);
    return writable;
}

static bool write_and_move(const char *target, const gf_buffer *contents) {
    char temporary[GF_MAX_PATH + 32];
    snprintf(temporary, sizeof temporary, "%s.%lu.tmp", target, GetCurrentProcessId());
    gf_native_remove(temporary); /* left by a killed process that had our number */
    if (gf_write_and_close(gf_native_open(temporary, GF_TO_CREATE), contents)) {
        if (gf_native_move(temporary, target)) {
            return true;
        }
        /* The folder and the file are both writable, so this can mean only one thing. */
        if (GetLastError() == ERROR_ACCESS_DENIED) {
            SetLastError(ERROR_SHARING_VIOLATION);
        }
    }
    const DWORD cause = GetLastError();
    gf_native_remove(temporary);
    SetLastError(cause);
    return false;
}

bool gf_native_replace(const char *path, const gf_buffer *contents) {
    /* Resolved, so that a link keeps pointing at the file. */
    gf_path target;
    return gf_native_resolve(&target, path)
               ? is_writable(target.text) && write_and_move(target.text, contents)
               : write_and_move(path, contents);
}
