#include "base/arena.h"

#include "base/memory.h"

#include <string.h>

constexpr size_t ALIGNMENT = 16; // of a vector

static u8 *aligned(u8 *place) { return place + (-(uintptr_t)place & (ALIGNMENT - 1)); }

Arena *arena_new(size_t bytes) {
    // Not zeroed, so that the pages which are never used cost nothing.
    Arena *arena = memory_resize(nullptr, 1, sizeof(Arena) + bytes + 2 * ALIGNMENT);
    u8 *start = aligned((u8 *)(arena + 1));
    *arena = (Arena){start, start, aligned(start + bytes)};
    return arena;
}

void *arena_peek(const Arena *arena, size_t most_bytes) {
    assert(most_bytes <= (size_t)(arena->end - arena->next) && "out of scratch");
    return arena->next;
}

void arena_keep(Arena *arena, size_t bytes) { arena->next = aligned((u8 *)arena_peek(arena, bytes) + bytes); }

void *arena_take(Arena *arena, size_t bytes) {
    void *block = arena->next;
    arena_keep(arena, bytes);
    return memset(block, 0, bytes);
}
