#include "compare/readouts.h"

#include "base/limits.h"

#include <stdlib.h>

int gf_readout_count(const gf_model *model) {
    int count = 0;
    while (model->readouts != NULL && count < GF_MAX_READOUTS && model->readouts[count].name) {
        count++;
    }
    return count;
}

int gf_readout_cell(const gf_readout *readout, const gf_screen *screen) {
    const bool fits = readout->digits > 0 && readout->digits <= GF_MAX_READOUT_DIGITS &&
                      readout->row < screen->rows &&
                      readout->column + readout->digits <= screen->columns;
    return fits ? readout->row * screen->columns + readout->column : -1;
}

/* 0 to 9 for a digit in plain or reverse video, else GF_NO_NUMBER. */
static int code_digit(const gf_machine *machine, uint8_t code) {
    const char first = gf_machine_character(machine, code & 0x7F).text[0];
    return first >= '0' && first <= '9' ? first - '0' : GF_NO_NUMBER;
}

int32_t gf_readout_value(const gf_readout *readout, const gf_machine *machine,
                         const uint8_t *codes) {
    int32_t value = 0;
    for (int i = 0; i < readout->digits; i++) {
        const int digit = code_digit(machine, codes[i]);
        if (digit == GF_NO_NUMBER) {
            return GF_NO_NUMBER;
        }
        value = value * 10 + digit;
    }
    return value;
}

void gf_readout_set(const gf_readout *readout, const gf_machine *machine, int32_t value,
                    uint8_t *codes) {
    for (int i = readout->digits - 1; i >= 0; i--, value /= 10) {
        codes[i] = (uint8_t)(codes[i] - code_digit(machine, codes[i]) + value % 10);
    }
}

int32_t gf_readout_modulus(const gf_readout *readout) {
    int32_t modulus = 1;
    for (int i = 0; i < readout->digits; i++) {
        modulus *= 10;
    }
    return modulus;
}

int32_t gf_readout_tolerance(const gf_readout *readout, int32_t expected) {
    const int64_t share = (int64_t)expected * readout->tolerance_percent / 100;
    const int64_t tolerance = GF_MAX(share, (int64_t)readout->tolerance);
    return (int32_t)GF_MIN(tolerance, gf_readout_modulus(readout) / 2);
}

bool gf_readout_accepts(const gf_readout *readout, int32_t expected, int32_t actual) {
    const int32_t apart = abs(expected - actual);
    return expected != GF_NO_NUMBER && actual != GF_NO_NUMBER &&
           GF_MIN(apart, gf_readout_modulus(readout) - apart) <=
               gf_readout_tolerance(readout, expected);
}
