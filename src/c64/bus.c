#include "c64/bus.h"

#include "base/hints.h"
#include "c64/beam.h"
#include "c64/open_bus.h"
#include "c64/ports.h"
#include "c64/registers.h"
#include "c64/visibility.h"

#include <stddef.h>
#include <string.h>

enum { PORT_KERNAL = 2, PORT_ROMS = 3, PORT_IO = 4 };
enum { BASIC_ROM = 0xA000, BASIC_END = 0xC000, KERNAL_ROM = 0xE000 };

bool gf_c64_is_io_address(unsigned address) {
    return address >> 12 == 0xD;
}

bool gf_c64_io_visible(const gf_system *system) {
    const gf_c64_state *c64 = gf_c64_of_const(system);
    return c64->port_lines & PORT_ROMS && c64->port_lines & PORT_IO;
}

bool gf_c64_is_rom(const gf_system *system, uint16_t address) {
    const unsigned lines = gf_c64_of_const(system)->port_lines;
    return address >= KERNAL_ROM
               ? lines & PORT_KERNAL
               : gf_within(address, BASIC_ROM, BASIC_END) && (lines & PORT_ROMS) == PORT_ROMS;
}

static void report_store(gf_c64_state *c64, uint16_t address, uint8_t value, bool changed,
                         gf_c64_memory memory) {
    gf_store_event event = {c64->system.now, address, value, changed, -1, GF_NEVER};
    gf_c64_locate_store(c64, memory, &event);
    c64->system.probe.on_store(c64->system.probe.context, &event);
}

static inline void store_memory(gf_c64_state *c64, uint8_t *byte, uint16_t address, uint8_t value,
                                gf_c64_memory memory) {
    const bool changed = *byte != value;
    /* Among sprites, catching up would not clear the way for the stores that follow. */
    const bool unseen = c64->vic.fetching != 0 && c64->system.probe.on_store == NULL &&
                        (!changed || !gf_vic_may_have_fetched(c64, memory, address));
    if (c64->system.now >= c64->vic.next_fetch && !unseen) {
        gf_vic_pass_fetches(c64);
    }
    *byte = value;
    if (c64->system.probe.on_store != NULL) {
        report_store(c64, address, value, changed, memory);
    }
}

