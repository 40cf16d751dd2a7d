/* VICE's monitor cannot press a key, and its joystick device pulls bits 5 to 7 low. So while
 * anything is held, both ports of CIA 1 are made outputs of the levels that a player would cause,
 * and are set again after each store to them. */
#include "vice/driver.h"

#include "base/limits.h"
#include "c64/cia.h"
#include "c64/port_levels.h"

#include <goldframe/c64.h>

#include <string.h>

enum { BANK_SIZE = 0x4000 };

static const uint8_t all_outputs[2] = {0xFF, 0xFF};

void gf_heard_store(gf_heard *heard, unsigned index, uint8_t value) {
    if (index >= GF_SID_REGISTERS) {
        return;
    }
    if (index % GF_SID_VOICE_SIZE == GF_SID_CONTROL && value & ~heard->registers[index] & 1) {
        heard->notes[index / GF_SID_VOICE_SIZE]++;
    }
    heard->registers[index] = value;
}

gf_c64_memories gf_seen_memories(const gf_seen *seen) {
    return (gf_c64_memories){seen->registers, seen->cia[0], seen->cia[2], seen->ram, seen->colours};
}

static uint16_t gate_address(unsigned voice) {
    return (uint16_t)(GF_C64_SID + voice * GF_SID_VOICE_SIZE + GF_SID_CONTROL);
}

bool gf_driver_open(gf_driver *driver, gf_error *error) {
    gf_monitor *monitor = &driver->monitor;
    bool sound = gf_monitor_write(monitor, GF_BANK_IO, GF_C64_SID, driver->heard.registers,
                                  GF_SID_REGISTERS, error);
    for (unsigned i = 0; sound && i < GF_PORT_REGISTERS; i++) {
        const uint16_t address = (uint16_t)(GF_C64_CIA_1 + i);
        sound =
            gf_monitor_watch(monitor, GF_ON_STORE, address, address, &driver->at_port[i], error);
        gf_monitor_enable(monitor, driver->at_port[i], false);
    }
    for (unsigned i = 0; sound && i < GF_SID_VOICES; i++) {
        sound = gf_monitor_watch(monitor, GF_ON_STORE, gate_address(i), gate_address(i),
                                 &driver->at_gate[i], error);
    }
    driver->seen.time = gf_monitor_now(monitor);
    return sound;
}

static bool set_levels(gf_driver *driver, gf_error *error) {
    const uint8_t *ports = driver->ports;
    uint8_t levels[GF_PORT_REGISTERS] = {(uint8_t)(ports[0] | ~ports[2]),
                                         (uint8_t)(ports[1] | ~ports[3]), 0xFF, 0xFF};
    gf_c64_pull_ports(&driver->held, ports[3], levels);
    return gf_monitor_write(&driver->monitor, GF_BANK_IO, GF_C64_CIA_1, levels, sizeof levels,
                            error);
}

/* What was stored to a port reads back only from outputs. */
static bool take_ports(gf_driver *driver, gf_error *error) {
    gf_monitor *monitor = &driver->monitor;
    const uint16_t directions = GF_C64_CIA_1 + CIA_DIRECTION_A;
    return gf_monitor_read(monitor, GF_BANK_IO, directions, driver->ports + 2, 2, error) &&
           gf_monitor_write(monitor, GF_BANK_IO, directions, all_outputs, 2, error) &&
           gf_monitor_read(monitor, GF_BANK_IO, GF_C64_CIA_1, driver->ports, 2, error);
}

bool gf_driver_hold(gf_driver *driver, gf_controls controls, gf_error *error) {
    gf_monitor *monitor = &driver->monitor;
    if (gf_controls_equal(controls, driver->held)) {
        return true;
    }
    const bool held = gf_controls_any(driver->held);
    const bool holds = gf_controls_any(controls);
    driver->held = controls;
    for (unsigned i = 0; held != holds && i < GF_PORT_REGISTERS; i++) {
        gf_monitor_enable(monitor, driver->at_port[i], holds);
    }
    if (!holds) {
        return gf_monitor_write(monitor, GF_BANK_IO, GF_C64_CIA_1, driver->ports, GF_PORT_REGISTERS,
                                error);
    }
    return (held || take_ports(driver, error)) && set_levels(driver, error);
}

