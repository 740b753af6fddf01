// Four lanes at a time. Arithmetic and comparison are C's own operators; a comparison yields an i32x4 whose
// lanes are all ones or all zeros. Loads and stores need no alignment.
#pragma once

#include "base/maths.h"

#include <wasm_simd128.h>

typedef float f32x4 [[gnu::vector_size(16)]];
typedef i32 i32x4 [[gnu::vector_size(16)]];
typedef u32 u32x4 [[gnu::vector_size(16)]];

constexpr int LANES = 4;
constexpr i32x4 LANE_INDEX = {0, 1, 2, 3};

static inline f32x4 f32x4_load(const void *from) { return (f32x4)wasm_v128_load(from); }
static inline i32x4 i32x4_load(const void *from) { return (i32x4)wasm_v128_load(from); }
static inline void f32x4_store(void *to, f32x4 v) { wasm_v128_store(to, (v128_t)v); }
static inline void i32x4_store(void *to, i32x4 v) { wasm_v128_store(to, (v128_t)v); }
static inline f32x4 f32x4_splat(float value) { return (f32x4){value, value, value, value}; }
static inline i32x4 i32x4_splat(i32 value) { return (i32x4){value, value, value, value}; }

static inline f32x4 f32x4_sqrt(f32x4 v) { return (f32x4)wasm_f32x4_sqrt((v128_t)v); }
static inline f32x4 f32x4_floor(f32x4 v) { return (f32x4)wasm_f32x4_floor((v128_t)v); }
static inline f32x4 f32x4_ceil(f32x4 v) { return (f32x4)wasm_f32x4_ceil((v128_t)v); }
static inline f32x4 f32x4_round(f32x4 v) { return (f32x4)wasm_f32x4_nearest((v128_t)v); }
static inline f32x4 f32x4_min(f32x4 a, f32x4 b) { return (f32x4)wasm_f32x4_pmin((v128_t)a, (v128_t)b); }
static inline f32x4 f32x4_max(f32x4 a, f32x4 b) { return (f32x4)wasm_f32x4_pmax((v128_t)a, (v128_t)b); }
static inline f32x4 f32x4_from_ints(i32x4 v) { return __builtin_convertvector(v, f32x4); }

// The nearest integers, for values within ±2^22. The addition leaves them in the low bits, which is far
// cheaper than WebAssembly's saturating conversion.
static inline i32x4 f32x4_to_ints(f32x4 v) { return (i32x4)(v + 0x1.8p23f) - 0x4b400000; }

static inline f32x4 f32x4_select(i32x4 mask, f32x4 yes, f32x4 no) {
    return (f32x4)wasm_v128_bitselect((v128_t)yes, (v128_t)no, (v128_t)mask);
}

static inline float f32x4_sum(f32x4 v) { return (v[0] + v[1]) + (v[2] + v[3]); }
static inline float f32x4_least(f32x4 v) { return min_float(min_float(v[0], v[1]), min_float(v[2], v[3])); }
static inline float f32x4_most(f32x4 v) { return max_float(max_float(v[0], v[1]), max_float(v[2], v[3])); }

static inline bool mask_any(i32x4 mask) { return wasm_v128_any_true((v128_t)mask); }
static inline u32 mask_bits(i32x4 mask) { return wasm_i32x4_bitmask((v128_t)mask); } // bit k is lane k

// The numbers of the lanes that `bits` names, side by side from lane 0: a way to filter without branches.
static inline i32x4 mask_lanes(u32 bits) {
    static const i32x4 PACKED[16] = {{},     {0},       {1},       {0, 1},      {2},    {0, 2},
                                     {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                     {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    return PACKED[bits];
}

// The lanes of `v` that `bits` names, side by side from lane 0.
static inline i32x4 mask_pack(i32x4 v, u32 bits) {
    constexpr i32 A = 0x03020100, B = 0x07060504, C = 0x0b0a0908, D = 0x0f0e0d0c; // each lane's bytes
    static const i32x4 BYTES[16] = {{},     {A},       {B},       {A, B},      {C},    {A, C},
                                    {B, C}, {A, B, C}, {D},       {A, D},      {B, D}, {A, B, D},
                                    {C, D}, {A, C, D}, {B, C, D}, {A, B, C, D}};
    return (i32x4)wasm_i8x16_swizzle((v128_t)v, (v128_t)BYTES[bits]);
}

typedef struct {
    f32x4 row[LANES];
} Quad;

// Swaps rows and columns, by the shuffles that every processor has as one instruction.
static inline Quad quad_transpose(Quad quad) {
    v128_t low01 = wasm_i32x4_shuffle((v128_t)quad.row[0], (v128_t)quad.row[1], 0, 4, 1, 5);
    v128_t low23 = wasm_i32x4_shuffle((v128_t)quad.row[2], (v128_t)quad.row[3], 0, 4, 1, 5);
    v128_t high01 = wasm_i32x4_shuffle((v128_t)quad.row[0], (v128_t)quad.row[1], 2, 6, 3, 7);
    v128_t high23 = wasm_i32x4_shuffle((v128_t)quad.row[2], (v128_t)quad.row[3], 2, 6, 3, 7);
    return (Quad){
        {(f32x4)wasm_i64x2_shuffle(low01, low23, 0, 2), (f32x4)wasm_i64x2_shuffle(low01, low23, 1, 3),
         (f32x4)wasm_i64x2_shuffle(high01, high23, 0, 2), (f32x4)wasm_i64x2_shuffle(high01, high23, 1, 3)}};
}

// Two points lie in a vector as x, y, x, y.
static inline f32x4 points_load(const Vec2 *a, const Vec2 *b) {
    return (f32x4)wasm_v128_load64_lane(b, wasm_v128_load64_zero(a), 1);
}
static inline f32x4 points_x(f32x4 a, f32x4 b) { return __builtin_shufflevector(a, b, 0, 2, 4, 6); }
static inline f32x4 points_y(f32x4 a, f32x4 b) { return __builtin_shufflevector(a, b, 1, 3, 5, 7); }

// Each point's squared length, in both of its lanes.
static inline f32x4 points_length2(f32x4 points) {
    f32x4 squares = points * points;
    return squares + __builtin_shufflevector(squares, squares, 1, 0, 3, 2);
}

// The box around an even number of points, at least two: its least x and y, and then its greatest.
static inline f32x4 points_bounds(const Vec2 *points, int count) {
    f32x4 low = f32x4_load(points), high = low;
    for (int i = 2; i < count; i += 2) {
        low = f32x4_min(low, f32x4_load(points + i));
        high = f32x4_max(high, f32x4_load(points + i));
    }
    low = f32x4_min(low, __builtin_shufflevector(low, low, 2, 3, 0, 1));
    high = f32x4_max(high, __builtin_shufflevector(high, high, 2, 3, 0, 1));
    return __builtin_shufflevector(low, high, 0, 1, 4, 5);
}

// Four points, as a vector of each coordinate.
typedef struct {
    f32x4 x, y;
} Vec2x4;

static inline Vec2x4 vec2x4_load(const Vec2 *from) {
    f32x4 low = f32x4_load(from);
    f32x4 high = f32x4_load(from + 2);
    return (Vec2x4){points_x(low, high), points_y(low, high)};
}
