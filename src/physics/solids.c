#include "physics/solids.h"

#include "base/simd.h"

#include <string.h>

constexpr float WEDGE_SLACK = 0.02f; // how deep a body may stay, in a corner where no single push frees it
constexpr float CONTACT_TRAVEL = 3;  // more than contacts and pressure move a body in one tick
constexpr int MOST_STRIDES = 512;

// The outermost squares stay empty, and stand for all the water beyond them.
static inline i32x4 squares_at(const Solids *solids, f32x4 x, f32x4 y) {
    f32x4 last = f32x4_splat(SOLIDS_SQUARES - 1);
    x = f32x4_min(f32x4_max((x - solids->origin.x) * solids->squares_per_unit, (f32x4){}), last);
    y = f32x4_min(f32x4_max((y - solids->origin.y) * solids->squares_per_unit, (f32x4){}), last);
    return f32x4_to_ints(y) * SOLIDS_SQUARES + f32x4_to_ints(x);
}

static inline int square_at(const Solids *solids, Vec2 point) {
    return squares_at(solids, f32x4_splat(point.x), f32x4_splat(point.y))[0];
}

static void lay_out(Solids *solids) {
    Vec2 low = {INFINITY, INFINITY};
    Vec2 high = {-INFINITY, -INFINITY};
    for (int i = 0; i < solids->rock_count; i++) {
        Vec2 centre = solids->rocks[i].centre;
        float reach = solids->rocks[i].radius + SOLIDS_MARGIN;
        low = (Vec2){min_float(low.x, centre.x - reach), min_float(low.y, centre.y - reach)};
        high = (Vec2){max_float(high.x, centre.x + reach), max_float(high.y, centre.y + reach)};
    }
    float side = max_float(high.x - low.x, high.y - low.y) / (SOLIDS_SQUARES - 3);
    solids->origin = (Vec2){low.x - side, low.y - side};
    solids->squares_per_unit = 1 / side;
}

static void map_rock(Solids *solids, int rock) {
    Vec2 centre = solids->rocks[rock].centre;
    float reach = solids->rocks[rock].radius + SOLIDS_MARGIN;
    float side = 1 / solids->squares_per_unit;
    int first = square_at(solids, (Vec2){centre.x - reach, centre.y - reach});
    int last = square_at(solids, (Vec2){centre.x + reach, centre.y + reach});
    for (int row = first / SOLIDS_SQUARES; row <= last / SOLIDS_SQUARES; row++) {
        for (int column = first % SOLIDS_SQUARES; column <= last % SOLIDS_SQUARES; column++) {
            Vec2 middle = vec2_along(solids->origin, (Vec2){(float)column, (float)row}, side);
            if (!vec2_within(middle, centre, reach + 0.71f * side)) continue;
            solids->squares[row * SOLIDS_SQUARES + column].bits[rock / 64] |= 1ull << (rock % 64);
            solids->rocky[row * SOLIDS_SQUARES + column] = true;
        }
    }
}

static bool rocks_are_current(const Solids *solids, const Physics *physics) {
    bool same = solids->rock_count == physics->obstacle_count;
    for (int i = 0; same && i < solids->rock_count; i++) {
        Disc a = solids->rocks[i];
        Disc b = physics->obstacles[i];
        same = a.centre.x == b.centre.x && a.centre.y == b.centre.y && a.radius == b.radius;
    }
    return same;
}

void solids_update(Solids *solids, const Physics *physics) {
    solids->dish_radius = physics->water.dish_radius;
    if (rocks_are_current(solids, physics)) return;
    *solids = (Solids){.dish_radius = solids->dish_radius, .rock_count = physics->obstacle_count};
    if (solids->rock_count == 0) return;
    memcpy(solids->rocks, physics->obstacles, sizeof solids->rocks);
    lay_out(solids);
    for (int i = 0; i < solids->rock_count; i++) map_rock(solids, i);
}

// Lists the obstacles that are mapped near a point, and returns how many.
static int rocks_near(const Solids *solids, int square, u8 *found) {
    int count = 0;
    const RockSet *set = &solids->squares[square];
    for (int word = 0; word < COUNT_OF(set->bits); word++) {
        for (u64 bits = set->bits[word]; bits; bits &= bits - 1) {
            found[count++] = (u8)(64 * word + __builtin_ctzll(bits));
        }
    }
    return count;
}

static bool is_near_rock(const Solids *solids, int square, Vec2 point, float reach) {
    u8 near[PHYSICS_MAX_OBSTACLES];
    for (int i = rocks_near(solids, square, near) - 1; i >= 0; i--) {
        Disc rock = solids->rocks[near[i]];
        if (vec2_within(rock.centre, point, rock.radius + reach)) return true;
    }
    return false;
}

