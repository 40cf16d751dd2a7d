#include "platform/loopback.h"

#include "base/limits.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

static const int on = 1;

uint64_t gf_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

static struct sockaddr_in loopback(uint16_t port) {
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

bool gf_loopback_free_port(uint16_t *port, gf_error *error) {
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    const bool found = probe >= 0 && bind(probe, (struct sockaddr *)&address, size) == 0 &&
                       getsockname(probe, (struct sockaddr *)&address, &size) == 0;
    if (!found) {
        gf_error_set(error, "cannot find a free port on 127.0.0.1: %s", strerror(errno));
    }
    gf_loopback_close(probe);
    *port = ntohs(address.sin_port);
    return found;
}

int gf_loopback_connect(uint16_t port) {
    const struct sockaddr_in address = loopback(port);
    const int link = socket(AF_INET, SOCK_STREAM, 0);
    if (link < 0 || connect(link, (const struct sockaddr *)&address, sizeof address) != 0) {
        gf_loopback_close(link);
        return -1;
    }
    setsockopt(link, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return link;
}

bool gf_loopback_send(int socket, const void *bytes, size_t size) {
    const uint8_t *next = bytes;
    while (size > 0) {
        const ssize_t sent = send(socket, next, size, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        next += GF_MAX(sent, 0);
        size -= (size_t)GF_MAX(sent, 0);
    }
    return true;
}

gf_receipt gf_loopback_receive(int socket, gf_buffer *bytes, uint64_t deadline) {
    enum { LONGEST_POLL = 60000 };
    for (uint64_t now = gf_milliseconds(); now < deadline; now = gf_milliseconds()) {
#ifdef TCP_QUICKACK
        /* A peer that writes in small pieces otherwise waits 40 ms for each acknowledgement. */
        setsockopt(socket, IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
#endif
        struct pollfd wanted = {.fd = socket, .events = POLLIN};
        if (poll(&wanted, 1, (int)GF_MIN(deadline - now, LONGEST_POLL)) > 0) {
            uint8_t block[16384];
            const ssize_t size = recv(socket, block, sizeof block, 0);
            if (size <= 0) {
                return GF_CLOSED;
            }
            gf_buffer_append(bytes, block, (size_t)size);
            return bytes->failed ? GF_CLOSED : GF_RECEIVED;
        }
    }
    return GF_TIMED_OUT;
}

void gf_loopback_close(int socket) {
    if (socket >= 0) {
        close(socket);
    }
}
