#include "kernal/trial.h"

#include "base/limits.h"
#include "c64/vic.h"
#include "machine/clock.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

/* The program calls two RTS instructions, at which the monitor logs. */
enum { ORIGIN = 0x0801, LOG_VARIABLES = 0x0810, LOG_SCREEN = 0x0811, CODE_END = 0x9F00 };
enum { MOST_CALLS = 1200, CALLS_PER_SCREEN = 25, LOW_RAM = 0x800, LAST_LOGGED = 0x2A6 };

typedef struct moment {
    uint16_t address;
    gf_c64_cpu given, cpu;
    unsigned same;
    uint64_t time, cycles; /* as VICE counts, and since the moment before */
    bool has_screen;
    uint8_t ram[LOW_RAM], colours[GF_C64_CELLS], character_set;
} moment;

struct trial {
    rig *model;
    bool commodore;
    gf_buffer code;
    uint64_t first_frame, last_time;
    size_t count;
    moment moments[MOST_CALLS + 100];
};

static const char *commodore_roms(void) {
    return getenv("GOLDFRAME_COMMODORE_ROMS");
}

void needs_commodore_roms(void) {
    if (commodore_roms() == NULL) {
        puts("skipped: GOLDFRAME_COMMODORE_ROMS does not name the folder of Commodore's ROMs");
        exit(77);
    }
    needs("x64sc");
}

void needs_open_roms(void) {
    needs("x64sc");
    needs(OPEN_ROMS_DIR "/kernal");
}

#define EMIT(t, cycles, ...)                                    \
    do {                                                        \
        const uint8_t bytes[] = {__VA_ARGS__};                  \
        gf_buffer_append(&(t)->code, bytes, sizeof bytes);      \
        gf_spend_times((t)->model->system, RIG_COST, (cycles)); \
    } while (0)
#define WORD(value) (value) & 0xFF, (value) >> 8

enum { LDA = 0xA9, LDX = 0xA2, LDY = 0xA0, STA = 0x8D, JSR = 0x20, JMP = 0x4C, RTS = 0x60 };
enum { PHA = 0x48, PLP = 0x28, DEX = 0xCA, DEY = 0x88, BNE = 0xD0 };

static void log_moment(trial *t, moment what, bool with_screen) {
    gf_system *system = t->model->system;
    ck_assert_uint_lt(t->count, GF_COUNT(t->moments));
    if (with_screen) {
        EMIT(t, 12, JSR, WORD(LOG_SCREEN));
    }
    EMIT(t, 12, JSR, WORD(LOG_VARIABLES));
    what.cpu = *gf_c64_cpu_of(system);
    what.cycles = system->now - t->last_time;
    what.time = t->first_frame + system->now;
    t->last_time += what.cycles;
    what.has_screen = with_screen;
    memcpy(what.ram, gf_c64_ram(system), LOW_RAM);
    for (int i = 0; i < GF_C64_CELLS && with_screen; i++) {
        what.colours[i] = gf_load(system, GF_C64_COLOUR_RAM + i) & 15;
    }
    what.character_set = gf_load(system, GF_C64_MEMORY);
    t->moments[t->count++] = what;
}

trial *trial_new(const char *region, bool commodore) {
    trial *t = calloc(1, sizeof *t);
    t->model = rig_new(&gf_c64, region);
    t->commodore = commodore;
    gf_system_attach(t->model->system, NULL);
    const gf_start *start = gf_kernal_starts;
    while (strcmp(start->region, region) != 0) {
        start++;
    }
    const uint64_t into_frame = start->cycle % gf_region_frame_cycles(t->model->config.region);
    t->first_frame = start->cycle - into_frame;
    gf_system_wait_until(t->model->system, into_frame);
    gf_c64_start_as_run(t->model->system);
    EMIT(t, 0, WORD(ORIGIN), WORD(0x080B), WORD(10), 0x9E, '2', '0', '6', '1', 0, 0, 0);
    EMIT(t, 3, JMP, WORD(LOG_SCREEN + 1), RTS, RTS);
    trial_poke(t, 0xDC0D, 0x7F);
    /* CHRIN reads one cell past a full line, and VICE flips bits of untouched RAM at random. */
    trial_poke(t, GF_C64_SCREEN + GF_C64_CELLS, 0);
    trial_poke(t, GF_C64_CONTROL_Y, 0x0B);
    EMIT(t, 25721, LDY, 20, LDX, 0, DEX, BNE, 0xFD, DEY, BNE, 0xFA); /* over a frame */
    log_moment(t, (moment){.same = WITH_STALLS}, commodore);
    return t;
}

gf_system *trial_system(trial *t) {
    return t->model->system;
}

bool trial_is_full(const trial *t) {
    return t->count >= MOST_CALLS || ORIGIN + t->code.size > CODE_END - 0x800;
}

void trial_poke(trial *t, uint16_t address, uint8_t value) {
    EMIT(t, 6, LDA, value, STA, WORD(address));
    gf_store(t->model->system, address, value);
}

