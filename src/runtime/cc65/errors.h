static const char *error_text(int code) {
    static const char *const texts[] = {"Unknown error",
                                        "No such file or directory",
                                        "Out of memory",
                                        "Permission denied",
                                        "No such device",
                                        "Too many open files",
                                        "Device or resource busy",
                                        "Invalid argument",
                                        "No space left on device",
                                        "File exists",
                                        "Try again",
                                        "I/O error",
                                        "Interrupted system call",
                                        "Function not implemented",
                                        "Illegal seek",
                                        "Range error",
                                        "Bad file number",
                                        "Exec format error"};
    if ((unsigned)code >= sizeof texts / sizeof *texts) {
        _errno = INVALID;
        code = 0;
    }
    return texts[code];
}
