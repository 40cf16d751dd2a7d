#include <c64/iecbus.h>

IEC_STATUS iec_status;

bool iec_write(char value) {
    __gf_refuse("access to the serial bus");
    return 0;
}

char iec_read(void) {
    __gf_refuse("access to the serial bus");
    return 0;
}

void iec_atn(char device, char channel) {
    __gf_refuse("access to the serial bus");
}

void iec_talk(char device, char channel) {
    __gf_refuse("access to the serial bus");
}

void iec_untalk(void) {
    __gf_refuse("access to the serial bus");
}

void iec_listen(char device, char channel) {
    __gf_refuse("access to the serial bus");
}

void iec_unlisten(void) {
    __gf_refuse("access to the serial bus");
}

void iec_open(char device, char channel, const char *name) {
    __gf_refuse("access to the serial bus");
}

void iec_close(char device, char channel) {
    __gf_refuse("access to the serial bus");
}

int iec_write_bytes(const char *bytes, int count) {
    __gf_refuse("access to the serial bus");
    return 0;
}

int iec_read_bytes(char *bytes, int count) {
    __gf_refuse("access to the serial bus");
    return 0;
}
