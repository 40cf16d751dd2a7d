#include "fuzz/fuzz.h"
#include "vice/packet.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    gf_packet packet;
    gf_error error;
    size_t used;
    while (gf_packet_parse(&packet, &used, bytes, size, &error) && used > 0) {
        uint16_t found;
        REQUIRE(used <= size && packet.body + packet.size == bytes + used);
        gf_packet_find_name(&packet, "ram", &found);
        gf_packet_find_register(&packet, 3, &found);
        bytes += used;
        size -= used;
    }
    return 0;
}
