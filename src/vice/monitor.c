#include "vice/monitor.h"

#include "base/limits.h"
#include "c64/vic.h"

#include <stdio.h>
#include <string.h>

/* The monitor gives the beam's place but no cycle count. So a checkpoint, the beacon, sees to it
 * that VICE stops within every frame, and a frame is counted whenever the line goes backwards. Its
 * condition is tested at each instruction and must be short. An instruction starts on each of these
 * lines, as none is a bad line. */
enum { FIRST_BEACON_LINE = 2, LAST_BEACON_LINE = 46, BEACON_LEAD = 2 };

enum { MAIN_MEMORY = 0, HARD_RESET = 1 };

static bool set_checkpoint(gf_monitor *monitor, gf_access access, uint16_t first, uint16_t last,
                           gf_checkpoint *checkpoint, gf_error *error) {
    const uint8_t body[] = {GF_WORD(first), GF_WORD(last), true, true, (uint8_t)access, false};
    gf_packet reply;
    if (!gf_link_ask(&monitor->link, GF_VICE_CHECKPOINT_SET, body, sizeof body, &reply, error)) {
        return false;
    }
    *checkpoint = gf_packet_number(&reply, 0, 4);
    return true;
}

void gf_monitor_condition(gf_monitor *monitor, gf_checkpoint checkpoint, const char *condition) {
    enum { HEAD = 5 };
    const uint8_t length = (uint8_t)GF_MIN(strlen(condition), UINT8_MAX);
    uint8_t body[HEAD + UINT8_MAX + 1] = {GF_WORD(checkpoint), GF_WORD(checkpoint >> 16), length};
    snprintf((char *)body + HEAD, sizeof body - HEAD, "%s", condition);
    gf_link_queue(&monitor->link, GF_VICE_CONDITION, body, HEAD + (size_t)length);
}

/* Puts it behind the beam, if that is about to reach it. */
static void move_beacon(gf_monitor *monitor) {
    const int line = monitor->line;
    if (monitor->beacon == 0 || (monitor->beacon_line != 0 &&
                                 !gf_within(monitor->beacon_line, line, line + BEACON_LEAD + 1))) {
        return;
    }
    monitor->beacon_line =
        gf_within(line - 1, FIRST_BEACON_LINE, LAST_BEACON_LINE + 1) ? line - 1 : LAST_BEACON_LINE;
    char condition[32];
    snprintf(condition, sizeof condition, "RL == $%x", (unsigned)monitor->beacon_line);
    gf_monitor_condition(monitor, monitor->beacon, condition);
}

static bool find_name(const gf_monitor *monitor, const gf_packet *names, const char *name,
                      uint16_t *id, gf_error *error) {
    return gf_packet_find_name(names, name, id) ||
           gf_error_set(error, "the monitor of %s has no '%s'; x64sc 3.7 or later is needed",
                        monitor->link.desc.program, name);
}

static bool find_registers(gf_monitor *monitor, const gf_packet *names, gf_error *error) {
    static const char *const wanted[GF_CPU_REGISTERS] = {"A", "X", "Y", "SP", "FL"};
    bool found = true;
    for (size_t i = 0; found && i < GF_CPU_REGISTERS; i++) {
        found = find_name(monitor, names, wanted[i], &monitor->register_ids[i], error);
    }
    return found;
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
           find_name(monitor, &names, "CYC", &monitor->cycle_id, error) &&
           find_registers(monitor, &names, error);
}

void gf_monitor_close(gf_monitor *monitor) {
    gf_link_close(&monitor->link);
}

#define MEMORY_RANGE(side_effects, bank, address, size)                             \
    {                                                                               \
        side_effects, GF_WORD(address), GF_WORD((address) + (size)-1), MAIN_MEMORY, \
            GF_WORD(monitor->banks[bank])                                           \
    }

static const uint8_t indexed_display[] = {1, 0};

