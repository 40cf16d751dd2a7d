/* Oscar64's own stdlib.c, with an end for the program and a heap, which it has in assembler. */
#pragma goldframe replace(exit, heapfree, realloc)
#include <stdlib.c>

/* A block begins with its size, which counts these two bytes and is a multiple of 4, as in the real
 * heap. Free blocks are linked in the order of their addresses. Addresses are kept as numbers,
 * because the pointer that the program holds does not reach the size. */
struct __block {
    unsigned size, next;
};
#define BLOCK(address) ((struct __block *)(address))

static unsigned first_free;
static bool heap_is_ready;

static void prepare_heap(void) {
    const unsigned start = ((unsigned)&__gf_heap_start + 3) & ~3;
    const unsigned end = (unsigned)&__gf_heap_end & ~3;
    if (!heap_is_ready && end > start) {
        first_free = start;
        BLOCK(start)->size = end - start;
        BLOCK(start)->next = 0;
    }
    heap_is_ready = true;
}

void *malloc(unsigned size) {
    const unsigned needed = (size + 5) & ~3;
    prepare_heap();
    for (unsigned *link = &first_free; *link != 0 && needed > size; link = &BLOCK(*link)->next) {
        const unsigned block = *link;
        const unsigned room = BLOCK(block)->size;
        if (room < needed) {
            continue;
        }
        *link = BLOCK(block)->next;
        if (room > needed) {
            BLOCK(block + needed)->size = room - needed;
            BLOCK(block + needed)->next = *link;
            *link = block + needed;
        }
        BLOCK(block)->size = needed;
        return __gf_object((void *)(block + 2), size);
    }
    __gf_doubt("a full heap, whose real size depends on the size of the code");
    return nullptr;
}

static void join_next(unsigned block) {
    const unsigned next = BLOCK(block)->next;
    if (block + BLOCK(block)->size == next) {
        BLOCK(block)->size += BLOCK(next)->size;
        BLOCK(block)->next = BLOCK(next)->next;
    }
}

void free(void *memory) {
    const unsigned block = (unsigned)memory - 2;
    unsigned before = 0;
    unsigned *link = &first_free;
    if (memory == nullptr) {
        return;
    }
    while (*link != 0 && *link <= block) {
        before = *link;
        link = &BLOCK(before)->next;
    }
    if (block < (unsigned)&__gf_heap_start || block >= (unsigned)&__gf_heap_end ||
        (before != 0 && block - before < BLOCK(before)->size)) {
        __gf_fail("free was given memory that is free already, or that malloc did not return");
        return;
    }
    BLOCK(block)->next = *link;
    *link = block;
    join_next(block);
    if (before != 0) {
        join_next(before);
    }
}

void *realloc(void *memory, unsigned size) {
    const unsigned had = memory != nullptr ? BLOCK((unsigned)memory - 2)->size - 2 : 0;
    if (memory != nullptr && size <= had) {
        return __gf_object(memory, size);
    }
    char *moved = malloc(size);
    if (moved != nullptr) {
        for (unsigned i = 0; i < had; i++) {
            moved[i] = ((const char *)(unsigned)memory)[i];
        }
        free(memory);
    }
    return moved;
}

unsigned heapfree(void) {
    unsigned total = 0;
    prepare_heap();
    __gf_doubt("the size of the heap, which depends on the size of the real code");
    for (unsigned block = first_free; block != 0; block = BLOCK(block)->next) {
        total += BLOCK(block)->size;
    }
    return total;
}

void exit(int status) {
    __gf_exit(status);
}
