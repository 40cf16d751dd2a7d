/* The little in which the systems' sockets differ, for loopback.c. */
#ifndef GF_PLATFORM_SOCKETS_H
#define GF_PLATFORM_SOCKETS_H

#include <stdbool.h>

#ifdef _WIN32
#include <ws2tcpip.h>
#define MSG_NOSIGNAL 0 /* there is no SIGPIPE */
typedef SOCKET gf_socket;
typedef int gf_socket_size;
#else
#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
typedef int gf_socket;
typedef size_t gf_socket_size;
#endif

int gf_socket_open(void); /* for TCP; -1 if it fails */
void gf_socket_close(int socket);
/* Whether something arrives in that time. A peer that writes in small pieces waits for each to be
 * acknowledged, so that is done at once. */
bool gf_socket_await(int socket, int milliseconds);

#endif
