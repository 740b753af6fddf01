#include "game/save/format1/fields.h"

#include <float.h>
#include <limits.h>

bool old_bool(Archive *old) { return old_byte(old, 2); }

u8 old_byte(Archive *old, int limit) {
    u8 value = 0;
    archive_u8(old, &value, limit);
    return value;
}

u32 old_u32(Archive *old) {
    u32 value = 0;
    archive_u32(old, &value);
    return value;
}

u64 old_u64(Archive *old) {
    u64 value = 0;
    archive_u64(old, &value);
    return value;
}

int old_int(Archive *old) {
    int value = 0;
    archive_int(old, &value, INT_MIN, INT_MAX);
    return value;
}

int old_count(Archive *old, int most) { return archive_count(old, most); }

float old_float(Archive *old) {
    float value = 0;
    archive_float(old, &value, -FLT_MAX, FLT_MAX);
    return value;
}

double old_double(Archive *old) {
    double value = 0;
    archive_double(old, &value, -DBL_MAX, DBL_MAX);
    return value;
}

Vec2 old_vec2(Archive *old) {
    float x = old_float(old);
    return (Vec2){x, old_float(old)};
}

Disc old_disc(Archive *old) {
    Vec2 centre = old_vec2(old);
    return (Disc){centre, old_float(old)};
}

void old_skip(Archive *old, size_t bytes) { (void)archive_advance(old, bytes); }

int old_row_of(Archive *old, KeyTable today, const char *key) {
    int row = keys_find(today, key);
    return archive_insist(old, row >= 0, ARCHIVE_UNKNOWN_KEY) ? row : 0;
}

int old_key(Archive *old, KeyTable today) {
    char key[OLD_KEY_CAPACITY] = "";
    archive_text(old, key, sizeof key);
    return old_row_of(old, today, key);
}
