/* Seeded random programs for the CIAs, the SID's outputs and the open bus: every value that they
 * read must be VICE's. GOLDFRAME_SEEDS=N runs more of them. */
#include "c64/twin.h"

#include <goldframe/c64.h>
#include <stdlib.h>

static unsigned below(twin *t, unsigned limit) {
    return random_below(&t->seed, limit);
}

static void pause_briefly(twin *t) {
    const unsigned cycles = below(t, 8);
    twin_delay(t, cycles == 1 ? 0 : cycles);
}

static void write_control(twin *t, uint16_t cia, unsigned timer, uint8_t control) {
    enum { COUNTING_A = 0x41 };
    /* VICE sometimes keeps an underflow of A that comes as B stops, and counts it at the next
     * start. */
    if (timer == 1 && (t->control_b & COUNTING_A) == COUNTING_A) {
        twin_store(t, cia + 14, 0);
    }
    t->control_b = timer == 1 ? control : t->control_b;
    twin_store(t, cia + 14 + timer, control);
}

/* VICE keeps the toggle right only from a start that follows a stop and a read; otherwise it sets
 * it before it has counted the underflows that are behind it. */
static void set_control(twin *t, uint16_t cia, unsigned timer, uint8_t control) {
    enum { TOGGLE = 4, START = 1 };
    if (control & TOGGLE) {
        write_control(t, cia, timer, 0);
        twin_read(t, cia + 4 + 2 * timer);
        control |= START;
    }
    write_control(t, cia, timer, control);
}

/* Periods are short, so that accesses often fall on and around an underflow. */
static void use_timers(twin *t, uint16_t cia) {
    /* If an IRQ comes again within two cycles of its acknowledgement, VICE delays the first. */
    const bool spaced = t->handler != NULL && cia == GF_C64_CIA_1;
    const unsigned timer = below(t, 2);
    switch (below(t, 12)) {
    case 0:
        twin_store(t, cia + 4 + 2 * timer, (spaced ? 4 : 0) + below(t, below(t, 2) ? 8 : 60));
        break;
    case 1:
        twin_store(t, cia + 5 + 2 * timer, below(t, 12) == 0);
        break;
    case 2:
    case 3: {
        const unsigned input = below(t, 3) > 0 ? 0 : timer ? below(t, 4) : below(t, 4) == 0;
        set_control(t, cia, timer, (below(t, 32) | below(t, 2)) | input << 5);
        break;
    }
    case 4:
        if (spaced) {
            twin_store(t, cia + 13, 2 - timer);
        }
        twin_store(t, cia + 13, (below(t, 3) > 0) << 7 | (spaced ? 1 + timer : below(t, 4)));
        twin_delay(t, spaced ? 4 : 0);
        break;
    case 5:
    case 6:
        /* Otherwise a second NMI can come while the CPU enters the first, which is not exact. */
        if (cia == GF_C64_CIA_2) {
            twin_store(t, cia + 13, 0x7F);
        }
        twin_read(t, cia + 13);
        break;
    case 7:
        twin_read(t, below(t, 2) ? cia + 1U : cia + 14 + timer);
        break;
    default:
        twin_read(t, cia + 4 + 2 * timer + (below(t, 6) == 0));
    }
    pause_briefly(t);
}

static void run_timers(twin *t, uint16_t cia) {
    for (int i = 0; i < 2100; i++) {
        use_timers(t, cia);
    }
    twin_store(t, cia + 13, 0x7F);
    twin_delay(t, 10);
}

static void polled_timers(twin *t) {
    twin_mask_interrupts(t);
    twin_store(t, GF_C64_CONTROL_Y, 0x1B);
    run_timers(t, GF_C64_CIA_1);
}

static void serve(twin *t, uint16_t cia) {
    twin_read_in_handler(t, (cia ^ 0x100) + 4, 0);
    twin_store(t, cia + 13, 0x7F);
    twin_read_in_handler(t, cia + 13, 1);
}

