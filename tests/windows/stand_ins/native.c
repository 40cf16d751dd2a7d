/* A Winelib program that runs the Linux program of its own name, such as clang.exe or x64sc.exe. It
 * passes on the standard streams, and the arguments with their drives turned into folders. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <windows.h>

LONG CDECL wine_server_handle_to_fd(HANDLE handle, unsigned access, int *fd, unsigned *options);
int wmain(int argc, WCHAR **wide);

static char *for_linux(const WCHAR *argument) {
    if (argument[0] != 0 && argument[1] == ':') {
        return wine_get_unix_file_name(argument);
    }
    const int size = WideCharToMultiByte(CP_UTF8, 0, argument, -1, NULL, 0, NULL, NULL);
    char *narrow = malloc(size);
    WideCharToMultiByte(CP_UTF8, 0, argument, -1, narrow, size, NULL, NULL);
    return narrow;
}

static int descriptor_of(DWORD stream) {
    int descriptor = -1;
    wine_server_handle_to_fd(GetStdHandle(stream), 0, &descriptor, NULL);
    return descriptor;
}

int wmain(int argc, WCHAR **wide) {
    static char *argv[1024];
    WCHAR self[MAX_PATH];
    GetModuleFileNameW(NULL, self, MAX_PATH);
    static char *own_file;
    own_file = for_linux(self);
    argv[0] = strrchr(own_file, '/') + 1;
    *strchr(argv[0], '.') = '\0';
    for (int i = 1; i < argc; i++) {
        argv[i] = for_linux(wide[i]);
    }
    const int output = descriptor_of(STD_OUTPUT_HANDLE);
    const int errors = descriptor_of(STD_ERROR_HANDLE);
    signal(SIGCHLD, SIG_DFL);
    const pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(output >= 0 ? output : errors, STDOUT_FILENO);
        dup2(errors, STDERR_FILENO);
        execvp(argv[0], argv);
        _exit(127);
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