gf_c64_cpu trial_call(trial *t, uint16_t address, gf_c64_cpu registers, unsigned same) {
    gf_system *system = t->model->system;
    gf_c64_cpu *cpu = gf_c64_cpu_of(system);
    const bool interrupt = address == IRQ_ENTRY || address == NMI_ENTRY;
    if (interrupt) {
        const unsigned next = ORIGIN - 2 + t->code.size + 22;
        EMIT(t, 15 + 6, LDA, next >> 8, PHA, LDA, next & 0xFF, PHA, LDA, registers.status, PHA);
        gf_c64_push(system, registers.status);
    }
    EMIT(t, 15, LDA, registers.status, PHA, LDA, registers.a, LDX, registers.x, LDY, registers.y,
         PLP);
    EMIT(t, interrupt ? 3 : 6, interrupt ? JMP : JSR, WORD(address));
    registers.stack = cpu->stack;
    *cpu = registers;
    ck_assert_int_eq(gf_c64_jump(system, address), GF_C64_RETURNED);
    ck_assert_msg(!system->failed, "%s", system->failure.message);
    if (interrupt) {
        gf_c64_set_status(system, gf_c64_pull(system));
    }
    log_moment(t, (moment){.address = address, .given = registers, .same = same},
               t->count % CALLS_PER_SCREEN == 0);
    return *cpu;
}

static gf_buffer run_in_vice(const trial *t) {
    char folder[] = "/tmp/goldframe-kernal-XXXXXX";
    ck_assert(mkdtemp(folder) != NULL);
    gf_path path;
    gf_error error;
    ck_assert(gf_path_format(&path, &error, "%s/trial.prg", folder) &&
              gf_file_write(path.text, &t->code, &error));

    static const struct {
        unsigned at;
        const char *range;
    } logged[] = {{LOG_SCREEN, "0400 07e7"},    {LOG_SCREEN, "d800 dbe7"},
                  {LOG_SCREEN, "0000 03ff"},    {LOG_SCREEN, "d018 d018"},
                  {LOG_VARIABLES, "0090 00f6"}, {LOG_VARIABLES, "0277 02a6"}};
    gf_buffer command = {0};
    gf_buffer_printf(&command, "cd %s && printf '", folder);
    for (size_t i = 0; i < GF_COUNT(logged); i++) {
        gf_buffer_printf(&command, "trace exec %04x\\ncommand %zu \"m %s\"\\n", logged[i].at, i + 1,
                         logged[i].range);
    }
    gf_buffer_printf(&command, "' >commands && x64sc -default -console -silent -model %s ",
                     gf_vic_chip_of(t->model->config.region)->vice_model);
    if (t->commodore) {
        gf_buffer_puts(&command, "-kernal \"$GOLDFRAME_COMMODORE_ROMS\"/kernal-901227-03.bin "
                                 "-basic \"$GOLDFRAME_COMMODORE_ROMS\"/basic-901226-01.bin "
                                 "-chargen \"$GOLDFRAME_COMMODORE_ROMS\"/chargen-901225-01.bin ");
    } else {
        gf_buffer_puts(&command, "-kernal " OPEN_ROMS_DIR "/kernal -basic " OPEN_ROMS_DIR
                                 "/basic -chargen " OPEN_ROMS_DIR "/chargen ");
    }
    gf_buffer_puts(&command, "-drive8type 0 -warp +sound -sounddev dummy +autostart-delay-random "
                             "-autostartprgmode 1 -debugcart -limitcycles 80000000 -monlog "
                             "-monlogname \"$PWD/log\" -moncommands commands -autostart trial.prg "
                             ">/dev/null 2>&1");
    ck_assert_int_ne(system(gf_buffer_text(&command)), -1);
    gf_buffer log = read_file("%s/log", folder);
    gf_buffer_free(&command);
    gf_buffer_printf(&command, "rm -r %s", folder);
    ck_assert_int_eq(system(gf_buffer_text(&command)), 0);
    gf_buffer_free(&command);
    return log;
}

/* What the monitor has shown so far. */
typedef struct witness {
    uint8_t memory[0x10000];
    gf_c64_cpu cpu;
    uint64_t time, last_time;
} witness;

/* Returns the address after the last byte. */
static unsigned read_dump(witness *real, char *line) {
    char *at;
    unsigned address = strtoul(line + 3, &at, 16);
    /* Three blanks come before the bytes as text. */
    while (at[0] == ' ' && strncmp(at, "   ", 3) != 0) {
        const uint8_t value = strtoul(at, &at, 16);
        real->memory[address++ & 0xFFFF] = value;
    }
    return address;
}

static void read_registers(witness *real, const char *line) {
    const char *flags = strstr(line, "SP:") + 6;
    real->cpu =
        (gf_c64_cpu){.a = strtoul(strstr(line, "A:") + 2, NULL, 16),
                     .x = strtoul(strstr(line, "X:") + 2, NULL, 16),
                     .y = strtoul(strstr(line, "Y:") + 2, NULL, 16),
                     .status = (flags[5] == 'I') << 2 | (flags[6] == 'Z') << 1 | (flags[7] == 'C')};
    real->time = strtoull(flags + 8, NULL, 10);
}