/* VICE centres the view in a larger buffer, and says where the display window lies in that. */
static bool take_picture(gf_monitor *monitor, gf_picture *picture, gf_error *error) {
    gf_packet reply;
    if (!gf_link_next_reply(&monitor->link, &reply, error)) {
        return false;
    }
    const size_t first_pixel = 8 + (size_t)gf_packet_number(&reply, 0, 4);
    const int width = (int)gf_packet_number(&reply, 4, 2);
    const int height = (int)gf_packet_number(&reply, 6, 2);
    int left = (int)gf_packet_number(&reply, 8, 2) -
               (picture->width - (int)gf_packet_number(&reply, 12, 2)) / 2;
    int top = (int)gf_packet_number(&reply, 10, 2) -
              (picture->height - (int)gf_packet_number(&reply, 14, 2)) / 2;
    left = left < 0 || left + picture->width > width ? 0 : left;
    top = top < 0 || top + picture->height > height ? 0 : top;
    for (int row = 0; row < picture->height; row++) {
        const size_t from = first_pixel + (size_t)(top + row) * (size_t)width + (size_t)left;
        if (from + (size_t)picture->width > reply.size) {
            return gf_error_set(error, "%s did not send its picture", monitor->link.desc.program);
        }
        memcpy(picture->pixels + (size_t)row * (size_t)picture->width, reply.body + from,
               (size_t)picture->width);
    }
    return true;
}

bool gf_monitor_picture(gf_monitor *monitor, gf_picture *picture, gf_error *error) {
    return gf_link_send(&monitor->link, GF_VICE_DISPLAY, indexed_display, sizeof indexed_display,
                        error) &&
           take_picture(monitor, picture, error);
}

bool gf_monitor_look(gf_monitor *monitor, const gf_read *reads, size_t count, gf_picture *picture,
                     gf_error *error) {
    gf_link *link = &monitor->link;
    if (picture != NULL) {
        gf_link_queue_question(link, GF_VICE_DISPLAY, indexed_display, sizeof indexed_display);
    }
    for (const gf_read *read = reads; read < reads + count; read++) {
        const uint8_t range[] = MEMORY_RANGE(false, read->bank, read->address, read->size);
        if (read + 1 < reads + count) {
            gf_link_queue_question(link, GF_VICE_READ, range, sizeof range);
        } else if (!gf_link_send(link, GF_VICE_READ, range, sizeof range, error)) {
            return false;
        }
    }
    if (picture != NULL && !take_picture(monitor, picture, error)) {
        return false;
    }
    for (const gf_read *read = reads; read < reads + count; read++) {
        gf_packet reply;
        if (!gf_link_next_reply(link, &reply, error)) {
            return false;
        }
        if (reply.type != GF_VICE_READ || reply.size < 2 + read->size) {
            return gf_error_set(error, "%s did not send the memory at $%04X", link->desc.program,
                                read->address);
        }
        memcpy(read->bytes, reply.body + 2, read->size);
    }
    return true;
}

bool gf_monitor_read_all(gf_monitor *monitor, const gf_read *reads, size_t count, gf_error *error) {
    return gf_monitor_look(monitor, reads, count, NULL, error);
}

bool gf_monitor_read(gf_monitor *monitor, gf_bank bank, uint16_t address, uint8_t *bytes,
                     size_t size, gf_error *error) {
    return gf_monitor_read_all(monitor, &(gf_read){bank, address, bytes, size}, 1, error);
}

static bool queue_with(gf_monitor *monitor, gf_packet_type type, const uint8_t *head,
                       size_t head_size, const void *bytes, size_t size, gf_error *error) {
    gf_buffer body = {0};
    gf_buffer_append(&body, head, head_size);
    gf_buffer_append(&body, bytes, size);
    const bool whole = !body.failed;
    if (whole) {
        gf_link_queue(&monitor->link, type, body.bytes, body.size);
    }
    gf_buffer_free(&body);
    return whole || gf_error_set(error, "out of memory");
}

bool gf_monitor_write(gf_monitor *monitor, gf_bank bank, uint16_t address, const uint8_t *bytes,
                      size_t size, gf_error *error) {
    const uint8_t range[] = MEMORY_RANGE(bank == GF_BANK_IO, bank, address, size);
    return queue_with(monitor, GF_VICE_WRITE, range, sizeof range, bytes, size, error);
}

