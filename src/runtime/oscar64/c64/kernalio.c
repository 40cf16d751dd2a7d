/* With no file open, the rest of the library's file reads the keyboard and writes the screen. */
#pragma goldframe replace(krnio_open, krnio_load, krnio_save)
#include <c64/kernalio.c>

bool krnio_open(char file, char device, char channel) {
    __gf_refuse("access to a disk or another device");
    return 0;
}

bool krnio_load(char file, char device, char channel) {
    __gf_refuse("access to a disk or another device");
    return 0;
}

bool krnio_save(char device, const char *start, const char *end) {
    __gf_refuse("access to a disk or another device");
    return 0;
}
