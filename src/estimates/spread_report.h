/* What depends on the estimates, for a person and for a script. */
#ifndef GF_ESTIMATES_SPREAD_REPORT_H
#define GF_ESTIMATES_SPREAD_REPORT_H

#include "base/json.h"
#include "estimates/spread.h"

/* "5 cells (row 24, columns 12-14 and 32-33), 320 pixels (lines 243-250)". */
typedef struct gf_spread_text {
    char text[600];
} gf_spread_text;
gf_spread_text gf_spread_describe(const gf_spread *spread);

/* A line that begins "warning: ". Nothing if the spread is empty. */
void gf_spread_write_warning(const gf_spread *spread, gf_buffer *text);
/* As a doubt of the still's moment; none if the spread is empty. */
gf_doubt gf_spread_doubt(const gf_spread *spread);
/* JSON's null if it is empty. */
json_t *gf_spread_json(const gf_spread *spread);

#endif
