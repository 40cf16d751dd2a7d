/* What a C program's estimated costs mean for a search and its verdict. */
#ifndef GF_VERIFY_ESTIMATED_H
#define GF_VERIFY_ESTIMATED_H

#include "verify/verdict.h"

/* How far a search from `first` goes, up to `last`. A tick can take a raster line or a minute, so
 * the limits are of ticks, of frames and of work. */
uint64_t gf_last_tick_of_program(gf_setup *setup, uint64_t first, uint64_t last);

/* Finds the verdict's spread. False if that leaves too little for a verdict. */
bool gf_weigh_estimates(gf_verdict *verdict, gf_error *error);
/* After the evidence of a mismatch. False if the capture is far from every tick, and may be of one
 * about which the model cannot say. */
bool gf_weigh_later_estimates(const gf_verdict *verdict, gf_error *error);
bool gf_verdict_leaves_out_spread(const gf_verdict *verdict);

#endif
