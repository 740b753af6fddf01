#include "view/camera/door.h"

#include "base/simd.h"
#include "view/cells/cell_lobes.h"

constexpr float MICROBE_DOOR_SHARE = 0.8f; // of its picture, which has a dark margin
constexpr float MICROBE_MOST_RADIUS = 16;  // none is larger, so from afar no sector need be searched
constexpr int MOST_MICROBES = 64;
constexpr float CELL_STRAY = 2 * BODY_MAX_RADIUS + 2; // the most that a rim is drawn from a body's position

constexpr float BURIED_SHARE = 0.2f; // of a microbe's door that cells must cover to hide it

// The largest disc that each kind's outline holds, as a share of its radius.
static const float ROOM_INSIDE[KIND_COUNT] = {
    [KIND_STEM] = 1, [KIND_LEAF] = 0.85f, [KIND_MUSCLE] = 0.66f, [KIND_SHELL] = 0.92f, [KIND_NERVE] = 0.64f,
};

static Door cell_door(const Universe *universe, int body, Moment moment) {
    const Bodies *bodies = &universe->physics.bodies;
    const Cell *cell = &cells_of(bodies)[body];
    Vec2 position = vec2_lerp(bodies->before[body], bodies->position[body], moment.share);
    position = vec2_add(position, cell_sway(position, moment.seconds, moment.sway));
    Disc disc = cell_heir(cell, (Disc){position, bodies->radius[body]});
    disc.radius *= ROOM_INSIDE[cell->kind];
    return (Door){cell->id, shot_of(disc)};
}

static Door microbe_door(const Microbe *microbe) {
    return (Door){microbe->id, {microbe->x, microbe->y, (double)(MICROBE_DOOR_SHARE * microbe->radius)}};
}

Door door_find(const Universe *universe, u64 id, Moment moment) {
    if (id_is_microbe(id)) {
        Microbe microbe = {};
        bool found = microbes_find(universe, id, microbes_time(universe, moment.share), &microbe);
        return found ? microbe_door(&microbe) : (Door){};
    }
    int body = universe_find(universe, (u32)id);
    return body < 0 ? (Door){} : cell_door(universe, body, moment);
}

typedef struct {
    Shot area;
    double least_radius;
    Door *doors;
    int count, most;
} Ranking;

static double rim_distance(Door door, Shot area) {
    return hypot(door.disc.x - area.x, door.disc.y - area.y) - door.disc.radius;
}

static void rank(Ranking *ranking, Door door) {
    double distance = rim_distance(door, ranking->area);
    if (door.disc.radius < ranking->least_radius || distance > ranking->area.radius) return;
    int at = ranking->count;
    for (; at > 0 && rim_distance(ranking->doors[at - 1], ranking->area) > distance; at--) {
        if (at < ranking->most) ranking->doors[at] = ranking->doors[at - 1];
    }
    if (at < ranking->most) ranking->doors[at] = door;
    ranking->count = min_int(ranking->count + 1, ranking->most);
}

// The first body from `body` on whose centre is in `disc`, or their count. A closed universe has no spatial
// hash to ask.
static int next_within(const Bodies *bodies, int body, Disc disc) {
    for (; body + LANES <= bodies->count; body += LANES) {
        Vec2x4 at = vec2x4_load(bodies->position + body);
        f32x4 dx = at.x - disc.centre.x, dy = at.y - disc.centre.y;
        u32 within = mask_bits(dx * dx + dy * dy < square(disc.radius));
        if (within) return body + __builtin_ctz(within);
    }
    while (body < bodies->count && !disc_holds(disc, bodies->position[body])) body++;
    return body;
}

// Cells are drawn over microbes, so whoever zooms in where a colony has overgrown one means the cells.
static bool is_buried(const Bodies *bodies, Shot door) {
    Disc disc = {{(float)door.x, (float)door.y}, (float)door.radius};
    float covered = 0;
    for (int body = 0; (body = next_within(bodies, body, disc)) < bodies->count; body++) {
        covered += square(bodies->radius[body]);
    }
    return covered > BURIED_SHARE * square(disc.radius);
}

int doors_near(const Universe *universe, Shot area, double least_radius, Moment moment, Door *doors,
               int most) {
    Ranking ranking = {.area = area, .least_radius = least_radius, .doors = doors, .most = most};
    const Bodies *bodies = &universe->physics.bodies;
    Disc around = {{(float)area.x, (float)area.y}, (float)area.radius + CELL_STRAY};
    if (least_radius <= (double)BODY_MAX_RADIUS) {
        for (int body = 0; (body = next_within(bodies, body, around)) < bodies->count; body++)
            rank(&ranking, cell_door(universe, body, moment));
    }
    if (least_radius > (double)MICROBE_MOST_RADIUS) return ranking.count;
    Microbe microbes[MOST_MICROBES];
    int count = microbes_near(universe, (Look){area.x, area.y, area.radius},
                              microbes_time(universe, moment.share), microbes, MOST_MICROBES);
    for (int i = 0; i < count; i++) {
        Door door = microbe_door(&microbes[i]);
        if (door.disc.radius >= least_radius && !is_buried(bodies, door.disc)) rank(&ranking, door);
    }
    return ranking.count;
}

const Place *door_place(const Place *parent, const Universe *universe, u64 id, Place *scratch) {
    const Place *real = place_child(parent, id);
    if (real) return real;
    Microbe microbe = {};
    bool in_microbe = id_is_microbe(id) && microbes_find(universe, id, 0, &microbe);
    *scratch = place_imagine(parent, id, in_microbe ? &microbe : nullptr);
    return scratch;
}

Shot shot_enter(Shot outside, Shot door, float extent) {
    double scale = membrane_of(extent).radius / door.radius;
    return (Shot){(outside.x - door.x) * scale, (outside.y - door.y) * scale, outside.radius * scale};
}

Shot shot_leave(Shot inside, Shot door, float extent) {
    double scale = door.radius / membrane_of(extent).radius;
    return (Shot){door.x + inside.x * scale, door.y + inside.y * scale, inside.radius * scale};
}
