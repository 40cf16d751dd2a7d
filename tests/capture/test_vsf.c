#include "support/support.h"

#include "capture/vsf.h"

#include <string.h>

/* Returns where its payload of random bytes starts. */
static size_t add_module(gf_buffer *file, const char *name, uint32_t size, uint64_t *seed) {
    uint8_t header[22] = {[16] = 1, 3, size + 22, (size + 22) >> 8, (size + 22) >> 16};
    strncpy((char *)header, name, 16);
    gf_buffer_append(file, header, sizeof header);
    for (uint32_t i = 0; i < size; i++) {
        gf_buffer_append(file, &(uint8_t){i == 0 ? 3 : random_below(seed, 256)}, 1);
    }
    return file->size - size;
}

START_TEST(a_snapshot_is_read_whatever_else_it_holds) {
    uint64_t seed = 3;
    for (int i = 0; i < 16; i++) {
        const bool exact = i & 1;
        gf_buffer file = {0};
        gf_buffer_append(&file, "VICE Snapshot File\x1A\2\0", 21);
        gf_buffer_append(&file, exact ? (char[16]){"C64SC"} : (char[16]){"C64"}, 16);
        gf_buffer_append(&file, (char[21]){"VICE Version\x1A\3"}, i & 2 ? 21 : 0);
        add_module(&file, "MAINCPU", random_below(&seed, 200), &seed);
        const size_t video = add_module(&file, i & 4 ? "VIC-IISC" : "VIC-II", 2000, &seed);
        const size_t memory = add_module(&file, "C64MEM", 65540 + random_below(&seed, 50), &seed);
        add_module(&file, "C64MEMHACKS", random_below(&seed, 20), &seed);
        const size_t cia = add_module(&file, "CIA2", 50, &seed);
        gf_snapshot snapshot;
        gf_error error;
        ck_assert(!gf_vsf_parse(&snapshot, file.bytes, random_below(&seed, file.size), &error));
        ck_assert(gf_vsf_parse(&snapshot, file.bytes, file.size, &error));
        ck_assert_ptr_eq(snapshot.memories.ram, file.bytes + memory + 4);
        ck_assert_ptr_eq(snapshot.memories.registers, file.bytes + video + (exact ? 1 : 1119));
        ck_assert_ptr_eq(snapshot.memories.colour_ram, file.bytes + video + (exact ? 761 : 43));
        ck_assert_int_eq(snapshot.memories.bank_direction, file.bytes[cia + 2]);
        ck_assert_pstr_eq(snapshot.region, exact ? "ntsc" : NULL);
        gf_buffer_free(&file);
    }
}
END_TEST

int main(void) {
    return RUN_TESTS(a_snapshot_is_read_whatever_else_it_holds);
}