static void store_register(gf_c64_state *c64, uint16_t address, uint8_t value) {
    bool changed = true;
    if (address < GF_C64_SID) {
        const unsigned index = address & 0x3F;
        changed = index < VIC_REGISTERS && c64->vic.registers[index] != value;
        gf_vic_write(c64, index, value);
    } else if (address < GF_C64_COLOUR_RAM) {
        gf_sid_outputs_write(&c64->sid, c64->system.now, address & 0x1FU, value);
    } else if (gf_c64_is_cia(address)) {
        gf_c64_write_cia(c64, address, value);
    } else if (c64->system.has_vectors) {
        gf_system_doubt_run(&c64->system, "a store to a cartridge or a RAM expansion unit");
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

static void map_page(gf_system *system, unsigned address, ptrdiff_t offset, uint8_t mask) {
    system->pages.offsets[address / GF_PAGE_SIZE] = (int32_t)offset;
    system->pages.masks[address / GF_PAGE_SIZE] = mask;
}

static void map_io_pages(gf_system *system) {
    enum { IO = 0xD000 };
    const bool visible = gf_c64_io_visible(system);
    for (unsigned address = IO; address < KERNAL_ROM; address += GF_PAGE_SIZE) {
        map_page(system, address, offsetof(gf_c64_state, ram), visible ? 0 : 0xFF);
    }
    if (visible) {
        const ptrdiff_t colours = offsetof(gf_c64_state, colour_ram);
        map_page(system, GF_C64_COLOUR_RAM, colours - GF_C64_COLOUR_RAM, 15);
    }
}

/* The first page is not plain, because it has the port. */
void gf_c64_map_pages(gf_system *system) {
    for (unsigned address = GF_PAGE_SIZE; address <= UINT16_MAX; address += GF_PAGE_SIZE) {
        map_page(system, address, offsetof(gf_c64_state, ram), 0xFF);
    }
    map_io_pages(system);
}

/* As inputs, the banking lines and the cassette switch are pulled high and the motor low. The rest
 * keep their last level; on the real chip bits 6 and 7 fade after a third of a second. */
static void store_port(gf_c64_state *c64, uint16_t address, uint8_t value) {
    enum { PULLED_HIGH = 0x17, FLOATING = 0xC8 };
    *(address == GF_C64_PORT ? &c64->port : &c64->port_direction) = value;
    const unsigned inputs = PULLED_HIGH | (c64->port_lines & FLOATING);
    c64->port_lines =
        (uint8_t)((c64->port & c64->port_direction) | (inputs & ~c64->port_direction));
    map_io_pages(&c64->system);
}

void gf_c64_store(gf_system *system, uint16_t address, uint8_t value) {
    gf_c64_state *c64 = gf_c64_of(system);
    if (address <= GF_C64_PORT) {
        store_port(c64, address, value);
    } else if (address < GF_PAGE_SIZE && system->now < system->unwatched_until) {
        c64->ram[address] = value;
    } else {
        gf_c64_store_mapped(system, address, value, gf_c64_io_visible(system));
    }
}

static uint8_t load_io(gf_c64_state *c64, uint16_t address) {
    if (address < GF_C64_SID) {
        return gf_vic_read(c64, address & 0x3FU);
    }
    if (address < GF_C64_COLOUR_RAM) {
        return gf_sid_outputs_read(&c64->sid, &c64->system, address & 0x1FU);
    }
    if (address < GF_C64_CIA_1) {
        const unsigned noise = c64->system.has_vectors ? gf_c64_open_bus(c64) & 0xF0U : 0;
        return (uint8_t)(c64->colour_ram[address & 0x3FF] | noise);
    }
    return gf_c64_is_cia(address) ? gf_c64_read_cia(c64, address) : gf_c64_open_bus(c64);
}

/* Of the ROMs' contents we have only the CPU's vectors. Without vectors there are no ROMs, and RAM
 * shows instead. */
GF_OUT_OF_LINE static uint8_t load_rom(gf_c64_state *c64, uint16_t address) {
    static const uint8_t vectors[] = {0x43, 0xFE, 0xE2, 0xFC, 0x48, 0xFF};
    const char *what = address >= KERNAL_ROM ? "a read of the KERNAL ROM's contents"
                                             : "a read of the BASIC ROM's contents";
    if (!c64->system.has_vectors) {
        if (c64->ram[address] == 0 && c64->system.doubt.what == NULL) {
            gf_system_doubt(&c64->system, what, c64->system.now);
        }
        return c64->ram[address];
    }
    if (address >= GF_C64_NMI_VECTOR) {
        return vectors[address - GF_C64_NMI_VECTOR];
    }
    gf_system_doubt_run(&c64->system, what);
    return 0;
}

uint8_t gf_c64_load(gf_system *system, uint16_t address) {
    gf_c64_state *c64 = gf_c64_of(system);
    if (address <= GF_C64_PORT) {
        return address == GF_C64_PORT ? c64->port_lines : c64->port_direction;
    }
    if (address < BASIC_ROM || !(c64->port_lines & PORT_ROMS)) {
        return c64->ram[address];
    }
    if (gf_c64_is_io_address(address)) {
        return c64->port_lines & PORT_IO ? load_io(c64, address)
                                         : system->config->chargen[address & 0xFFF];
    }
    return gf_c64_is_rom(system, address) ? load_rom(c64, address) : c64->ram[address];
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
    return gf_c64_bank_bit(vic->bank) |
           (vic->bank_settling ? gf_c64_bank_bit(vic->passing_bank) : 0);
}

uint8_t gf_c64_sid_setting(const gf_system *system, unsigned index) {
    return gf_c64_of_const(system)->sid.written[index];
}
