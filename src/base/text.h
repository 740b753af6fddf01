// UTF-8 strings.
#pragma once

#include "base/types.h"

[[nodiscard]] bool text_equals(const char *a, const char *b);
[[nodiscard]] bool text_is_utf8(const char *text);

// Copies as much as fits in `size` bytes with its terminator.
void text_copy(char *to, size_t size, const char *text);

// Formats into a small ring of static buffers. The result lasts for the next 15 calls, which is long
// enough for a Refusal to reach the page or for a label to be copied.
[[nodiscard, gnu::format(printf, 1, 2)]] const char *text_format(const char *format, ...);

// 12,345 or 1.23 million, which no line break parts. It rounds down, as the counters do.
[[nodiscard]] const char *text_count(double count);
