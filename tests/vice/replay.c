#include "vice/replay.h"

#include "c64/bus.h"
#include "c64/colours.h"
#include "c64/state.h"
#include "machine/clock.h"
#include "platform/files.h"
#include "run/setup_files.h"

#include <png.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

/* The program's layout from its origin. Pages 0 to 8 are staged, as BASIC needs them at first. */
enum { LOW_BYTES = 0x900, COLOURS_AT = 0x900, TABLES_AT = 0xD00, SETUP_AT = 0xE00 };
enum { SYNC_AT = 0xF00, TIMED_AT = 0xF80, ENDING_BYTES = 0x40, BANK_BYTES = 0x4000 };
enum { SYNC_LINE = 250, ALL_READS_RIGHT = 200 };

void needs_vice(void) {
    needs("x64sc");
    needs("cl65");
    needs(OPEN_ROMS_DIR "/kernal");
}

static void emit(replay *r, unsigned bytes, const char *format, ...) GF_PRINTF(3);
static void emit(replay *r, unsigned bytes, const char *format, ...) {
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    gf_buffer_printf(&r->code, "%s\n", line);
    r->pc += bytes;
}

/* Only reads, which a stall stops at once. Any count but 1. */
static void emit_delay(replay *r, uint64_t cycles) {
    while (cycles > 0) {
        if (cycles >= 14 && r->pc % 256 < 250) { /* a branch across a page would take longer */
            const uint64_t turns = GF_MIN((cycles - 3) / 5, 255U);
            emit(r, 5, " ldy #%u\n: dey\n bne :-", (unsigned)turns);
            cycles -= 5 * turns + 1;
        } else if (cycles % 2 == 1) {
            emit(r, 2, " bit $02");
            cycles -= 3;
        } else {
            emit(r, 1, " nop");
            cycles -= 2;
        }
    }
}

static bool is_bank_used(const gf_scene *scene, unsigned bank) {
    bool used = gf_c64_bank(scene->memory.bank_port, scene->memory.bank_direction) >> 14 == bank;
    for (size_t i = 0; i < scene->write_count; i++) {
        const gf_scene_write *write = &scene->writes[i];
        used |= write->address == GF_C64_BANK && (~write->value & 3U) == bank;
    }
    return used;
}

static void choose_room(replay *r) {
    for (unsigned first = 0; first < 3; first++) {
        unsigned end = first;
        while (end < 3 && !is_bank_used(r->scene, end)) {
            end++;
        }
        const unsigned origin = GF_MAX(first * BANK_BYTES, (unsigned)LOW_BYTES);
        if (end > first && end * BANK_BYTES - origin > r->room_end - r->origin) {
            r->origin = origin;
            r->room_end = end * BANK_BYTES;
        }
    }
    ck_assert_msg(r->room_end > 0, "the scene leaves no bank for the program");
}

/* Reads the raster line every line less a cycle until a read falls short, which pins the cycle. */
static void emit_sync(replay *r) {
    const unsigned line = r->scene->region->cycles_per_line;
    r->pc = r->origin + SYNC_AT;
    emit(r, 13, " ldx #200\n: cpx $d012\n bne :-\n bit $02\n bit $02\n bit $02");
    emit(r, 1, "slip: inx");
    emit_delay(r, line - 1 - 9 - 2);
    emit(r, 6, " nop\n cpx $d012\n beq slip");
    emit(r, 4, " ldx #%d\n bit $02\nhold:", SYNC_LINE);
    emit_delay(r, line - 11);
    emit(r, 11, " cpx $d012\n beq held\n nop\n jmp hold\nheld:");
    emit(r, 3, " jmp timed\n .res $%04x - *\ntimed:", r->origin + TIMED_AT);
    r->pc = r->origin + TIMED_AT;

    /* The last read was on the last cycle of the sync line, and 6 cycles have passed since. */
    const uint8_t *registers = r->scene->memory.registers;
    emit_delay(r, 12);
    emit(r, 8, " lda #$2f\n sta $00\n lda #$35\n sta $01");
    emit_delay(r, (r->scene->region->lines - SYNC_LINE - 1) * line - 6 - 22 - 18);
    emit(r, 15, " lda #$11\n sta $dc0e\n lda #%u\n sta $d011\n lda #%u\n sta $d015",
         registers[VIC_CONTROL_Y], registers[VIC_SPRITE_ENABLE]);
}

