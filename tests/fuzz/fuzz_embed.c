/* Any bytes, as a CharPad or SpritePad file and as data to pack. */
#include "fuzz/fuzz.h"
#include "translate/source/embed_packing.h"
#include "translate/source/embed_pads.h"

typedef struct trial {
    gf_source_file file;
    gf_pad_part part;
} trial;

static void read_part(gf_job *job, void *context) {
    const trial *given = context;
    const gf_embedded part = gf_pad_read(job, (gf_spot){0}, &given->file, given->part);
    REQUIRE(part.size <= given->file.size);
    memcpy(gf_job_alloc(job, part.size + 1), part.bytes, part.size);
}

static void check_lzo(gf_embedded data, const uint8_t *packed) {
    size_t at = 0;
    for (; *packed != 0; packed += *packed & 0x80 ? 2 : *packed + 1) {
        for (int i = 0; i < (*packed & 0x7F); i++, at++) {
            REQUIRE(at < data.size);
            REQUIRE(data.bytes[at] ==
                    (*packed & 0x80 ? data.bytes[at - packed[1]] : packed[1 + i]));
        }
    }
    REQUIRE(at == data.size);
}

static void check_rle(gf_embedded data, const uint8_t *packed) {
    size_t at = 0;
    while (*packed != 0) {
        const int head = *packed++;
        int run = (head >> 4 & 7) + 1;
        int plain = (head & 15) + 1;
        if (head < 0x80) {
            run = head < 0x40 ? head + 1 : 0;
            plain = head < 0x40 ? 0 : head - 0x3F;
        }
        REQUIRE(at + run + plain <= data.size);
        for (int i = 0; i < run; i++) {
            REQUIRE(data.bytes[at++] == *packed);
        }
        packed += run > 0;
        for (int i = 0; i < plain; i++) {
            REQUIRE(data.bytes[at++] == *packed++);
        }
    }
    REQUIRE(at == data.size);
}

static void pack(gf_job *job, void *context) {
    const gf_embedded *data = context;
    check_lzo(*data, gf_pack_lzo(job, *data).bytes);
    check_rle(*data, gf_pack_rle(job, *data).bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    gf_job job = {0};
    for (int part = 0; part < GF_PAD_PARTS; part++) {
        trial given = {{"art", GF_FROM_USER, bytes, size}, (gf_pad_part)part};
        REQUIRE(gf_job_run(&job, read_part, &given) || strstr(job.error.message, ": art ") != NULL);
    }
    REQUIRE(size == 0 || gf_job_run(&job, pack, &(gf_embedded){bytes, size}));
    gf_job_free(&job);
    return 0;
}
