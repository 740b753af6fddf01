#include "physics/solids.h"

#include "base/simd.h"

#include <string.h>

constexpr float WEDGE_SLACK = 0.02f; // how deep a body may stay, in a corner where no single push frees it
constexpr float CONTACT_TRAVEL = 3;  // more than contacts and pressure move a body in one tick
constexpr int MOST_STRIDES = 512;
constexpr int RUN_BODIES = 16;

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
    solids->every_rock[rock] = (u8)rock;
    int first = square_at(solids, (Vec2){centre.x - reach, centre.y - reach});
    int last = square_at(solids, (Vec2){centre.x + reach, centre.y + reach});
    for (int row = first / SOLIDS_SQUARES; row <= last / SOLIDS_SQUARES; row++) {
        for (int column = first % SOLIDS_SQUARES; column <= last % SOLIDS_SQUARES; column++) {
            Vec2 middle = vec2_along(solids->origin, (Vec2){(float)column, (float)row}, side);
            if (!vec2_within(middle, centre, reach + 0.71f * side)) continue;
            RockList *list = &solids->squares[row * SOLIDS_SQUARES + column];
            if (list->count < COUNT_OF(list->rocks)) list->rocks[list->count] = (u8)rock;
            if (list->count < UINT8_MAX) list->count++;
            solids->rocky_columns[row] |= 1ull << column;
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

typedef struct {
    const u8 *rocks;
    int count;
} NearRocks;

static inline NearRocks rocks_near(const Solids *solids, Vec2 point) {
    const RockList *list = &solids->squares[square_at(solids, point)];
    if (list->count <= COUNT_OF(list->rocks)) return (NearRocks){list->rocks, list->count};
    return (NearRocks){solids->every_rock, solids->rock_count};
}

static inline bool push_out_of(Disc rock, Vec2 *position, float radius) {
    if (!vec2_within(rock.centre, *position, rock.radius + radius)) return false;
    *position = vec2_along(rock.centre, vec2_unit(vec2_sub(*position, rock.centre)), rock.radius + radius);
    return true;
}

// Whether any square of the box around a run of bodies has rock near it. Most runs lie close together.
static inline bool run_may_be_rocky(const Solids *solids, const Vec2 *run) {
    f32x4 box = points_bounds(run, RUN_BODIES);
    u32x4 corners = (u32x4)squares_at(solids, points_x(box, box), points_y(box, box));
    u32 first = corners[0], last = corners[1];
    u64 columns = 0;
    for (u32 row = first / SOLIDS_SQUARES; row <= last / SOLIDS_SQUARES; row++)
        columns |= solids->rocky_columns[row];
    return columns & ((2ull << last % SOLIDS_SQUARES) - (1ull << first % SOLIDS_SQUARES));
}

int solids_find_rocky(const Solids *solids, const Bodies *bodies, Span span, int *found) {
    int count = 0;
    for (int first = span.first; first < span.end && solids->rock_count > 0; first += RUN_BODIES) {
        int end = min_int(first + RUN_BODIES, span.end);
        if (end - first == RUN_BODIES && !run_may_be_rocky(solids, bodies->position + first)) continue;
        for (int i = first; i < end; i += LANES) {
            Vec2x4 at = vec2x4_load(bodies->position + i);
            i32x4 squares = squares_at(solids, at.x, at.y);
            u32 bits = 0;
            for (int lane = 0; lane < LANES; lane++)
                bits |= (u32)(solids->squares[squares[lane]].count > 0) << lane;
            bits &= mask_bits(LANE_INDEX + i < end);
            i32x4_store(found + count, mask_lanes(bits) + i);
            count += __builtin_popcount(bits);
        }
    }
    return count;
}

bool solids_approach(const Solids *solids, const Bodies *bodies, int body, Approach *approach) {
    Vec2 position = bodies->position[body];
    float nearest = SOLIDS_MARGIN;
    float second = SOLIDS_MARGIN;
    int nearest_rock = 0;
    NearRocks near = rocks_near(solids, position);
    for (int i = 0; i < near.count; i++) {
        Disc rock = solids->rocks[near.rocks[i]];
        float gap = vec2_distance(rock.centre, position) - rock.radius;
        second = min_float(second, max_float(gap, nearest));
        nearest_rock = gap < nearest ? near.rocks[i] : nearest_rock;
        nearest = min_float(nearest, gap);
    }
    float radius = bodies->radius[body];
    if (nearest > radius + CONTACT_TRAVEL + vec2_length(bodies->velocity[body]) * TICK_SECONDS) return false;
    if (solids->dish_radius > 0) second = min_float(second, solids->dish_radius - vec2_length(position));
    // With no more room than the rock is wide, the body cannot pass its centre either.
    float room = clamp(second - radius, 0, solids->rocks[nearest_rock].radius);
    *approach = (Approach){body, nearest_rock, room, position};
    return true;
}

void solids_keep_off(const Solids *solids, const Bodies *bodies, Approach *approaches, int count) {
    for (Approach *approach = approaches; approach < approaches + count; approach++) {
        int body = approach->body;
        Vec2 wanted = bodies->position[body];
        Vec2 place = wanted;
        Disc rock = solids->rocks[approach->rock];
        push_out_of(rock, &place, bodies->radius[body]);
        Disc room = {bodies->before[body], approach->room};
        if (!disc_holds(room, wanted) || !disc_holds(room, place)) {
            place = solids_slide(solids, approach->clear, wanted, bodies->radius[body]);
        }
        bodies->position[body] = approach->clear = place;
    }
}

Vec2 solids_confine(const Solids *solids, Vec2 position, float radius) {
    if (solids->dish_radius > 0) position = vec2_limit(position, max_float(solids->dish_radius - radius, 0));
    return (Vec2){clamp(position.x, -PHYSICS_REACH, PHYSICS_REACH),
                  clamp(position.y, -PHYSICS_REACH, PHYSICS_REACH)};
}

// The body's deepest overlap with an obstacle.
static float depth_at(const Solids *solids, Vec2 position, float radius) {
    NearRocks near = rocks_near(solids, position);
    float deepest = 0;
    for (int i = 0; i < near.count; i++) {
        Disc rock = solids->rocks[near.rocks[i]];
        deepest = max_float(deepest, rock.radius + radius - vec2_distance(rock.centre, position));
    }
    return deepest;
}

// Pushes a body out of each obstacle in turn, and returns whether it was in any.
static bool push_out(const Solids *solids, Vec2 *position, float radius) {
    NearRocks near = rocks_near(solids, *position);
    bool pushed = false;
    for (int i = 0; i < near.count; i++)
        pushed |= push_out_of(solids->rocks[near.rocks[i]], position, radius);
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
    bool clear = length < SOLIDS_MARGIN - BODY_MAX_RADIUS && rocks_near(solids, from).count == 0;
    if (clear || solids->rock_count == 0) return solids_confine(solids, to, radius);
    int strides = 1 + (int)min_float(2 * length / radius, MOST_STRIDES);
    Vec2 step = vec2_scale(path, 1 / (float)strides);
    for (int i = 0; i < strides; i++) from = stride(solids, from, step, radius);
    return from;
}

float solids_share(const Solids *solids, Vec2 point, float reach) {
    float share = 0;
    if (solids->dish_radius > 0) share = smoothstep(-reach, reach, vec2_length(point) - solids->dish_radius);
    NearRocks near = rocks_near(solids, point);
    for (int i = 0; i < near.count; i++) {
        Disc rock = solids->rocks[near.rocks[i]];
        float inside = smoothstep(-reach, reach, rock.radius - vec2_distance(rock.centre, point));
        share += inside * min_float(square(rock.radius / reach), 1);
    }
    return min_float(share, 1);
}
