/* The loads and stores that a translated program cannot make by itself. See gf_services. */
#ifndef GF_RUNTIME_ACCESSES_H
#define GF_RUNTIME_ACCESSES_H

#include "runtime/entry.h"

uint64_t gf_serve_load(gf_context *context, gf_pointer from, unsigned size, gf_site site);
void gf_serve_store(gf_context *context, gf_pointer to, unsigned size, uint64_t value,
                    gf_site site);

#endif
