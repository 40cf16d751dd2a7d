/* The high score file: "SV", a version, then the score in tens, low byte first. */
#include "shmup.h"

#include <string.h>

static const uint8_t header[] = {0x53, 0x56, 1};

bool shmup_read_hiscore(gf_system *system, shmup_game *game, uint16_t *best) {
    uint8_t file[HISCORE_SIZE];
    size_t size = game->hiscore.own_size;
    if (game->pilot == PLAYER) {
        gf_spend(system, COST_DISK_ACCESS);
        size = gf_save_read(system, file, sizeof file);
    } else {
        memcpy(file, game->hiscore.own_file, sizeof file);
    }
    if (size != HISCORE_SIZE || memcmp(file, header, sizeof header) != 0) {
        return false;
    }
    *best = (uint16_t)(file[sizeof header] | file[sizeof header + 1] << 8);
    return true;
}

void shmup_write_hiscore(gf_system *system, shmup_game *game) {
    shmup_hiscore *hiscore = &game->hiscore;
    const uint8_t file[HISCORE_SIZE] = {header[0], header[1], header[2], (uint8_t)hiscore->best,
                                        (uint8_t)(hiscore->best >> 8)};
    if (game->pilot == PLAYER) {
        gf_spend(system, COST_DISK_ACCESS);
        gf_save_write(system, file, sizeof file);
    } else {
        memcpy(hiscore->own_file, file, sizeof file);
        hiscore->own_size = sizeof file;
    }
    hiscore->saved = hiscore->best;
}