replay *replay_new(const gf_scene *scene) {
    static uint8_t chargen[GF_CHARGEN_SIZE];
    gf_error error;
    ck_assert(gf_chargen_load(chargen, OPEN_ROMS_DIR "/chargen", &error));
    replay *r = calloc(1, sizeof *r);
    r->scene = scene;
    r->model = gf_scene_start(scene, chargen, &error);
    gf_system_attach(r->model->system, &(gf_probe){.raster = &r->raster});
    /* A store to the CPU's port leaves in the RAM below it what the chip last fetched. */
    gf_c64_state *c64 = gf_c64_of(r->model->system);
    c64->ram[0] = c64->ram[1] = *gf_vic_memory(c64, 0x3FFF);
    choose_room(r);
    emit_sync(r);
    return r;
}

void replay_free(replay *r) {
    gf_run_free(r->model);
    gf_buffer_free(&r->code);
    free(r);
}

/* Delays so that `lead` more cycles of work end at `time`, or just after. */
static void approach(replay *r, uint64_t time, uint64_t lead) {
    gf_run *scout = gf_run_copy(r->model);
    uint64_t cycles = 0;
    for (; scout->system->now < time; cycles++) {
        gf_system_work(scout->system, GF_ACTIVITY_UNNAMED, 1);
    }
    gf_run_free(scout);
    const uint64_t delay = cycles >= lead + 2 ? cycles - lead : 2 * (cycles == lead + 1);
    emit_delay(r, delay);
    gf_system_work(r->model->system, GF_ACTIVITY_UNNAMED, delay);
}

void replay_store(replay *r, uint64_t time, const gf_scene_write *write) {
    approach(r, time, 5);
    emit(r, 5, " lda #%u\n sta a:$%04x", write->value, write->address);
    gf_system_work_to_store(r->model->system, GF_ACTIVITY_UNNAMED, 6);
    gf_c64_store_mapped(r->model->system, write->address, write->value, true);
}

void replay_read(replay *r, uint64_t time, uint16_t address) {
    /* The timer was started 13 cycles before frame 0, and takes 3 to load and start counting. */
    enum { TIMER_LEAD = 10 };
    gf_system *system = r->model->system;
    approach(r, time, 3);
    gf_system_work(system, GF_ACTIVITY_UNNAMED, 4);
    const unsigned timer = 0xFFFF - (unsigned)(system->now - 1 + TIMER_LEAD);
    uint8_t value = (uint8_t)(address == REPLAY_TIMER_LOW ? timer : timer >> 8);
    if (address < GF_C64_SID) {
        value = gf_load(system, address);
    }
    /* A reading that the model says depends on the CPU's bus is put aside. */
    const bool known = system->lasting_doubt.what == NULL;
    system->lasting_doubt = (gf_doubt){0};
    value = known ? value : 0;
    emit(r, 6, " lda $%04x\n sta seen + %d", address, known ? r->read_count : REPLAY_MAX_READS);
    gf_system_work_to_store(system, GF_ACTIVITY_UNNAMED, 4);
    r->read_addresses[r->read_count] = address;
    r->expected[r->read_count++] = value;
}

static uint64_t end_of_picture(const gf_region *region) {
    return (uint64_t)(region->lines + region->views->top + region->views->height) *
           region->cycles_per_line;
}

void replay_scene(replay *r, uint64_t *seed) {
    const gf_region *region = r->scene->region;
    const uint64_t end = end_of_picture(region);
    uint64_t next_read = 0;
    for (uint64_t frame = 0; frame < end; frame += gf_region_frame_cycles(region)) {
        for (size_t i = 0; i < r->scene->write_count; i++) {
            const gf_scene_write *write = &r->scene->writes[i];
            const uint64_t time = frame + write->line * region->cycles_per_line + write->cycle;
            while (seed != NULL && next_read < GF_MIN(time, end) && r->read_count < 40) {
                replay_read(r, next_read, GF_C64_SPRITE_HITS + random_below(seed, 2));
                next_read += random_below(seed, 2000);
            }
            if (time < end) {
                replay_store(r, time, write);
            }
        }
    }
}

