#include "platform/loopback.h"

#include "base/limits.h"
#include "platform/native.h"
#include "platform/sockets.h"

#include <errno.h>

uint64_t gf_milliseconds(void) {
    return gf_native_milliseconds();
}

static struct sockaddr_in loopback(uint16_t port) {
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

bool gf_loopback_free_port(uint16_t *port, gf_error *error) {
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    const int probe = gf_socket_open();
    const bool found = probe >= 0 &&
                       bind((gf_socket)probe, (struct sockaddr *)&address, size) == 0 &&
                       getsockname((gf_socket)probe, (struct sockaddr *)&address, &size) == 0;
    if (!found) {
        gf_error_set(error, "cannot find a free port on 127.0.0.1: %s", gf_native_cause());
    }
    gf_loopback_close(probe);
    *port = ntohs(address.sin_port);
    return found;
}

int gf_loopback_connect(uint16_t port) {
    const struct sockaddr_in address = loopback(port);
    const int link = gf_socket_open();
    if (link < 0 ||
        connect((gf_socket)link, (const struct sockaddr *)&address, sizeof address) != 0) {
        gf_loopback_close(link);
        return -1;
    }
    const int on = 1;
    setsockopt((gf_socket)link, IPPROTO_TCP, TCP_NODELAY, (const char *)&on, sizeof on);
    return link;
}

bool gf_loopback_send(int socket, const void *bytes, size_t size) {
    const char *next = bytes;
    while (size > 0) {
        errno = 0;
        const int64_t sent = send((gf_socket)socket, next, (gf_socket_size)size, MSG_NOSIGNAL);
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
        if (gf_socket_await(socket, (int)GF_MIN(deadline - now, LONGEST_POLL))) {
            char block[65536];
            const int64_t size = recv((gf_socket)socket, block, sizeof block, 0);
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
        gf_socket_close(socket);
    }
}
