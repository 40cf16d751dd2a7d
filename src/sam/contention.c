/* The rule is SimCoupe's. It has not been checked against that emulator or a machine. */
#include "sam/contention.h"

#include "base/hints.h"
#include "machine/clock.h"

/* The ASIC lets the CPU in on one T-state of 4, or of 8 while it fetches the picture. */
enum { BORDER_SLOTS = 3, PICTURE_SLOTS = 7, SLOT_PHASE = 2 };
enum { RAM_ACCESS_AT = 2, PORT_ACCESS_AT = 3 }; /* T-states into a machine cycle */
enum { FETCH_LEAD = 4, INTERRUPT_LENGTH = 128 };

/* A frame is a whole number of slots, so any time since power-on will do. */
static unsigned slot_wait(uint64_t time, unsigned slots) {
    return slots - (((unsigned)time + SLOT_PHASE) & slots);
}

/* Notes how RAM is shared on the part of a line that holds `time`. */
GF_OUT_OF_LINE static void find_stretch(gf_sam_system *sam, uint64_t time) {
    enum { FETCH_FROM = GF_SAM_LEFT - FETCH_LEAD, FETCH_UNTIL = GF_SAM_LINE_CYCLES - FETCH_LEAD };
    const unsigned line = (unsigned)(time / GF_SAM_LINE_CYCLES % GF_SAM_LINES);
    const unsigned cycle = (unsigned)(time % GF_SAM_LINE_CYCLES);
    const bool fetching = gf_sam_is_picture_line(line) && cycle >= FETCH_FROM &&
                          cycle < FETCH_UNTIL && !(sam->border & GF_SAM_SCREEN_OFF);
    const unsigned end = cycle < FETCH_FROM    ? FETCH_FROM
                         : cycle < FETCH_UNTIL ? FETCH_UNTIL
                                               : GF_SAM_LINE_CYCLES + FETCH_FROM;
    sam->stretch = (gf_sam_stretch){time, end - cycle, fetching ? PICTURE_SLOTS : BORDER_SLOTS};
}

static unsigned ram_wait(gf_sam_system *sam, uint64_t time) {
    if (time - sam->stretch.start >= sam->stretch.length) {
        find_stretch(sam, time);
    }
    return slot_wait(time, sam->stretch.slots);
}

/* Charges `cycles` of work, and the waits of the machine cycles that begin within them. */
GF_OUT_OF_LINE static void execute(gf_sam_system *sam, int activity, uint32_t cycles,
                                   const char *list) {
    gf_system *system = &sam->system;
    uint64_t time = system->now;
    uint32_t worked = 0;
    for (const char *next = list; *next != '\0' && worked < cycles; next += *next == ',') {
        const unsigned length = (unsigned)(*next++ - '0');
        if (*next == 'p') {
            time += slot_wait(time + PORT_ACCESS_AT, PICTURE_SLOTS);
            next++;
        } else if (*next == 'i') {
            next++;
        } else {
            time += ram_wait(sam, time + RAM_ACCESS_AT);
        }
        if (length < 1 || length > 9 || (*next != ',' && *next != '\0')) {
            gf_fail(system, "'%s' is not a list of machine cycles such as 4,3,4p", list);
            return;
        }
        worked += length;
        time += length;
    }
    const uint64_t waits = time - worked - system->now;
    if (system->now + waits + cycles <= system->free_until) {
        system->stalled += waits;
        system->now += waits + cycles;
    } else {
        gf_system_stall(system, waits);
        gf_system_work(system, activity, cycles);
    }
}

/* The usual case of `execute`: a list of RAM accesses as long as its cost, in free time and within
 * the stretch of the last one. False, with nothing done, for any other. */
static bool execute_freely(gf_sam_system *sam, uint32_t cycles, const char *list) {
    gf_system *system = &sam->system;
    const uint64_t slots = sam->stretch.slots;
    uint64_t phase = system->now + RAM_ACCESS_AT + SLOT_PHASE;
    uint32_t worked = 0;
    unsigned length = 0;
    do {
        length = (unsigned)(list[0] - '0');
        if (length < 1 || length > 9) {
            return false;
        }
        worked += length;
        phase = (phase | slots) + length;
        list += 2;
    } while (list[-1] == ',');
    const uint64_t end = phase - RAM_ACCESS_AT - SLOT_PHASE;
    if (list[-1] != '\0' || worked != cycles || end > system->free_until ||
        end - length + RAM_ACCESS_AT >= sam->stretch.start + sam->stretch.length) {
        return false;
    }
    system->stalled += end - system->now - cycles;
    system->now = end;
    return true;
}

void gf_sam_spend(gf_system *system, unsigned cost, const char *machine_cycles) {
    const gf_config *config = system->config;
    if (cost >= config->cost_count) {
        gf_spend(system, cost); /* which refuses it */
    } else if (config->machine != &gf_sam) {
        gf_system_is(system, &gf_sam); /* likewise */
    } else {
        gf_sam_system *sam = (gf_sam_system *)system;
        system->spent[cost]++;
        if (!execute_freely(sam, config->costs[cost], machine_cycles)) {
            execute(sam, (int)cost, config->costs[cost], machine_cycles);
        }
    }
}

gf_slice gf_sam_next_slice(gf_system *system) {
    const uint64_t into_frame = system->now % GF_SAM_FRAME_CYCLES;
    const uint64_t frame_start = system->now - into_frame;
    return (gf_slice){.until = frame_start + GF_SAM_FRAME_CYCLES,
                      .interrupt = into_frame < INTERRUPT_LENGTH &&
                                   frame_start >= ((gf_sam_system *)system)->next_interrupt};
}

/* In interrupt mode 1: the acknowledgement, then the return address is pushed. */
void gf_sam_take_interrupt(gf_system *system) {
    gf_sam_system *sam = (gf_sam_system *)system;
    sam->next_interrupt = system->now + 1;
    execute(sam, GF_ACTIVITY_UNNAMED, 13, "7i,3,3");
    system->handler(system, system->state);
}