bool gf_monitor_type(gf_monitor *monitor, const char *text, gf_error *error) {
    const uint8_t length = (uint8_t)strlen(text);
    return queue_with(monitor, GF_VICE_TYPE, &length, 1, text, length, error);
}

void gf_monitor_delete(gf_monitor *monitor, gf_checkpoint checkpoint) {
    const uint8_t body[] = {GF_WORD(checkpoint), GF_WORD(checkpoint >> 16)};
    if (checkpoint != 0) {
        gf_link_queue(&monitor->link, GF_VICE_CHECKPOINT_DELETE, body, sizeof body);
    }
}

/* Those that cover all addresses must be the last in VICE's list: from the first checkpoint that
 * covers an address, 3.7 looks only as far as the next that does not. */
bool gf_monitor_watch(gf_monitor *monitor, gf_access access, uint16_t first, uint16_t last,
                      gf_checkpoint *checkpoint, gf_error *error) {
    if (access != GF_ON_EXECUTE) {
        return set_checkpoint(monitor, access, first, last, checkpoint, error);
    }
    gf_monitor_delete(monitor, monitor->beacon);
    gf_monitor_delete(monitor, monitor->trap);
    const bool sound = set_checkpoint(monitor, access, first, last, checkpoint, error) &&
                       set_checkpoint(monitor, access, 0, UINT16_MAX, &monitor->beacon, error) &&
                       set_checkpoint(monitor, access, 0, UINT16_MAX, &monitor->trap, error);
    monitor->beacon_line = 0;
    monitor->beacon_is_set = monitor->trap_is_set = true;
    gf_monitor_trap(monitor, NULL);
    return sound;
}

void gf_monitor_enable(gf_monitor *monitor, gf_checkpoint checkpoint, bool enabled) {
    const uint8_t body[] = {GF_WORD(checkpoint), GF_WORD(checkpoint >> 16), enabled};
    gf_link_queue(&monitor->link, GF_VICE_CHECKPOINT_TOGGLE, body, sizeof body);
}

static void keep_enabled(gf_monitor *monitor, gf_checkpoint checkpoint, bool *is_set, bool wanted) {
    if (*is_set != wanted) {
        *is_set = wanted;
        gf_monitor_enable(monitor, checkpoint, wanted);
    }
}

static void set_trap(gf_monitor *monitor, const char *condition, bool needs_beacon) {
    if (condition != NULL) {
        gf_monitor_condition(monitor, monitor->trap, condition);
    }
    keep_enabled(monitor, monitor->trap, &monitor->trap_is_set, condition != NULL);
    keep_enabled(monitor, monitor->beacon, &monitor->beacon_is_set, needs_beacon);
}

void gf_monitor_trap(gf_monitor *monitor, const char *condition) {
    set_trap(monitor, condition, true);
}

void gf_monitor_alarm(gf_monitor *monitor, int line, const char *condition) {
    char text[UINT8_MAX];
    snprintf(text, sizeof text, "((RL >= $%x) && (RL < $%x))%s%s", (unsigned)line,
             (unsigned)line + GF_ALARM_LINES, condition != NULL ? " || " : "",
             condition != NULL ? condition : "");
    set_trap(monitor, text, false);
}

gf_goal gf_monitor_goal(const gf_monitor *monitor, const char *what) {
    const gf_vice_desc *desc = &monitor->link.desc;
    const uint64_t cycles = (uint64_t)desc->timeout * desc->region->cycles_per_second;
    return (gf_goal){what, monitor->frame + cycles / gf_region_frame_cycles(desc->region)};
}

