/* The rule is SimCoupe's. It has not been checked against that emulator or a machine. */
#include "sam/contention.h"

#include "machine/clock.h"

/* The ASIC lets the CPU in on one T-state of 4, or of 8 while it fetches the picture. */
enum { BORDER_SLOTS = 3, PICTURE_SLOTS = 7 };
enum { RAM_ACCESS_AT = 2, PORT_ACCESS_AT = 3 }; /* T-states into a machine cycle */
enum { FETCH_LEAD = 4, INTERRUPT_LENGTH = 128 };

/* `time` counts from a frame interrupt. */
static unsigned slot_wait(uint32_t time, unsigned slots) {
    return slots - ((time + 2) & slots);
}

static unsigned ram_wait(const gf_sam_system *sam, uint32_t time) {
    const bool fetching = gf_sam_is_picture_line(time / GF_SAM_LINE_CYCLES % GF_SAM_LINES) &&
                          (time + FETCH_LEAD) % GF_SAM_LINE_CYCLES >= GF_SAM_LEFT &&
                          !(sam->border & GF_SAM_SCREEN_OFF);
    return slot_wait(time, fetching ? PICTURE_SLOTS : BORDER_SLOTS);
}

/* Charges `cycles` of work, and the waits of the machine cycles that begin within them. */
static void execute(gf_sam_system *sam, int activity, uint32_t cycles, const char *list) {
    const uint32_t start = (uint32_t)(sam->system.now % GF_SAM_FRAME_CYCLES);
    uint32_t worked = 0;
    uint32_t waits = 0;
    for (const char *next = list; *next != '\0' && worked < cycles; next += *next == ',') {
        const unsigned length = (unsigned)(*next++ - '0');
        if (*next == 'p') {
            waits += slot_wait(start + worked + waits + PORT_ACCESS_AT, PICTURE_SLOTS);
            next++;
        } else if (*next == 'i') {
            next++;
        } else {
            waits += ram_wait(sam, start + worked + waits + RAM_ACCESS_AT);
        }
        if (length < 1 || length > 9 || (*next != ',' && *next != '\0')) {
            gf_fail(&sam->system, "'%s' is not a list of machine cycles such as 4,3,4p", list);
            return;
        }
        worked += length;
    }
    gf_system_stall(&sam->system, waits);
    gf_system_work(&sam->system, activity, cycles);
}

void gf_sam_spend(gf_system *system, unsigned cost, const char *machine_cycles) {
    if (cost >= system->config->cost_count) {
        gf_spend(system, cost); /* which refuses it */
    } else if (gf_system_is(system, &gf_sam)) {
        system->spent[cost]++;
        execute((gf_sam_system *)system, (int)cost, system->config->costs[cost], machine_cycles);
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
