/* A calibration in words: the cost file, and what is printed. */
#ifndef GF_VICE_CALIBRATION_TEXT_H
#define GF_VICE_CALIBRATION_TEXT_H

#include "vice/calibration.h"

/* A cost file whose basis and remarks say how far each figure can be trusted. */
void gf_calibration_write(const gf_calibration *calibration, const gf_accuracy *accuracy,
                          const gf_setup *setup, uint32_t ticks, gf_buffer *text);
/* Names the costs that were never exercised or could not be told apart. */
void gf_calibration_print(const gf_calibration *calibration, const gf_model *model,
                          gf_buffer *text);
void gf_accuracy_print(const gf_accuracy *accuracy, uint32_t ticks, gf_buffer *text);

#endif
