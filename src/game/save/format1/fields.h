// Single values of format 1. Only counts and rows are checked here.
#pragma once

#include "base/archive.h"

[[nodiscard]] bool old_bool(Archive *old);
[[nodiscard]] u8 old_byte(Archive *old, int limit); // below `limit`
[[nodiscard]] u32 old_u32(Archive *old);
[[nodiscard]] u64 old_u64(Archive *old);
[[nodiscard]] int old_int(Archive *old);
[[nodiscard]] int old_count(Archive *old, int most);
[[nodiscard]] float old_float(Archive *old);
[[nodiscard]] double old_double(Archive *old);
[[nodiscard]] Vec2 old_vec2(Archive *old);
[[nodiscard]] Disc old_disc(Archive *old);
void old_skip(Archive *old, size_t bytes);

// Today's row for a key, or for the next key in the file. After a fault it is 0.
[[nodiscard]] int old_row_of(Archive *old, KeyTable today, const char *key);
[[nodiscard]] int old_key(Archive *old, KeyTable today);

// The same for a byte that stood for a row of the frozen array `keys`.
#define OLD_ROW(old, keys, today) old_row_of((old), (today), (keys)[old_byte((old), COUNT_OF(keys))])

// The kinds of cell have the same numbers today.
constexpr int OLD_KINDS = 5;
constexpr int OLD_KEY_CAPACITY = 32;
