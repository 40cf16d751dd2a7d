/* On Windows, system() gives the exit status itself. */
#define WIFEXITED(status) ((status) >= 0)
#define WEXITSTATUS(status) (status)
