#include <c64/flossiec.h>

bool flossiec_init(char drive) {
    __gf_refuse("the fast loader for disks");
    return 0;
}

void flossiec_shutdown(void) {
    __gf_refuse("the fast loader for disks");
}

bool flossiec_open(char track, char sector) {
    __gf_refuse("the fast loader for disks");
    return 0;
}

void flossiec_close(void) {
    __gf_refuse("the fast loader for disks");
}

bool flossiec_mapdir(const char *names, floss_blk *blocks) {
    __gf_refuse("the fast loader for disks");
    return 0;
}

bool flosskio_init(char drive) {
    __gf_refuse("the fast loader for disks");
    return 0;
}

void flosskio_shutdown(void) {
    __gf_refuse("the fast loader for disks");
}

bool flosskio_open(char track, char sector) {
    __gf_refuse("the fast loader for disks");
    return 0;
}

void flosskio_close(void) {
    __gf_refuse("the fast loader for disks");
}

bool flosskio_mapdir(const char *names, floss_blk *blocks) {
    __gf_refuse("the fast loader for disks");
    return 0;
}

bool flossiec_eof(void) {
    __gf_refuse("the fast loader for disks");
    return 0;
}

char flossiec_get(void) {
    __gf_refuse("the fast loader for disks");
    return 0;
}

char flossiec_get_lzo(void) {
    __gf_refuse("the fast loader for disks");
    return 0;
}

char *flossiec_read(char *to, unsigned size) {
    __gf_refuse("the fast loader for disks");
    return 0;
}

char *flossiec_read_lzo(char *to, unsigned size) {
    __gf_refuse("the fast loader for disks");
    return 0;
}
