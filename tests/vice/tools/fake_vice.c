/* Stands in for x64sc and goes wrong as FAKE_VICE says, after listening where it was told to. */
#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static int accept_one(int argc, char **argv) {
    static const char prefix[] = "ip4://127.0.0.1:";
    for (int i = 1; i < argc; i++) {
        if (strncmp(argv[i], prefix, sizeof prefix - 1) == 0) {
            const struct sockaddr_in address = {
                .sin_family = AF_INET,
                .sin_port = htons(strtol(argv[i] + sizeof prefix - 1, NULL, 10)),
                .sin_addr.s_addr = htonl(0x7F000001)};
            const int server = socket(AF_INET, SOCK_STREAM, 0);
            if (bind(server, (const struct sockaddr *)&address, sizeof address) == 0 &&
                listen(server, 1) == 0) {
                return accept(server, NULL, NULL);
            }
        }
    }
    return -1;
}

int main(int argc, char **argv) {
    static const unsigned char refusal[12] = {2, 2, 0, 0, 0, 0, 0, 0x83, 1};
    const char *mode = getenv("FAKE_VICE");
    const int client = accept_one(argc, argv);
    char request[64];
    if (mode == NULL || client < 0 || read(client, request, sizeof request) <= 0) {
        return EXIT_FAILURE;
    }
    if (strcmp(mode, "crash") == 0) {
        raise(SIGKILL);
    } else if (strcmp(mode, "babble") == 0) {
        dprintf(client, "HTTP/1.0 400 Bad Request\r\n\r\n");
    } else if (strcmp(mode, "refuse") == 0) {
        send(client, refusal, sizeof refusal, 0);
    }
    pause();
    return EXIT_SUCCESS;
}