bool gf_driver_begin_tick(gf_driver *driver, gf_controls controls, gf_error *error) {
    if (controls.restore) {
        return gf_error_set(error, "the input holds RESTORE, which VICE's monitor cannot press");
    }
    for (unsigned i = 0; i < GF_SID_VOICES; i++) {
        driver->heard.notes[i] -= driver->seen.heard.notes[i];
        driver->seen.heard.notes[i] = 0;
    }
    return gf_driver_hold(driver, controls, error);
}

/* Clears the monitor's hit if it is the driver's own. */
static bool serve(gf_driver *driver, gf_error *error) {
    gf_monitor *monitor = &driver->monitor;
    for (unsigned i = 0; i < GF_PORT_REGISTERS; i++) {
        if (monitor->hit == driver->at_port[i]) {
            monitor->hit = 0;
            return gf_monitor_read(monitor, GF_BANK_IO, (uint16_t)(GF_C64_CIA_1 + i),
                                   &driver->ports[i], 1, error) &&
                   set_levels(driver, error);
        }
    }
    for (unsigned i = 0; i < GF_SID_VOICES; i++) {
        uint8_t value = 0;
        if (monitor->hit == driver->at_gate[i]) {
            monitor->hit = 0;
            const bool read =
                gf_monitor_read(monitor, GF_BANK_IO, gate_address(i), &value, 1, error);
            gf_heard_store(&driver->heard, gate_address(i) - GF_C64_SID, value);
            return read;
        }
    }
    return true;
}

bool gf_driver_run(gf_driver *driver, const gf_goal *goal, gf_error *error) {
    gf_monitor *monitor = &driver->monitor;
    do {
        if (!gf_monitor_run(monitor, goal, error) || !serve(driver, error)) {
            return false;
        }
    } while (monitor->hit == 0 && !monitor->trapped);
    return true;
}

bool gf_driver_step(gf_driver *driver, const gf_goal *goal, gf_error *error) {
    return gf_monitor_step(&driver->monitor, goal, error) && serve(driver, error);
}

static gf_read read_of_bank(gf_seen *seen, uint16_t bank) {
    seen->banks |= gf_c64_bank_bit(bank);
    return (gf_read){GF_BANK_RAM, bank, seen->ram + bank, BANK_SIZE};
}

bool gf_driver_look(gf_driver *driver, gf_error *error) {
    enum { CHIP_READS = 4, BANKS = 4 };
    gf_monitor *monitor = &driver->monitor;
    gf_seen *seen = &driver->seen;
    seen->time = gf_monitor_now(monitor);
    seen->heard = driver->heard;
    seen->banks = 0;
    gf_read reads[CHIP_READS + BANKS + 1] = {
        {GF_BANK_IO, GF_C64_SPRITE_X(0), seen->registers, VIC_REGISTERS},
        {GF_BANK_IO, GF_C64_BANK, seen->cia, sizeof seen->cia},
        {GF_BANK_IO, GF_C64_COLOUR_RAM, seen->colours, GF_C64_CELLS},
        {GF_BANK_IO, GF_C64_SID, seen->heard.registers, GF_SID_REGISTERS},
    };
    size_t count = CHIP_READS;
    /* The bank seldom changes, so it is asked for along with the registers that name it. */
    const unsigned likely = gf_c64_bank_bit(gf_c64_bank(seen->cia[0], seen->cia[2]));
    for (unsigned bank = 0; bank < BANKS; bank++) {
        if ((driver->banks | likely) >> bank & 1) {
            reads[count++] = read_of_bank(seen, (uint16_t)(bank * BANK_SIZE));
        }
    }
    if (driver->variables_size > 0) {
        reads[count++] = (gf_read){GF_BANK_RAM, driver->variables, seen->ram + driver->variables,
                                   driver->variables_size};
    }
    if (!gf_monitor_look(monitor, reads, count, driver->picture, error)) {
        return false;
    }
    const uint16_t bank = gf_c64_bank(seen->cia[0], seen->cia[2]);
    if (seen->banks & gf_c64_bank_bit(bank)) {
        return true;
    }
    const gf_read rest = read_of_bank(seen, bank);
    return gf_monitor_read_all(monitor, &rest, 1, error);
}
