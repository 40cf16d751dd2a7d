/* Everything about a system but its time. */
#include "machine/system.h"

#include "base/error.h"
#include "base/limits.h"

#include <string.h>

void gf_system_power_on(gf_system *system, const gf_config *config, void *state) {
    system->config = config;
    system->store = config->machine->store;
    system->state = state;
    system->probe.alarm = GF_NEVER;
    config->machine->power_on(system);
}

void gf_system_reschedule(gf_system *system) {
    system->free_until = system->no_request_until = 0;
}

void gf_system_hold(gf_system *system, gf_controls controls) {
    if (controls.restore != system->controls.restore) {
        gf_system_reschedule(system);
    }
    system->controls = controls;
}

void gf_system_attach(gf_system *system, const gf_probe *probe) {
    system->config->machine->catch_up(system);
    system->probe = probe != NULL ? *probe : (gf_probe){0};
    if (system->probe.on_alarm == NULL) {
        system->probe.alarm = GF_NEVER;
    }
    if (system->probe.draw_until == 0) {
        system->probe.draw_until = GF_NEVER;
    }
    system->probe.draw_from = GF_MAX(system->probe.draw_from, system->now);
    gf_system_reschedule(system);
    /* Again, so that the machine can see the new probe before the next store. */
    system->config->machine->catch_up(system);
}

gf_doubt gf_doubt_at(const gf_region *region, const char *what, uint64_t time) {
    return (gf_doubt){
        .what = what,
        .frame = (uint32_t)(time / gf_region_frame_cycles(region)),
        .line = (uint16_t)(time / region->cycles_per_line % region->lines),
        .cycle = (uint16_t)(time % region->cycles_per_line),
    };
}

gf_doubt gf_system_doubt(gf_system *system, const char *what, uint64_t time) {
    const gf_doubt doubt = gf_doubt_at(system->config->region, what, time);
    if (system->doubt.what == NULL) {
        system->doubt = doubt;
    }
    return doubt;
}

void gf_system_doubt_run(gf_system *system, const char *what) {
    if (system->lasting_doubt.what == NULL) {
        system->config->machine->catch_up(system);
        system->lasting_doubt = gf_system_doubt(system, what, system->now);
        system->lasting_doubt.lasting = true;
        system->doubt = system->lasting_doubt;
    } else if (system->on_later_doubt != NULL) {
        system->on_later_doubt(system, what);
    }
}

bool gf_system_is(gf_system *system, const gf_machine *machine) {
    if (system->config->machine != machine) {
        gf_fail(system, "a model of the %s called a function of the %s",
                system->config->machine->title, machine->title);
    }
    return system->config->machine == machine;
}

void gf_store(gf_system *system, uint16_t address, uint8_t value) {
    if (!gf_system_store_plainly(system, address, value)) {
        system->store(system, address, value);
    }
}

uint8_t gf_load(gf_system *system, uint16_t address) {
    return system->config->machine->load(system, address);
}

void gf_store_bytes(gf_system *system, uint16_t address, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        gf_store(system, (uint16_t)(address + i), bytes[i]);
    }
}

const char *gf_region_name(const gf_system *system) {
    return system->config->region->name;
}

uint8_t gf_buttons(const gf_system *system) {
    return system->controls.port2;
}

int32_t gf_option_number(const gf_system *system, unsigned option) {
    return option < system->config->option_count ? system->config->options[option].number : 0;
}

const char *gf_option_text(const gf_system *system, unsigned option) {
    return option < system->config->option_count ? system->config->options[option].text : "";
}

unsigned gf_selected_fault(const gf_system *system) {
    return system->config->fault;
}

bool gf_save_attached(const gf_system *system) {
    return system->save.attached;
}

size_t gf_save_read(const gf_system *system, uint8_t *bytes, size_t capacity) {
    memcpy(bytes, system->save.bytes, GF_MIN(capacity, system->save.size));
    return system->save.size;
}

void gf_save_write(gf_system *system, const uint8_t *bytes, size_t size) {
    if (size > GF_SAVE_CAPACITY) {
        gf_fail(system, "a saved file holds at most %d bytes, not %zu", GF_SAVE_CAPACITY, size);
        return;
    }
    memcpy(system->save.bytes, bytes, size);
    system->save.size = size;
    system->save.writes++;
}

void gf_fail(gf_system *system, const char *format, ...) {
    if (system->failed) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    gf_error_vset(&system->failure, format, arguments);
    va_end(arguments);
    system->failed = true;
}
