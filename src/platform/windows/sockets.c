#include "platform/sockets.h"

#include "platform/native.h"

/* MinGW's headers leave it out. */
#ifndef SIO_TCP_SET_ACK_FREQUENCY
#define SIO_TCP_SET_ACK_FREQUENCY _WSAIOW(IOC_VENDOR, 23)
#endif

uint64_t gf_native_milliseconds(void) {
    return GetTickCount64();
}

/* Only 32 bits of a socket count. Windows counts the starts, and needs no end. */
int gf_socket_open(void) {
    WSADATA version;
    WSAStartup(MAKEWORD(2, 2), &version);
    const SOCKET opened = WSASocketW(AF_INET, SOCK_STREAM, 0, NULL, 0,
                                     WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (opened == INVALID_SOCKET) {
        return -1;
    }
    int every_packet = 1;
    DWORD unused;
    WSAIoctl(opened, SIO_TCP_SET_ACK_FREQUENCY, &every_packet, sizeof every_packet, NULL, 0,
             &unused, NULL, NULL);
    return (int)opened;
}

void gf_socket_close(int socket) {
    closesocket((SOCKET)socket);
}

bool gf_socket_await(int socket, int milliseconds) {
    return WSAPoll(&(WSAPOLLFD){.fd = (SOCKET)socket, .events = POLLIN}, 1, milliseconds) > 0;
}
