/* A TCP connection to another program on this computer, with time limits. */
#ifndef GF_PLATFORM_LOOPBACK_H
#define GF_PLATFORM_LOOPBACK_H

#include "base/buffer.h"

typedef enum gf_receipt { GF_RECEIVED, GF_CLOSED, GF_TIMED_OUT } gf_receipt;

/* On a clock that only runs forwards. Deadlines are times on it. */
uint64_t gf_milliseconds(void);

/* A port of 127.0.0.1 that nothing uses just now. */
bool gf_loopback_free_port(uint16_t *port, gf_error *error);
/* A socket, or -1 if nothing listens there yet. */
int gf_loopback_connect(uint16_t port);
bool gf_loopback_send(int socket, const void *bytes, size_t size);
/* Appends whatever arrives next. */
gf_receipt gf_loopback_receive(int socket, gf_buffer *bytes, uint64_t deadline);
void gf_loopback_close(int socket); /* takes -1 */

#endif
