/* Windows has no timer signal. A second thread watches the first one's processor time, and holds it
 * still for each pulse. */
#include "platform/guard.h"

#include "base/limits.h"

#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static const struct {
    DWORD code;
    const char *cause;
} crashes[] = {
    {EXCEPTION_ACCESS_VIOLATION, "a bad pointer, an access violation"},
    {EXCEPTION_STACK_OVERFLOW, "a stack overflow"},
    {EXCEPTION_INT_DIVIDE_BY_ZERO, "a division by zero"},
    {EXCEPTION_INT_OVERFLOW, "a division that overflows"},
    {EXCEPTION_ILLEGAL_INSTRUCTION, "an illegal instruction"},
    {EXCEPTION_PRIV_INSTRUCTION, "an illegal instruction"},
    {EXCEPTION_BREAKPOINT, "a trap"},
};

/* The handlers have no other way to know these. */
static struct {
    bool started, watches_exit;
    gf_guard_desc desc;
    LPTOP_LEVEL_EXCEPTION_FILTER former_filter;
    void (*former_abort)(int);
    HANDLE watched, watcher, stop;
} guard;

static uint64_t milliseconds_worked(void) {
    enum { TICKS_PER_MILLISECOND = 10000 };
    FILETIME unused;
    FILETIME user = {0};
    GetThreadTimes(guard.watched, &unused, &unused, &unused, &user);
    return ((uint64_t)user.dwHighDateTime << 32 | user.dwLowDateTime) / TICKS_PER_MILLISECOND;
}

static DWORD WINAPI watch(void *unused) {
    enum { PERIOD = 1000 / GF_PULSES_PER_SECOND, LOOK_EVERY = PERIOD / 5 };
    (void)unused;
    uint64_t due = milliseconds_worked() + PERIOD;
    const HANDLE ends[] = {guard.stop, guard.watched};
    DWORD woken;
    while ((woken = WaitForMultipleObjects(GF_COUNT(ends), ends, FALSE, LOOK_EVERY)) ==
           WAIT_TIMEOUT) {
        if (milliseconds_worked() >= due) {
            CONTEXT context = {.ContextFlags = CONTEXT_CONTROL};
            SuspendThread(guard.watched);
            GetThreadContext(guard.watched, &context); /* waits until it has really stopped */
            guard.desc.on_pulse();
            ResumeThread(guard.watched);
            due = milliseconds_worked() + PERIOD;
        }
    }
    /* A thread with no stack left for the handler is ended, and this one would outlive it. */
    if (woken == WAIT_OBJECT_0 + 1) {
        guard.desc.on_crash("a stack overflow");
        TerminateProcess(GetCurrentProcess(), EXCEPTION_STACK_OVERFLOW);
    }
    return 0;
}

static LONG WINAPI crash(EXCEPTION_POINTERS *exception) {
    const char *cause = "an exception";
    for (size_t i = 0; i < GF_COUNT(crashes); i++) {
        cause =
            crashes[i].code == exception->ExceptionRecord->ExceptionCode ? crashes[i].cause : cause;
    }
    guard.desc.on_crash(cause);
    return EXCEPTION_CONTINUE_SEARCH;
}

static void aborting(int number) {
    (void)number;
    guard.desc.on_crash("abort or a failed assertion, SIGABRT");
}

static void exiting(void) {
    if (guard.started) {
        guard.desc.on_exit();
    }
}

void gf_guard_start(const gf_guard_desc *desc) {
    ULONG spare_stack = 128 << 10; /* for when the rest has overflowed */
    guard.desc = *desc;
    guard.started = true;
    guard.watches_exit = guard.watches_exit || atexit(exiting) == 0;
    SetThreadStackGuarantee(&spare_stack);
    guard.former_filter = SetUnhandledExceptionFilter(crash);
    guard.former_abort = signal(SIGABRT, aborting);
    guard.watched = OpenThread(SYNCHRONIZE | THREAD_QUERY_INFORMATION | THREAD_SUSPEND_RESUME |
                                   THREAD_GET_CONTEXT,
                               FALSE, GetCurrentThreadId());
    guard.stop = CreateEventW(NULL, TRUE, FALSE, NULL);
    guard.watcher = CreateThread(NULL, 0, watch, NULL, 0, NULL);
}

void gf_guard_stop(void) {
    if (!guard.started) {
        return;
    }
    guard.started = false;
    SetEvent(guard.stop);
    WaitForSingleObject(guard.watcher, INFINITE);
    CloseHandle(guard.watcher);
    CloseHandle(guard.stop);
    CloseHandle(guard.watched);
    signal(SIGABRT, guard.former_abort);
    SetUnhandledExceptionFilter(guard.former_filter);
}

void gf_guard_quit(const char *text, int status) {
    DWORD written;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), text, (DWORD)strlen(text), &written, NULL);
    TerminateProcess(GetCurrentProcess(), (UINT)status);
    _exit(status);
}
