/* malloc and its relatives. Blocks lie as far apart as the real ones do, but the heap begins after
 * goldframe's variables and not after the real code, so it is larger. */

typedef struct block {
    size_t size;        /* with these four bytes */
    struct block *next; /* among the free ones, by address */
} block;

enum { SMALLEST_BLOCK = 6 };

static block *free_blocks;
static size_t heap_used;

#define DOUBT_THE_SIZE(what) \
    __gf_doubt(what " depends on the size of the real build's code, which goldframe does not know")

static block *block_at(unsigned address) {
    return (block *)address;
}

static block *block_of(const void *memory) {
    return block_at((unsigned)memory - sizeof(block));
}

static unsigned end_of(const block *one) {
    return (unsigned)one + one->size;
}

static unsigned heap_top(void) {
    return (unsigned)&__gf_heap_start + heap_used;
}

static size_t room_on_top(void) {
    return (unsigned)&__gf_heap_end - heap_top();
}

static size_t block_size(size_t size) {
    return size + sizeof(block) < SMALLEST_BLOCK ? SMALLEST_BLOCK : size + sizeof(block);
}

static block *take_free_block(size_t size) {
    for (block **link = &free_blocks; *link != 0; link = &(*link)->next) {
        block *found = *link;
        if (found->size < size) {
            continue;
        }
        if (found->size - size < SMALLEST_BLOCK) {
            *link = found->next;
        } else {
            found->size -= size;
            found = block_at(end_of(found));
            found->size = size;
        }
        return found;
    }
    return 0;
}

/* Beyond this much, the real heap may have run out, since code and heap share the memory. */
enum { SURE_HEAP_END = 0xA000 };

static int grow_heap(size_t size) {
    if (size > room_on_top()) {
        return 0;
    }
    heap_used += size;
    if (heap_top() > SURE_HEAP_END) {
        DOUBT_THE_SIZE("whether the heap has this much room");
    }
    return 1;
}

void *malloc(size_t size) {
    if (size == 0 || size > 0xFFFF - sizeof(block)) {
        return 0;
    }
    block *taken = take_free_block(block_size(size));
    if (taken == 0) {
        taken = block_at(heap_top());
        if (!grow_heap(block_size(size))) {
            return 0;
        }
        taken->size = block_size(size);
    }
    return __gf_object(taken + 1, size);
}

static void join_with_next(block *one) {
    if (end_of(one) == (unsigned)one->next) {
        one->size += one->next->size;
        one->next = one->next->next;
    }
}

static void add_free_block(block *freed) {
    block **link = &free_blocks, *before = 0;
    for (; *link != 0 && (unsigned)*link < (unsigned)freed; link = &(*link)->next) {
        before = *link;
    }
    freed->next = *link;
    *link = freed;
    join_with_next(freed);
    if (before != 0) {
        join_with_next(before);
    }
}

void free(void *memory) {
    if (memory == 0) {
        return;
    }
    add_free_block(block_of(memory));
    for (block **link = &free_blocks; *link != 0; link = &(*link)->next) {
        if (end_of(*link) == heap_top()) {
            heap_used -= (*link)->size;
            *link = 0;
            return;
        }
    }
}

void *calloc(size_t count, size_t size) {
    byte *const memory = malloc(count * size);
    for (size_t i = 0; memory != 0 && i < count * size; i++) {
        memory[i] = 0;
    }
    return memory;
}

size_t _heapblocksize(const void *memory) {
    return block_of(memory)->size - sizeof(block);
}

void *realloc(void *memory, size_t size) {
    if (memory == 0 || size == 0) {
        free(memory);
        return malloc(size);
    }
    block *const old = block_of(memory);
    if (end_of(old) == heap_top() && size <= room_on_top()) {
        heap_used -= old->size;
        grow_heap(old->size = block_size(size));
        return __gf_object(memory, size);
    }
    byte *const moved = malloc(size < 0xFFF0 ? block_size(size) : size);
    if (moved != 0) {
        for (size_t i = 0; i < size && i < old->size - sizeof(block); i++) {
            moved[i] = ((byte *)(old + 1))[i];
        }
        free(memory);
    }
    return moved;
}

void _heapadd(void *memory, size_t size) {
    if (size >= SMALLEST_BLOCK) {
        block *const added = block_at((unsigned)memory);
        added->size = size;
        add_free_block(added);
    }
}

size_t _heapmemavail(void) {
    size_t total = room_on_top();
    DOUBT_THE_SIZE("_heapmemavail");
    for (const block *one = free_blocks; one != 0; one = one->next) {
        total += one->size;
    }
    return total;
}

size_t _heapmaxavail(void) {
    size_t largest = room_on_top();
    DOUBT_THE_SIZE("_heapmaxavail");
    for (const block *one = free_blocks; one != 0; one = one->next) {
        largest = one->size > largest ? one->size : largest;
    }
    return largest > sizeof(block) ? largest - sizeof(block) : 0;
}

int posix_memalign(void **memory, size_t alignment, size_t size) {
    *memory = 0;
    if (size == 0 || alignment == 0 || (alignment & (alignment - 1)) != 0) {
        return INVALID;
    }
    byte *const wide = malloc(size + alignment + SMALLEST_BLOCK);
    if (wide == 0) {
        return OUT_OF_MEMORY;
    }
    block *const before = block_of(wide);
    block *const aligned =
        block_of((void *)(((unsigned)wide + SMALLEST_BLOCK + alignment - 1) & -alignment));
    aligned->size = end_of(before) - (unsigned)aligned;
    before->size -= aligned->size;
    add_free_block(before);
    *memory = __gf_object(aligned + 1, size);
    return 0;
}
