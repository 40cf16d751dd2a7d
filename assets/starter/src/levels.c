#include "game.h"

/* The usual notation: # wall, @ player, $ crate, . goal, * crate on a goal, + player on a goal. */
/* clang-format off */
const char levels[][HEIGHT][WIDTH + 1] = {
    {"          ",
     " ######## ",
     " #      # ",
     " # @$  .# ",
     " #  $  .# ",
     " #      # ",
     " ######## ",
     "          "},

    {"  #####   ",
     "  #   ### ",
     "### $   # ",
     "#  .#$  # ",
     "# @ * . # ",
     "###   ### ",
     "  #####   ",
     "          "},

    {" ######## ",
     " #   #  # ",
     "## $    ##",
     "#  #..$  #",
     "#  $..#  #",
     "##    $ ##",
     " #  # @ # ",
     " ######## "},
};
/* clang-format on */

const uint8_t level_count = sizeof(levels) / sizeof(levels[0]);
