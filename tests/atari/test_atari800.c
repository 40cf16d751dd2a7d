/* Our pictures against atari800's, which shows the same memory through the program in show.s. */
#include "models/structris/game.h"
#include "platform/files.h"
#include "run/still.h"
#include "support/rig.h"
#include "support/support.h"

#include "models/structris/player.h"

#include <png.h>
#include <stdlib.h>
#include <unistd.h>

enum { PROGRAM = 0x2000, RUN_ADDRESS = 0x02E0, FIRST_BYTE = 0x6000, END_BYTE = 0xB000 };
enum { LONGEST_DELAY = 16 /* seconds */ };

typedef struct setting {
    uint16_t address;
    uint8_t value;
} setting;

/* Each list ends with address 0. */
typedef struct scene {
    setting start[20], upper[5], lower[5];
} scene;

static void save(const char *path, gf_buffer *contents) {
    gf_error error;
    ck_assert(gf_file_write(path, contents, &error));
    gf_buffer_free(contents);
}

static void add_macro(gf_buffer *source, const char *name, const setting *settings) {
    gf_buffer_printf(source, ".macro %s\n", name);
    for (; settings->address != 0; settings++) {
        gf_buffer_printf(source, "put %u, %u\n", settings->address, settings->value);
    }
    gf_buffer_puts(source, ".endmacro\n");
}

static void add_segment(gf_buffer *xex, unsigned address, const uint8_t *bytes, size_t size) {
    const size_t last = address + size - 1;
    gf_buffer_append(xex, (uint8_t[]){0xFF, 0xFF, address, address >> 8, last, last >> 8}, 6);
    gf_buffer_append(xex, bytes, size);
}

static void build_program(gf_system *machine, const scene *shown) {
    gf_buffer source = {0};
    add_macro(&source, "start", shown->start);
    add_macro(&source, "upper", shown->upper);
    add_macro(&source, "lower", shown->lower);
    save("scene.inc", &source);
    ck_assert_int_eq(system("ca65 -I . -o show.o '" SOURCE_DIR "/tests/atari/show.s' && "
                            "ld65 -t none -S 0x2000 -o show.bin show.o"),
                     0);
    uint8_t memory[END_BYTE - FIRST_BYTE];
    for (size_t i = 0; i < sizeof memory; i++) {
        memory[i] = gf_load(machine, FIRST_BYTE + i);
    }
    gf_buffer code = read_file("show.bin");
    gf_buffer xex = {0};
    add_segment(&xex, FIRST_BYTE, memory, sizeof memory);
    add_segment(&xex, PROGRAM, code.bytes, code.size);
    add_segment(&xex, RUN_ADDRESS, (uint8_t[]){PROGRAM & 0xFF, PROGRAM >> 8}, 2);
    save("scene.xex", &xex);
    gf_buffer_free(&code);
}

/* The screenshot's indices are colour bytes. Says what is wrong in `verdict`, or nothing. */
static bool matches_screenshot(const gf_raster *raster, const gf_view *view, gf_error *verdict) {
    static uint8_t pixels[336 * 240];
    uint8_t colours[256 * 3];
    png_image image = {.version = PNG_IMAGE_VERSION};
    const bool opened = png_image_begin_read_from_file(&image, "shot.png") &&
                        (int)image.width == view->width && (int)image.height == view->height;
    image.format = PNG_FORMAT_RGB_COLORMAP;
    if (!opened || !png_image_finish_read(&image, NULL, pixels, 0, colours)) {
        png_image_free(&image);
        return gf_error_set(verdict, "no screenshot of the right size: %s", image.message);
    }
    for (int y = 0; y < view->height; y++) {
        for (int x = 0; x < view->width; x++) {
            const uint8_t ours = raster->pixels[view->top + y][view->left + x];
            if (ours != pixels[y * view->width + x]) {
                return gf_error_set(verdict, "at %d,%d we have $%02X and atari800 has $%02X", x, y,
                                    ours, pixels[y * view->width + x]);
            }
        }
    }
    return true;
}

/* A busy host may still be booting the Atari, so a difference gets more time. */
static void compare(gf_system *machine, const scene *shown, gf_raster *raster) {
    const gf_region *region = machine->config->region;
    ck_assert_msg(machine->doubt.what == NULL, "%s", machine->doubt.what);
    build_program(machine, shown);
    gf_error verdict = {""};
    bool same = false;
    for (int delay = 1; !same && delay <= LONGEST_DELAY; delay *= 4) {
        char command[GF_MAX_PATH];
        snprintf(command, sizeof command, "xvfb-run -a bash '%s/tests/atari/screenshot.sh' %s %d",
                 SOURCE_DIR, region->name, delay);
        same = system(command) == 0 && matches_screenshot(raster, region->views, &verdict);
    }
    ck_assert_msg(same, "%s: %s", region->name, verdict.message);
    raster->pixels[100][200] ^= 2;
    ck_assert(!matches_screenshot(raster, region->views, &verdict));
}

