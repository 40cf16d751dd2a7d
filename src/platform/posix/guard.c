#include "platform/guard.h"

#include "base/limits.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

static const struct {
    int number;
    const char *cause;
} crashes[] = {
    {SIGSEGV, "a bad pointer or a stack overflow, SIGSEGV"},
    {SIGBUS, "a bad pointer, SIGBUS"},
    {SIGFPE, "a division by zero, SIGFPE"},
    {SIGILL, "an illegal instruction, SIGILL"},
    {SIGTRAP, "a trap, SIGTRAP"},
    {SIGABRT, "abort or a failed assertion, SIGABRT"},
};

/* Signal handlers have no other way to know these. */
static struct {
    bool started, watches_exit;
    gf_guard_desc desc;
    struct sigaction former_crash[GF_COUNT(crashes)], former_pulse;
    stack_t former_stack;
    char stack[128 << 10]; /* for when the usual one has overflowed */
} guard;

static void pulse(int number) {
    (void)number;
    const int interrupted = errno;
    guard.desc.on_pulse();
    errno = interrupted;
}

static void crash(int number) {
    for (size_t i = 0; i < GF_COUNT(crashes); i++) {
        if (crashes[i].number == number) {
            guard.desc.on_crash(crashes[i].cause);
            sigaction(number, &guard.former_crash[i], NULL);
        }
    }
    raise(number);
}

static void exiting(void) {
    if (guard.started) {
        guard.desc.on_exit();
    }
}

static void set_pulse(int microseconds) {
    const struct timeval period = {.tv_usec = microseconds};
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){period, period}, NULL);
}

void gf_guard_start(const gf_guard_desc *desc) {
    guard.desc = *desc;
    guard.started = true;
    guard.watches_exit = guard.watches_exit || atexit(exiting) == 0;
    sigaltstack(&(stack_t){.ss_sp = guard.stack, .ss_size = sizeof guard.stack},
                &guard.former_stack);
    for (size_t i = 0; i < GF_COUNT(crashes); i++) {
        sigaction(crashes[i].number,
                  &(struct sigaction){.sa_handler = crash, .sa_flags = SA_ONSTACK},
                  &guard.former_crash[i]);
    }
    sigaction(SIGVTALRM,
              &(struct sigaction){.sa_handler = pulse, .sa_flags = SA_ONSTACK | SA_RESTART},
              &guard.former_pulse);
    set_pulse(1000000 / GF_PULSES_PER_SECOND);
}

void gf_guard_stop(void) {
    if (!guard.started) {
        return;
    }
    guard.started = false;
    set_pulse(0);
    sigaction(SIGVTALRM, &guard.former_pulse, NULL);
    for (size_t i = 0; i < GF_COUNT(crashes); i++) {
        sigaction(crashes[i].number, &guard.former_crash[i], NULL);
    }
    sigaltstack(&guard.former_stack, NULL);
}

void gf_guard_quit(const char *text, int status) {
    while (write(STDERR_FILENO, text, strlen(text)) < 0 && errno == EINTR) {
    }
    _exit(status);
}
