/* The whole program as one file of the host's C, which defines a gf_image. */
#ifndef GF_TRANSLATE_EMIT_IMAGE_H
#define GF_TRANSLATE_EMIT_IMAGE_H

#include "translate/ir/program.h"

gf_output gf_emit_image(gf_program *program);

#endif
