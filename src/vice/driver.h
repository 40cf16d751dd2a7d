/* The player's side of the emulated C64: the controls that go in, and what is seen and heard. */
#ifndef GF_VICE_DRIVER_H
#define GF_VICE_DRIVER_H

#include "c64/screen.h"
#include "c64/sid.h"
#include "c64/vic.h"
#include "machine/controls.h"
#include "vice/monitor.h"

enum { GF_SID_VOICE_SIZE = 7, GF_SID_CONTROL = 4 };

/* The SID's registers, and how often each voice's gate has opened in this tick. */
typedef struct gf_heard {
    uint8_t registers[GF_SID_REGISTERS], notes[GF_SID_VOICES];
} gf_heard;

void gf_heard_store(gf_heard *heard, unsigned index, uint8_t value);

/* The machine at the end of a tick. */
typedef struct gf_seen {
    uint64_t time;
    uint8_t registers[VIC_REGISTERS], cia[3], colours[GF_C64_CELLS];
    uint8_t ram[0x10000]; /* only `banks` and the driver's variables are read */
    unsigned banks;       /* a bit for the VIC-II's, and for each that the caller wants */
    gf_heard heard;
} gf_seen;

gf_c64_memories gf_seen_memories(const gf_seen *seen);

enum { GF_PORT_REGISTERS = 4 };

typedef struct gf_driver {
    gf_monitor monitor;
    gf_controls held;
    uint8_t ports[GF_PORT_REGISTERS]; /* $DC00 to $DC03 as the program set them, if any is held */
    gf_checkpoint at_port[GF_PORT_REGISTERS], at_gate[GF_SID_VOICES];
    uint16_t variables, variables_size; /* RAM that the caller wants to see too */
    unsigned banks;                     /* likewise, a bit for each */
    gf_picture *picture;                /* NULL, or the caller's, to be filled at each look */
    gf_heard heard;
    gf_seen seen;
} gf_driver;

/* With the monitor open, and the program about to start. */
bool gf_driver_open(gf_driver *driver, gf_error *error);
bool gf_driver_hold(gf_driver *driver, gf_controls controls, gf_error *error);
bool gf_driver_begin_tick(gf_driver *driver, gf_controls controls, gf_error *error);
/* As the monitor's, but these pass over the driver's own stops. */
bool gf_driver_run(gf_driver *driver, const gf_goal *goal, gf_error *error);
bool gf_driver_step(gf_driver *driver, const gf_goal *goal, gf_error *error);
/* Fills `seen`. */
bool gf_driver_look(gf_driver *driver, gf_error *error);

#endif
