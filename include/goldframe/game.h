/* An unchanged C program for Oscar64 or cc65, as a model. */
#ifndef GOLDFRAME_GAME_H
#define GOLDFRAME_GAME_H

#include <goldframe/model.h>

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
} gf_game_desc;

/* Translates the program, unless the cache has a build of these very sources. */
gf_game *gf_game_open(const gf_game_desc *desc, gf_error *error);
/* After its last run is freed. Takes NULL. */
void gf_game_close(gf_game *game);
const gf_model *gf_game_model(const gf_game *game);

#endif
