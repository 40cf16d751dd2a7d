#include "machine.h"
#include <time.h>

unsigned sleep(unsigned seconds) {
    const clock_t end = clock() + (clock_t)seconds * CLOCKS_PER_SEC;
    while ((long)(end - clock()) > 0) {
    }
    return 0;
}

NEEDS_DISK(int, read, (int file, void *to, unsigned count))
NEEDS_DISK(int, write, (int file, const void *from, unsigned count))
NEEDS_DISK(int, unlink, (const char *name))
NEEDS_DISK(int, chdir, (const char *name))
NEEDS_DISK(char *, getcwd, (char *name, unsigned size))
NEEDS_DISK(int, exec, (const char *name, const char *arguments))