static void serve_irq(twin *t) {
    serve(t, GF_C64_CIA_1);
}

static void serve_nmi(twin *t) {
    serve(t, GF_C64_CIA_2);
}

/* The other CIA is the stopwatch. */
static void interrupting_timers(twin *t) {
    const uint16_t cia = t->handler == serve_irq ? GF_C64_CIA_1 : GF_C64_CIA_2;
    twin_store(t, (cia ^ 0x100) + 14, 0x11);
    run_timers(t, cia);
}

static void long_timers(twin *t) {
    for (int i = 0; i < 150; i++) {
        const unsigned timer = below(t, 2);
        twin_store(t, 0xDC04 + 2 * timer, below(t, 256));
        twin_store(t, 0xDC05 + 2 * timer, below(t, 256) >> below(t, 9));
        const unsigned mode = below(t, 32);
        const unsigned chained = timer & below(t, 2);
        set_control(t, GF_C64_CIA_1, timer, (mode & below(t, 32)) | 1 | chained << 6);
        twin_long_delay(t, below(t, 20000));
        for (unsigned index = 1; index < 16; index++) {
            twin_read(t, GF_C64_CIA_1 + index);
        }
    }
}

static void ports(twin *t) {
    static const uint16_t registers[] = {0xDC00, 0xDC01, 0xDC02, 0xDC03,
                                         0xDD00, 0xDD01, 0xDD02, 0xDD03};
    for (int i = 0; i < 400; i++) {
        twin_store(t, registers[below(t, 8)], below(t, 256));
        twin_read(t, registers[below(t, 8)] + 16 * below(t, 16));
        /* The banking lines stay as they are, whether driven or pulled high. */
        if (below(t, 2)) {
            twin_store(t, GF_C64_PORT, (below(t, 256) & 0xF8) | 5);
        } else {
            twin_store(t, GF_C64_PORT_DIRECTION, below(t, 256) | 2);
        }
        twin_read(t, below(t, 4) > 0);
    }
}

static void read_clock(twin *t) {
    for (int index = 11; index >= 8; index--) {
        twin_read(t, GF_C64_CIA_1 + index);
    }
    twin_read(t, 0xDC0D);
}

/* VICE's mains has a phase of its own, so each reading is in the middle of a tenth. */
static void time_of_day(twin *t) {
    static const uint8_t hours[] = {0x01, 0x09, 0x11, 0x12, 0x91, 0x92, 0x1F, 0x0F, 0x19, 0x00};
    const bool pal = t->region[0] == 'p';
    twin_store(t, 0xDC0E, pal ? 0x80 : 0);
    for (unsigned i = 0; i < 2 * sizeof hours; i++) {
        const bool carries = i < sizeof hours;
        const uint8_t time[] = {carries ? 9 : below(t, 256), carries ? 0x59 : below(t, 256),
                                carries ? 0x59 : below(t, 256), hours[i % sizeof hours]};
        twin_store(t, 0xDC0F, 0x80);
        for (int index = 3; index >= 0; index--) {
            twin_store(t, 0xDC08 + index, index == 3 ? 0x10 : 0);
        }
        twin_store(t, 0xDC0F, 0);
        for (int index = 3; index >= 0; index--) {
            twin_store(t, 0xDC08 + index, time[index]);
        }
        read_clock(t);
        twin_read(t, 0xDC0B - i % 2); /* the hours hold what is read next */
        twin_long_delay(t, 140000);
        read_clock(t);
        read_clock(t);
    }
}

static void beam_and_open_bus(twin *t) {
    twin_store(t, GF_C64_CONTROL_Y, 0x1B);
    twin_store(t, GF_C64_COLOUR_RAM, 5);
    for (int i = 0; i < 3000; i++) {
        static const uint16_t addresses[] = {0xD011, 0xD012, 0xD800, 0xDE00};
        twin_read(t, addresses[below(t, 4)]);
        pause_briefly(t);
    }
}

