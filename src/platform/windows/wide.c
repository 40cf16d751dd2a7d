#include "platform/windows/wide.h"

#include <stdlib.h>
#include <string.h>

#define LONG_PREFIX L"\\\\?\\"
#define LONG_SHARE_PREFIX L"\\\\?\\UNC\\"

/* A folder must leave room for a short name inside it. */
enum { LONGEST_PLAIN_PATH = MAX_PATH - 13 };

wchar_t *gf_widen(const char *text) {
    const int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = calloc((size_t)count + 1, sizeof *wide);
    if (wide != NULL) {
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    }
    return wide;
}

char *gf_narrow(const wchar_t *text) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = calloc((size_t)size + 1, 1);
    if (narrow != NULL) {
        WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    }
    return narrow;
}

static bool begins_with(const wchar_t *text, const wchar_t *start) {
    return wcsncmp(text, start, wcslen(start)) == 0;
}

bool gf_widen_path(gf_wide_path *wide, const char *path) {
    wchar_t given[GF_MAX_PATH];
    wchar_t whole[GF_MAX_PATH];
    const DWORD length = MultiByteToWideChar(CP_UTF8, 0, path, -1, given, GF_MAX_PATH) > 0
                             ? GetFullPathNameW(given, GF_MAX_PATH, whole, NULL)
                             : GF_MAX_PATH;
    if (length == 0 || length >= GF_MAX_PATH) {
        SetLastError(length == 0 ? ERROR_PATH_NOT_FOUND : ERROR_FILENAME_EXCED_RANGE);
        return false;
    }
    const bool is_long = length > LONGEST_PLAIN_PATH && !begins_with(whole, LONG_PREFIX);
    const bool on_share = is_long && begins_with(whole, L"\\\\");
    wcscpy(wide->text, on_share ? LONG_SHARE_PREFIX : is_long ? LONG_PREFIX : L"");
    wcscat(wide->text, on_share ? whole + 2 : whole);
    return true;
}

bool gf_narrow_path(gf_path *path, const wchar_t *wide) {
    const bool on_share = begins_with(wide, LONG_SHARE_PREFIX);
    wide += on_share                         ? wcslen(LONG_SHARE_PREFIX)
            : begins_with(wide, LONG_PREFIX) ? wcslen(LONG_PREFIX)
                                             : 0;
    char *narrow = gf_narrow(wide);
    gf_error ignored;
    const bool fits =
        narrow != NULL && gf_path_format(path, &ignored, "%s%s", on_share ? "//" : "", narrow);
    free(narrow);
    for (char *at = path->text; fits && (at = strchr(at, '\\')) != NULL;) {
        *at = '/';
    }
    SetLastError(fits ? ERROR_SUCCESS : ERROR_FILENAME_EXCED_RANGE);
    return fits;
}
