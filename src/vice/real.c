#include "vice/real.h"

#include "base/error.h"
#include "base/limits.h"
#include "c64/colours.h"
#include "vice/stock_start.h"

#include <goldframe/c64.h>

#include <stdio.h>
#include <string.h>

enum { TIMER_A = GF_C64_CIA_1 + 4 };
enum { IRQ_VECTOR = 0xFFFE, BASIC_VARIABLES = 0x2D, LOAD_END = 0xAE, TEXT_COLOUR = 0x0286 };

static bool run_to(gf_monitor *monitor, uint16_t address, const char *what, gf_error *error) {
    char place[64];
    snprintf(place, sizeof place, "%s at $%04X", what, address);
    const gf_goal goal = gf_monitor_goal(monitor, place);
    gf_checkpoint checkpoint = 0;
    const bool sound =
        gf_monitor_watch(monitor, GF_ON_EXECUTE, address, address, &checkpoint, error) &&
        gf_monitor_run(monitor, &goal, error);
    gf_monitor_delete(monitor, checkpoint);
    return sound;
}

/* VICE has been running for as long as we took to connect, so a reset makes every run the same. Any
 * KERNAL lets interrupts in as the last step before BASIC, which is then soon ready. */
static bool await_basic(gf_monitor *monitor, gf_error *error) {
    enum { INTERRUPTS = 30, FRAMES_TO_BOOT = 200 };
    gf_goal goal = gf_monitor_goal(monitor, "BASIC's prompt");
    goal.last_frame += FRAMES_TO_BOOT;
    uint8_t vector[2] = {0};
    gf_checkpoint handler = 0;
    bool sound = gf_monitor_read(monitor, GF_BANK_ROM, IRQ_VECTOR, vector, sizeof vector, error);
    const uint16_t address = (uint16_t)(vector[0] | vector[1] << 8);
    sound = sound && gf_monitor_watch(monitor, GF_ON_EXECUTE, address, address, &handler, error) &&
            gf_monitor_reset(monitor, &goal, error);
    for (int i = 1; sound && i < INTERRUPTS; i++) {
        /* Of the colours set at one stop, VICE draws with only the last. */
        const int colour = i - (INTERRUPTS - (int)sizeof gf_c64_power_on_colours);
        sound = (colour < 0 ||
                 gf_monitor_write(monitor, GF_BANK_IO, (uint16_t)(GF_C64_BORDER + (unsigned)colour),
                                  &gf_c64_power_on_colours[colour], 1, error)) &&
                gf_monitor_run(monitor, &goal, error);
    }
    gf_monitor_delete(monitor, handler);
    return sound;
}

/* Leaves memory as LOAD would, and types the command that starts the program. */
static bool load(gf_monitor *monitor, const gf_real_desc *desc, gf_error *error) {
    const gf_program *program = &desc->program;
    const size_t end = program->load_address + program->size;
    const uint8_t ends[] = {GF_WORD(end)};
    char command[24] = "RUN\r";
    if (desc->starts_by_sys) {
        snprintf(command, sizeof command, "SYS%d\r", program->entry);
    }
    return gf_monitor_write(monitor, GF_BANK_RAM, program->load_address, program->bytes,
                            program->size, error) &&
           gf_monitor_write(monitor, GF_BANK_RAM, LOAD_END, ends, sizeof ends, error) &&
           (program->load_address > GF_BASIC_START ||
            gf_monitor_write(monitor, GF_BANK_RAM, BASIC_VARIABLES, ends, sizeof ends, error)) &&
           gf_monitor_type(monitor, command, error);
}

/* Other ROMs leave other colours than Commodore's, which a model and a program may count on. */
static bool set_stock_colours(gf_monitor *monitor, gf_error *error) {
    uint8_t text[GF_C64_CELLS];
    memset(text, GF_LIGHT_BLUE, sizeof text);
    return gf_monitor_write(monitor, GF_BANK_IO, GF_C64_BORDER, gf_c64_power_on_colours,
                            sizeof gf_c64_power_on_colours, error) &&
           gf_monitor_write(monitor, GF_BANK_IO, GF_C64_COLOUR_RAM, text, sizeof text, error) &&
           gf_monitor_write(monitor, GF_BANK_RAM, TEXT_COLOUR, text, 1, error);
}

