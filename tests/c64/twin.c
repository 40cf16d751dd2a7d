#include "c64/twin.h"

#include "c64/cpu.h"
#include "c64/vic.h"
#include "machine/clock.h"
#include "platform/files.h"
#include "run/setup_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HANDLER = 0x0900, PROGRAM = 0x4000, READS = 0xC000, HANDLER_READS = 0xE000, SAVED_A = 2 };

void needs_twin_tools(void) {
    needs("x64sc");
    needs("cl65");
    needs(OPEN_ROMS_DIR "/kernal");
}

/* False while assembling. The real CPU takes an interrupt only between instructions, so then all
 * cycles but the first pass as a stall. */
static bool run(twin *t, const char *text, unsigned operand, unsigned cycles, bool writes) {
    if (t->system == NULL) {
        gf_buffer_printf(&t->source, operand == UINT32_MAX ? " %s\n" : " %s%u\n", text, operand);
    } else if (t->handler != NULL) {
        gf_system_work(t->system, GF_ACTIVITY_UNNAMED, 1);
        gf_system_stall(t->system, cycles - 1);
    } else {
        (writes ? gf_system_work_to_store : gf_system_work)(t->system, GF_ACTIVITY_UNNAMED, cycles);
    }
    return t->system != NULL;
}

static void load_a(twin *t, uint16_t address) {
    if (run(t, "lda a:", address, 4, false)) {
        t->a = gf_load(t->system, address);
    }
}

static void store_a(twin *t, uint16_t address) {
    if (run(t, "sta a:", address, 4, true)) {
        gf_store(t->system, address, t->a);
    }
}

void twin_store(twin *t, uint16_t address, uint8_t value) {
    run(t, "lda #", value, 2, false);
    t->a = value;
    store_a(t, address);
}

void twin_read(twin *t, uint16_t address) {
    ck_assert_int_lt(t->reads, TWIN_MAX_READS);
    t->read_from[t->reads] = address;
    if (t->one_cycle_late && t->system != NULL && t->reads % 100 == 0) {
        gf_system_stall(t->system, 1);
    }
    load_a(t, address);
    store_a(t, READS + t->reads++);
}

void twin_delay(twin *t, unsigned cycles) {
    if (cycles % 2 == 1) {
        run(t, "bit ", SAVED_A, 3, false);
        cycles -= 3;
    }
    for (; cycles > 0; cycles -= 2) {
        run(t, "nop", UINT32_MAX, 2, false);
    }
}

void twin_mask_interrupts(twin *t) {
    if (run(t, "sei", UINT32_MAX, 2, false)) {
        gf_c64_mask_interrupts(t->system, true);
    }
}

void twin_long_delay(twin *t, unsigned cycles) {
    /* The loop is jumped to, so that its branches stay within a page. */
    const unsigned turns = cycles / 1286 + 1;
    ck_assert_uint_lt(turns, 256);
    run(t, "ldx #", turns, 2, false);
    if (t->system == NULL) {
        gf_buffer_puts(&t->source, " lda #<:+\n sta back\n lda #>:+\n sta back+1\n jmp pause\n:\n");
        return;
    }
    for (int half = 0; half < 2; half++) {
        gf_system_work_to_store(t->system, GF_ACTIVITY_UNNAMED, 6);
    }
    gf_system_work(t->system, GF_ACTIVITY_UNNAMED, 3 + 1286 * turns - 1 + 5);
}

void twin_read_in_handler(twin *t, uint16_t address, unsigned slot) {
    load_a(t, address);
    if (run(t, "note ", HANDLER_READS + 256 * slot, 5, true)) {
        gf_store(t->system, HANDLER_READS + 256 * slot + t->x, t->a);
    }
}

static void whole_handler(twin *t) {
    store_a(t, SAVED_A);
    t->handler(t);
    run(t, "inx", UINT32_MAX, 2, false);
    t->x++;
    load_a(t, SAVED_A);
}

