#include "platform/windows/job.h"

#include "platform/native.h"
#include "platform/shell.h"
#include "platform/windows/wide.h"

#include <stdlib.h>

enum { STREAMS = 3 };

static wchar_t *command_line(const char *const *argv) {
    gf_buffer line = {0};
    for (size_t i = 0; argv[i] != NULL; i++) {
        gf_buffer_puts(&line, i > 0 ? " " : "");
        gf_buffer_put_word(&line, argv[i]);
    }
    wchar_t *wide = line.failed ? NULL : gf_widen(gf_buffer_text(&line));
    gf_buffer_free(&line);
    return wide;
}

static HANDLE new_job(void) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

/* Only these copies can be inherited, so no later child holds this one's files open. */
static bool create_suspended(PROCESS_INFORMATION *created, const wchar_t *file, wchar_t *line,
                             const HANDLE streams[STREAMS]) {
    HANDLE self = GetCurrentProcess();
    HANDLE copies[STREAMS] = {NULL};
    for (size_t i = 0; i < STREAMS; i++) {
        DuplicateHandle(self, streams[i], self, &copies[i], 0, TRUE, DUPLICATE_SAME_ACCESS);
    }
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = copies[0],
                          .hStdOutput = copies[1],
                          .hStdError = copies[2]};
    const bool done =
        CreateProcessW(file, line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &start, created);
    const DWORD cause = GetLastError();
    for (size_t i = 0; i < STREAMS; i++) {
        CloseHandle(copies[i]);
    }
    SetLastError(cause);
    return done;
}

bool gf_job_process_start(gf_job_process *started, const char *path, const char *const *argv,
                          const HANDLE streams[3]) {
    gf_wide_path file;
    PROCESS_INFORMATION created;
    wchar_t *line = command_line(argv);
    SetLastError(ERROR_NOT_ENOUGH_MEMORY);
    const bool done = line != NULL && gf_widen_path(&file, path) &&
                      create_suspended(&created, file.text, line, streams);
    free(line);
    if (done) {
        *started = (gf_job_process){new_job(), created.hProcess};
        AssignProcessToJobObject(started->job, started->process);
        ResumeThread(created.hThread);
        CloseHandle(created.hThread);
    }
    return done;
}

void gf_job_process_end(gf_job_process *started) {
    if (started->process != NULL) {
        TerminateJobObject(started->job, EXIT_FAILURE);
        TerminateProcess(started->process, EXIT_FAILURE);
        WaitForSingleObject(started->process, INFINITE);
        CloseHandle(started->process);
        CloseHandle(started->job);
    }
}

static BOOL WINAPI leave_to_child(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

/* Windows cannot replace a process, so this one waits, and passes on the other's exit status. */
void gf_native_become(const char *path, const char *const *argv) {
    const HANDLE streams[STREAMS] = {GetStdHandle(STD_INPUT_HANDLE),
                                     GetStdHandle(STD_OUTPUT_HANDLE),
                                     GetStdHandle(STD_ERROR_HANDLE)};
    gf_job_process other;
    if (gf_job_process_start(&other, path, argv, streams)) {
        DWORD status = EXIT_FAILURE;
        SetConsoleCtrlHandler(leave_to_child, TRUE);
        WaitForSingleObject(other.process, INFINITE);
        GetExitCodeProcess(other.process, &status);
        exit((int)status);
    }
}
