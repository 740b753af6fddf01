#include "physics/contacts.h"

// Neighbours in the list share a body, so each would wait for the last one's square root. The list is read
// as this many far-apart streams instead, four to a vector.
constexpr int STREAMS = 16;

// Added to every offset, so that coincident bodies part, each lane in its own direction.
constexpr f32x4 NUDGE_LOW = {1e-6f, 2e-7f, -4e-7f, 9e-7f};
constexpr f32x4 NUDGE_HIGH = {-8e-7f, -6e-7f, 5e-7f, -9e-7f};

// Reads the point again, so that nothing is lost when two lanes share a body.
static inline void shift(Vec2 *point, f32x4 by) {
    wasm_v128_store64_lane(point, (v128_t)((f32x4)wasm_v128_load64_zero(point) + by), 0);
}

static inline void part(Vec2 *a, Vec2 *b, f32x4 push) {
    shift(a, push);
    shift(b, -push);
}

// Solves the pairs at 0, 1, 2 and 3 times `stride`, and returns how deep they were.
[[gnu::always_inline]] static inline f32x4 solve_four(Contacts c, const int *a, const int *b, int stride,
                                                      f32x4 share, bool sticky) {
    i32 a0 = a[0], a1 = a[stride], a2 = a[2 * stride], a3 = a[3 * stride];
    i32 b0 = b[0], b1 = b[stride], b2 = b[2 * stride], b3 = b[3 * stride];
    Vec2 *p = c.position;
    f32x4 low = points_load(p + a0, p + a1) - points_load(p + b0, p + b1) + NUDGE_LOW;
    f32x4 high = points_load(p + a2, p + a3) - points_load(p + b2, p + b3) + NUDGE_HIGH;
    f32x4 touching = (f32x4){c.radius[a0], c.radius[a1], c.radius[a2], c.radius[a3]} +
                     (f32x4){c.radius[b0], c.radius[b1], c.radius[b2], c.radius[b3]};
    f32x4 dx = points_x(low, high);
    f32x4 dy = points_y(low, high);
    f32x4 distance = f32x4_sqrt(dx * dx + dy * dy + 1e-18f);
    f32x4 gap = distance - touching;
    f32x4 depth = f32x4_max(-gap, (f32x4){});
    f32x4 push = depth;
    if (sticky) push -= f32x4_max(f32x4_min(gap, CLING_GAP - gap), (f32x4){}) * c.cling;
    push = push * share / distance;
    low *= __builtin_shufflevector(push, push, 0, 0, 1, 1);
    high *= __builtin_shufflevector(push, push, 2, 2, 3, 3);
    part(p + a0, p + b0, low);
    part(p + a1, p + b1, __builtin_shufflevector(low, low, 2, 3, 2, 3));
    part(p + a2, p + b2, high);
    part(p + a3, p + b3, __builtin_shufflevector(high, high, 2, 3, 2, 3));
    return depth;
}

[[gnu::always_inline]] static inline Strain solve(Contacts contacts, Pairs pairs, bool sticky) {
    int stride = pairs.count / STREAMS;
    f32x4 squares = {};
    f32x4 fourths = {};
    for (int i = 0; i < stride; i++) {
        for (int at = i; at < STREAMS * stride; at += LANES * stride) {
            f32x4 depth = solve_four(contacts, pairs.a + at, pairs.b + at, stride, f32x4_splat(0.5f), sticky);
            squares += depth * depth;
            fourths += depth * depth * (depth * depth);
        }
    }
    Strain strain = {f32x4_sum(squares), f32x4_sum(fourths)};
    for (int at = STREAMS * stride; at < pairs.count; at++) {
        float depth = solve_four(contacts, pairs.a + at, pairs.b + at, 0, (f32x4){0.5f}, sticky)[0];
        strain.squares += square(depth);
    }
    return strain;
}

Strain contacts_solve(Contacts contacts, const Pairs *pairs) {
    return contacts.cling > 0 ? solve(contacts, *pairs, true) : solve(contacts, *pairs, false);
}
