#include "platform/native.h"
#include "platform/windows/wide.h"

#include <errno.h>
#include <string.h>

/* The usual ones read as they do on other systems. */
static const struct {
    DWORD code;
    const char *text;
} causes[] = {
    {ERROR_FILE_NOT_FOUND, "No such file or directory"},
    {ERROR_PATH_NOT_FOUND, "No such file or directory"},
    {ERROR_ACCESS_DENIED, "Permission denied"},
    {ERROR_FILE_EXISTS, "File exists"},
    {ERROR_ALREADY_EXISTS, "File exists"},
    {ERROR_DIRECTORY, "Not a directory"},
    {ERROR_DIRECTORY_NOT_SUPPORTED, "Is a directory"},
    {ERROR_DISK_FULL, "No space left on device"},
    {ERROR_NOT_ENOUGH_MEMORY, "out of memory"},
    {ERROR_SHARING_VIOLATION, "another program has it open"},
    {ERROR_INVALID_NAME, "Windows allows none of < > : \" | ? * in a name"},
    {ERROR_BAD_EXE_FORMAT, "it is not for 64-bit Windows"},
};

const char *gf_native_cause(void) {
    static char text[512];
    const DWORD code = GetLastError();
    for (size_t i = 0; i < GF_COUNT(causes); i++) {
        if (causes[i].code == code) {
            return causes[i].text;
        }
    }
    if (code == ERROR_SUCCESS) {
        return strerror(errno);
    }
    wchar_t wide[128];
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL,
                                  code, 0, wide, GF_COUNT(wide), NULL);
    while (length > 0 && wcschr(L".\r\n ", wide[length - 1]) != NULL) {
        length--;
    }
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, (int)length, text, 384, NULL, NULL);
    snprintf(text + size, sizeof text - (size_t)size, "%s(Windows error %lu)", size > 0 ? " " : "",
             code);
    return text;
}