static void append_bytes(gf_buffer *source, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        gf_buffer_printf(source, i % 64 == 0 ? "\n .byte %u" : ",%u", bytes[i]);
    }
    gf_buffer_puts(source, "\n");
}

static void append_setup(gf_buffer *source, const replay *r) {
    gf_buffer_puts(
        source,
        "start: sei\n lda #$35\n sta $01\n lda #$7f\n sta $dc0d\n ldx #0\n stx $d011\n stx $d015\n"
        " stx $dc0e\n: lda staged + 2,x\n sta a:2,x\n");
    for (unsigned page = 1; page < LOW_BYTES / 256; page++) {
        gf_buffer_printf(source, " lda staged + %u,x\n sta %u,x\n", page * 256, page * 256);
    }
    for (unsigned page = 0; page < 4; page++) {
        gf_buffer_printf(source, " lda colours + %u,x\n sta $d800 + %u,x\n", page * 256,
                         page * 256);
    }
    gf_buffer_printf(
        source,
        " inx\n bne :-\n"
        ": lda registers,x\n sta $d000,x\n inx\n cpx #%d\n bne :-\n"
        " lda #$3f\n sta $dd02\n lda #%u\n sta $dd00\n lda #$ff\n sta $dc04\n sta $dc05\n"
        " ldx #2\n: bit $d011\n bmi :-\n: bit $d011\n bpl :-\n dex\n bne :--\n"
        ": bit $d011\n bmi :-\n lda $d01e\n lda $d01f\n .res $%04x - *, $ea\n",
        VIC_REGISTERS, r->scene->memory.bank_port, r->origin + SYNC_AT);
}

static void write_source(const replay *r, const char *path) {
    const gf_scene_memory *memory = &r->scene->memory;
    uint8_t registers[VIC_REGISTERS];
    memcpy(registers, memory->registers, sizeof registers);
    registers[VIC_CONTROL_Y] = registers[VIC_SPRITE_ENABLE] = 0;

    gf_buffer source = {0};
    gf_buffer_printf(&source,
                     " .word $0801\n .org $0801\n .word $080b, 1\n .byte $9e, \"2061\", 0, 0, 0\n"
                     " jmp start\n .res %d - *",
                     LOW_BYTES);
    append_bytes(&source, memory->ram + LOW_BYTES, r->origin - LOW_BYTES);
    gf_buffer_puts(&source, "staged:");
    append_bytes(&source, memory->ram, COLOURS_AT);
    gf_buffer_puts(&source, "colours:");
    append_bytes(&source, memory->colours, TABLES_AT - COLOURS_AT);
    gf_buffer_puts(&source, "registers:");
    append_bytes(&source, registers, sizeof registers);
    gf_buffer_puts(&source, "expected:");
    append_bytes(&source, r->expected, sizeof r->expected);
    gf_buffer_printf(&source, "seen: .res $%04x - *\n", r->origin + SETUP_AT);
    append_setup(&source, r);
    gf_buffer_printf(
        &source,
        "%s ldx #0\n: cpx #%d\n beq right\n lda seen,x\n inx\n cmp expected - 1,x\n beq :-\n"
        " inx\n stx $d7ff\nright: lda #%d\n sta $d7ff\n .res $%04x - *",
        gf_buffer_text(&r->code), r->read_count, ALL_READS_RIGHT, r->room_end);
    append_bytes(&source, memory->ram + r->room_end, sizeof memory->ram - r->room_end);
    gf_error error;
    ck_assert(gf_file_write(path, &source, &error));
    gf_buffer_free(&source);
}

