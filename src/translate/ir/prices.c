#include "translate/ir/prices.h"

/* Oscar64 at -O2 keeps values in zero page, and cc65 at -Oirs on a stack that it reaches through
 * subroutines. */
static const gf_price prices[][GF_OPERATIONS] =
    {
        [GF_OSCAR64] =
            {
                [GF_LOAD_FIXED] = {38, 40},
                [GF_LOAD_INDEXED] = {40, 46},
                [GF_LOAD_POINTED] = {59, 75},
                [GF_STORE_FIXED] = {40, 31},
                [GF_STORE_INDEXED] = {49, 53},
                [GF_STORE_POINTED] = {90, 81},
                [GF_CONSTANT] = {76, 20},
                [GF_KEEP] = {18, 28},
                [GF_FETCH] = {11, 18},
                [GF_SET_ASIDE] = {24, 31},
                [GF_MERGE] = {11, 17},
                [GF_OFFSET] = {43, 0},
                [GF_COUNT_UP] = {19, 24},
                [GF_ADD] = {23, 29},
                [GF_LOGIC] = {15, 24},
                [GF_SHIFT] = {18, 33},
                [GF_WIDEN] = {59, 0},
                [GF_COMPARE] = {17, 40},
                [GF_LOOP_TEST] = {41, 40},
                [GF_MULTIPLY] = {779, 1055},
                [GF_DIVIDE] = {1644, 3577},
                [GF_DIVIDE_BY_BYTE] = {2090, 1330},
                [GF_FLOAT_ADD] = {1713, 0},
                [GF_FLOAT_MULTIPLY] = {6636, 0},
                [GF_FLOAT_DIVIDE] = {13575, 0},
                [GF_FLOAT_COMPARE] = {689, 0},
                [GF_FLOAT_CONVERT] = {1215, 0},
                [GF_BRANCH] = {20, 0},
                [GF_JUMP] = {5, 0},
                [GF_CALL] = {120, 0},
                [GF_ARGUMENT] = {39, 48},
                [GF_COPY] = {100, 100},
            },
        [GF_CC65] =
            {
                [GF_LOAD_FIXED] = {27, 35},
                [GF_LOAD_INDEXED] = {78, 139},
                [GF_LOAD_POINTED] = {191, 85},
                [GF_STORE_FIXED] = {32, 36},
                [GF_STORE_INDEXED] = {215, 140},
                [GF_STORE_POINTED] = {439, 104},
                [GF_CONSTANT] = {20, 20},
                [GF_KEEP] = {65, 107},
                [GF_FETCH] = {42, 82},
                [GF_SET_ASIDE] = {431, 196},
                [GF_MERGE] = {20, 20},
                [GF_OFFSET] = {188, 0},
                [GF_COUNT_UP] = {31, 45},
                [GF_ADD] = {59, 83},
                [GF_LOGIC] = {28, 82},
                [GF_SHIFT] = {30, 74},
                [GF_WIDEN] = {61, 0},
                [GF_COMPARE] = {25, 81},
                [GF_MULTIPLY] = {2595, 1769},
                [GF_DIVIDE] = {4500, 2500},
                [GF_DIVIDE_BY_BYTE] = {5831, 510},
                [GF_BRANCH] = {21, 0},
                [GF_JUMP] = {16, 0},
                [GF_CALL] = {302, 0},
                [GF_ARGUMENT] = {370, 160},
                [GF_COPY] = {600, 160},
            },
};

gf_price gf_price_of(gf_compiler compiler, gf_operation operation) {
    return prices[compiler][operation];
}
