/* The emulated C64 through VICE's monitor: memory, checkpoints and a clock. Between calls it is
 * stopped. */
#ifndef GF_VICE_MONITOR_H
#define GF_VICE_MONITOR_H

#include "vice/link.h"

typedef enum gf_bank { GF_BANK_ROM, GF_BANK_RAM, GF_BANK_IO, GF_BANKS } gf_bank;
typedef enum gf_access { GF_ON_LOAD = 1, GF_ON_STORE = 2, GF_ON_EXECUTE = 4 } gf_access;
typedef uint32_t gf_checkpoint;

typedef enum gf_cpu_register {
    GF_CPU_A,
    GF_CPU_X,
    GF_CPU_Y,
    GF_CPU_STACK,
    GF_CPU_FLAGS,
    GF_CPU_REGISTERS
} gf_cpu_register;

typedef struct gf_monitor gf_monitor;

/* Its checkpoints are on loads, and end no run or step: they only call it. */
typedef struct gf_onlooker {
    gf_checkpoint checkpoints[2];
    bool (*on_hit)(void *context, gf_monitor *monitor, gf_error *error);
    void *context;
    bool is_hit;
} gf_onlooker;

struct gf_monitor {
    gf_link link;
    uint16_t banks[GF_BANKS];
    uint16_t pc_id, line_id, cycle_id, register_ids[GF_CPU_REGISTERS];
    gf_checkpoint beacon, trap;
    int beacon_line; /* 0 until it has one */
    bool beacon_is_set, trap_is_set, at_beacon, has_stepped;
    gf_onlooker onlooker;

    /* Where it stopped. A step hits nothing. */
    gf_checkpoint hit; /* any but the trap */
    bool trapped;
    uint16_t pc, line, cycle, registers[GF_CPU_REGISTERS];
    uint64_t frame; /* since the monitor was opened */
};

/* Starts VICE. Close the monitor even if this fails. */
bool gf_monitor_open(gf_monitor *monitor, const gf_vice_desc *desc, gf_error *error);
void gf_monitor_close(gf_monitor *monitor);

/* Reading has no side effects; writing to I/O has. */
bool gf_monitor_read(gf_monitor *monitor, gf_bank bank, uint16_t address, uint8_t *bytes,
                     size_t size, gf_error *error);
typedef struct gf_read {
    gf_bank bank;
    uint16_t address;
    uint8_t *bytes;
    size_t size;
} gf_read;
/* In one round trip. */
bool gf_monitor_read_all(gf_monitor *monitor, const gf_read *reads, size_t count, gf_error *error);
bool gf_monitor_write(gf_monitor *monitor, gf_bank bank, uint16_t address, const uint8_t *bytes,
                      size_t size, gf_error *error);
/* Capitals, digits and '\r', for the keyboard buffer. */
bool gf_monitor_type(gf_monitor *monitor, const char *text, gf_error *error);
/* The last sweep of the beam, as far as the region's usual view shows it. */
bool gf_monitor_picture(gf_monitor *monitor, gf_picture *picture, gf_error *error);
/* The reads and, unless it is NULL, the picture, in one round trip. */
bool gf_monitor_look(gf_monitor *monitor, const gf_read *reads, size_t count, gf_picture *picture,
                     gf_error *error);

/* A new checkpoint is enabled. One on a load or a store stops after the instruction, the others
 * before it. */
bool gf_monitor_watch(gf_monitor *monitor, gf_access access, uint16_t first, uint16_t last,
                      gf_checkpoint *checkpoint, gf_error *error);
void gf_monitor_enable(gf_monitor *monitor, gf_checkpoint checkpoint, bool enabled);
void gf_monitor_delete(gf_monitor *monitor, gf_checkpoint checkpoint);
/* In the language of VICE's monitor, and of at most 255 characters. */
void gf_monitor_condition(gf_monitor *monitor, gf_checkpoint checkpoint, const char *condition);
/* Stops before any instruction at which the condition holds. NULL turns that off. */
void gf_monitor_trap(gf_monitor *monitor, const char *condition);
/* Stalls can keep every instruction from starting in one line. */
enum { GF_ALARM_LINES = 3 };
/* A trap that also stops in those lines from `line` on. `condition` may be NULL. */
void gf_monitor_alarm(gf_monitor *monitor, int line, const char *condition);

/* What a run is waiting for, and for how long: the timeout, by the C64's clock. */
typedef struct gf_goal {
    const char *what; /* completes "did not reach ..." */
    uint64_t last_frame;
} gf_goal;
gf_goal gf_monitor_goal(const gf_monitor *monitor, const char *what);

/* These run to the next checkpoint: from here, or from a hard reset. */
bool gf_monitor_run(gf_monitor *monitor, const gf_goal *goal, gf_error *error);
bool gf_monitor_reset(gf_monitor *monitor, const gf_goal *goal, gf_error *error);
bool gf_monitor_step(gf_monitor *monitor, const gf_goal *goal, gf_error *error);
/* Cycles since frame 0 began. */
uint64_t gf_monitor_now(const gf_monitor *monitor);

#endif
