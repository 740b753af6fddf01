// Rows of a table, named by their keys, so that rows may move without harming a save.
#pragma once

#include "base/archive.h"

typedef struct {
    const char *(*key_of)(int row);
    int count;
} KeyTable;

// The row with this key, or -1.
[[nodiscard]] int keys_find(KeyTable table, const char *key);

// Archives which rows are `marked`, and returns how many. Reading needs them all false. `order`, if given,
// receives those rows in the archive's order, for a caller with more to say about each.
int keys_archive(Archive *archive, KeyTable table, bool *marked, int *order);
