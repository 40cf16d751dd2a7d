#include <goldframe/multiplexer.h>

#include <string.h>

enum {
    SPRITE_HEIGHT = 21,
    DEFAULT_LAST_Y = 249, /* the last whose top row is above the border */
    ZONE_SPREAD = 4,      /* lines below its first entry that a zone still takes in */
    ZONE_LEAD = 3,        /* lines for the interrupt to begin; each entry gets one more */
    Y_COMPARE_CYCLE = 54, /* where in a line the VIC-II starts the sprites whose Y it is */
};

static void spend(gf_system *system, const gf_multiplexer_desc *desc, gf_multiplexer_work work) {
    if (desc->costs != NULL) {
        GF_SPEND(system, desc->costs[work]);
    }
}

void gf_multiplexer_init(gf_multiplexer *multiplexer) {
    memset(multiplexer, 0, sizeof(*multiplexer));
    for (unsigned i = 0; i < GF_MAX_ACTORS; i++) {
        multiplexer->actors[i].y = GF_ACTOR_HIDDEN;
        multiplexer->order[i] = (uint8_t)i;
    }
}

/* An insertion sort of the last order, which is cheap because actors seldom pass each other. */
static void sort(gf_system *system, const gf_multiplexer_desc *desc, gf_multiplexer *multiplexer) {
    const gf_actor *actors = multiplexer->actors;
    uint8_t *order = multiplexer->order;
    for (unsigned i = 0; i < desc->actor_count; i++) {
        const uint8_t actor = order[i];
        unsigned place = i;
        spend(system, desc, GF_MULTIPLEXER_COMPARE);
        for (; place > 0 && actors[order[place - 1]].y > actors[actor].y; place--) {
            spend(system, desc, GF_MULTIPLEXER_SHIFT);
            order[place] = order[place - 1];
        }
        order[place] = actor;
    }
}

/* False if the hardware sprite whose turn it is would still be busy. */
static bool admit(gf_system *system, const gf_multiplexer_desc *desc, gf_sprite_list *list,
                  const gf_actor *actor) {
    if (list->count >= GF_C64_SPRITES) {
        spend(system, desc, GF_MULTIPLEXER_REUSE);
        if (actor->y < list->entries[list->count - GF_C64_SPRITES].y + SPRITE_HEIGHT) {
            return false;
        }
    }
    spend(system, desc, GF_MULTIPLEXER_ACCEPT);
    list->entries[list->count++] = *actor;
    return true;
}

static void plan_zones(gf_system *system, const gf_multiplexer_desc *desc, gf_sprite_list *list) {
    for (uint8_t end = GF_C64_SPRITES; end < list->count;) {
        const uint8_t first = end;
        const uint8_t y = list->entries[first].y;
        while (end < list->count && list->entries[end].y <= y + ZONE_SPREAD) {
            end++;
        }
        spend(system, desc, GF_MULTIPLEXER_PLAN_ZONE);
        const int lead =
            ZONE_LEAD + desc->extra_lead + (end - first) * (1 + desc->extra_lines_each);
        gf_sprite_zone *zone = &list->zones[list->zone_count++];
        zone->line = (uint8_t)(y > lead ? y - lead : GF_NO_ZONE + 1);
        zone->end = end;
    }
}

void gf_multiplexer_build(gf_system *system, const gf_multiplexer_desc *desc,
                          gf_multiplexer *multiplexer) {
    if (desc->actor_count > GF_MAX_ACTORS) {
        GF_FAIL_(system, "the multiplexer takes at most %d actors, not %u", GF_MAX_ACTORS,
                 desc->actor_count);
        return;
    }
    /* A frame that starts in the middle of this shows the old list again. */
    multiplexer->built = false;
    gf_sprite_list *list = &multiplexer->lists[!multiplexer->front];
    list->count = list->zone_count = multiplexer->skipped = 0;
    sort(system, desc, multiplexer);
    const unsigned last_y = desc->last_y != 0 ? desc->last_y : DEFAULT_LAST_Y;
    for (unsigned i = 0; i < desc->actor_count; i++) {
        const gf_actor *actor = &multiplexer->actors[multiplexer->order[i]];
        if (actor->y > last_y || actor->y == GF_ACTOR_HIDDEN) {
            break;
        }
        if (!admit(system, desc, list, actor)) {
            multiplexer->skipped++;
        }
    }
    plan_zones(system, desc, list);
    multiplexer->shown = list->count;
    multiplexer->built = true;
}

