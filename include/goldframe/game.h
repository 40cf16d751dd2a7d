/* An unchanged C program for Oscar64 or cc65, as a model. */
#ifndef GOLDFRAME_GAME_H
#define GOLDFRAME_GAME_H

#include <goldframe/run.h>

typedef struct gf_game gf_game;

/* Zero means default. Each list ends with NULL. Nothing here is needed after gf_game_open. */
typedef struct gf_game_desc {
    const char *source;
    const char *compiler;           /* "oscar64", the default, or "cc65" */
    const char *const *with;        /* other C files, whose functions replace any of their name */
    const char *const *includes;    /* folders */
    const char *const *definitions; /* "NAME" or "NAME=VALUE" */
    bool allow_overruns;            /* a store outside its object is then a doubt, not a failure */
    /* The path of goldframe-translate; by default it is beside this program, or on the PATH. */
    const char *translator;
    const char *const *pins; /* the variables, or parts of them, that its text goldens hold */
    const char *name;        /* of the model; by default the source's, without its folder */
    /* The compiler's program, whose library is used; by default it is looked for on the PATH. */
    const char *compiler_path;
    bool allow_doubts; /* lets unit tests go on after a lasting doubt, which otherwise fails them */
} gf_game_desc;

/* Translates the program, unless the cache has a build of these very sources. */
gf_game *gf_game_open(const gf_game_desc *desc, gf_error *error);
/* After its last run is freed. Takes NULL. */
void gf_game_close(gf_game *game);
const gf_model *gf_game_model(const gf_game *game);

/* For unit tests of its rules, on a run of that model; goldframe/check.h has these for Check.
 *
 * A name is a variable or a part of one: "score", "enemies[2].x", "head->next", "update.count" for
 * a static in the function update. A value is a name, a name after '&', a number, a constant of an
 * enum, or a function. One that does not fit its place is refused, and so is a run that has failed.
 */

/* Any value but a float. A pointer gives its address. */
bool gf_game_get(const gf_run *run, const char *name, int64_t *value, gf_error *error);
bool gf_game_get_float(const gf_run *run, const char *name, double *value, gf_error *error);
/* Takes "NAME = VALUE", and no time. */
bool gf_game_set(gf_run *run, const char *assignment, gf_error *error);

typedef struct gf_call_result {
    int64_t value;        /* as C converts it; a pointer's address; 0 for void */
    double real;          /* the same, with a float's fraction */
    uint64_t cycles;      /* its work and the interrupts within it, without stalls and waits */
    uint64_t wall_cycles; /* the same with them */
} gf_call_result;

/* Takes "NAME(VALUE, ...)". The function, static or not, runs to its end where the program stands
 * between two ticks, while the beam moves and interrupts come. */
bool gf_game_call(gf_run *run, const char *call, gf_call_result *result, gf_error *error);

#endif
