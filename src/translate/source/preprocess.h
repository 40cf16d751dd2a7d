/* The preprocessor: standard C's, with Oscar64's #assign, #repeat, #for and #embed. */
#ifndef GF_TRANSLATE_SOURCE_PREPROCESS_H
#define GF_TRANSLATE_SOURCE_PREPROCESS_H

#include "translate/source/token.h"

/* A file with all that it includes. Pragmas stay, for the next step. */
gf_tokens gf_preprocess(gf_job *job, uint16_t file);

#endif
