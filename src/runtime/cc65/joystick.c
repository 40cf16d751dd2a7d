/* The standard driver, for a stick in each of the two ports. */
#include "machine.h"

#pragma goldframe poll(joy_read)

enum { PORT_A = 0xDC00, PORT_B = 0xDC01, DIRECTION_A = 0xDC02, SWITCHES = 0x1F };
enum { JOY_ERR_OK, JOY_ERR_NO_DRIVER };

const char joy_stddrv[] = "c64-stdjoy.joy";
const char joy_static_stddrv[1], c64_stdjoy_joy[1];

static byte installed;

#pragma goldframe exact(on)

byte joy_install(void *driver) {
    __gf_cycles_about(350);
    if (driver != joy_static_stddrv && driver != c64_stdjoy_joy) {
        __gf_fail("joy_install is given a driver other than joy_static_stddrv");
    }
    installed = 1;
    return JOY_ERR_OK;
}

byte joy_uninstall(void) {
    __gf_cycles_about(50);
    installed = 0;
    return JOY_ERR_OK;
}

byte joy_count(void) {
    __gf_cycles_about(20);
    return 2;
}

/* It leaves interrupts on, whatever they were. */
byte joy_read(byte second_port) {
    byte lines;
    if (!installed) {
        __gf_fail("joy_read is called before joy_install, which crashes the real build");
    }
    SET_FLAG(INTERRUPT_FLAG);
    __gf_cycles_about(42);
    if (second_port) {
        AT(DIRECTION_A) = ~SWITCHES;
        lines = AT(PORT_A);
        AT(DIRECTION_A) = 0xFF;
    } else {
        AT(PORT_A) = 0x7F;
        lines = AT(PORT_B);
    }
    CLEAR_FLAG(INTERRUPT_FLAG);
    return ~lines & SWITCHES;
}

byte joy_load_driver(const char *name) {
    __gf_refuse("joy_load_driver, which uses the disk (joy_install(joy_static_stddrv) does not),");
}

NEEDS_DISK(byte, joy_unload, (void))
