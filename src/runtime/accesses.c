#include "runtime/accesses.h"

#include "runtime/ticks.h"
#include "runtime/timeless.h"

static const gf_image_object *object_of(const gf_entry *entry, gf_pointer pointer) {
    return &entry->state->game->image->objects[GF_OBJECT(pointer)];
}

static uint16_t size_of(const gf_entry *entry, gf_pointer pointer) {
    const gf_image_object *object = object_of(entry, pointer);
    return object->element_size != 0 ? object->size : GF_SIZE(pointer);
}

static uint16_t offset_of(gf_pointer pointer) {
    return (uint16_t)(GF_ADDRESS(pointer) - GF_BASE(pointer));
}

static bool strays(const gf_entry *entry, gf_pointer pointer, unsigned size) {
    return !gf_stays_inside(pointer, size) && offset_of(pointer) + size > size_of(entry, pointer);
}

static uint16_t address_of(const gf_entry *entry, gf_pointer pointer, unsigned byte) {
    if (GF_SIZE(pointer) != 0 || GF_OBJECT(pointer) == GF_RAW_ADDRESS) {
        return (uint16_t)(GF_ADDRESS(pointer) + byte);
    }
    const gf_image_object *object = object_of(entry, pointer);
    return (uint16_t)(GF_BASE(pointer) + gf_striped_offset(offset_of(pointer) + byte, object->size,
                                                           object->element_size));
}

uint64_t gf_serve_load(gf_context *context, gf_pointer from, unsigned size, gf_site site) {
    gf_entry *entry = gf_entry_of(context);
    uint64_t value = 0;
    if (strays(entry, from, size)) {
        gf_entry_doubt(entry, site, "a read outside %s, where the real build has other bytes",
                       object_of(entry, from)->name);
    }
    gf_prepare_reading(entry);
    for (unsigned i = 0; i < size; i++) {
        const uint16_t address = address_of(entry, from, i);
        value |= (uint64_t)gf_load(entry->system, address) << 8 * i;
        gf_note_reading(entry, address);
        gf_timeless_load(entry->system, address, site);
    }
    return value;
}

static void check_guards(gf_entry *entry, gf_pointer to, gf_site site) {
    static const char *const victims[] = {[GF_GUARD_REGISTERS] =
                                              "the zero page that the compiler's own code uses",
                                          [GF_GUARD_PROGRAM] = "the real build's code or variables",
                                          [GF_GUARD_STACK] = "the real build's stack"};
    const uint16_t address = GF_ADDRESS(to);
    for (const gf_image_guard *guard = entry->state->game->image->guards; guard->end > 0; guard++) {
        const bool is_meant =
            guard->kind == GF_GUARD_REGISTERS
                ? (to & GF_MAY_USE_REGISTERS) != 0
                : guard->kind == GF_GUARD_STACK && address >= entry->state->place.stack;
        if (address >= guard->start && address < guard->end && !is_meant) {
            gf_entry_doubt(entry, site, "a store to $%04X, in %s", address, victims[guard->kind]);
        }
    }
}

void gf_serve_store(gf_context *context, gf_pointer to, unsigned size, uint64_t value,
                    gf_site site) {
    gf_entry *entry = gf_entry_of(context);
    if (GF_OBJECT(to) == GF_RAW_ADDRESS) {
        if (entry->state->game->image->guarded_pages[GF_ADDRESS(to) >> 8]) {
            check_guards(entry, to, site);
        }
    } else if (strays(entry, to, size)) {
        const char *name = object_of(entry, to)->name;
        if (!entry->state->game->recipe.desc.allow_overruns) {
            gf_entry_fail(
                entry, site,
                "a store at byte %d of %s, which has %u bytes; --allow-overruns lets it go on",
                offset_of(to) > UINT16_MAX - 0x1000 ? offset_of(to) - 0x10000 : offset_of(to), name,
                size_of(entry, to));
            return;
        }
        gf_entry_doubt(entry, site, "a store outside %s, where the real build has other variables",
                       name);
    }
    const gf_site outer = entry->state->storing;
    entry->state->storing = site;
    for (unsigned i = 0; i < size; i++) {
        const uint16_t address = address_of(entry, to, i);
        gf_timeless_store(entry->system, address, (uint8_t)(value >> 8 * i));
        gf_store(entry->system, address, (uint8_t)(value >> 8 * i));
    }
    entry->state->storing = outer;
}
