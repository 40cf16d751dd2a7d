#include "vice/monitor.h"

#include "base/limits.h"
#include "platform/loopback.h"

#include <stdio.h>
#include <string.h>

/* The monitor gives the beam's place but no cycle count. So two beacons, checkpoints that report
 * without stopping, fire in every frame, and a frame is counted whenever the line goes backwards.
 * Their stretch of these lines is longer than any instruction, and is never stalled. */
static const uint16_t beacon_lines[2] = {8, 24};
enum { BEACON_FIRST_CYCLE = 20, BEACON_CYCLES = 16 };

enum { MAIN_MEMORY = 0, HARD_RESET = 1, PORT_2 = 1 };

static bool set_checkpoint(gf_monitor *monitor, gf_access access, uint16_t first, uint16_t last,
                           bool stops, gf_checkpoint *checkpoint, gf_error *error) {
    const uint8_t body[] = {GF_WORD(first), GF_WORD(last), stops, true, (uint8_t)access, false};
    gf_packet reply;
    if (!gf_link_ask(&monitor->link, GF_VICE_CHECKPOINT_SET, body, sizeof body, &reply, error)) {
        return false;
    }
    *checkpoint = gf_packet_number(&reply, 0, 4);
    return true;
}

static bool set_beacon(gf_monitor *monitor, size_t index, gf_error *error) {
    enum { HEAD = 5 };
    gf_checkpoint *beacon = &monitor->beacons[index];
    if (!set_checkpoint(monitor, GF_ON_EXECUTE, 0, UINT16_MAX, false, beacon, error)) {
        return false;
    }
    uint8_t body[64] = {GF_WORD(*beacon), GF_WORD(*beacon >> 16)};
    body[HEAD - 1] = (uint8_t)snprintf(
        (char *)body + HEAD, sizeof body - HEAD, "(RL == $%x) && ((CY >= $%x) && (CY < $%x))",
        beacon_lines[index], BEACON_FIRST_CYCLE, BEACON_FIRST_CYCLE + BEACON_CYCLES);
    return gf_link_ask(&monitor->link, GF_VICE_CONDITION, body, HEAD + (size_t)body[HEAD - 1], NULL,
                       error);
}

static bool find_name(const gf_monitor *monitor, const gf_packet *names, const char *name,
                      uint16_t *id, gf_error *error) {
    return gf_packet_find_name(names, name, id) ||
           gf_error_set(error, "the monitor of %s has no '%s'; x64sc 3.7 or later is needed",
                        monitor->link.desc.program, name);
}

bool gf_monitor_open(gf_monitor *monitor, const gf_vice_desc *desc, gf_error *error) {
    *monitor = (gf_monitor){0};
    gf_link *link = &monitor->link;
    gf_packet names;
    return gf_link_open(link, desc, error) &&
           gf_link_ask(link, GF_VICE_BANK_NAMES, NULL, 0, &names, error) &&
           find_name(monitor, &names, "rom", &monitor->banks[GF_BANK_ROM], error) &&
           find_name(monitor, &names, "ram", &monitor->banks[GF_BANK_RAM], error) &&
           find_name(monitor, &names, "io", &monitor->banks[GF_BANK_IO], error) &&
           gf_link_ask(link, GF_VICE_REGISTER_NAMES, &(uint8_t){MAIN_MEMORY}, 1, &names, error) &&
           find_name(monitor, &names, "PC", &monitor->pc_id, error) &&
           find_name(monitor, &names, "LIN", &monitor->line_id, error) &&
           find_name(monitor, &names, "CYC", &monitor->cycle_id, error);
}

void gf_monitor_close(gf_monitor *monitor) {
    gf_link_close(&monitor->link);
}

#define MEMORY_RANGE(side_effects)                                                \
    {                                                                             \
        side_effects, GF_WORD(address), GF_WORD(address + size - 1), MAIN_MEMORY, \
            GF_WORD(monitor->banks[bank])                                         \
    }

bool gf_monitor_read(gf_monitor *monitor, gf_bank bank, uint16_t address, uint8_t *bytes,
                     size_t size, gf_error *error) {
    const uint8_t range[] = MEMORY_RANGE(false);
    gf_packet reply;
    if (!gf_link_ask(&monitor->link, GF_VICE_READ, range, sizeof range, &reply, error)) {
        return false;
    }
    if (reply.type != GF_VICE_READ || reply.size < 2 + size) {
        return gf_error_set(error, "%s did not send the memory at $%04X",
                            monitor->link.desc.program, address);
    }
    memcpy(bytes, reply.body + 2, size);
    return true;
}

static bool ask_with(gf_monitor *monitor, gf_packet_type type, const uint8_t *head,
                     size_t head_size, const void *bytes, size_t size, gf_error *error) {
    gf_buffer body = {0};
    gf_buffer_append(&body, head, head_size);
    gf_buffer_append(&body, bytes, size);
    const bool done = body.failed
                          ? gf_error_set(error, "out of memory")
                          : gf_link_ask(&monitor->link, type, body.bytes, body.size, NULL, error);
    gf_buffer_free(&body);
    return done;
}

bool gf_monitor_write(gf_monitor *monitor, gf_bank bank, uint16_t address, const uint8_t *bytes,
                      size_t size, gf_error *error) {
    const uint8_t range[] = MEMORY_RANGE(bank == GF_BANK_IO);
    return ask_with(monitor, GF_VICE_WRITE, range, sizeof range, bytes, size, error);
}

