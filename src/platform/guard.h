/* Notice of what would end this process without a word, or keep it busy for ever. */
#ifndef GF_PLATFORM_GUARD_H
#define GF_PLATFORM_GUARD_H

enum { GF_PULSES_PER_SECOND = 4 };

/* The first two are called from signal handlers. If a handler returns, all goes on as it would
 * have. */
typedef struct gf_guard_desc {
    void (*on_pulse)(void); /* counted in processor time, so a busy computer does not hurry it */
    void (*on_crash)(const char *cause);
    void (*on_exit)(void);
} gf_guard_desc;

void gf_guard_start(const gf_guard_desc *desc);
void gf_guard_stop(void);
/* Writes the text to standard error and ends the process at once. Safe in a signal handler. */
_Noreturn void gf_guard_quit(const char *text, int status);

#endif
