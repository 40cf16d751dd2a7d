#include "platform/native.h"
#include "platform/windows/wide.h"

#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

/* As on other systems, a file that we have open can still be read, written and replaced. */
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

static HANDLE open_to_look(const gf_wide_path *path) {
    return CreateFileW(path->text, FILE_READ_ATTRIBUTES, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* Some virtual drives cannot tell where a handle leads, but they have no links either. */
static bool resolve_handle(gf_path *resolved, HANDLE file, const gf_wide_path *opened_as) {
    gf_wide_path final;
    const DWORD length = GetFinalPathNameByHandleW(file, final.text, GF_COUNT(final.text), 0);
    return gf_narrow_path(resolved, length > 0 && length < GF_COUNT(final.text) ? final.text
                                                                                : opened_as->text);
}

/* Some network drives give every file the same number. */
static uint64_t number_from_name(HANDLE file, const gf_wide_path *opened_as) {
    gf_path resolved = {""};
    resolve_handle(&resolved, file, opened_as);
    uint64_t number = 0;
    for (const char *at = resolved.text; *at != '\0'; at++) {
        number = (number ^ (uint8_t)*at) * 0x100000001B3;
    }
    return number;
}

gf_file_status gf_native_status(const char *path) {
    enum { TICKS_PER_SECOND = 10000000, NANOSECONDS_PER_TICK = 100 };
    gf_wide_path wide;
    if (!gf_widen_path(&wide, path)) {
        return (gf_file_status){.kind = GF_MISSING};
    }
    /* NUL, CON and pipes. Opening a pipe to look would use it up. */
    if (wcsncmp(wide.text, L"\\\\.\\", 4) == 0) {
        return (gf_file_status){.kind = GF_DEVICE};
    }
    HANDLE file = open_to_look(&wide);
    if (file == INVALID_HANDLE_VALUE) {
        return (gf_file_status){.kind = GF_MISSING};
    }
    gf_file_status status = {.kind = GF_DEVICE};
    BY_HANDLE_FILE_INFORMATION facts;
    FILE_BASIC_INFO times = {0};
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts)) {
        GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
        const int64_t changed = GF_MAX(times.ChangeTime.QuadPart, times.LastWriteTime.QuadPart);
        const uint64_t number = (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow;
        status = (gf_file_status){
            .kind = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? GF_FOLDER : GF_FILE,
            .volume = facts.dwVolumeSerialNumber,
            .number = number == 0 || number == UINT64_MAX ? number_from_name(file, &wide) : number,
            .size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow,
            .seconds = changed / TICKS_PER_SECOND,
            .nanoseconds = changed % TICKS_PER_SECOND * NANOSECONDS_PER_TICK};
    }
    CloseHandle(file);
    return status;
}

FILE *gf_native_open(const char *path, gf_opening purpose) {
    const bool reads = purpose == GF_TO_READ;
    gf_wide_path wide;
    if (!gf_widen_path(&wide, path)) {
        return NULL;
    }
    HANDLE file = CreateFileW(wide.text, reads ? GENERIC_READ : GENERIC_WRITE, SHARE_ALL, NULL,
                              purpose == GF_TO_CREATE ? CREATE_NEW : OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        const DWORD cause = GetLastError();
        const bool is_folder = gf_native_status(path).kind == GF_FOLDER;
        SetLastError(is_folder ? ERROR_DIRECTORY_NOT_SUPPORTED : cause);
        return NULL;
    }
    const int descriptor = _open_osfhandle((intptr_t)file, reads ? _O_RDONLY : _O_WRONLY);
    if (descriptor < 0) {
        CloseHandle(file);
        return NULL;
    }
    return _fdopen(descriptor, reads ? "rb" : "wb");
}

/* Virus scanners and indexers hold a new file open for a moment, which forbids both of these. */
static bool is_worth_retrying(unsigned attempt) {
    enum { ATTEMPTS = 20, PAUSE = 50 };
    const DWORD cause = GetLastError();
    if (attempt >= ATTEMPTS || (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION)) {
        return false;
    }
    Sleep(PAUSE);
    return true;
}

bool gf_native_move(const char *from, const char *to) {
    gf_wide_path source;
    gf_wide_path target;
    if (!gf_widen_path(&source, from) || !gf_widen_path(&target, to)) {
        return false;
    }
    for (unsigned attempt = 0; !MoveFileExW(source.text, target.text, MOVEFILE_REPLACE_EXISTING);
         attempt++) {
        if (!is_worth_retrying(attempt)) {
            return false;
        }
    }
    return true;
}

bool gf_native_remove(const char *path) {
    gf_wide_path wide;
    if (!gf_widen_path(&wide, path)) {
        return false;
    }
    if (gf_native_status(path).kind == GF_FOLDER) {
        return RemoveDirectoryW(wide.text);
    }
    for (unsigned attempt = 0; !DeleteFileW(wide.text); attempt++) {
        /* Access is denied for as long as a library is loaded, which may be hours. */
        if (GetLastError() == ERROR_ACCESS_DENIED || !is_worth_retrying(attempt)) {
            return false;
        }
    }
    return true;
}

bool gf_native_make_folder(const char *path) {
    gf_wide_path wide;
    return gf_widen_path(&wide, path) && CreateDirectoryW(wide.text, NULL);
}

bool gf_native_list(const char *path, gf_buffer *names) {
    gf_path pattern;
    gf_error ignored;
    gf_wide_path wide;
    WIN32_FIND_DATAW entry;
    gf_path_format(&pattern, &ignored, "%s/*", path);
    if (path[0] == '\0' || !gf_widen_path(&wide, pattern.text)) {
        SetLastError(ERROR_PATH_NOT_FOUND);
        return false;
    }
    HANDLE search = FindFirstFileW(wide.text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        const DWORD cause = GetLastError();
        const gf_file_kind kind = gf_native_status(path).kind;
        SetLastError(kind == GF_FILE ? ERROR_DIRECTORY : cause);
        return kind == GF_FOLDER && cause == ERROR_FILE_NOT_FOUND; /* an empty drive has no "." */
    }
    do {
        char *name = gf_narrow(entry.cFileName);
        names->failed |= name == NULL;
        gf_buffer_append(names, name, name != NULL ? strlen(name) + 1 : 0);
        free(name);
    } while (FindNextFileW(search, &entry));
    const DWORD cause = GetLastError();
    FindClose(search);
    SetLastError(cause);
    return cause == ERROR_NO_MORE_FILES;
}

bool gf_native_resolve(gf_path *resolved, const char *path) {
    gf_wide_path wide;
    HANDLE file = gf_widen_path(&wide, path) ? open_to_look(&wide) : INVALID_HANDLE_VALUE;
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    const bool found = resolve_handle(resolved, file, &wide);
    CloseHandle(file);
    return found;
}

/* A mutex that is named after the folder. Only 32 bits of a handle count. */
int gf_native_lock(const char *path) {
    const gf_file_status folder = gf_native_status(path);
    char name[64];
    snprintf(name, sizeof name, "goldframe-%" PRIx64 "-%" PRIx64, folder.volume, folder.number);
    HANDLE mutex = folder.kind == GF_FOLDER ? CreateMutexA(NULL, FALSE, name) : NULL;
    if (mutex == NULL) {
        return -1;
    }
    WaitForSingleObject(mutex, INFINITE);
    return HandleToLong(mutex);
}

void gf_native_unlock(int lock) {
    if (lock >= 0) {
        ReleaseMutex(LongToHandle(lock));
        CloseHandle(LongToHandle(lock));
    }
}

/* _isatty also says yes to NUL. */
bool gf_native_is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(LongToHandle((long)_get_osfhandle(_fileno(stream))), &mode);
}
