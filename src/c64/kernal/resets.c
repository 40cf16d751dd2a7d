#include "c64/kernal/resets.h"

#include "base/limits.h"
#include "c64/kernal/rows.h"

enum { VECTOR_BYTES = 2 * GF_KERNAL_VECTOR_COUNT };

const uint16_t gf_kernal_vectors[GF_KERNAL_VECTOR_COUNT] = {
    0xEA31, 0xFE66, 0xFE47, 0xF34A, 0xF291, 0xF20E, 0xF250, 0xF333,
    0xF157, 0xF1CA, 0xF6ED, 0xF13E, 0xF32F, 0xFE66, 0xF4A5, 0xF5ED,
};

/* Sixty interrupts a second in either region. */
static void start_jiffy_timer(gf_system *system) {
    enum { TIMER = 0xDC04, CONTROL = 0xDC0E, TIMER_ON = 0x81, LOAD_AND_START = 0x11 };
    enum { PAL_PERIOD = 16421, NTSC_PERIOD = 17045, SERIAL_CLOCK = 0x10 };
    const bool pal = peek(system, IS_PAL) != 0;
    if (pal) {
        spend(system, COST_START_PAL_TIMER);
    }
    spend(system, COST_START_TIMER);
    poke_word(system, TIMER, pal ? PAL_PERIOD : NTSC_PERIOD);
    poke(system, CIA1_INTERRUPTS, TIMER_ON);
    poke(system, CONTROL, (gf_load(system, CONTROL) & 0x80U) | LOAD_AND_START);

    poke(system, GF_C64_BANK, gf_load(system, GF_C64_BANK) | SERIAL_CLOCK);
}

void gf_kernal_reset_io(gf_system *system) {
    static const struct {
        uint16_t address;
        uint8_t value;
    } settings[] = {
        /* No interrupts, and all four timers stopped. */
        {0xDC0D, 0x7F},
        {0xDD0D, 0x7F},
        {0xDC0E, 8},
        {0xDC0F, 8},
        {0xDD0E, 8},
        {0xDD0F, 8},
        /* The keyboard's ports, then the video bank's and the user port. */
        {0xDC00, STOP_ROW},
        {0xDC02, 0xFF},
        {0xDC03, 0},
        {0xDD00, 7},
        {0xDD02, 0x3F},
        {0xDD03, 0},
        /* Silence, and the ROMs. */
        {0xD418, 0},
        {1, 0xE7},
        {0, 0x2F},
    };
    spend(system, COST_IOINIT);
    for (size_t i = 0; i < GF_COUNT(settings); i++) {
        poke(system, settings[i].address, settings[i].value);
    }
    start_jiffy_timer(system);
}

void gf_kernal_reset_video(gf_system *system) {
    enum { VIC = 0xD000, REGISTERS = 0x2F };
    /* The raster interrupt's line is 311, which only PAL reaches. */
    static const uint8_t values[REGISTERS] = {
        [0x11] = 0x9B,     [0x12] = 0x37, [0x16] = 0x08,
        [0x18] = 0x14,     [0x19] = 0x0F, [0x20] = GF_LIGHT_BLUE,
        GF_BLUE,           GF_WHITE,      GF_RED,
        GF_CYAN,           GF_PURPLE,     GF_BLACK,
        [0x27] = GF_WHITE, GF_RED,        GF_CYAN,
        GF_PURPLE,         GF_GREEN,      GF_BLUE,
        GF_YELLOW,         GF_GREY,
    };
    spend(system, COST_RESET_VIDEO);
    poke(system, OUTPUT_DEVICE, SCREEN_DEVICE);
    poke(system, INPUT_DEVICE, KEYBOARD_DEVICE);
    for (unsigned i = REGISTERS; i-- > 0;) {
        spend(system, COST_RESET_REGISTER);
        poke(system, VIC + i, values[i]);
    }
}

void gf_kernal_reset_editor(gf_system *system) {
    gf_kernal_reset_video(system);
    spend(system, COST_RESET_EDITOR);
    poke(system, CASE_LOCK, 0);
    poke(system, CURSOR_LIT, 0);
    poke_word(system, DECODE_VECTOR, 0xEB48);
    poke(system, KEY_BUFFER_SIZE, 10);
    poke(system, REPEAT_DELAY, 10);
    poke(system, REPEAT_COUNT, 4);
    poke(system, TEXT_COLOUR, GF_LIGHT_BLUE);
    poke(system, BLINK_COUNT, 12);
    poke(system, CURSOR_HIDDEN, 12);
    gf_rows_clear(system);
}

void gf_kernal_reset_screen(gf_system *system) {
    gf_kernal_reset_editor(system);
    spend(system, COST_CINT);
    while (gf_load(system, GF_C64_RASTER) != 0 && !system->failed) {
        spend(system, COST_POLL_RASTER);
        /* With the chips banked out, the real one would poll RAM for ever. */
        if (gf_raster_line(system) % 256 == 0) {
            break;
        }
    }
    poke(system, IS_PAL, gf_load(system, GF_C64_IRQ_FLAGS) & 1U);
    start_jiffy_timer(system);
}

void gf_kernal_reset_vectors(gf_system *system) {
    enum { TABLE = 0xFD30 };
    spend(system, COST_RESTOR);
    poke_word(system, VECTOR_POINTER, TABLE);
    for (unsigned i = VECTOR_BYTES; i-- > 0;) {
        const unsigned value = (unsigned)gf_kernal_vectors[i / 2] >> i % 2 * 8;
        spend(system, COST_VECTOR_SET);
        poke(system, TABLE + i, value); /* the real one spoils the RAM below its table too */
        poke(system, IRQ_VECTOR + i, value);
    }
}

void gf_kernal_copy_vectors(gf_system *system) {
    const gf_c64_cpu *cpu = gf_c64_cpu_of(system);
    const bool reading = cpu->status & FLAG_CARRY;
    const unsigned table = (unsigned)(cpu->y << 8 | cpu->x);
    spend(system, COST_VECTOR);
    poke_word(system, VECTOR_POINTER, table);
    for (unsigned i = VECTOR_BYTES; i-- > 0;) {
        spend(system, reading ? COST_VECTOR_READ : COST_VECTOR_SET);
        const uint8_t value = reading ? peek(system, IRQ_VECTOR + i)
                                      : gf_rows_read(system, VECTOR_POINTER, (uint8_t)i);
        poke(system, table + i, value);
        poke(system, IRQ_VECTOR + i, value);
    }
}
