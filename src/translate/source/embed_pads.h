/* The parts of a CharPad (.ctm) or SpritePad (.spd) file that #embed can take. */
#ifndef GF_TRANSLATE_SOURCE_EMBED_PADS_H
#define GF_TRANSLATE_SOURCE_EMBED_PADS_H

#include "translate/job.h"
#include "translate/source/embed_bytes.h"

typedef enum gf_pad_part {
    GF_CTM_CHARS,
    GF_CTM_ATTR1,
    GF_CTM_ATTR2,
    GF_CTM_TILES8,
    GF_CTM_TILES8_SWAPPED,
    GF_CTM_TILES16,
    GF_CTM_MAP8,
    GF_CTM_MAP16,
    GF_SPD_SPRITES,
    GF_SPD_TILES,
    GF_PAD_PARTS
} gf_pad_part;

/* As they are written after #embed. */
extern const char *const gf_pad_part_names[GF_PAD_PARTS];

/* Fails the job at `spot` if the file is damaged or has no such part. */
gf_embedded gf_pad_read(gf_job *job, gf_spot spot, const gf_source_file *file, gf_pad_part part);

#endif
