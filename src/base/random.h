// Seeded random streams and hashes. Released saves depend on these exact values.
#pragma once

#include "base/maths.h"

// SplitMix64: any state is a good one, so a key or a hash seeds it directly.
typedef struct {
    u64 state;
} Random;

static inline u64 hash_u64(u64 value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

// A new key from a key and a number. The order matters.
static inline u64 hash_pair(u64 key, u64 value) {
    return hash_u64(hash_u64(key + 0x9e3779b97f4a7c15) + value);
}

// From 0 up to, but not including, 1.
static inline float hash_unit(u64 hash) { return (float)(u32)(hash >> 40) * 0x1p-24f; }

static inline u64 random_u64(Random *random) { return hash_u64(random->state += 0x9e3779b97f4a7c15); }
static inline float random_unit(Random *random) { return hash_unit(random_u64(random)); }
// A chance of 0 draws nothing, so a rule that is off leaves the stream as it was.
static inline bool random_chance(Random *random, float chance) {
    return chance > 0 && random_unit(random) < chance;
}
static inline float random_between(Random *random, float low, float high) {
    return lerp(low, high, random_unit(random));
}
static inline int random_below(Random *random, int limit) {
    return (int)(((random_u64(random) >> 32) * (u64)limit) >> 32);
}
static inline Vec2 random_direction(Random *random) { return vec2_polar(TAU * random_unit(random), 1); }

// Evenly spread over the disc's area.
static inline Vec2 random_in_disc(Random *random, Disc disc) {
    float distance = disc.radius * sqrtf(random_unit(random));
    return vec2_along(disc.centre, random_direction(random), distance);
}
