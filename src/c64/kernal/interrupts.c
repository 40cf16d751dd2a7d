#include "c64/kernal/interrupts.h"

#include "c64/kernal/keyboard.h"
#include "c64/kernal/rows.h"

enum { JIFFIES_A_DAY = 24 * 60 * 60 * 60, BLINK_JIFFIES = 20, STACK_PAGE = 0x100 };

static void save_registers(gf_system *system) {
    const gf_c64_cpu *cpu = gf_c64_cpu_of(system);
    gf_c64_push(system, cpu->a);
    gf_c64_push(system, cpu->x);
    gf_c64_push(system, cpu->y);
}

gf_c64_outcome gf_kernal_enter_irq(gf_system *system) {
    gf_c64_cpu *cpu = gf_c64_cpu_of(system);
    save_registers(system);
    cpu->x = cpu->stack;
    cpu->a = with_flags(system, peek(system, STACK_PAGE + 4U + cpu->stack) & FLAG_BREAK);
    spend(system, cpu->a != 0 ? COST_BREAK_ENTRY : COST_IRQ_ENTRY);
    return gf_c64_jump(system, peek_word(system, cpu->a != 0 ? BREAK_VECTOR : IRQ_VECTOR));
}

void gf_kernal_count_jiffy(gf_system *system) {
    spend(system, COST_JIFFY);
    uint32_t count = (uint32_t)peek(system, JIFFIES) << 16 |
                     (uint32_t)peek(system, JIFFIES + 1) << 8 | peek(system, JIFFIES + 2);
    count = (count + 1) & 0xFFFFFF;
    if (count % 0x100 == 0) {
        spend(system, count % 0x10000 == 0 ? COST_JIFFY_SECOND_CARRY : COST_JIFFY_CARRY);
    }
    if (count > JIFFIES_A_DAY) {
        spend(system, COST_MIDNIGHT);
        count = 0;
    }
    poke(system, JIFFIES, count >> 16);
    poke(system, JIFFIES + 1, count >> 8);
    poke(system, JIFFIES + 2, count);
    gf_keyboard_watch_stop(system);
}

static void blink_cursor(gf_system *system) {
    spend(system, COST_BLINK_WAIT);
    if (add_to(system, BLINK_COUNT, -1) != 0) {
        return;
    }
    spend(system, COST_BLINK);
    poke(system, BLINK_COUNT, BLINK_JIFFIES);
    const uint8_t column = peek(system, COLUMN);
    const uint8_t code = gf_rows_read(system, LINE_POINTER, column);
    const uint8_t lit = peek(system, CURSOR_LIT);
    poke(system, CURSOR_LIT, lit / 2U + (lit % 2 == 0));
    if (lit % 2 == 0) {
        spend(system, COST_BLINK_ON);
        poke(system, CODE_UNDER_CURSOR, code);
        gf_rows_point_at_colours(system);
        poke(system, COLOUR_UNDER_CURSOR, gf_rows_read(system, COLOUR_POINTER, column));
    }
    gf_rows_write(system, column, code ^ REVERSED,
                  peek(system, lit % 2 == 0 ? TEXT_COLOUR : COLOUR_UNDER_CURSOR));
}

/* The motor follows the tape's keys. A program sees this in $01. */
static void drive_tape_motor(gf_system *system) {
    enum { KEYS_UP = 0x10, MOTOR_OFF = 0x20 };
    const uint8_t port = gf_load(system, GF_C64_PORT);
    if (port & KEYS_UP) {
        poke(system, MOTOR_LOCK, 0);
        poke(system, GF_C64_PORT, port | MOTOR_OFF);
    } else if (peek(system, MOTOR_LOCK) == 0) {
        poke(system, GF_C64_PORT, port & (MOTOR_OFF - 1U));
    }
}

gf_c64_outcome gf_kernal_irq(gf_system *system) {
    gf_kernal_count_jiffy(system);
    if (peek(system, CURSOR_HIDDEN) == 0) {
        blink_cursor(system);
    }
    spend(system, COST_IRQ);
    drive_tape_motor(system);
    const gf_c64_outcome outcome = gf_keyboard_scan(system);
    return outcome == GF_C64_RETURNED ? gf_kernal_acknowledge_irq(system) : outcome;
}

gf_c64_outcome gf_kernal_acknowledge_irq(gf_system *system) {
    spend(system, COST_IRQ_ACKNOWLEDGE);
    gf_load(system, CIA1_INTERRUPTS);
    return gf_kernal_leave_interrupt(system);
}

gf_c64_outcome gf_kernal_leave_interrupt(gf_system *system) {
    gf_c64_cpu *cpu = gf_c64_cpu_of(system);
    spend(system, COST_IRQ_EXIT);
    cpu->y = gf_c64_pull(system);
    cpu->x = gf_c64_pull(system);
    cpu->a = gf_c64_pull(system);
    return GF_C64_RETURNED;
}

gf_c64_outcome gf_kernal_enter_nmi(gf_system *system) {
    set_flag(system, FLAG_NO_IRQ, true);
    spend(system, COST_NMI_ENTRY);
    return gf_c64_jump(system, peek_word(system, NMI_VECTOR));
}

gf_c64_outcome gf_kernal_nmi(gf_system *system) {
    enum { ALL_OFF = 0x7F, FROM_CHIP = 0x80, STOP_ALONE = 0x7F };
    save_registers(system);
    spend(system, COST_NMI);
    poke(system, CIA2_INTERRUPTS, ALL_OFF);
    if (!(gf_load(system, CIA2_INTERRUPTS) & FROM_CHIP)) {
        spend(system, COST_NMI_KEY);
        gf_keyboard_watch_stop(system);
        if (peek(system, STOP_COLUMN) == STOP_ALONE) {
            gf_fail(system, "STOP and RESTORE have ended the program");
        }
    }
    spend(system, COST_NMI_EXIT);
    poke(system, CIA2_INTERRUPTS, peek(system, SERIAL_INTERRUPTS));
    return gf_kernal_leave_interrupt(system);
}
