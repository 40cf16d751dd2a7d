/* Deals the seven pieces in a random order, and then seven more. */
#include "blocks.h"

/* Marsaglia's xorshift with John Metcalf's 16-bit shifts: it visits every number but 0. */
static uint8_t random_byte(register blocks *game) {
    GF_LOCAL uint16_t value;
    value = game->random;
    value ^= (uint16_t)(value << 7);
    value ^= value >> 9;
    value ^= (uint16_t)(value << 8);
    game->random = value;
    return (uint8_t)(value >> 8);
}

void blocks_seed(blocks *game, uint16_t seed) {
    uint8_t i;
    game->random = seed;
    /* Small seeds start alike. */
    for (i = 0; i != 8; ++i) {
        random_byte(game);
    }
}

uint8_t blocks_deal(gf_system *system, register blocks *game) {
    GF_LOCAL uint16_t product;
    GF_LOCAL uint8_t i, chance, kind;
    if (game->bag_size == 0) {
        GF_SPEND(system, COST_REFILL);
        for (i = 0; i != KINDS; ++i) {
            game->bag[i] = i;
        }
        game->bag_size = KINDS;
    }
    chance = random_byte(game);
    product = 0;
    for (i = game->bag_size; i != 0; --i) {
        GF_SPEND(system, COST_PICK);
        product += chance;
    }
    i = (uint8_t)(product >> 8);
    kind = game->bag[i];
    --game->bag_size;
    game->bag[i] = game->bag[game->bag_size];
    return kind;
}