/* The bits that must agree. */
static uint8_t compared_bits(const trial *t, const moment *ours, unsigned address) {
    if (address >= GF_C64_SCREEN) {
        return ours->has_screen && address < GF_C64_SCREEN + GF_C64_CELLS ? 0xFF : 0;
    }
    const bool variable =
        (address >= 0x90 && address <= 0xF6) || (address >= 0x277 && address <= 0x2A6);
    const bool loaded = address == 0xAE || address == 0xAF || (address >= 0x2D && address <= 0x32);
    const bool basic_code = address >= 0x73 && address <= 0x8A;
    if (!t->commodore || address < 2 || address >> 8 == 1 || loaded || basic_code) {
        return 0; /* the port, the stack, and what depends on the program's length */
    }
    if (address == 0x287) {
        return 15; /* read from colour RAM */
    }
    return variable || ours->has_screen ? 0xFF : 0;
}

#define EXPECT_SAME(ours, real, ...)                                                          \
    if ((ours) != (real)) {                                                                   \
        gf_buffer_printf(difference, __VA_ARGS__);                                            \
        gf_buffer_printf(difference, " is %ld, but %ld in VICE", (long)(ours), (long)(real)); \
        return;                                                                               \
    }

static void compare(const trial *t, const moment *ours, const witness *real,
                    gf_buffer *difference) {
    for (unsigned at = 0; at < LOW_RAM; at++) {
        const uint8_t bits = compared_bits(t, ours, at);
        EXPECT_SAME(ours->ram[at] & bits, real->memory[at] & bits, "the byte at $%04x", at);
    }
    for (int i = 0; i < GF_C64_CELLS && ours->has_screen; i++) {
        EXPECT_SAME(ours->colours[i], real->memory[GF_C64_COLOUR_RAM + i] & 15, "colour %d", i);
    }
    if (ours->has_screen) {
        EXPECT_SAME(ours->character_set, real->memory[GF_C64_MEMORY], "$d018");
    }
    const unsigned same = ours->same;
    EXPECT_SAME(same & SAME_A ? ours->cpu.a : real->cpu.a, real->cpu.a, "A");
    EXPECT_SAME(same & SAME_X ? ours->cpu.x : real->cpu.x, real->cpu.x, "X");
    EXPECT_SAME(same & SAME_Y ? ours->cpu.y : real->cpu.y, real->cpu.y, "Y");
    const unsigned flags = (same & SAME_CARRY ? 1 : 0) | (same & SAME_ZERO ? 2 : 0) |
                           (t->commodore && ours->address != 0 ? GF_C64_STATUS_MASKED : 0);
    EXPECT_SAME(ours->cpu.status & flags, real->cpu.status & flags, "the status");
    if (t->commodore && same & WITH_STALLS) {
        const bool near = llabs((int64_t)(ours->time - real->time)) <= STALL_TOLERANCE;
        EXPECT_SAME(near ? real->time : ours->time, real->time, "the clock");
    } else if (t->commodore) {
        EXPECT_SAME(ours->cycles, real->time - real->last_time, "the time");
    }
}

const char *trial_finish(trial *t) {
    static char message[256];
    log_moment(t, (moment){0}, true);
    EMIT(t, 0, STA, WORD(0xD7FF)); /* ends VICE */
    gf_buffer log = run_in_vice(t);
    for (size_t i = 0; i < log.size; i++) { /* VICE 3.10 shows bytes as text unchanged */
        log.bytes[i] = log.bytes[i] != 0 ? log.bytes[i] : '.';
    }
    witness *real = calloc(1, sizeof *real);
    gf_buffer difference = {0};
    size_t seen = 0;
    for (char *line = strtok((char *)gf_buffer_text(&log), "\n");
         line != NULL && difference.size == 0 && seen < t->count; line = strtok(NULL, "\n")) {
        if (strncmp(line, ".C:0810", 7) == 0) {
            read_registers(real, line);
        } else if (strncmp(line, ">C:", 3) == 0 && read_dump(real, line) == LAST_LOGGED + 1) {
            compare(t, &t->moments[seen++], real, &difference);
            real->last_time = real->time;
        }
    }
    const moment *last = &t->moments[GF_MAX(seen, 1U) - 1];
    const bool agreed = difference.size == 0 && seen == t->count;
    snprintf(message, sizeof message, "after call %zu, to $%04x with A=$%02x X=%u Y=%u: %s", seen,
             last->address, last->given.a, last->given.x, last->given.y,
             difference.size > 0 ? gf_buffer_text(&difference) : "VICE's log ends");
    gf_buffer_free(&difference);
    gf_buffer_free(&log);
    gf_buffer_free(&t->code);
    rig_free(t->model);
    free(real);
    free(t);
    return agreed ? NULL : message;
}
