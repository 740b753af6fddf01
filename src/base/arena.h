// Scratch memory with an owner and a lifetime. Taking from it is a pointer bump, and never asks the heap.
//
// A copy of an Arena is a scope: what is taken from the copy is given back when the copy goes. So a loop that
// needs a list on each turn starts the turn with `Arena turn = *scratch;`.
#pragma once

#include "base/types.h"

typedef struct {
    u8 *start, *next, *end;
} Arena;

// One block of the heap, for memory_free. Running out of it is a bug, and traps.
[[nodiscard]] Arena *arena_new(size_t bytes);

static inline size_t arena_size(const Arena *arena) { return (size_t)(arena->end - arena->start); }

// Gives back all that was taken.
static inline void arena_clear(Arena *arena) { arena->next = arena->start; }

// `count` zeroed items.
#define ARENA_NEW(arena, Type, count) ((Type *)arena_take((arena), (size_t)(count) * sizeof(Type)))

[[nodiscard]] void *arena_take(Arena *arena, size_t bytes);

// For a list whose length is known only once it is written: room for `most_bytes`, as they are. arena_keep
// then takes those that were used.
[[nodiscard]] void *arena_peek(const Arena *arena, size_t most_bytes);
void arena_keep(Arena *arena, size_t bytes);
