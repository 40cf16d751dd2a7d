/* Each cost is one Z80 instruction in one role, so that the clock can place its waits. */
#ifndef TILEMAP_COSTS_H
#define TILEMAP_COSTS_H

#include <goldframe/sam.h>

/* Its constant, its name in costs.txt, and its machine cycles. */
#define TILEMAP_EACH_COST(COST)                           \
    COST(MAP_ROW, "map.row", GF_Z80_WORD)                 \
    COST(MAP_READ, "map.read", GF_Z80_BYTE)               \
    COST(MAP_NEXT, "map.next", GF_Z80_REGISTER)           \
    COST(MAP_COMPARE, "map.compare", GF_Z80_BYTE)         \
    COST(MAP_BRANCH, "map.branch", GF_Z80_WORD)           \
    COST(MAP_LOOP, "map.loop", GF_Z80_DJNZ)               \
    COST(PAGING_LOAD, "paging.load", GF_Z80_BYTE)         \
    COST(PAGING_OUT, "paging.out", GF_Z80_OUT)            \
    COST(TILE_LOOKUP, "tile.lookup", GF_Z80_BYTE)         \
    COST(TILE_REGISTER, "tile.register", GF_Z80_REGISTER) \
    COST(TILE_ADDRESS, "tile.address", GF_Z80_ADD_HL)     \
    COST(TILE_JUMP, "tile.jump", GF_Z80_WORD)             \
    COST(COPY_BYTE, "copy.byte", GF_Z80_LDI)              \
    COST(COPY_REGISTER, "copy.register", GF_Z80_REGISTER) \
    COST(COPY_STEP, "copy.step", GF_Z80_BYTE)             \
    COST(STACK_POINTER, "stack.pointer", GF_Z80_PAIR)     \
    COST(STACK_LOAD, "stack.load", GF_Z80_WORD)           \
    COST(STACK_PUSH, "stack.push", GF_Z80_PUSH)           \
    COST(STACK_ENTER, "stack.enter", "4,4")               \
    COST(STACK_RETURN, "stack.return", "4,4")             \
    COST(STACK_LINK, "stack.link", "4,4,3,3")             \
    COST(STACK_DOWN, "stack.down", GF_Z80_ADD_HL)         \
    COST(EDGE_ADDRESS, "edge.address", GF_Z80_ADD_HL)     \
    COST(EDGE_READ, "edge.read", GF_Z80_BYTE)             \
    COST(EDGE_MASK, "edge.mask", GF_Z80_BYTE)             \
    COST(EDGE_COMBINE, "edge.combine", GF_Z80_BYTE)       \
    COST(EDGE_WRITE, "edge.write", GF_Z80_BYTE)           \
    COST(EDGE_BYTE, "edge.byte", GF_Z80_WORD)

#define TILEMAP_COST_CONSTANT(constant, name, cycles) TILEMAP_##constant,
typedef enum tilemap_cost { TILEMAP_EACH_COST(TILEMAP_COST_CONSTANT) TILEMAP_COSTS } tilemap_cost;

extern const char *const tilemap_cost_names[TILEMAP_COSTS + 1];
void tilemap_spend(gf_system *system, tilemap_cost cost);

#endif
