#include "world/organisms/wayfinding.h"

constexpr int SIDE = 96; // squares across the chart
constexpr int SQUARES = SIDE * SIDE;
constexpr float DETOUR = 150; // how far out of its way a small body will look
constexpr i16 UNSEEN = -1, SHUT = -2;

float wayfinding_clearance(const Physics *physics, Vec2 place) {
    float wall = physics->water.dish_radius > 0 ? physics->water.dish_radius : PHYSICS_REACH;
    float room = wall - vec2_length(place);
    for (const Disc *rock = physics->obstacles; rock < physics->obstacles + physics->obstacle_count; rock++)
        room = min_float(room, vec2_distance(rock->centre, place) - rock->radius);
    return room;
}

bool wayfinding_is_clear(const Physics *physics, Journey journey) {
    for (const Disc *rock = physics->obstacles; rock < physics->obstacles + physics->obstacle_count; rock++) {
        Vec2 nearest =
            vec2_lerp(journey.from, journey.to, segment_share(journey.from, journey.to, rock->centre));
        float passing2 = vec2_distance2(nearest, rock->centre);
        if (passing2 >= square(rock->radius + journey.girth)) continue;
        float at_ends2 =
            min_float(vec2_distance2(journey.from, rock->centre), vec2_distance2(journey.to, rock->centre));
        if (passing2 < 0.96f * at_ends2) return false;
    }
    return true;
}

// The water round a journey, and for each square the one that it was reached from.
typedef struct {
    Vec2 corner;
    float size; // of a square
    i16 *came_from;
} Chart;

static Vec2 middle_of(const Chart *chart, int at) {
    int row = at / SIDE;
    return vec2_along(chart->corner, (Vec2){(float)(at % SIDE) + 0.5f, (float)row + 0.5f}, chart->size);
}

// The border is always shut, so every other square has all of its neighbours.
static int line_at(const Chart *chart, float from_corner) {
    return (int)clamp(from_corner / chart->size, 1, SIDE - 2);
}

static int square_at(const Chart *chart, Vec2 place) {
    return line_at(chart, place.y - chart->corner.y) * SIDE + line_at(chart, place.x - chart->corner.x);
}

static void shut_disc(const Chart *chart, Disc disc) {
    Vec2 reach = {disc.radius, disc.radius};
    int first = square_at(chart, vec2_sub(disc.centre, reach)),
        last = square_at(chart, vec2_add(disc.centre, reach));
    for (int row = first / SIDE; row <= last / SIDE; row++) {
        for (int at = row * SIDE + first % SIDE; at <= row * SIDE + last % SIDE; at++) {
            if (disc_holds(disc, middle_of(chart, at))) chart->came_from[at] = SHUT;
        }
    }
}

static Chart draw_chart(Arena *scratch, const Physics *physics, Journey journey) {
    float wall = physics->water.dish_radius > 0 ? physics->water.dish_radius : PHYSICS_REACH;
    Disc around = {vec2_lerp(journey.from, journey.to, 0.5f),
                   vec2_distance(journey.from, journey.to) / 2 + DETOUR + 4 * journey.girth};
    if (wall < around.radius) around = (Disc){.radius = wall};
    Chart chart = {.size = 2 * around.radius / (SIDE - 2), .came_from = ARENA_NEW(scratch, i16, SQUARES)};
    chart.corner = vec2_along(around.centre, (Vec2){1, 1}, -chart.size * SIDE / 2);
    // A square's middle may miss the middle of a strait, so the chart errs toward hope.
    float margin = max_float(journey.girth - 0.3f * chart.size, 0.6f * chart.size);
    for (int at = 0; at < SQUARES; at++) {
        bool on_border = at < SIDE || at >= SQUARES - SIDE || (at + 1) % SIDE < 2;
        bool in_water = vec2_within(middle_of(&chart, at), (Vec2){}, max_float(wall - margin, 0));
        chart.came_from[at] = on_border || !in_water ? SHUT : UNSEEN;
    }
    for (const Disc *rock = physics->obstacles; rock < physics->obstacles + physics->obstacle_count; rock++)
        shut_disc(&chart, (Disc){rock->centre, rock->radius + margin});
    return chart;
}

// A body that lies against rock is on a shut square, and sets out from the nearest open one. -1 if none is.
static int open_square_near(const Chart *chart, Vec2 place) {
    int own = square_at(chart, place);
    if (chart->came_from[own] != SHUT) return own;
    int nearest = -1;
    float least = INFINITY;
    for (int at = 0; at < SQUARES; at++) {
        if (chart->came_from[at] == SHUT) continue;
        float distance2 = vec2_distance2(middle_of(chart, at), place);
        if (distance2 >= least) continue;
        least = distance2;
        nearest = at;
    }
    return nearest;
}

// Spreads from `start`, and returns the square nearest to `goal` that it reaches.
static int flood(const Chart *chart, i16 *queue, int start, Vec2 goal) {
    constexpr int STEPS[] = {1, -1, SIDE, -SIDE};
    int nearest = start, count = 1;
    float least = INFINITY;
    chart->came_from[start] = queue[0] = (i16)start;
    for (int head = 0; head < count && least > square(chart->size); head++) {
        int at = queue[head];
        float distance2 = vec2_distance2(middle_of(chart, at), goal);
        if (distance2 < least) {
            least = distance2;
            nearest = at;
        }
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            if (chart->came_from[at + STEPS[i]] != UNSEEN) continue;
            chart->came_from[at + STEPS[i]] = (i16)at;
            queue[count++] = (i16)(at + STEPS[i]);
        }
    }
    return nearest;
}

Waypoint wayfinding_find(Arena scratch, const Physics *physics, Journey journey) {
    constexpr int LEAST_STEPS = 2; // so that it always has somewhere to make for
    Chart chart = draw_chart(&scratch, physics, journey);
    int start = open_square_near(&chart, journey.from);
    if (start < 0) return (Waypoint){journey.to, .closed = true};
    i16 *steps = ARENA_NEW(&scratch, i16, SQUARES);
    int end = flood(&chart, steps, start, journey.to);
    int count = 0;
    for (int at = end; at != start; at = chart.came_from[at]) steps[count++] = (i16)at;
    bool arrives = vec2_within(middle_of(&chart, end), journey.to, 2 * (journey.girth + chart.size));
    Waypoint way = {.closed = !arrives};
    way.next = middle_of(&chart, start);
    for (int i = 0; i < count; i++) {
        way.next = middle_of(&chart, steps[i]);
        if (count - i <= LEAST_STEPS ||
            wayfinding_is_clear(physics, (Journey){journey.from, way.next, journey.girth}))
            break;
    }
    return way;
}
