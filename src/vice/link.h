/* A VICE of our own, and the connection to its binary monitor. */
#ifndef GF_VICE_LINK_H
#define GF_VICE_LINK_H

#include "machine/machine.h"
#include "platform/child.h"
#include "vice/packet.h"

typedef struct gf_vice_desc {
    const char *program; /* x64sc, or a path */
    const char *roms;    /* a folder; NULL for VICE's own, or else open-roms */
    const gf_region *region;
    unsigned timeout; /* in seconds */
} gf_vice_desc;

typedef struct gf_link {
    gf_vice_desc desc;
    gf_child *child;
    int socket;
    gf_buffer received, queued;
    unsigned unanswered; /* of the queued commands */
    size_t taken;
    uint64_t deadline;
    bool died; /* rather than hung */
} gf_link;

/* Returns once VICE answers. Close the link even if this fails. */
bool gf_link_open(gf_link *link, const gf_vice_desc *desc, gf_error *error);
void gf_link_close(gf_link *link);

/* Keeps a command whose reply does not matter until the next is sent, which saves a round trip. */
void gf_link_queue(gf_link *link, gf_packet_type type, const void *body, size_t size);
/* Likewise, for one whose reply will be read. Only other such commands may be queued after it. */
void gf_link_queue_question(gf_link *link, gf_packet_type type, const void *body, size_t size);
/* Sends a command and starts the time limit again. */
bool gf_link_send(gf_link *link, gf_packet_type type, const void *body, size_t size,
                  gf_error *error);
/* The next reply or event, which lasts until the next call. A refusal is an error. */
bool gf_link_receive(gf_link *link, gf_packet *packet, gf_error *error);
/* Passes over events. */
bool gf_link_next_reply(gf_link *link, gf_packet *reply, gf_error *error);
/* Sends a command and waits for its reply, for which `reply` may be NULL. */
bool gf_link_ask(gf_link *link, gf_packet_type type, const void *body, size_t size,
                 gf_packet *reply, gf_error *error);

#endif
