/* Captures that show nothing, such as those taken before a program has started. */
#ifndef GF_CAPTURE_BLANK_H
#define GF_CAPTURE_BLANK_H

#include "capture/capture.h"

/* A picture of one colour or of an empty screen in its border, or a dump whose cells are all alike.
 * A RAM dump must have been located. */
bool gf_capture_is_blank(const gf_capture *capture);

#endif
