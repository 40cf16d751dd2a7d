#include "vice/packet.h"

#include <string.h>

enum { START = 0x02, VERSION = 2, HEADER_SIZE = 12, LARGEST_BODY = 1 << 20 };

void gf_packet_write_command(gf_buffer *bytes, gf_packet_type type, const void *body, size_t size) {
    /* Replies come in order, so every request has the same number. */
    const uint8_t header[] = {START, VERSION, GF_WORD(size), GF_WORD(size >> 16), 1, 0,
                              0,     0,       (uint8_t)type};
    gf_buffer_append(bytes, header, sizeof header);
    if (size > 0) {
        gf_buffer_append(bytes, body, size);
    }
}

uint32_t gf_packet_number(const gf_packet *packet, size_t at, size_t width) {
    uint32_t number = 0;
    for (size_t i = 0; i < width && at + i < packet->size; i++) {
        number |= (uint32_t)packet->body[at + i] << 8 * i;
    }
    return number;
}

bool gf_packet_parse(gf_packet *packet, size_t *used, const uint8_t *bytes, size_t size,
                     gf_error *error) {
    const gf_packet header = {.body = bytes, .size = size};
    const size_t body_size = gf_packet_number(&header, 2, 4);
    *used = 0;
    if ((size > 0 && bytes[0] != START) || body_size > LARGEST_BODY) {
        return gf_error_set(error, "its answer is not in the protocol of VICE's binary monitor");
    }
    if (size >= HEADER_SIZE + body_size) {
        *packet = (gf_packet){.type = bytes[6],
                              .error = bytes[7],
                              .is_event = gf_packet_number(&header, 8, 4) == UINT32_MAX,
                              .body = bytes + HEADER_SIZE,
                              .size = body_size};
        *used = HEADER_SIZE + body_size;
    }
    return true;
}

/* A list is a count of two bytes and then items, each after a byte that gives its size. */
static bool next_item(const gf_packet *list, size_t *at, gf_packet *item) {
    if (*at >= list->size || *at + 1 + list->body[*at] > list->size) {
        return false;
    }
    *item = (gf_packet){.body = list->body + *at + 1, .size = list->body[*at]};
    *at += 1 + item->size;
    return true;
}

bool gf_packet_find_name(const gf_packet *packet, const char *name, uint16_t *id) {
    const size_t length = strlen(name);
    gf_packet item;
    for (size_t at = 2; next_item(packet, &at, &item);) {
        if (item.size >= 3 + length && item.body[2] == length &&
            memcmp(item.body + 3, name, length) == 0) {
            *id = (uint16_t)gf_packet_number(&item, 0, packet->type == GF_VICE_BANK_NAMES ? 2 : 1);
            return true;
        }
    }
    return false;
}

bool gf_packet_find_register(const gf_packet *packet, uint16_t id, uint16_t *value) {
    gf_packet item;
    for (size_t at = 2; next_item(packet, &at, &item);) {
        if (item.size >= 3 && item.body[0] == id) {
            *value = (uint16_t)gf_packet_number(&item, 1, 2);
            return true;
        }
    }
    return false;
}