static int run_in_vice(const replay *r, const char *folder) {
    gf_buffer command = {0};
    gf_buffer_printf(
        &command,
        "cd %s && echo 'MEMORY {M: file=%%O, start=0, size=$10000;} SEGMENTS {CODE: load=M;}' >c && "
        "cl65 -t none -C c -o scene.prg scene.s && x64sc -default -console -silent -model %s "
        "-kernal " OPEN_ROMS_DIR "/kernal -basic " OPEN_ROMS_DIR "/basic -chargen " OPEN_ROMS_DIR
        "/chargen -drive8type 0 -warp +sound -sounddev dummy +autostart-delay-random "
        "-autostartprgmode 1 -debugcart -limitcycles 12000000 -exitscreenshot shot.png "
        "-autostart scene.prg >log",
        folder, gf_vic_chip_of(r->scene->region)->vice_model);
    const int status = system(gf_buffer_text(&command));
    gf_buffer_free(&command);
    return WEXITSTATUS(status);
}

static void compare_pixels(replay *r, const uint8_t *rgb, const gf_palette *palette) {
    const gf_region *region = r->scene->region;
    const gf_view *view = region->views;
    r->wrong_pixels = r->wrong_doubtful_pixels = 0;
    for (int i = 0; i < view->width * view->height; i++, rgb += 3) {
        const int line = (view->top + i / view->width) % (int)region->lines;
        const uint8_t ours = r->raster.pixels[line][view->left + i % view->width];
        const uint32_t real = rgb[0] << 16 | rgb[1] << 8 | rgb[2];
        if (real == palette->rgb[ours]) {
            continue;
        }
        if (gf_raster_is_unknown(&r->raster, line, view->left + i % view->width)) {
            r->wrong_doubtful_pixels++;
        } else if (r->wrong_pixels++ == 0) {
            snprintf(r->first_wrong, sizeof r->first_wrong,
                     "line %d, picture x %d: colour %u in the model, %06x in VICE", line,
                     i % view->width, ours, real);
        }
    }
}

/* Which built-in palette VICE uses depends on its version, so this takes the best fit. */
static void compare_picture(replay *r, const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert_msg(png_image_begin_read_from_file(&image, path), "%s: %s", path, image.message);
    ck_assert_int_eq(image.width * image.height,
                     r->scene->region->views->width * r->scene->region->views->height);
    image.format = PNG_FORMAT_RGB;
    uint8_t *rgb = malloc(PNG_IMAGE_SIZE(image));
    ck_assert(png_image_finish_read(&image, NULL, rgb, 0, NULL));
    gf_palette palette;
    gf_palette best;
    int fewest = INT32_MAX;
    for (unsigned i = 0; gf_c64_builtin_palette(i, &palette); i++) {
        compare_pixels(r, rgb, &palette);
        if (r->wrong_pixels + r->wrong_doubtful_pixels < fewest) {
            fewest = r->wrong_pixels + r->wrong_doubtful_pixels;
            best = palette;
        }
    }
    compare_pixels(r, rgb, &best);
    free(rgb);
}

void replay_run(replay *r) {
    approach(r, end_of_picture(r->scene->region), 0);
    gf_c64.catch_up(r->model->system);
    ck_assert_msg(r->pc + ENDING_BYTES < r->room_end, "the program does not fit");

    char folder[] = "/tmp/goldframe-replay-XXXXXX";
    char path[128];
    ck_assert(mkdtemp(folder) != NULL);
    snprintf(path, sizeof path, "%s/scene.s", folder);
    write_source(r, path);
    /* 1 is VICE's own status for running out of cycles. */
    const int status = run_in_vice(r, folder);
    ck_assert_msg(status == ALL_READS_RIGHT || (status >= 2 && status < 2 + r->read_count),
                  "the program in %s ended with %d", folder, status);
    r->wrong_read = status == ALL_READS_RIGHT ? -1 : status - 2;
    snprintf(path, sizeof path, "%s/shot.png", folder);
    compare_picture(r, path);
    snprintf(path, sizeof path, "rm -r %s", folder);
    ck_assert_int_eq(system(path), 0);
}
