#include "base/memory.h"

#include <stdlib.h>

static u32 requests;

void *memory_new(size_t count, size_t size) {
    requests++;
    void *block = calloc(count ? count : 1, size);
    assert(block && "out of memory");
    return block;
}

void *memory_resize(void *block, size_t count, size_t size) {
    requests++;
    assert(count <= SIZE_MAX / size);
    void *resized = realloc(block, count ? count * size : 1);
    assert(resized && "out of memory");
    return resized;
}

void memory_free(void *block) { free(block); }

u32 memory_requests(void) { return requests; }