static bool on_jump(gf_system *system, void *state, uint16_t address) {
    twin *t = state;
    t->interrupts += system == t->system;
    whole_handler(t);
    return address == HANDLER;
}

/* What both runs do before the clocks are matched. Starting a timer settles its toggle. */
static const uint16_t preparation[][2] = {
    {0x0001, 0x35},
    {0xDC0D, 0x7F},
    {0xDD0D, 0x7F},
    {0xDC0E, 0},
    {0xDC0F, 0},
    {0xDD0E, 0},
    {0xDD0F, 0},
    {0xDC04, 0xFF},
    {0xDC05, 0xFF},
    {0xDC06, 0xFF},
    {0xDC07, 0xFF},
    {0xDD04, 0xFF},
    {0xDD05, 0xFF},
    {0xDD06, 0xFF},
    {0xDD07, 0xFF},
    {0xDC0E, 1},
    {0xDC0F, 1},
    {0xDD0E, 1},
    {0xDD0F, 1},
    {0xDC0E, 0x10},
    {0xDC0F, 0x10},
    {0xDD0E, 0x10},
    {0xDD0F, 0x10},
    {0xDC00, 0x7F},
    {0xDC01, 0},
    {0xDC02, 0xFF},
    {0xDC03, 0},
    {0xDD02, 0x3F},
    {0xDD00, 0x97},
    {0xD011, 0x0B},
    {0xD018, 0x14},
    {0xFFFA, HANDLER & 255},
    {0xFFFB, HANDLER >> 8},
    {0xFFFE, HANDLER & 255},
    {0xFFFF, HANDLER >> 8},
};

static void prepare(twin *t) {
    for (size_t i = 0; i < sizeof preparation / sizeof *preparation; i++) {
        twin_store(t, preparation[i][0], (uint8_t)preparation[i][1]);
    }
    load_a(t, 0xDC0D);
    load_a(t, 0xDD0D);
}

static void assemble(twin *t) {
    gf_buffer_printf(&t->source,
                     ".macro note at\n sta at,x\n.endmacro\n"
                     " .word $0801\n .org $0801\n .word $080b, 1\n .byte $9e, \"2061\", 0, 0, 0\n"
                     " jmp start\nback: .word 0\n"
                     "pause: ldy #0\n: dey\n bne :-\n dex\n bne pause\n jmp (back)\n .res %d - *\n",
                     HANDLER);
    if (t->handler != NULL) {
        whole_handler(t);
    }
    gf_buffer_puts(&t->source, " rti\nstart: sei\n");
    prepare(t);
    gf_buffer_printf(&t->source,
                     " ldx #0\n: txa\n sta $400,x\n sta $500,x\n sta $600,x\n sta $700,x\n"
                     " sta $3f00,x\n lda #0\n sta %d,x\n sta %d,x\n inx\n bne :-\n"
                     " ldx #3\n: bit $d011\n bmi :-\n: bit $d011\n bpl :-\n dex\n bne :--\n"
                     " cli\n jmp %d\n .res %d - *\n",
                     HANDLER_READS, HANDLER_READS + 256, PROGRAM, PROGRAM);
    t->program(t);
    gf_buffer_puts(&t->source, " sta $d7fe\n sta $d7ff\n .assert * < $a000, error, \"too long\"\n");
}