bool gf_monitor_type(gf_monitor *monitor, const char *text, gf_error *error) {
    const uint8_t length = (uint8_t)strlen(text);
    return ask_with(monitor, GF_VICE_TYPE, &length, 1, text, length, error);
}

bool gf_monitor_press(gf_monitor *monitor, uint8_t buttons, gf_error *error) {
    const uint8_t body[] = {GF_WORD(PORT_2), (uint8_t)~buttons, 0};
    return gf_link_ask(&monitor->link, GF_VICE_JOYSTICK, body, sizeof body, NULL, error);
}

static bool clear_beacon(gf_monitor *monitor, size_t index, gf_error *error) {
    const gf_checkpoint beacon = monitor->beacons[index];
    const uint8_t body[] = {GF_WORD(beacon), GF_WORD(beacon >> 16)};
    return beacon == 0 ||
           gf_link_ask(&monitor->link, GF_VICE_CHECKPOINT_DELETE, body, sizeof body, NULL, error);
}

/* The beacons must be the last in VICE's list: from the first checkpoint that covers an address, it
 * looks only as far as the next that does not. */
bool gf_monitor_watch(gf_monitor *monitor, gf_access access, uint16_t first, uint16_t last,
                      gf_checkpoint *checkpoint, gf_error *error) {
    return clear_beacon(monitor, 0, error) && clear_beacon(monitor, 1, error) &&
           set_checkpoint(monitor, access, first, last, true, checkpoint, error) &&
           set_beacon(monitor, 0, error) && set_beacon(monitor, 1, error);
}

bool gf_monitor_enable(gf_monitor *monitor, gf_checkpoint checkpoint, bool enabled,
                       gf_error *error) {
    const uint8_t body[] = {GF_WORD(checkpoint), GF_WORD(checkpoint >> 16), enabled};
    return gf_link_ask(&monitor->link, GF_VICE_CHECKPOINT_TOGGLE, body, sizeof body, NULL, error);
}

gf_goal gf_monitor_goal(const gf_monitor *monitor, const char *what) {
    const gf_vice_desc *desc = &monitor->link.desc;
    const uint64_t cycles = (uint64_t)desc->timeout * desc->region->cycles_per_second;
    return (gf_goal){what, gf_milliseconds() + 1000ULL * desc->timeout,
                     monitor->frame + cycles / gf_region_frame_cycles(desc->region)};
}

static void reach_line(gf_monitor *monitor, uint16_t line) {
    monitor->frame += line < monitor->line;
    monitor->line = line;
}

static void note_event(gf_monitor *monitor, const gf_packet *event) {
    if (event->type == GF_VICE_CHECKPOINT_HIT) {
        const gf_checkpoint hit = gf_packet_number(event, 0, 4);
        if (hit == monitor->beacons[0] || hit == monitor->beacons[1]) {
            reach_line(monitor, beacon_lines[hit == monitor->beacons[1]]);
        } else {
            monitor->hit = hit;
        }
    } else if (event->type == GF_VICE_REGISTERS) {
        uint16_t line = monitor->line;
        gf_packet_find_register(event, monitor->line_id, &line);
        gf_packet_find_register(event, monitor->cycle_id, &monitor->cycle);
        gf_packet_find_register(event, monitor->pc_id, &monitor->pc);
        reach_line(monitor, line);
    }
}

static bool await_stop(gf_monitor *monitor, const gf_goal *goal, gf_error *error) {
    gf_packet event = {0};
    monitor->hit = 0;
    while (event.type != GF_VICE_STOPPED && event.type != GF_VICE_JAMMED) {
        if (!gf_link_receive(&monitor->link, &event, error)) {
            return false;
        }
        if (event.is_event) {
            note_event(monitor, &event);
        }
        if (monitor->frame > goal->last_frame || gf_milliseconds() > goal->deadline) {
            return gf_error_set(error, "did not reach %s within %u s (--timeout allows more)",
                                goal->what, monitor->link.desc.timeout);
        }
        /* Beacons show that VICE lives, so the fault is then the program's. */
        monitor->link.deadline = GF_MAX(monitor->link.deadline, goal->deadline + 1000);
    }
    return monitor->hit != 0 ||
           gf_error_set(error, "the CPU jammed at $%04X and did not reach %s",
                        event.size >= 2 ? gf_packet_number(&event, 0, 2) : monitor->pc, goal->what);
}

bool gf_monitor_run(gf_monitor *monitor, const gf_goal *goal, gf_error *error) {
    return gf_link_send(&monitor->link, GF_VICE_RESUME, NULL, 0, error) &&
           await_stop(monitor, goal, error);
}

bool gf_monitor_reset(gf_monitor *monitor, const gf_goal *goal, gf_error *error) {
    return gf_link_send(&monitor->link, GF_VICE_RESET, &(uint8_t){HARD_RESET}, 1, error) &&
           await_stop(monitor, goal, error);
}

uint64_t gf_monitor_now(const gf_monitor *monitor) {
    const gf_region *region = monitor->link.desc.region;
    return (monitor->frame * region->lines + monitor->line) * region->cycles_per_line +
           monitor->cycle;
}
