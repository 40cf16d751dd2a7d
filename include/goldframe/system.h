/* The machine as a model sees it: memory to store into, a clock to spend on, a joystick. */
#ifndef GOLDFRAME_SYSTEM_H
#define GOLDFRAME_SYSTEM_H

#include <goldframe/error.h>

#include <stddef.h>
#include <stdint.h>

typedef struct gf_system gf_system;

typedef enum gf_button {
    GF_UP = 1,
    GF_DOWN = 2,
    GF_LEFT = 4,
    GF_RIGHT = 8,
    GF_FIRE = 16,
} gf_button;

/* A piece of the modelled program. `state` is the model's own struct. */
typedef void gf_routine(gf_system *system, void *state);

/* Memory and registers, at the CPU's addresses. These take no time: spend first, then store. */
void gf_store(gf_system *system, uint16_t address, uint8_t value);
uint8_t gf_load(gf_system *system, uint16_t address);
void gf_store_bytes(gf_system *system, uint16_t address, const uint8_t *bytes, size_t count);

/* Spends a named cost, given by its index in the model's cost_names. The clock adds stalls, and
 * runs the interrupts that fall due on the way. */
void gf_spend(gf_system *system, unsigned cost);
void gf_spend_times(gf_system *system, unsigned cost, uint32_t times);
/* Spends a cost and stores on its last cycle. */
void gf_spend_and_store(gf_system *system, unsigned cost, uint16_t address, uint8_t value);

/* Cycles since frame 0 began, stalls included. */
uint64_t gf_now(const gf_system *system);
uint32_t gf_frame(const gf_system *system);
unsigned gf_raster_line(const gf_system *system);
unsigned gf_lines_per_frame(const gf_system *system);
unsigned gf_cycles_per_line(const gf_system *system);
/* "pal", "ntsc" and so on. */
const char *gf_region_name(const gf_system *system);

/* Waits the way programs of this machine usually do; on a C64, for the next start of line 256. */
void gf_wait_frame(gf_system *system);
/* Waits until the beam next reaches this place; a whole frame if it is there now. */
void gf_wait_beam(gf_system *system, unsigned line, unsigned cycle);

/* Sets the routine that the video chip's interrupt runs. NULL, the default, masks interrupts. */
void gf_on_interrupt(gf_system *system, gf_routine *handler);

/* The gf_button bits held during this tick. */
uint8_t gf_buttons(const gf_system *system);

/* An option by its index in the model's options. A choice's number is its place in the list. */
int32_t gf_option_number(const gf_system *system, unsigned option);
const char *gf_option_text(const gf_system *system, unsigned option);
/* 0 for a sound run, else 1 + the index of the selected fault in the model's faults. */
unsigned gf_selected_fault(const gf_system *system);

/* The model's one saved file, such as a high score; see gf_model.save_option. */
enum { GF_SAVE_CAPACITY = 256 };
/* Whether the user named a file. If not, writes last only as long as the run. */
bool gf_save_attached(const gf_system *system);
/* Copies up to `capacity` bytes and returns the file's size, which is 0 if there is none. A file
 * longer than GF_SAVE_CAPACITY is cut to that. */
size_t gf_save_read(const gf_system *system, uint8_t *bytes, size_t capacity);
void gf_save_write(gf_system *system, const uint8_t *bytes, size_t size);

/* Ends the run after this tick with an error: for a broken invariant. The first message stays. */
void gf_fail(gf_system *system, const char *format, ...) GF_PRINTF(2);

#endif
