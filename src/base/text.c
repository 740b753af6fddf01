#include "base/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

constexpr size_t LONGEST_BYTES = 1024;

bool text_equals(const char *a, const char *b) { return strcmp(a, b) == 0; }

void text_copy(char *to, size_t size, const char *text) { (void)snprintf(to, size, "%s", text); }

// The length of the well-formed sequence that starts at `bytes`, or 0.
static int sequence_length(const u8 *bytes) {
    if (bytes[0] < 0x80) return 1;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) return 0;
    int length = 2 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    u32 point = bytes[0] & (0x7fu >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return 0;
        point = point << 6 | (bytes[i] & 0x3fu);
    }
    static const u32 SMALLEST[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    bool surrogate = point >= 0xd800 && point <= 0xdfff;
    return point >= SMALLEST[length] && point <= 0x10ffff && !surrogate ? length : 0;
}

bool text_is_utf8(const char *text) {
    for (const u8 *at = (const u8 *)text; *at;) {
        int length = sequence_length(at);
        if (length == 0) return false;
        at += length;
    }
    return true;
}

bool text_is_blank(const char *text) {
    static const char UNSEEN[] =
        " \t\n\v\f\r\u00a0\u00ad\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007"
        "\u2008\u2009\u200a\u200b\u200c\u200d\u200e\u200f\u2028\u2029\u202f\u205f\u2060"
        "\u2800\u3000\u3164\ufe0f\ufeff\uffa0";
    for (int length = 0; *text; text += length) {
        length = sequence_length((const u8 *)text);
        char letter[5] = {};
        memcpy(letter, text, (size_t)length);
        if (length == 0 || !strstr(UNSEEN, letter)) return false;
    }
    return true;
}

const char *text_format(Arena *scratch, const char *format, ...) {
    size_t left = (size_t)(scratch->end - scratch->next), room = left < LONGEST_BYTES ? left : LONGEST_BYTES;
    assert(room > 0 && "out of scratch");
    char *text = arena_peek(scratch, room);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, room, format, arguments);
    va_end(arguments);
    arena_keep(scratch, strlen(text) + 1);
    return text;
}

const char *text_count(Arena *scratch, double count) {
    static const char *const WORDS[] = {"million", "billion", "trillion", "quadrillion", "quintillion"};
    if (count < 1e3) return text_format(scratch, "%d", (int)count);
    if (count < 1e6) return text_format(scratch, "%d,%03d", (int)count / 1000, (int)count % 1000);
    double unit = 1e6;
    for (int i = 0; i < COUNT_OF(WORDS); i++, unit *= 1e3) {
        double units = count / unit;
        double steps = units < 10 ? 100 : units < 100 ? 10 : 1;
        if (units < 1e3) return text_format(scratch, "%g\u00a0%s", floor(units * steps) / steps, WORDS[i]);
    }
    return text_format(scratch, "%.2g", count);
}
