/* Playing a model in a test. These fail the test instead of returning an error. */
#ifndef TESTS_PLAYING_H
#define TESTS_PLAYING_H

#include <goldframe/run.h>

void hold(gf_run *run, uint8_t buttons, unsigned ticks);
int64_t number(const gf_run *run, const char *name);

#endif