/* Each frame's last and first lines, at another phase. */
static void end_of_frame(twin *t) {
    const gf_region *region = gf_region_find(&gf_c64, t->region, NULL);
    for (int frame = 0; frame < 9; frame++) {
        twin_long_delay(t, frame == 0 ? 0 : gf_region_frame_cycles(region) - 4500);
        for (int i = 0; i < 400; i++) {
            twin_read(t, GF_C64_RASTER);
        }
    }
}

static void voice_3(twin *t) {
    twin_read(t, 0xD419);
    twin_read(t, 0xD41C);
    for (int i = 0; i < 200; i++) {
        const unsigned wave = 0x10 << below(t, 3);
        for (unsigned index = 0x0E; index <= 0x11; index++) {
            twin_store(t, GF_C64_SID + index, below(t, 256));
        }
        if (i == 0 || below(t, 4) == 0) {
            twin_store(t, 0xD412, wave | 8);
            twin_read(t, 0xD41B);
        }
        twin_store(t, 0xD412, wave);
        twin_read(t, 0xD400);
        for (int read = 0; read < 8; read++) {
            twin_read(t, 0xD41B);
            pause_briefly(t);
        }
    }
    for (int i = 0; i < 4; i++) {
        twin_store(t, 0xD413, below(t, 256) & 0x11);
        twin_store(t, 0xD414, below(t, 256) & 0xF1);
        for (int gate = 1; gate >= 0; gate--) {
            twin_store(t, 0xD412, 0x20 | gate);
            twin_long_delay(t, 110000);
            twin_read(t, 0xD41C);
        }
    }
}

static void on_every_region(twin like) {
    const char *seeds = getenv("GOLDFRAME_SEEDS");
    for (long round = 0; round < (seeds != NULL ? strtol(seeds, NULL, 10) : 1); round++) {
        for (const gf_region *region = gf_c64.regions; region->name != NULL; region++) {
            twin t = like;
            t.region = region->name;
            t.seed = ++like.seed;
            twin_assert_same(&t);
            ck_assert_int_gt(t.interrupts, t.handler != NULL ? 20 : -1);
        }
    }
}

START_TEST(timers_polled_across_bad_lines) {
    on_every_region((twin){.program = polled_timers});
}

START_TEST(timers_raising_irqs) {
    on_every_region((twin){.program = interrupting_timers, .handler = serve_irq, .seed = 100});
}

START_TEST(timers_raising_nmis) {
    on_every_region((twin){.program = interrupting_timers, .handler = serve_nmi, .seed = 200});
}

START_TEST(timers_left_alone_for_long) {
    on_every_region((twin){.program = long_timers});
}

START_TEST(ports_and_their_directions) {
    twin_assert_same(&(twin){.region = "pal", .program = ports});
}

START_TEST(the_time_of_day) {
    twin_assert_same(&(twin){.region = "pal", .program = time_of_day});
    twin_assert_same(&(twin){.region = "ntsc", .program = time_of_day, .seed = 1});
}

START_TEST(the_raster_counter_and_the_open_bus) {
    on_every_region((twin){.program = beam_and_open_bus});
    twin_assert_same(&(twin){.region = "pal", .program = end_of_frame});
}

START_TEST(the_outputs_of_voice_3) {
    twin_assert_same(&(twin){.region = "pal", .program = voice_3, .with_sound = true});
    twin_assert_same(&(twin){.region = "ntsc", .program = voice_3, .with_sound = true});
}

START_TEST(one_cycle_off_is_noticed) {
    twin t = {.region = "pal", .program = polled_timers, .one_cycle_late = true};
    twin_run(&t);
    ck_assert_int_gt(t.differences, 0);
}

int main(void) {
    needs_twin_tools();
    return RUN_TESTS(timers_polled_across_bad_lines, timers_raising_irqs, timers_raising_nmis,
                     timers_left_alone_for_long, ports_and_their_directions, the_time_of_day,
                     the_raster_counter_and_the_open_bus, the_outputs_of_voice_3,
                     one_cycle_off_is_noticed);
}