static void note_event(gf_monitor *monitor, const gf_packet *event) {
    if (event->type == GF_VICE_CHECKPOINT_HIT) {
        const gf_checkpoint hit = gf_packet_number(event, 0, 4);
        if (hit == monitor->beacon) {
            monitor->at_beacon = true;
        } else if (hit == monitor->trap) {
            monitor->trapped = true;
        } else if (hit == monitor->onlooker.checkpoints[0] ||
                   hit == monitor->onlooker.checkpoints[1]) {
            monitor->onlooker.is_hit = true;
        } else {
            monitor->hit = hit;
        }
    } else if (event->type == GF_VICE_REGISTERS) {
        uint16_t line = monitor->line;
        gf_packet_find_register(event, monitor->line_id, &line);
        gf_packet_find_register(event, monitor->cycle_id, &monitor->cycle);
        gf_packet_find_register(event, monitor->pc_id, &monitor->pc);
        for (size_t i = 0; i < GF_CPU_REGISTERS; i++) {
            gf_packet_find_register(event, monitor->register_ids[i], &monitor->registers[i]);
        }
        monitor->frame += line < monitor->line;
        monitor->line = line;
    }
}

static bool run_once(gf_monitor *monitor, gf_packet_type command, const uint8_t *body, size_t size,
                     const gf_goal *goal, gf_error *error) {
    gf_packet event = {0};
    monitor->hit = 0;
    monitor->trapped = monitor->at_beacon = monitor->onlooker.is_hit = false;
    move_beacon(monitor);
    if (!gf_link_send(&monitor->link, command, body, size, error)) {
        return false;
    }
    while (event.type != GF_VICE_STOPPED && event.type != GF_VICE_JAMMED) {
        if (!gf_link_receive(&monitor->link, &event, error)) {
            return false;
        }
        if (event.is_event) {
            note_event(monitor, &event);
        }
    }
    if (monitor->frame > goal->last_frame) {
        return gf_error_set(error, "did not reach %s within %u s (--timeout allows more)",
                            goal->what, monitor->link.desc.timeout);
    }
    /* After steps, VICE can stop once more for no reason. A jammed CPU stops again. */
    const bool had_stepped = monitor->has_stepped;
    monitor->has_stepped = command == GF_VICE_STEP;
    if (monitor->onlooker.is_hit) {
        return monitor->onlooker.on_hit(monitor->onlooker.context, monitor, error);
    }
    return monitor->hit != 0 || monitor->trapped || monitor->at_beacon ||
           ((had_stepped || monitor->has_stepped) && event.type == GF_VICE_STOPPED) ||
           gf_error_set(error, "the CPU jammed at $%04X and did not reach %s",
                        event.size >= 2 ? gf_packet_number(&event, 0, 2) : monitor->pc, goal->what);
}

static bool run_on(gf_monitor *monitor, const gf_goal *goal, gf_error *error) {
    bool sound = true;
    while (sound && monitor->hit == 0 && !monitor->trapped) {
        sound = run_once(monitor, GF_VICE_RESUME, NULL, 0, goal, error);
    }
    return sound;
}

bool gf_monitor_run(gf_monitor *monitor, const gf_goal *goal, gf_error *error) {
    return run_once(monitor, GF_VICE_RESUME, NULL, 0, goal, error) && run_on(monitor, goal, error);
}

bool gf_monitor_reset(gf_monitor *monitor, const gf_goal *goal, gf_error *error) {
    return run_once(monitor, GF_VICE_RESET, &(uint8_t){HARD_RESET}, 1, goal, error) &&
           run_on(monitor, goal, error);
}

bool gf_monitor_step(gf_monitor *monitor, const gf_goal *goal, gf_error *error) {
    const uint8_t one_instruction[] = {false, GF_WORD(1)};
    /* VICE reports the last instruction's loads first, and has then not moved. */
    return run_once(monitor, GF_VICE_STEP, one_instruction, sizeof one_instruction, goal, error) &&
           (monitor->hit != 0 || !monitor->onlooker.is_hit ||
            gf_monitor_step(monitor, goal, error));
}

uint64_t gf_monitor_now(const gf_monitor *monitor) {
    const gf_region *region = monitor->link.desc.region;
    return (monitor->frame * region->lines + monitor->line) * region->cycles_per_line +
           monitor->cycle;
}
