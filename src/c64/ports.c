#include "c64/ports.h"

#include "c64/beam.h"

static gf_cia *cia_at(gf_c64_state *c64, uint16_t address) {
    return &c64->cias[address >> 8 & 1];
}

/* A held key joins a row to a column, and a low level spreads through any chain of keys, which is
 * how three keys make a ghost of a fourth. A column that is driven high is stronger than a row. */
void gf_c64_pull_ports(const gf_controls *controls, uint8_t direction_b, uint8_t ports[2]) {
    const unsigned driven_high = ports[1] & direction_b;
    unsigned rows = (uint8_t)~ports[0] | controls->port2;
    unsigned columns = (uint8_t)~ports[1] | controls->port1;
    for (bool spreading = controls->keys != 0; spreading;) {
        const unsigned before = rows << 8 | columns;
        for (unsigned row = 0; row < 8; row++) {
            const unsigned keys = controls->keys >> 8 * row & 0xFF;
            rows |= keys & columns ? 1U << row : 0;
            columns |= rows >> row & 1 ? keys & ~driven_high : 0;
        }
        spreading = before != (rows << 8 | columns);
    }
    ports[0] = (uint8_t)~rows;
    ports[1] = (uint8_t)~columns;
}

static uint8_t read_matrix(gf_c64_state *c64, unsigned index) {
    gf_cia *cia = &c64->cias[0];
    uint8_t ports[2];
    ports[1] = gf_cia_read(cia, c64->system.now, CIA_PORT_B);
    ports[0] = gf_cia_read(cia, c64->system.now, CIA_PORT_A);
    gf_c64_pull_ports(&c64->system.controls, cia->direction[1], ports);
    return ports[index];
}

/* With no drive, the bus's clock and data come back as the inverse of bits 4 and 5. */
static uint8_t read_serial_bus(gf_c64_state *c64) {
    const unsigned lines = gf_cia_read(&c64->cias[1], c64->system.now, CIA_PORT_A);
    return (uint8_t)((lines & 0x3F) | (~lines << 2 & 0xC0));
}

uint8_t gf_c64_read_cia(gf_c64_state *c64, uint16_t address) {
    gf_cia *cia = cia_at(c64, address);
    const unsigned index = address & 15U;
    if (cia == &c64->cias[0] && index <= CIA_PORT_B) {
        return read_matrix(c64, index);
    }
    if (index == CIA_PORT_A) {
        return read_serial_bus(c64);
    }
    const uint8_t value = gf_cia_read(cia, c64->system.now, index);
    if (index == CIA_INTERRUPTS) {
        /* Host code can unmask in no time, where a CLI would outlast the line's last cycles. */
        if (c64->cpu.status & GF_C64_STATUS_MASKED) {
            cia->history = 0;
        }
        gf_system_reschedule(&c64->system);
    }
    return value;
}

void gf_c64_write_cia(gf_c64_state *c64, uint16_t address, uint8_t value) {
    gf_cia *cia = cia_at(c64, address);
    const unsigned index = address & 15U;
    gf_cia_write(cia, c64->system.now, index, value);
    if (index >= CIA_TIMER_A) {
        gf_system_reschedule(&c64->system);
    } else if (cia == &c64->cias[1]) {
        gf_vic_catch_up(c64);
        gf_vic_set_bank(&c64->vic, gf_c64_bank(cia->port[0], cia->direction[0]),
                        index == CIA_DIRECTION_A);
    }
    if (index == CIA_SERIAL && cia->timers[0].control & CIA_SERIAL_OUT) {
        gf_system_doubt_run(&c64->system, "sending through a CIA's serial register");
    }
}

uint64_t gf_c64_next_cia_change(gf_c64_state *c64, uint16_t address) {
    /* Keys can carry a timer's output from port B to port A. */
    const unsigned index = address & 15U;
    return gf_cia_next_change(cia_at(c64, address), c64->system.now,
                              index == CIA_PORT_A ? CIA_PORT_B : index);
}
