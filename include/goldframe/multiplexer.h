/* Shows more than eight sprites, by using each hardware sprite again further down the screen. The
 * main program builds a list, and raster interrupts show it from the next frame. For the host and
 * Oscar64. */
#ifndef GOLDFRAME_MULTIPLEXER_H
#define GOLDFRAME_MULTIPLEXER_H

#include <goldframe/target.h>

enum { GF_MAX_ACTORS = 48, GF_ACTOR_HIDDEN = 255, GF_NO_ZONE = 0 };

/* In the units of the sprite registers; x has nine bits. */
typedef struct gf_actor {
    uint16_t x;
    uint8_t y, pointer, colour;
} gf_actor;

typedef enum gf_multiplexer_work {
    GF_MULTIPLEXER_COMPARE,   /* the sort looks at an actor */
    GF_MULTIPLEXER_SHIFT,     /* and moves it up by one place */
    GF_MULTIPLEXER_ACCEPT,    /* an actor joins the list */
    GF_MULTIPLEXER_REUSE,     /* the search for a hardware sprite, once eight are taken */
    GF_MULTIPLEXER_PLAN_ZONE, /* a zone joins the list */
    GF_MULTIPLEXER_RUN_ZONE,  /* in an interrupt: a zone begins */
    GF_MULTIPLEXER_WRITE,     /* in an interrupt: one sprite's registers */
    GF_MULTIPLEXER_WORK_COUNT
} gf_multiplexer_work;

/* Zero means default. */
typedef struct gf_multiplexer_desc {
    uint8_t actor_count; /* at most GF_MAX_ACTORS */
    uint8_t last_y;      /* actors further down are left out; 249 by default */
    uint16_t screens[2]; /* which get the sprite pointers; the second is optional */
    /* The named cost of each gf_multiplexer_work. Without them it takes no time. */
    const uint8_t *costs;
    /* For slow code: more lines for a zone's interrupt to begin, and for each of its sprites. */
    uint8_t extra_lead, extra_lines_each;
} gf_multiplexer_desc;

/* Entries that one interrupt writes: from where the zone before ends, up to `end`. */
typedef struct gf_sprite_zone {
    uint8_t line, end;
} gf_sprite_zone;

/* Entry k goes to hardware sprite k mod 8. */
typedef struct gf_sprite_list {
    uint8_t count, zone_count;
    gf_actor entries[GF_MAX_ACTORS];
    gf_sprite_zone zones[GF_MAX_ACTORS];
} gf_sprite_list;

/* Part of a model's state. */
typedef struct gf_multiplexer {
    gf_actor actors[GF_MAX_ACTORS]; /* yours to set */
    uint8_t shown, skipped;         /* actors, in the latest build */
    uint32_t late;                  /* sprites ever lost because their zone ran too late */

    /* The rest is the multiplexer's own. */
    uint8_t order[GF_MAX_ACTORS];
    gf_sprite_list lists[2];
    uint8_t front, next_zone, next_entry, x_high;
    bool built;
} gf_multiplexer;

/* Hides every actor. */
void gf_multiplexer_init(gf_multiplexer *multiplexer);
/* Sorts the actors by y and builds the list for the next frame. Equals keep their last order. */
void gf_multiplexer_build(gf_system *system, const gf_multiplexer_desc *desc,
                          gf_multiplexer *multiplexer);

/* Both of these are for raster interrupts, and return the line on which gf_multiplexer_run_zone is
 * due, or GF_NO_ZONE. Start each frame in the lower border: it takes up the latest complete list,
 * and writes the first eight sprites and $D015. */
unsigned gf_multiplexer_start_frame(gf_system *system, const gf_multiplexer_desc *desc,
                                    gf_multiplexer *multiplexer);
unsigned gf_multiplexer_run_zone(gf_system *system, const gf_multiplexer_desc *desc,
                                 gf_multiplexer *multiplexer);

#endif