/* The registers are the port's, written out again here. */
static void compare_structris(const char *region, const char *level) {
    static const scene port = {
        .start = {{0xD012, 0x00},
                  {0xD013, 0x54},
                  {0xD014, 0x84},
                  {0xD015, 0x64},
                  {0xD016, 0x5C},
                  {0xD019, 0xC6},
                  {0xD401, 0x02},
                  {0xD402, 0x80},
                  {0xD403, 0x8D},
                  {0xD409, STRUCTRIS_FONT >> 8},
                  {0xD400, 0x21},
                  {0xD40E, 0x80}},
        .upper = {{0xD01B, 0x84}, {0xD017, 0x36}, {0xD018, 0x2C}, {0xD01A, 0x08}},
        .lower = {{0xD01B, 0x00}, {0xD017, 0x0F}, {0xD018, 0x00}, {0xD01A, 0x00}},
    };
    gf_run *run = start_run(
        &(gf_run_desc){&structris_model, region, .options = (const char *[]){level, NULL}});
    while (gf_run_tick(run) < 200) {
        ck_assert(gf_run_press(run, careful_move(run)));
    }
    gf_raster *raster = calloc(1, sizeof *raster);
    gf_system_attach(run->system, &(gf_probe){.raster = raster});
    ck_assert(gf_run_step(run));
    compare(run->system, &port, raster);
    free(raster);
    gf_run_free(run);
}

START_TEST(structris_looks_the_same) {
    compare_structris("pal", "level=1");
    compare_structris("ntsc", "level=4");
}
END_TEST

static void add_to_list(gf_system *machine, uint16_t *next, uint8_t byte) {
    gf_store(machine, *next, byte);
    *next = (*next & 0xFC00) | ((*next + 1) & 0x03FF);
}

static void add_with_address(gf_system *machine, uint16_t *next, uint8_t byte, uint16_t address) {
    add_to_list(machine, next, byte);
    add_to_list(machine, next, address & 0xFF);
    add_to_list(machine, next, address >> 8);
}

/* The list runs over the end of its 1K and jumps, and data runs over the end of a 4K. */
static void write_random_list(gf_system *machine, uint16_t start, uint64_t *seed) {
    uint16_t next = start;
    add_with_address(machine, &next, GF_ANTIC_MODE_2 | GF_ANTIC_LMS, 0x7FF0);
    for (int row = 0; row < 48; row++) {
        const uint8_t mode = random_below(seed, 3) == 0 ? GF_ANTIC_MODE_2 : GF_ANTIC_MODE_F;
        if (row == 30) {
            add_with_address(machine, &next, GF_ANTIC_JUMP, 0x6800);
            next = 0x6800;
        } else if (row % 8 == 7) {
            add_to_list(machine, &next, GF_ANTIC_BLANK(1 + random_below(seed, 8)));
        } else if (row % 8 == 3) {
            const uint16_t address = 0x9000 - random_below(seed, 100);
            add_with_address(machine, &next, mode | GF_ANTIC_LMS, address);
        } else {
            add_to_list(machine, &next, mode);
        }
    }
    add_with_address(machine, &next, GF_ANTIC_JUMP_AND_WAIT, start);
}

static void compare_random(const char *region, uint8_t width, uint8_t prior, uint8_t chactl) {
    uint64_t seed = width * 1000U + prior;
    rig *bare = rig_new(&gf_atari, region);
    for (unsigned address = 0x7000; address < END_BYTE; address++) {
        gf_store(bare->system, address, random_below(&seed, 256));
    }
    write_random_list(bare->system, 0x63F0, &seed);
    scene shown = {.start = {{GF_ATARI_DLISTL, 0xF0},
                             {GF_ATARI_DLISTH, 0x63},
                             {GF_ATARI_CHBASE, 0xA4},
                             {GF_ATARI_CHACTL, chactl},
                             {GF_ATARI_PRIOR, prior},
                             {GF_ATARI_DMACTL, GF_ATARI_LIST_ON | width}}};
    for (int i = 0; i < 9; i++) {
        shown.start[6 + i] = (setting){GF_ATARI_COLPM0 + i, random_below(&seed, 256)};
    }
    for (const setting *next = shown.start; next->address != 0; next++) {
        gf_store(bare->system, next->address, next->value);
    }
    rig_sweep(bare);
    compare(bare->system, &shown, &bare->raster);
    rig_free(bare);
}

START_TEST(random_lists_look_the_same_at_each_width) {
    compare_random("pal", GF_ATARI_NARROW, 0, 1);
    compare_random("pal", GF_ATARI_NORMAL, 0, 2);
    compare_random("ntsc", GF_ATARI_WIDE, 0, 7);
}
END_TEST

START_TEST(random_lists_look_the_same_in_mode_10) {
    compare_random("ntsc", GF_ATARI_NARROW, GF_ATARI_MODE_10, 2);
    compare_random("pal", GF_ATARI_NORMAL, GF_ATARI_MODE_10, 4);
    compare_random("pal", GF_ATARI_WIDE, GF_ATARI_MODE_10, 3);
}
END_TEST

int main(void) {
    static const char *const tools[] = {"atari800", "ca65", "ld65", "xvfb-run", "xdotool"};
    for (size_t i = 0; i < GF_COUNT(tools); i++) {
        needs(tools[i]);
    }
    gf_error error;
    if (!gf_folder_make(BUILD_DIR "/tests/atari800", &error) ||
        chdir(BUILD_DIR "/tests/atari800") != 0) {
        return EXIT_FAILURE;
    }
    return RUN_TESTS(structris_looks_the_same, random_lists_look_the_same_at_each_width,
                     random_lists_look_the_same_in_mode_10);
}
