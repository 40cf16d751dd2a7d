#include "platform/sockets.h"

#include "platform/native.h"

#include <poll.h>
#include <time.h>
#include <unistd.h>

uint64_t gf_native_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

int gf_socket_open(void) {
    return socket(AF_INET, SOCK_STREAM, 0);
}

void gf_socket_close(int socket) {
    close(socket);
}

bool gf_socket_await(int socket, int milliseconds) {
#ifdef TCP_QUICKACK
    const int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
#endif
    return poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, milliseconds) > 0;
}
