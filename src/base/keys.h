// Rows of a table, named by their keys, so that rows may move without harming a save.
#pragma once

constexpr int KEY_CAPACITY = 32; // with its terminator

typedef struct {
    const char *(*key_of)(int row);
    int count;
} KeyTable;

// The row with this key, or -1.
[[nodiscard]] int keys_find(KeyTable table, const char *key);
