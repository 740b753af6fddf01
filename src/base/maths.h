// Scalar and 2D vector arithmetic. In the world, x runs right and y runs down, as on the screen.
#pragma once

#include "base/types.h"

#include <math.h>

constexpr float PI = 3.14159265358979f;
constexpr float TAU = 2 * PI;

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int value, int low, int high) { return min_int(max_int(value, low), high); }

// Unlike fminf and fmaxf, these compile to a compare, not a call.
static inline float min_float(float a, float b) { return a < b ? a : b; }
static inline float max_float(float a, float b) { return a > b ? a : b; }
static inline float clamp(float value, float low, float high) {
    return min_float(max_float(value, low), high);
}
static inline float square(float value) { return value * value; }
static inline float lerp(float from, float to, float share) { return from + (to - from) * share; }

// 0 at `from`, 1 at `to`, and eased between. `from` may be the larger.
static inline float smoothstep(float from, float to, float value) {
    float share = clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

typedef struct {
    float x, y;
} Vec2;

static inline Vec2 vec2_add(Vec2 a, Vec2 b) { return (Vec2){a.x + b.x, a.y + b.y}; }
static inline Vec2 vec2_sub(Vec2 a, Vec2 b) { return (Vec2){a.x - b.x, a.y - b.y}; }
static inline Vec2 vec2_scale(Vec2 v, float by) { return (Vec2){v.x * by, v.y * by}; }
static inline Vec2 vec2_along(Vec2 from, Vec2 step, float by) { return vec2_add(from, vec2_scale(step, by)); }
static inline Vec2 vec2_lerp(Vec2 a, Vec2 b, float share) { return vec2_along(a, vec2_sub(b, a), share); }
static inline Vec2 vec2_perp(Vec2 v) { return (Vec2){-v.y, v.x}; }
static inline float vec2_dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
static inline float vec2_cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
static inline float vec2_length2(Vec2 v) { return vec2_dot(v, v); }
static inline float vec2_length(Vec2 v) { return sqrtf(vec2_length2(v)); }
static inline float vec2_distance2(Vec2 a, Vec2 b) { return vec2_length2(vec2_sub(a, b)); }
static inline float vec2_distance(Vec2 a, Vec2 b) { return sqrtf(vec2_distance2(a, b)); }
static inline bool vec2_within(Vec2 a, Vec2 b, float reach) { return vec2_distance2(a, b) < reach * reach; }
static inline float vec2_angle(Vec2 v) { return atan2f(v.y, v.x); }
static inline Vec2 vec2_polar(float angle, float length) {
    return (Vec2){cosf(angle) * length, sinf(angle) * length};
}

// `v` turned by the angle of the unit vector `turn`.
static inline Vec2 vec2_turn(Vec2 v, Vec2 turn) {
    return (Vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

// The direction of `v`; +x if it has none.
static inline Vec2 vec2_unit(Vec2 v) {
    float length = vec2_length(v);
    return length > 1e-6f ? vec2_scale(v, 1 / length) : (Vec2){1, 0};
}

// `v`, shortened to `most` if it is longer.
static inline Vec2 vec2_limit(Vec2 v, float most) {
    float length2 = vec2_length2(v);
    return length2 > most * most ? vec2_scale(v, most / sqrtf(length2)) : v;
}

// How far along the segment its nearest point to `point` lies, from 0 at `from` to 1 at `to`.
static inline float segment_share(Vec2 from, Vec2 to, Vec2 point) {
    Vec2 edge = vec2_sub(to, from);
    return clamp(vec2_dot(vec2_sub(point, from), edge) / max_float(vec2_length2(edge), 1e-12f), 0, 1);
}

typedef struct {
    Vec2 low, high;
} Box;

typedef struct {
    Vec2 centre;
    float radius;
} Disc;

static inline Vec2 disc_bottom(Disc disc) { return (Vec2){disc.centre.x, disc.centre.y + disc.radius}; }

static inline bool disc_holds(Disc disc, Vec2 point) { return vec2_within(disc.centre, point, disc.radius); }
