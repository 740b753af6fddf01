// UTF-8 strings.
#pragma once

#include "base/arena.h"

[[nodiscard]] bool text_equals(const char *a, const char *b);
[[nodiscard]] bool text_is_utf8(const char *text);

// Whether it holds only spaces and marks that do not show, in any script.
[[nodiscard]] bool text_is_blank(const char *text);

// Copies as much as fits in `size` bytes with its terminator.
void text_copy(char *to, size_t size, const char *text);

// As printf. The result lasts as long as `scratch`.
[[nodiscard, gnu::format(printf, 2, 3)]] const char *text_format(Arena *scratch, const char *format, ...);

// 12,345 or 1.23 million, which no line break parts. It rounds down, as the counters do.
[[nodiscard]] const char *text_count(Arena *scratch, double count);
