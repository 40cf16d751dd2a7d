#include <c64/reu.h>

int reu_count_pages(void) {
    __gf_refuse("use of the RAM expansion unit");
    return 0;
}

void reu_store(unsigned long to, const volatile char *from, unsigned size) {
    __gf_refuse("use of the RAM expansion unit");
}

void reu_load(unsigned long from, volatile char *to, unsigned size) {
    __gf_refuse("use of the RAM expansion unit");
}

void reu_fill(unsigned long to, char value, unsigned size) {
    __gf_refuse("use of the RAM expansion unit");
}

void reu_load2d(unsigned long from, volatile char *to, char height, unsigned width,
                unsigned stride) {
    __gf_refuse("use of the RAM expansion unit");
}

void reu_load2dpage(unsigned long from, volatile char *to, char height, unsigned width,
                    unsigned stride) {
    __gf_refuse("use of the RAM expansion unit");
}
