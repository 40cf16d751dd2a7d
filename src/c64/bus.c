#include "c64/bus.h"

#include "base/hints.h"
#include "c64/beam.h"
#include "c64/registers.h"
#include "c64/visibility.h"

#include <string.h>

enum { PORT_ROMS = 3, PORT_IO = 4 };
enum { CIA_PORT_A, CIA_PORT_B, CIA_DIRECTION_A };

bool gf_c64_is_io_address(unsigned address) {
    return address >> 12 == 0xD;
}

bool gf_c64_io_visible(const gf_system *system) {
    const gf_c64_state *c64 = gf_c64_of_const(system);
    return c64->port & PORT_ROMS && c64->port & PORT_IO;
}

static void report_store(gf_c64_state *c64, uint16_t address, uint8_t value, bool changed,
                         gf_c64_memory memory) {
    gf_store_event event = {c64->system.now, address, value, changed, -1, GF_NEVER};
    gf_c64_locate_store(c64, memory, &event);
    c64->system.probe.on_store(c64->system.probe.context, &event);
}

static inline void store_memory(gf_c64_state *c64, uint8_t *byte, uint16_t address, uint8_t value,
                                gf_c64_memory memory) {
    if (c64->system.now >= c64->vic.next_fetch) {
        gf_vic_catch_up(c64);
    }
    const bool changed = *byte != value;
    *byte = value;
    if (c64->system.probe.on_store != NULL) {
        report_store(c64, address, value, changed, memory);
    }
}

static void store_bank(gf_c64_state *c64, unsigned index, uint8_t value) {
    gf_vic_catch_up(c64);
    if (index == CIA_PORT_A) {
        c64->bank_port = value;
    } else if (index == CIA_DIRECTION_A) {
        c64->bank_direction = value;
    }
    gf_vic_set_bank(&c64->vic, gf_c64_bank(c64->bank_port, c64->bank_direction),
                    index == CIA_DIRECTION_A);
}

static void store_register(gf_c64_state *c64, uint16_t address, uint8_t value) {
    bool changed = true;
    if (address < GF_C64_SID) {
        const unsigned index = address & 0x3F;
        changed = index < VIC_REGISTERS && c64->vic.registers[index] != value;
        gf_vic_write(c64, index, value);
    } else if ((address & 0xFF00) == GF_C64_BANK) {
        store_bank(c64, address & 15U, value);
    }
    if (c64->system.probe.on_store != NULL) {
        report_store(c64, address, value, changed, GF_C64_REGISTER);
    }
}

void gf_c64_store_mapped(gf_system *system, uint16_t address, uint8_t value, bool io_visible) {
    gf_c64_state *c64 = gf_c64_of(system);
    if (!gf_c64_is_io_address(address) || !io_visible) {
        store_memory(c64, &c64->ram[address], address, value, GF_C64_RAM);
    } else if ((address & 0xFC00) == GF_C64_COLOUR_RAM) {
        store_memory(c64, &c64->colour_ram[address & 0x3FF], address, value & 15,
                     GF_C64_COLOURS_RAM);
    } else {
        store_register(c64, address, value);
    }
}

GF_OUT_OF_LINE static void store_anywhere(gf_c64_state *c64, uint16_t address, uint8_t value) {
    if (address == GF_C64_PORT) {
        c64->port = value;
    } else {
        gf_c64_store_mapped(&c64->system, address, value, gf_c64_io_visible(&c64->system));
    }
}

void gf_c64_store(gf_system *system, uint16_t address, uint8_t value) {
    gf_c64_state *c64 = gf_c64_of(system);
    /* Most stores come before the next fetch, with nobody watching. */
    if (system->now < c64->vic.next_fetch && system->probe.on_store == NULL) {
        if (address > GF_C64_PORT && address < GF_C64_SPRITE_X(0)) {
            c64->ram[address] = value;
            return;
        }
        if ((address & 0xFC00) == GF_C64_COLOUR_RAM && gf_c64_io_visible(system)) {
            c64->colour_ram[address & 0x3FF] = value & 15;
            return;
        }
    }
    store_anywhere(c64, address, value);
}

static uint8_t load_io(gf_c64_state *c64, uint16_t address) {
    if (address < GF_C64_SID) {
        return gf_vic_read(c64, address & 0x3FU);
    }
    if ((address & 0xFC00) == GF_C64_COLOUR_RAM) {
        return c64->colour_ram[address & 0x3FF];
    }
    switch (address & 0xFF0F) {
    case GF_C64_JOYSTICK:
        return 0x7F & (uint8_t)~c64->system.controls.port2;
    case GF_C64_JOYSTICK + CIA_PORT_B:
        return 0xFF;
    case GF_C64_BANK:
        return c64->bank_port | (uint8_t)~c64->bank_direction;
    case GF_C64_BANK + CIA_DIRECTION_A:
        return c64->bank_direction;
    default:
        gf_fail(&c64->system,
                "it read $%04X, but the SID's outputs and the CIAs' timers are not "
                "modelled",
                address);
        return 0;
    }
}

uint8_t gf_c64_load(gf_system *system, uint16_t address) {
    gf_c64_state *c64 = gf_c64_of(system);
    if (address == GF_C64_PORT) {
        return c64->port;
    }
    if (!gf_c64_is_io_address(address) || !(c64->port & PORT_ROMS)) {
        return c64->ram[address];
    }
    return c64->port & PORT_IO ? load_io(c64, address) : system->config->chargen[address & 0xFFF];
}

void gf_c64_fill_memory(gf_system *system, const uint8_t *ram, const uint8_t *colours) {
    gf_c64_state *c64 = gf_c64_of(system);
    memcpy(c64->ram, ram, sizeof c64->ram);
    for (size_t i = 0; i < sizeof c64->colour_ram; i++) {
        c64->colour_ram[i] = colours[i] & 15;
    }
}

unsigned gf_c64_banks_in_sight(const gf_system *system) {
    const gf_vic *vic = &gf_c64_of_const(system)->vic;
    return 1U << (vic->bank >> 14) | (unsigned)vic->bank_settling << (vic->passing_bank >> 14);
}
