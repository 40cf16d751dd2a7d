#ifndef FLOCK_H
#define FLOCK_H

#include <goldframe/bullets.h>
#include <goldframe/multiplexer.h>

typedef struct flock {
    gf_multiplexer sprites;
    gf_bullets bullets;
    uint8_t ticks;
} flock;

void flock_boot(gf_system *system, void *state);
void flock_tick(gf_system *system, void *state);

#endif