int solids_find_near(const Solids *solids, const Bodies *bodies, Span span, int *found) {
    if (solids->rock_count == 0) return 0;
    int rocky_count = 0;
    for (int i = span.first; i < span.end; i += LANES) {
        Vec2x4 at = vec2x4_load(bodies->position + i);
        i32x4 squares = squares_at(solids, at.x, at.y);
        for (int lane = 0; lane < LANES; lane++) {
            found[rocky_count] = i + lane;
            rocky_count += solids->rocky[squares[lane]] & (i + lane < span.end);
        }
    }
    int count = 0;
    for (int k = 0; k < rocky_count; k++) {
        int i = found[k];
        Vec2 position = bodies->position[i];
        float reach = bodies->radius[i] + CONTACT_TRAVEL + vec2_length(bodies->velocity[i]) * TICK_SECONDS;
        found[count] = i;
        count += is_near_rock(solids, square_at(solids, position), position, reach);
    }
    return count;
}

Vec2 solids_confine(const Solids *solids, Vec2 position, float radius) {
    if (solids->dish_radius > 0)
        position = vec2_limit(position, max_float(solids->dish_radius - radius, 0));
    return (Vec2){clamp(position.x, -PHYSICS_REACH, PHYSICS_REACH),
                  clamp(position.y, -PHYSICS_REACH, PHYSICS_REACH)};
}

// The body's deepest overlap with an obstacle.
static float depth_at(const Solids *solids, Vec2 position, float radius) {
    u8 near[PHYSICS_MAX_OBSTACLES];
    float deepest = 0;
    for (int i = rocks_near(solids, square_at(solids, position), near) - 1; i >= 0; i--) {
        Disc rock = solids->rocks[near[i]];
        deepest = max_float(deepest, rock.radius + radius - vec2_distance(rock.centre, position));
    }
    return deepest;
}

// Pushes a body out of each obstacle in turn, and returns whether it was in any.
static bool push_out(const Solids *solids, Vec2 *position, float radius) {
    u8 near[PHYSICS_MAX_OBSTACLES];
    bool pushed = false;
    for (int i = rocks_near(solids, square_at(solids, *position), near) - 1; i >= 0; i--) {
        Disc rock = solids->rocks[near[i]];
        if (!vec2_within(rock.centre, *position, rock.radius + radius)) continue;
        *position =
            vec2_along(rock.centre, vec2_unit(vec2_sub(*position, rock.centre)), rock.radius + radius);
        pushed = true;
    }
    return pushed;
}

// A move too short to jump over anything. One that would wedge the body deeper is not made.
static Vec2 stride(const Solids *solids, Vec2 from, Vec2 step, float radius) {
    Vec2 to = solids_confine(solids, vec2_add(from, step), radius);
    for (int attempt = 0; attempt < 3; attempt++) {
        if (!push_out(solids, &to, radius)) return to;
        to = solids_confine(solids, to, radius);
        if (depth_at(solids, to, radius) <= WEDGE_SLACK) return to;
    }
    float depth = depth_at(solids, from, radius);
    bool buried = depth > radius; // by a rock that was put on top of it: any way out will do
    return buried || depth_at(solids, to, radius) < depth ? to : solids_confine(solids, from, radius);
}

Vec2 solids_slide(const Solids *solids, Vec2 from, Vec2 to, float radius) {
    Vec2 path = vec2_sub(to, from);
    float length = vec2_length(path);
    bool clear = length < SOLIDS_MARGIN - BODY_MAX_RADIUS && !solids->rocky[square_at(solids, from)];
    if (clear || solids->rock_count == 0) return solids_confine(solids, to, radius);
    int strides = 1 + (int)min_float(2 * length / radius, MOST_STRIDES);
    Vec2 step = vec2_scale(path, 1 / (float)strides);
    for (int i = 0; i < strides; i++) from = stride(solids, from, step, radius);
    return from;
}

float solids_share(const Solids *solids, Vec2 point, float reach) {
    float share = 0;
    if (solids->dish_radius > 0)
        share = smoothstep(-reach, reach, vec2_length(point) - solids->dish_radius);
    u8 near[PHYSICS_MAX_OBSTACLES];
    for (int i = rocks_near(solids, square_at(solids, point), near) - 1; i >= 0; i--) {
        Disc rock = solids->rocks[near[i]];
        float inside = smoothstep(-reach, reach, rock.radius - vec2_distance(rock.centre, point));
        share += inside * min_float(square(rock.radius / reach), 1);
    }
    return min_float(share, 1);
}
