/* The KERNAL's entries: which address does what, and how each uses the CPU's registers. */
#include "c64/kernal/kernal.h"

#include "base/limits.h"
#include "c64/kernal/editor.h"
#include "c64/kernal/interrupts.h"
#include "c64/kernal/keyboard.h"
#include "c64/kernal/line_input.h"
#include "c64/kernal/resets.h"
#include "c64/kernal/rows.h"

/* Returns two bytes in X and Y. */
static void give_pair(gf_system *system, unsigned x, unsigned y) {
    gf_c64_cpu *cpu = gf_c64_cpu_of(system);
    cpu->x = (uint8_t)x;
    cpu->y = with_flags(system, (uint8_t)y);
}

static bool has_carry(gf_system *system) {
    return gf_c64_cpu_of(system)->status & FLAG_CARRY;
}

static gf_c64_outcome refuse_device(gf_system *system, uint8_t device) {
    gf_fail(system, "the KERNAL was asked for device %u; only the keyboard and the screen exist",
            device);
    return GF_C64_RETURNED;
}

static void print(gf_system *system) {
    const uint8_t character = gf_c64_cpu_of(system)->a;
    gf_editor_print(system, character);
    with_flags(system, character);
}

static gf_c64_outcome chrout(gf_system *system) {
    if (peek(system, OUTPUT_DEVICE) != SCREEN_DEVICE) {
        return refuse_device(system, peek(system, OUTPUT_DEVICE));
    }
    spend(system, COST_CHROUT);
    print(system);
    return GF_C64_RETURNED;
}

static gf_c64_outcome chrin(gf_system *system) {
    const uint8_t device = peek(system, INPUT_DEVICE);
    return device == KEYBOARD_DEVICE || device == SCREEN_DEVICE ? gf_line_input_read(system)
                                                                : refuse_device(system, device);
}

static void take_key(gf_system *system) {
    const uint8_t waiting = peek(system, KEYS_WAITING);
    const uint8_t character = gf_keyboard_take(system);
    give_pair(system, waiting, character);
    gf_c64_cpu_of(system)->a = character;
}

static gf_c64_outcome getin(gf_system *system) {
    if (peek(system, INPUT_DEVICE) != KEYBOARD_DEVICE) {
        spend(system, COST_GETIN_FROM_SCREEN);
        return chrin(system);
    }
    if (peek(system, KEYS_WAITING) == 0) {
        spend(system, COST_GETIN_EMPTY);
        gf_c64_cpu_of(system)->a = with_flags(system, 0);
        set_flag(system, FLAG_CARRY, false);
    } else {
        set_flag(system, FLAG_NO_IRQ, true);
        spend(system, COST_GETIN);
        take_key(system);
    }
    return GF_C64_RETURNED;
}

static void plot(gf_system *system) {
    const gf_c64_cpu *cpu = gf_c64_cpu_of(system);
    if (!has_carry(system)) {
        spend(system, COST_PLOT_SET);
        poke(system, ROW, cpu->x);
        poke(system, COLUMN, cpu->y);
        gf_rows_find_cursor(system);
    }
    spend(system, COST_PLOT);
    give_pair(system, peek(system, ROW), peek(system, COLUMN));
}

static void screen_size(gf_system *system) {
    spend(system, COST_TWO_CONSTANTS);
    give_pair(system, GF_C64_COLUMNS, GF_C64_ROWS);
}

static void io_base(gf_system *system) {
    spend(system, COST_TWO_CONSTANTS);
    give_pair(system, KEY_ROWS, KEY_ROWS >> 8);
}

static void point_at_row(gf_system *system) {
    spend(system, COST_POINT_AT_ROW);
    gf_rows_point_at_row(system, gf_c64_cpu_of(system)->x);
}

static void point_at_colours(gf_system *system) {
    spend(system, COST_POINT_AT_COLOURS);
    gf_rows_point_at_colours(system);
}

static void clear_row(gf_system *system) {
    gf_rows_clear_row(system, gf_c64_cpu_of(system)->x);
}

