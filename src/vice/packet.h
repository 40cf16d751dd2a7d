/* The messages of VICE's binary monitor, version 2, as bytes. Numbers are little-endian. */
#ifndef GF_VICE_PACKET_H
#define GF_VICE_PACKET_H

#include "base/buffer.h"

/* Commands, and the replies and events that share their numbers. */
typedef enum gf_packet_type {
    GF_VICE_READ = 0x01,
    GF_VICE_WRITE = 0x02,
    GF_VICE_CHECKPOINT_HIT = 0x11,
    GF_VICE_CHECKPOINT_SET = 0x12,
    GF_VICE_CHECKPOINT_DELETE = 0x13,
    GF_VICE_CHECKPOINT_TOGGLE = 0x15,
    GF_VICE_CONDITION = 0x22,
    GF_VICE_REGISTERS = 0x31,
    GF_VICE_JAMMED = 0x61,
    GF_VICE_STOPPED = 0x62,
    GF_VICE_STEP = 0x71,
    GF_VICE_TYPE = 0x72,
    GF_VICE_BANK_NAMES = 0x82,
    GF_VICE_REGISTER_NAMES = 0x83,
    GF_VICE_DISPLAY = 0x84,
    GF_VICE_RESUME = 0xAA,
    GF_VICE_RESET = 0xCC,
} gf_packet_type;

/* The two bytes of a number, in a list of bytes. */
#define GF_WORD(value) (uint8_t)(value), (uint8_t)((value) >> 8)

/* What VICE sent. The body points into the bytes that were parsed. */
typedef struct gf_packet {
    uint8_t type, error;
    bool is_event; /* it answers no command */
    const uint8_t *body;
    size_t size;
} gf_packet;

void gf_packet_write_command(gf_buffer *bytes, gf_packet_type type, const void *body, size_t size);
/* `used` is the first packet's length, or 0 if more bytes are needed. */
bool gf_packet_parse(gf_packet *packet, size_t *used, const uint8_t *bytes, size_t size,
                     gf_error *error);
/* A number of up to 4 bytes in the body; bytes past its end count as 0. */
uint32_t gf_packet_number(const gf_packet *packet, size_t at, size_t width);

/* These look in a list of banks or of register names, and in a list of registers' values. */
bool gf_packet_find_name(const gf_packet *packet, const char *name, uint16_t *id);
bool gf_packet_find_register(const gf_packet *packet, uint16_t id, uint16_t *value);

#endif
