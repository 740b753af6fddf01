// Scalar and 2D vector arithmetic. In the world, x runs right and y runs down, as on the screen.
#pragma once

#include "base/types.h"

#include <cglm/struct/vec2.h>
#include <math.h>

constexpr float PI = GLM_PIf;
constexpr float TAU = 2 * PI;
constexpr float GOLDEN_ANGLE = 2.39996323f; // between neighbours in a sunflower

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int value, int low, int high) { return min_int(max_int(value, low), high); }

typedef vec2s Vec2;

// cglm does the arithmetic, under the names that the rest of the vectors' functions go by. Unlike fminf and
// fmaxf, its least and greatest compile to a compare, not a call.
#define min_float(...) glm_min(__VA_ARGS__)
#define max_float(...) glm_max(__VA_ARGS__)
#define clamp(...) glm_clamp(__VA_ARGS__)
#define square(...) glm_pow2(__VA_ARGS__)
#define lerp(...) glm_lerp(__VA_ARGS__)
#define smoothstep(...) glm_smoothstep(__VA_ARGS__) // its first edge may be the larger
#define vec2_add(...) glms_vec2_add(__VA_ARGS__)
#define vec2_sub(...) glms_vec2_sub(__VA_ARGS__)
#define vec2_scale(...) glms_vec2_scale(__VA_ARGS__)
#define vec2_dot(...) glms_vec2_dot(__VA_ARGS__)
#define vec2_cross(...) glms_vec2_cross(__VA_ARGS__)
#define vec2_length2(...) glms_vec2_norm2(__VA_ARGS__)
#define vec2_length(...) glms_vec2_norm(__VA_ARGS__)
#define vec2_distance2(...) glms_vec2_distance2(__VA_ARGS__)
#define vec2_distance(...) glms_vec2_distance(__VA_ARGS__)
#define vec2_min(...) glms_vec2_minv(__VA_ARGS__)
#define vec2_max(...) glms_vec2_maxv(__VA_ARGS__)

static inline Vec2 vec2_along(Vec2 from, Vec2 step, float by) { return vec2_add(from, vec2_scale(step, by)); }
// cglm's holds `share` between 0 and 1, and this one may overshoot.
static inline Vec2 vec2_lerp(Vec2 a, Vec2 b, float share) { return vec2_along(a, vec2_sub(b, a), share); }
static inline Vec2 vec2_perp(Vec2 v) { return (Vec2){-v.y, v.x}; }
static inline bool vec2_within(Vec2 a, Vec2 b, float reach) { return vec2_distance2(a, b) < reach * reach; }
static inline float vec2_angle(Vec2 v) { return atan2f(v.y, v.x); }
static inline Vec2 vec2_polar(float angle, float length) {
    return (Vec2){cosf(angle) * length, sinf(angle) * length};
}

// `v` turned by the angle of the unit vector `turn`.
static inline Vec2 vec2_turn(Vec2 v, Vec2 turn) { return glms_vec2_complex_mul(v, turn, v); }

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