static void put_cell(gf_system *system) {
    gf_editor_put(system, gf_c64_cpu_of(system)->a, gf_c64_cpu_of(system)->x);
}

static void clear_channels(gf_system *system) {
    spend(system, COST_CLRCHN);
    poke(system, OUTPUT_DEVICE, SCREEN_DEVICE);
    poke(system, INPUT_DEVICE, KEYBOARD_DEVICE);
    gf_c64_cpu_of(system)->x = SCREEN_DEVICE;
    gf_c64_cpu_of(system)->a = with_flags(system, KEYBOARD_DEVICE);
}

static void close_all(gf_system *system) {
    spend(system, COST_CLALL);
    poke(system, OPEN_FILES, 0);
    clear_channels(system);
}

/* The zero flag says that STOP is down. Otherwise A has the other keys of its row. */
static gf_c64_outcome stop(gf_system *system) {
    enum { STOP_ALONE = 0x7F, CLRCHN = 0xFFCC };
    const uint8_t columns = peek(system, STOP_COLUMN);
    gf_c64_outcome outcome = GF_C64_RETURNED;
    spend(system, COST_STOP);
    gf_c64_cpu_of(system)->a = columns;
    if (columns == STOP_ALONE) {
        spend(system, COST_STOP_PRESSED);
        outcome = gf_kernal_run(system, CLRCHN);
        poke(system, KEYS_WAITING, 0);
    }
    with_flags(system, (uint8_t)(columns - STOP_ALONE));
    set_flag(system, FLAG_CARRY, columns >= STOP_ALONE);
    return outcome;
}

static void read_time(gf_system *system) {
    set_flag(system, FLAG_NO_IRQ, true);
    spend(system, COST_RDTIM);
    gf_c64_cpu_of(system)->a = peek(system, JIFFIES + 2);
    give_pair(system, peek(system, JIFFIES + 1), peek(system, JIFFIES));
    set_flag(system, FLAG_NO_IRQ, false);
}

static void set_time(gf_system *system) {
    const gf_c64_cpu *cpu = gf_c64_cpu_of(system);
    set_flag(system, FLAG_NO_IRQ, true);
    spend(system, COST_SETTIM);
    poke(system, JIFFIES, cpu->y);
    poke(system, JIFFIES + 1, cpu->x);
    poke(system, JIFFIES + 2, cpu->a);
    set_flag(system, FLAG_NO_IRQ, false);
}

static void read_status(gf_system *system) {
    const bool serial = peek(system, FILE_DEVICE) == SERIAL_DEVICE;
    spend(system, serial ? COST_READST_SERIAL : COST_READST);
    gf_c64_cpu_of(system)->a = with_flags(system, peek(system, serial ? SERIAL_STATUS : IO_STATUS));
    if (serial) {
        poke(system, SERIAL_STATUS, 0);
    }
}

static void set_messages(gf_system *system) {
    spend(system, COST_SETMSG);
    poke(system, MESSAGE_MODE, gf_c64_cpu_of(system)->a);
    gf_c64_cpu_of(system)->a = with_flags(system, peek(system, IO_STATUS));
}

static void set_timeout(gf_system *system) {
    spend(system, COST_SETTMO);
    poke(system, BUS_TIMEOUT, gf_c64_cpu_of(system)->a);
}

static void set_file(gf_system *system) {
    const gf_c64_cpu *cpu = gf_c64_cpu_of(system);
    spend(system, COST_SETLFS);
    poke(system, FILE_NUMBER, cpu->a);
    poke(system, FILE_DEVICE, cpu->x);
    poke(system, SECONDARY_ADDRESS, cpu->y);
}

static void set_name(gf_system *system) {
    const gf_c64_cpu *cpu = gf_c64_cpu_of(system);
    spend(system, COST_SETLFS);
    poke(system, NAME_LENGTH, cpu->a);
    poke(system, NAME_POINTER, cpu->x);
    poke(system, NAME_POINTER + 1, cpu->y);
}