static bool watch_ticks(gf_real *real, gf_error *error) {
    gf_monitor *monitor = &real->driver.monitor;
    const uint16_t tick = (uint16_t)real->desc.program.tick;
    const int32_t idle = real->desc.program.idle;
    if (real->desc.program.tick == GF_NO_ADDRESS) {
        return gf_spins_open(&real->spins, &real->driver, error);
    }
    if (!gf_monitor_watch(monitor, GF_ON_EXECUTE, tick, tick, &real->at_tick, error)) {
        return false;
    }
    if (!real->desc.timed) {
        return true;
    }
    return idle == GF_NO_ADDRESS ? gf_monitor_watch(monitor, GF_ON_LOAD, GF_C64_CONTROL_Y,
                                                    GF_C64_RASTER, &real->at_idle, error)
                                 : gf_monitor_watch(monitor, GF_ON_EXECUTE, (uint16_t)idle,
                                                    (uint16_t)idle, &real->at_idle, error);
}

bool gf_real_open(gf_real *real, const gf_real_desc *desc, gf_setup *start_like, gf_error *error) {
    const gf_program *program = &desc->program;
    gf_monitor *monitor = &real->driver.monitor;
    *real = (gf_real){.desc = *desc};
    if (!gf_monitor_open(monitor, &desc->vice, error)) {
        return false;
    }
    return (await_basic(monitor, error) && load(monitor, desc, error) &&
            run_to(monitor, (uint16_t)program->entry, "its start", error) &&
            set_stock_colours(monitor, error) &&
            (start_like == NULL || gf_start_as_model(monitor, start_like, error)) &&
            (program->boot == GF_NO_ADDRESS ||
             run_to(monitor, (uint16_t)program->boot, "its boot", error)) &&
            gf_driver_open(&real->driver, error) && watch_ticks(real, error) &&
            gf_stopwatch_open(&real->stopwatch, monitor, error)) ||
           gf_error_prefix(error, "%s", desc->name);
}

void gf_real_close(gf_real *real) {
    gf_monitor_close(&real->driver.monitor);
    gf_buffer_free(&real->stopwatch.times);
}

/* Reads of the raster line that follow each other closely. */
typedef struct polling {
    uint64_t first, last; /* when they ended; 0 before any */
    uint16_t places[2];   /* of the last two */
} polling;

/* The longest gap in a polling loop, with and without a bad line's and sprites' stalls. */
enum { POLL_GAP = 24, STALLED_POLL_GAP = 90 };

/* True once a read is repeated, which makes them a wait and not a sample. */
static bool note_poll(polling *polls, uint64_t now, uint16_t place) {
    const bool seen = place == polls->places[0] || place == polls->places[1];
    if (polls->last == 0 || now - polls->last > (seen ? STALLED_POLL_GAP : POLL_GAP)) {
        *polls = (polling){now, now, {place, place}};
        return false;
    }
    *polls = (polling){polls->first, now, {place, polls->places[0]}};
    return seen;
}

static bool never_idled(const gf_real *real, gf_error *error) {
    if (real->desc.program.idle != GF_NO_ADDRESS) {
        return gf_error_set(error, "tick %u did not pass $%04X, where its wait should begin",
                            real->next_tick, real->desc.program.idle);
    }
    return gf_error_set(error,
                        "tick %u did not end by polling $D011 or $D012; name the address at which "
                        "its wait begins with --idle",
                        real->next_tick);
}

/* Runs until the tick's work ends, which may be found only at the start of the next. */
static bool time_work(gf_real *real, const gf_goal *goal, gf_error *error) {
    gf_monitor *monitor = &real->driver.monitor;
    const bool by_address = real->desc.program.idle != GF_NO_ADDRESS;
    polling polls = {0};
    uint64_t now;
    gf_monitor_enable(monitor, real->at_idle, true);
    do {
        if (!gf_driver_run(&real->driver, goal, error)) {
            return false;
        }
        now = gf_monitor_now(monitor);
    } while (monitor->hit == real->at_idle && !by_address && !note_poll(&polls, now, monitor->pc));
    if (monitor->hit == real->at_tick && now - polls.last > STALLED_POLL_GAP) {
        /* A boot may run straight into the first tick. */
        real->timing.wall_cycles = now - real->timing.start;
        return real->next_tick == 0 || never_idled(real, error);
    }
    real->timing.wall_cycles =
        (by_address ? now : polls.first - GF_READ_CYCLES) - real->timing.start;
    gf_monitor_enable(monitor, real->at_idle, false);
    return true;
}