#ifdef __OSCAR64C__
static unsigned raster_line(gf_system *system) {
    return GF_LOAD(system, GF_C64_RASTER) | (GF_LOAD(system, GF_C64_CONTROL_Y) & 0x80U) << 1;
}

/* The real machine cannot tell where in a line the beam is. */
static bool beam_has_passed(gf_system *system, unsigned y) {
    return raster_line(system) > y;
}
#else
static unsigned raster_line(const gf_system *system) {
    return gf_raster_line(system);
}

static bool beam_has_passed(const gf_system *system, unsigned y) {
    const unsigned line = raster_line(system);
    return line > y || (line == y && gf_now(system) % gf_cycles_per_line(system) > Y_COMPARE_CYCLE);
}
#endif

static void write_next_entry(gf_system *system, const gf_multiplexer_desc *desc,
                             gf_multiplexer *multiplexer) {
    const unsigned index = multiplexer->next_entry++;
    const gf_actor *entry = &multiplexer->lists[multiplexer->front].entries[index];
    const unsigned sprite = index % GF_C64_SPRITES;
    /* Y has the earliest deadline, so it goes before the time is spent on the rest. */
    GF_STORE(system, GF_C64_SPRITE_Y(sprite), entry->y);
    multiplexer->late += index >= GF_C64_SPRITES && beam_has_passed(system, entry->y);
    spend(system, desc, GF_MULTIPLEXER_WRITE);
    GF_STORE(system, GF_C64_SPRITE_X(sprite), (uint8_t)entry->x);
    for (unsigned i = 0; i < (desc->screens[1] != 0 ? 2U : 1U); i++) {
        const unsigned screen = desc->screens[i] != 0 ? desc->screens[i] : GF_C64_SCREEN;
        GF_STORE(system, (uint16_t)(screen + GF_C64_SPRITE_POINTERS + sprite), entry->pointer);
    }
    GF_STORE(system, GF_C64_SPRITE_COLOUR(sprite), entry->colour);
    const uint8_t bit = (uint8_t)(1U << sprite);
    if (entry->x & 0x100) {
        multiplexer->x_high |= bit;
    } else {
        multiplexer->x_high &= (uint8_t)~bit;
    }
    GF_STORE(system, GF_C64_SPRITE_X_HIGH, multiplexer->x_high);
}

static unsigned next_line(const gf_multiplexer *multiplexer) {
    const gf_sprite_list *list = &multiplexer->lists[multiplexer->front];
    return multiplexer->next_zone < list->zone_count ? list->zones[multiplexer->next_zone].line
                                                     : GF_NO_ZONE;
}

unsigned gf_multiplexer_start_frame(gf_system *system, const gf_multiplexer_desc *desc,
                                    gf_multiplexer *multiplexer) {
    if (multiplexer->built) {
        multiplexer->front = !multiplexer->front;
        multiplexer->built = false;
    }
    const uint8_t count = multiplexer->lists[multiplexer->front].count;
    multiplexer->next_zone = multiplexer->next_entry = multiplexer->x_high = 0;
    while (multiplexer->next_entry < count && multiplexer->next_entry < GF_C64_SPRITES) {
        write_next_entry(system, desc, multiplexer);
    }
    GF_STORE(system, GF_C64_SPRITE_ENABLE, (uint8_t)((1U << multiplexer->next_entry) - 1));
    return next_line(multiplexer);
}

unsigned gf_multiplexer_run_zone(gf_system *system, const gf_multiplexer_desc *desc,
                                 gf_multiplexer *multiplexer) {
    const gf_sprite_list *list = &multiplexer->lists[multiplexer->front];
    while (next_line(multiplexer) != GF_NO_ZONE) {
        spend(system, desc, GF_MULTIPLEXER_RUN_ZONE);
        const uint8_t end = list->zones[multiplexer->next_zone++].end;
        while (multiplexer->next_entry < end) {
            write_next_entry(system, desc, multiplexer);
        }
        /* An interrupt any closer than this could be set too late, and miss a whole frame. */
        if (next_line(multiplexer) >= raster_line(system) + ZONE_LEAD + desc->extra_lead) {
            break;
        }
    }
    return next_line(multiplexer);
}
