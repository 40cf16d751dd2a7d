/* Naming a new game after its folder. */
#ifndef GF_CLI_STARTER_NAME_H
#define GF_CLI_STARTER_NAME_H

#include "base/buffer.h"
#include "base/text.h"
#include "cli/starter.h"

typedef struct gf_game_name {
    char word[48];   /* for the program, the model and its files */
    char symbol[48]; /* the same in C */
} gf_game_name;

/* Always gives a name that suits CMake, C and a shell. */
gf_game_name gf_game_name_of(gf_text folder_name);
/* Appends the file, with this name in place of the starter's own. */
void gf_starter_rename(const gf_starter_file *file, const gf_game_name *name, gf_buffer *renamed);

#endif
