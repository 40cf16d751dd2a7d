/* What cc65's start-up code does, once goldframe has cleared the variables. */
#include "machine.h"

int main();

int _errno;
byte _oserror;

static byte port_with_basic;

#pragma goldframe exact(on)

/* The stand-ins of time.h, stdlib.h and 6502.h replace these. */
__attribute__((weak)) void __cc65_start_clock(void) {
}
__attribute__((weak)) void __cc65_run_exit_functions(void) {
}
__attribute__((weak)) void __cc65_release_irq(void) {
}

void __cc65_exit(int status) {
    enum { KERNAL_STATUS = 0x90, EXIT_CYCLES = 420 };
    __cc65_run_exit_functions();
    __cc65_release_irq();
    __gf_cycles_about(EXIT_CYCLES);
    AT(KERNAL_STATUS) = status;
    AT(1) = port_with_basic;
    __gf_exit(status);
}

void __gf_start(void) {
    enum { LOWER_CASE = 14, WITHOUT_BASIC = 6, START_CYCLES = 560 };
    port_with_basic = AT(1);
    AT(1) = (port_with_basic & 0xF8) | WITHOUT_BASIC;
    __gf_cycles_about(START_CYCLES);
    PRINT(LOWER_CASE);
    __cc65_start_clock();
    __cc65_exit(main(0, 0));
}
