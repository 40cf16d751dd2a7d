#include "translate/source/embed_packing.h"

#include "base/limits.h"

enum {
    LZO_LONGEST = 127,
    LZO_FURTHEST = 255,
    LZO_SHORTEST_MATCH = 4,
    LZO_COPY = 0x80,
    /* Oscar64 sees this far past the start of a packet, or past its first 256 bytes. */
    LZO_SIGHT = 128,

    RLE_SHORTEST_RUN = 3,
    RLE_LONGEST = 64,
    RLE_PLAIN = 0x40,
    RLE_MIXED = 0x80,
    RLE_MIXED_RUN = 8,
    RLE_MIXED_PLAIN = 16,
};

typedef GF_LIST(uint8_t) byte_list;

typedef struct match {
    size_t length, distance;
} match;

static void put_packet(gf_job *job, byte_list *packed, size_t head, const uint8_t *bytes,
                       size_t count) {
    GF_PUSH(job, *packed, (uint8_t)head);
    for (size_t i = 0; i < count; i++) {
        GF_PUSH(job, *packed, bytes[i]);
    }
}

static gf_embedded finished(gf_job *job, byte_list *packed) {
    if (packed->count > 0) {
        GF_PUSH(job, *packed, 0);
    }
    return (gf_embedded){packed->items, packed->count};
}

/* Of the longest, the nearest. */
static match best_match(const uint8_t *bytes, size_t at, size_t end) {
    const size_t longest = GF_MIN(end - at, (size_t)LZO_LONGEST);
    match best = {0};
    for (size_t distance = 1; distance <= GF_MIN(at, (size_t)LZO_FURTHEST); distance++) {
        size_t length = 0;
        while (length < longest && bytes[at + length] == bytes[at + length - distance]) {
            length++;
        }
        if (length > best.length) {
            best = (match){length, distance};
        }
    }
    return best;
}

gf_embedded gf_pack_lzo(gf_job *job, gf_embedded data) {
    byte_list packed = {0};
    for (size_t at = 0; at < data.size;) {
        const size_t end = GF_MIN(data.size, GF_MAX(at, (size_t)LZO_FURTHEST + 1) + LZO_SIGHT);
        const match found = best_match(data.bytes, at, end);
        if (found.length >= LZO_SHORTEST_MATCH) {
            put_packet(job, &packed, LZO_COPY | found.length, &(uint8_t){(uint8_t)found.distance},
                       1);
            at += found.length;
            continue;
        }
        size_t plain = 1;
        while (plain < GF_MIN(end - at, (size_t)LZO_LONGEST) &&
               best_match(data.bytes, at + plain, end).length < LZO_SHORTEST_MATCH) {
            plain++;
        }
        put_packet(job, &packed, plain, data.bytes + at, plain);
        at += plain;
    }
    return finished(job, &packed);
}

static size_t run_length(const uint8_t *bytes, size_t most) {
    size_t length = 1;
    while (length < most && bytes[length] == bytes[0]) {
        length++;
    }
    return length;
}

/* Up to the next run. One that ends the data at its third byte is not worth a packet. */
static size_t plain_length(const uint8_t *bytes, size_t left, size_t most) {
    for (size_t length = 0; length + RLE_SHORTEST_RUN <= GF_MIN(most, left - 1); length++) {
        if (run_length(bytes + length, RLE_SHORTEST_RUN) == RLE_SHORTEST_RUN) {
            return length;
        }
    }
    return GF_MIN(left, most);
}

/* Returns how many bytes the packet stands for. */
static size_t put_rle_packet(gf_job *job, byte_list *packed, const uint8_t *bytes, size_t left) {
    const size_t run = run_length(bytes, GF_MIN(left, (size_t)RLE_LONGEST));
    if (run < RLE_SHORTEST_RUN) {
        const size_t plain = plain_length(bytes, left, RLE_LONGEST);
        put_packet(job, packed, RLE_PLAIN | (plain - 1), bytes, plain);
        return plain;
    }
    const size_t plain = run <= RLE_MIXED_RUN && run < left
                             ? plain_length(bytes + run, left - run, RLE_MIXED_PLAIN)
                             : 0;
    const size_t head = plain > 0 ? RLE_MIXED | (run - 1) << 4U | (plain - 1) : run - 1;
    put_packet(job, packed, head, bytes + run - 1, 1 + plain);
    return run + plain;
}

gf_embedded gf_pack_rle(gf_job *job, gf_embedded data) {
    byte_list packed = {0};
    for (size_t at = 0; at < data.size;) {
        at += put_rle_packet(job, &packed, data.bytes + at, data.size - at);
    }
    return finished(job, &packed);
}
