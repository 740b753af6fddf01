#include "base/memory.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

static u32 requests;
static size_t in_use;

void *memory_new(size_t count, size_t size) {
    requests++;
    void *block = calloc(count ? count : 1, size);
    assert(block && "out of memory");
    in_use += malloc_usable_size(block);
    return block;
}

void *memory_resize(void *block, size_t count, size_t size) {
    assert(size == 0 || count <= SIZE_MAX / size);
    // Shrunk in place, it would leave a gap that is just too small for the next block of its old size.
    if (block && count * size < malloc_usable_size(block) / 2) {
        void *smaller = memcpy(memory_new(count, size), block, count * size);
        memory_free(block);
        return smaller;
    }
    requests++;
    in_use -= malloc_usable_size(block);
    void *resized = realloc(block, count * size > 0 ? count * size : 1);
    assert(resized && "out of memory");
    in_use += malloc_usable_size(resized);
    return resized;
}

void *memory_copy(const void *items, size_t count, size_t size) {
    void *block = memory_resize(nullptr, count, size);
    return count * size > 0 ? memcpy(block, items, count * size) : block;
}

void memory_free(void *block) {
    in_use -= malloc_usable_size(block);
    free(block);
}

size_t memory_in_use(void) { return in_use; }

u32 memory_requests(void) { return requests; }
