// Heap memory. Every capacity in the game has a limit that fits, so running out is a bug and traps.
#pragma once

#include "base/types.h"

// `count` zeroed items. Give them back with memory_free.
#define MEMORY_NEW(Type, count) ((Type *)memory_new((size_t)(count), sizeof(Type)))

// Makes `pointer` hold `count` items, keeping those that fit. New items are not zeroed.
#define MEMORY_RESIZE(pointer, count) \
    ((pointer) = memory_resize((pointer), (size_t)(count), sizeof *(pointer)))

// A new block with the first `count` items at `pointer`.
#define MEMORY_COPY(pointer, count) \
    ((typeof(pointer))memory_copy((pointer), (size_t)(count), sizeof *(pointer)))

[[nodiscard]] void *memory_copy(const void *items, size_t count, size_t size);
[[nodiscard]] void *memory_new(size_t count, size_t size);
[[nodiscard]] void *memory_resize(void *block, size_t count, size_t size);
void memory_free(void *block);

// The bytes that are held now.
[[nodiscard]] size_t memory_in_use(void);

// How many times the heap has been asked for memory. Tests hold that a tick never asks.
[[nodiscard]] u32 memory_requests(void);