/* Returns the cycle on which the program began, and all RAM at its end. */
static uint64_t run_in_vice(const twin *t, gf_buffer *ram) {
    char folder[] = "/tmp/goldframe-twin-XXXXXX";
    char text[1024];
    gf_error error;
    ck_assert(mkdtemp(folder) != NULL);
    snprintf(text, sizeof text, "%s/twin.s", folder);
    ck_assert(gf_file_write(text, &t->source, &error));
    snprintf(
        text, sizeof text,
        "cd %s && echo 'MEMORY {M: file=%%O, start=0, size=$10000;} SEGMENTS {CODE: load=M;}' >c && "
        "printf 'bank ram\\ntrace exec %x\\ntrace store d7fe\\n"
        "command 2 \"bsave \\\\\"ram\\\\\" 0 0 ffff\"\\n' >monitor && "
        "cl65 -t none -C c -o twin.prg twin.s && x64sc -default -console -silent -model %s "
        "-kernal " OPEN_ROMS_DIR "/kernal -basic " OPEN_ROMS_DIR "/basic -chargen " OPEN_ROMS_DIR
        "/chargen -drive8type 0 -warp %s +autostart-delay-random "
        "-autostartprgmode 1 -debugcart -limitcycles 30000000 -moncommands monitor -monlog "
        "-monlogname trace -autostart twin.prg </dev/null | cat >log && "
        "awk '/^.C:%x/ {print $NF; exit}' trace >start",
        folder, PROGRAM, gf_vic_chip_of(gf_region_find(&gf_c64, t->region, NULL))->vice_model,
        t->with_sound ? "-sound -sounddev wav -soundarg sound.wav" : "+sound -sounddev dummy",
        PROGRAM);
    ck_assert_msg(system(text) == 0, "see %s", folder);
    *ram = read_file("%s/ram", folder);
    gf_buffer start = read_file("%s/start", folder);
    const uint64_t cycle = strtoull(gf_buffer_text(&start), NULL, 10);
    gf_buffer_free(&start);
    ck_assert_msg(cycle > 0, "see %s", folder);
    snprintf(text, sizeof text, "rm -r %s", folder);
    ck_assert_int_eq(system(text), 0);
    return cycle;
}

static void compare(twin *t, const uint8_t *real, unsigned from, int count, const char *what) {
    const uint8_t *ours = gf_c64_ram(t->system);
    for (int i = 0; i < count; i++) {
        if (ours[from + i] != real[from + i] && t->differences++ == 0) {
            snprintf(t->first_difference, sizeof t->first_difference,
                     "%s %d ($%04X) is $%02X in the model and $%02X in VICE", what, i,
                     from == READS ? t->read_from[i] : from + i, ours[from + i], real[from + i]);
        }
    }
}

void twin_run(twin *t) {
    const uint64_t seed = t->seed;
    gf_buffer real;
    assemble(t);
    const uint64_t start = run_in_vice(t, &real);
    gf_buffer_free(&t->source);

    rig *bare = rig_new(&gf_c64, t->region);
    gf_error error;
    ck_assert(gf_chargen_load(bare->config.chargen, OPEN_ROMS_DIR "/chargen", &error));
    t->system = bare->system;
    t->system->state = t;
    gf_system_attach(t->system, NULL);
    gf_c64_on_jump(t->system, on_jump);
    prepare(t);
    for (unsigned i = 0; i < 1024; i++) {
        gf_store(t->system, GF_C64_SCREEN + i, (uint8_t)i);
        gf_store(t->system, 0x3F00 + i % 256, (uint8_t)i);
    }
    gf_system_wait_until(t->system, start);
    t->seed = seed;
    t->reads = t->x = t->control_b = 0;
    t->program(t);
    ck_assert_msg(!t->system->failed, "%s", t->system->failure.message);

    compare(t, (const uint8_t *)gf_buffer_text(&real), READS, t->reads, "read");
    compare(t, (const uint8_t *)gf_buffer_text(&real), HANDLER_READS, 512, "handler's read");
    t->doubt = t->system->lasting_doubt.what;
    gf_buffer_free(&real);
    rig_free(bare);
}

void twin_assert_same(twin *t) {
    const unsigned seed = (unsigned)t->seed;
    twin_run(t);
    ck_assert_msg(t->differences == 0, "%s, seed %u: %d of %d differ; %s", t->region, seed,
                  t->differences, t->reads, t->first_difference);
    ck_assert_msg(t->doubt == NULL, "%s", t->doubt);
}