/* Reads the variable into X and Y if carry is set, else sets it from them. */
static void access_limit(gf_system *system, unsigned variable) {
    const gf_c64_cpu *cpu = gf_c64_cpu_of(system);
    if (has_carry(system)) {
        spend(system, COST_LIMIT_READ);
        give_pair(system, peek(system, variable), peek(system, variable + 1));
    } else {
        spend(system, COST_LIMIT_SET);
        poke_word(system, variable, (unsigned)(cpu->y << 8 | cpu->x));
    }
}

static void memory_top(gf_system *system) {
    access_limit(system, MEMORY_TOP);
}

static void memory_bottom(gf_system *system) {
    access_limit(system, MEMORY_BOTTOM);
}

/* A routine that is missing has only a name. */
typedef struct routine {
    const char *name;
    uint16_t address;
    /* Its place in the jump table, and the RAM vector that this goes through; either may be 0. */
    uint16_t listed, vector;
    void (*run)(gf_system *system);
    gf_c64_outcome (*run_to_outcome)(gf_system *system);
} routine;

/* The interrupt's are first, since they are the most often looked for. */
static const routine routines[] = {
    {"the interrupt's entry", 0xFF48, .run_to_outcome = gf_kernal_enter_irq},
    {"the interrupt handler", 0xEA31, .run_to_outcome = gf_kernal_irq},
    {"the interrupt's exit", 0xEA81, .run_to_outcome = gf_kernal_leave_interrupt},
    {"the timer interrupt's exit", 0xEA7E, .run_to_outcome = gf_kernal_acknowledge_irq},
    {"GETIN", 0xF13E, 0xFFE4, 0x32A, .run_to_outcome = getin},
    {"CHROUT", 0xF1CA, 0xFFD2, 0x326, .run_to_outcome = chrout},
    {"CHRIN", 0xF157, 0xFFCF, 0x324, .run_to_outcome = chrin},
    {"STOP", 0xF6ED, 0xFFE1, 0x328, .run_to_outcome = stop},
    {"SCNKEY", 0xEA87, 0xFF9F, .run_to_outcome = gf_keyboard_scan},
    {"CLRCHN", 0xF333, 0xFFCC, 0x322, .run = clear_channels},
    {"CLALL", 0xF32F, 0xFFE7, 0x32C, .run = close_all},
    {"PLOT", 0xE50A, 0xFFF0, .run = plot},
    {"SCREEN", 0xE505, 0xFFED, .run = screen_size},
    {"IOBASE", 0xE500, 0xFFF3, .run = io_base},
    {"RDTIM", 0xF6DD, 0xFFDE, .run = read_time},
    {"SETTIM", 0xF6E4, 0xFFDB, .run = set_time},
    {"UDTIM", 0xF69B, 0xFFEA, .run = gf_kernal_count_jiffy},
    {"CINT", 0xFF5B, 0xFF81, .run = gf_kernal_reset_screen},
    {"IOINIT", 0xFDA3, 0xFF84, .run = gf_kernal_reset_io},
    {"RESTOR", 0xFD15, 0xFF8A, .run = gf_kernal_reset_vectors},
    {"VECTOR", 0xFD1A, 0xFF8D, .run = gf_kernal_copy_vectors},
    {"SETMSG", 0xFE18, 0xFF90, .run = set_messages},
    {"MEMTOP", 0xFE25, 0xFF99, .run = memory_top},
    {"MEMBOT", 0xFE34, 0xFF9C, .run = memory_bottom},
    {"SETTMO", 0xFE21, 0xFFA2, .run = set_timeout},
    {"READST", 0xFE07, 0xFFB7, .run = read_status},
    {"SETLFS", 0xFE00, 0xFFBA, .run = set_file},
    {"SETNAM", 0xFDF9, 0xFFBD, .run = set_name},
    {"the NMI's entry", 0xFE43, .run_to_outcome = gf_kernal_enter_nmi},
    {"the NMI handler", 0xFE47, .run_to_outcome = gf_kernal_nmi},
    {"the NMI's exit", 0xFEBC, .run_to_outcome = gf_kernal_leave_interrupt},
    {"the editor's reset", 0xE518, .run = gf_kernal_reset_editor},
    {"the routine that clears the screen", 0xE544, .run = gf_rows_clear},
    {"the routine that homes the cursor", 0xE566, .run = gf_rows_home},
    {"the routine that places the cursor", 0xE56C, .run = gf_rows_find_cursor},
    {"the video chip's reset", 0xE5A0, .run = gf_kernal_reset_video},
    {"the routine that takes a key", 0xE5B4, .run = take_key},
    {"the editor's output", 0xE716, .run = print},
    {"the routine that scrolls the screen", 0xE8EA, .run = gf_rows_scroll},
    {"the routine that points at a row", 0xE9F0, .run = point_at_row},
    {"the routine that clears a row", 0xE9FF, .run = clear_row},
    {"the routine that stores a cell", 0xEA13, .run = put_cell},
    {"the routine that points at the colours", 0xEA24, .run = point_at_colours},
    {"the key decoder", 0xEB48, .run = gf_keyboard_decode},
    {"the STOP key's scan", 0xF6BC, .run = gf_keyboard_watch_stop},

    {"OPEN, which needs a disk", 0xF34A, 0xFFC0, .vector = 0x31A},
    {"CLOSE, which needs a disk", 0xF291, 0xFFC3, .vector = 0x31C},
    {"CHKIN, which needs a disk", 0xF20E, 0xFFC6, .vector = 0x31E},
    {"CHKOUT, which needs a disk", 0xF250, 0xFFC9, .vector = 0x320},
    {"LOAD, which needs a disk", 0xF49E, .listed = 0xFFD5},
    {"SAVE, which needs a disk", 0xF5DD, .listed = 0xFFD8},
    {"SECOND, which needs a disk", 0xEDB9, .listed = 0xFF93},
    {"TKSA, which needs a disk", 0xEDC7, .listed = 0xFF96},
    {"ACPTR, which needs a disk", 0xEE13, .listed = 0xFFA5},
    {"CIOUT, which needs a disk", 0xEDDD, .listed = 0xFFA8},
    {"UNTLK, which needs a disk", 0xEDEF, .listed = 0xFFAB},
    {"UNLSN, which needs a disk", 0xEDFE, .listed = 0xFFAE},
    {"LISTEN, which needs a disk", 0xED0C, .listed = 0xFFB1},
    {"TALK, which needs a disk", 0xED09, .listed = 0xFFB4},
    {"RAMTAS, which tests and clears memory", 0xFD50, .listed = 0xFF87},
    {"the machine's reset", .address = 0xFCE2},
    {"the warm start, which ends the program", .address = 0xFE66},
    {"BASIC's READY prompt", .address = 0xA474},
    {"BASIC's routine that prints a string", .address = 0xAB1E},
    {"BASIC's routine that prints a number", .address = 0xBDCD},
    {"BASIC's RND", .address = 0xE097},
};

static const routine *find(uint16_t address) {
    for (size_t i = 0; i < GF_COUNT(routines) && address != 0; i++) {
        if (routines[i].address == address || routines[i].listed == address) {
            return &routines[i];
        }
    }
    return NULL;
}

static bool exists(const routine *found) {
    return found != NULL && (found->run != NULL || found->run_to_outcome != NULL);
}

gf_c64_outcome gf_kernal_run(gf_system *system, uint16_t address) {
    const routine *found = find(address);
    if (!exists(found)) {
        return GF_C64_NO_CODE;
    }
    if (address == found->listed && found->vector != 0) {
        spend(system, COST_JUMP_BY_VECTOR);
        return gf_c64_jump(system, peek_word(system, found->vector));
    }
    if (address == found->listed) {
        spend(system, COST_JUMP);
    }
    if (found->run == NULL) {
        return found->run_to_outcome(system);
    }
    found->run(system);
    return GF_C64_RETURNED;
}

bool gf_kernal_has(uint16_t address) {
    return exists(find(address));
}

const char *gf_kernal_name(uint16_t address) {
    const routine *found = find(address);
    return found != NULL ? found->name : NULL;
}
