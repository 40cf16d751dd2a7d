/* The two compressions of #embed. Many packings expand to the same data, and these choose as
 * Oscar64 does, because a program can see the size. A zero ends each, unless the data is empty. */
#ifndef GF_TRANSLATE_SOURCE_EMBED_PACKING_H
#define GF_TRANSLATE_SOURCE_EMBED_PACKING_H

#include "translate/job.h"
#include "translate/source/embed_bytes.h"

/* 0LLLLLLL and L bytes; or 1LLLLLLL and how far back to copy L bytes from. */
gf_embedded gf_pack_lzo(gf_job *job, gf_embedded data);

/* 00RRRRRR and a byte to repeat R+1 times; 01LLLLLL and L+1 bytes; or 1RRRLLLL and both. */
gf_embedded gf_pack_rle(gf_job *job, gf_embedded data);

#endif