/* A tick that is long in the model has that much longer. */
static gf_goal goal_of_tick(const gf_real *real, const gf_tick_plan *plan, const char *what) {
    enum { SLOWEST = 8 };
    gf_goal goal = gf_monitor_goal(&real->driver.monitor, what);
    goal.last_frame +=
        (SLOWEST * plan->work + plan->wait) / gf_region_frame_cycles(real->desc.vice.region);
    return goal;
}

static bool run_to_mark(gf_real *real, const gf_tick_plan *plan, gf_error *error) {
    gf_monitor *monitor = &real->driver.monitor;
    char what[64];
    snprintf(what, sizeof what, "the start of tick %u at $%04X", real->next_tick + 1,
             real->desc.program.tick);
    const gf_goal goal = goal_of_tick(real, plan, what);
    if ((real->desc.timed && !time_work(real, &goal, error)) ||
        ((!real->desc.timed || monitor->hit != real->at_tick) &&
         !gf_driver_run(&real->driver, &goal, error))) {
        return false;
    }
    return gf_driver_look(&real->driver, error);
}

static bool run_through_wait(gf_real *real, const gf_tick_plan *plan, gf_error *error) {
    char what[64];
    snprintf(what, sizeof what, "the end of the wait of tick %u", real->next_tick);
    const gf_goal goal = goal_of_tick(real, plan, what);
    const size_t known = real->spins.count;
    const bool sound = gf_spins_run_tick(&real->spins, plan, &goal, error);
    /* A wait that does not poll the raster is first found some time after it began. */
    real->timing.work_is_unknown =
        gf_tick_is_frame(plan) || real->spins.is_astray ||
        (real->spins.count > known && !real->spins.known[known].polls_raster);
    real->timing.wall_cycles =
        GF_MAX(real->spins.work_ended, real->timing.start) - real->timing.start;
    return sound;
}

static bool read_timer(gf_real *real, gf_error *error) {
    uint8_t bytes[2] = {0};
    real->timing.has_timer =
        gf_monitor_read(&real->driver.monitor, GF_BANK_IO, TIMER_A, bytes, sizeof bytes, error);
    real->timing.timer = (uint16_t)(bytes[0] | bytes[1] << 8);
    return real->timing.has_timer;
}

bool gf_real_step(gf_real *real, const gf_tick_plan *plan, gf_error *error) {
    gf_driver *driver = &real->driver;
    real->timing = (gf_real_timing){.start = driver->seen.time};
    if ((real->desc.timed && !read_timer(real, error)) ||
        !gf_driver_begin_tick(driver, plan->controls, error) ||
        !(real->desc.program.tick == GF_NO_ADDRESS ? run_through_wait(real, plan, error)
                                                   : run_to_mark(real, plan, error))) {
        return gf_error_prefix(error, "%s", real->desc.name);
    }
    real->timing.period = driver->seen.time - real->timing.start;
    real->next_tick++;
    return true;
}

bool gf_real_begin_free_tick(gf_real *real, const gf_tick_plan *plan, gf_error *error) {
    real->timing = (gf_real_timing){.start = real->driver.seen.time};
    real->next_tick++;
    return gf_driver_begin_tick(&real->driver, plan->controls, error) ||
           gf_error_prefix(error, "%s", real->desc.name);
}

bool gf_real_run_frame(gf_real *real, const gf_tick_plan *plan, gf_error *error) {
    const gf_tick_plan frame = {.end = GF_ENDS_AT_WORK,
                                .end_cycle = plan->end_cycle,
                                .is_interruptible = plan->is_interruptible};
    const gf_goal goal = gf_monitor_goal(&real->driver.monitor, "the end of a frame");
    const bool sound = gf_spins_run_tick(&real->spins, &frame, &goal, error);
    real->timing.period = real->timing.wall_cycles = real->driver.seen.time - real->timing.start;
    return sound || gf_error_prefix(error, "%s", real->desc.name);
}
