#include "world/habitats/pond/scent.h"

#include "world/core/nearby.h"
#include "world/habitats/pond/blooms.h"
#include "world/lanes/keepers.h"
#include "world/lanes/riding.h"

#include <string.h>

constexpr int SPILL_POINTS = 4;  // at an open end, which draw nothing
constexpr int LEAD_POINTS = 4;   // fry make for a place this far down the trail, so that they merge with it
constexpr float GRIP = 0.09f;    // of the gap to the trail's velocity, closed each tick
constexpr float STRAYING = 3;    // a follower this many half widths from the middle has lost the scent
constexpr u32 WEAVE_TICKS = 288; // in which a follower crosses its trail and comes back

static float squares_per_unit(const Universe *universe) { return SCENT_SIDE / (2 * pond_radius(universe)); }

static int square_of(float coordinate, float per_unit) {
    return (int)clamp(coordinate * per_unit + SCENT_SIDE / 2.0f, 0, SCENT_SIDE - 1);
}

static void lay_scent(ScentMap *map, float per_unit, Disc disc, int trail, int point) {
    int last_row = square_of(disc.centre.y + disc.radius, per_unit);
    int last_column = square_of(disc.centre.x + disc.radius, per_unit);
    for (int row = square_of(disc.centre.y - disc.radius, per_unit); row <= last_row; row++) {
        for (int column = square_of(disc.centre.x - disc.radius, per_unit); column <= last_column; column++) {
            Vec2 middle = {(float)column + 0.5f - SCENT_SIDE / 2.0f, (float)row + 0.5f - SCENT_SIDE / 2.0f};
            float distance2 = vec2_distance2(vec2_scale(middle, 1 / per_unit), disc.centre);
            float least = map->squares[row][column].lane ? map->distances2[row][column] : square(disc.radius);
            if (distance2 >= least) continue;
            map->distances2[row][column] = distance2;
            map->squares[row][column].lane = (u8)(trail + 1);
            map->squares[row][column].point = (u8)point;
        }
    }
}

static void refresh_map(Universe *universe, float reach) {
    const Factory *factory = &universe->factory;
    ScentMap *map = &pond_of(universe)->scent;
    u64 stamp = hash_pair((u64)(1024 * reach), factory->layout);
    if (stamp == map->stamp) return;
    map->stamp = stamp;
    memset(map->squares, 0, sizeof map->squares);
    for (int i = 0; i < factory->current_count; i++) {
        const Path *path = &factory->currents[i].path;
        for (int point = 0; point < path_segments(path) - (path->closed ? 0 : SPILL_POINTS); point++)
            lay_scent(map, squares_per_unit(universe), (Disc){path->points[point], reach}, i, point);
    }
}

static Vec2 point_ahead(const Path *path, int point, int steps) {
    return path
        ->points[path->closed ? (point + steps) % path->count : min_int(point + steps, path->count - 1)];
}

bool scent_sniff(Universe *universe, int body, Vec2 *way) {
    Pond *pond = pond_of(universe);
    Vec2 position = universe->physics.bodies.position[body];
    float per_unit = squares_per_unit(universe);
    auto scent = pond->scent.squares[square_of(position.y, per_unit)][square_of(position.x, per_unit)];
    if (!scent.lane) return false;
    const Path *path = &universe->factory.currents[scent.lane - 1].path;
    *way = vec2_unit(vec2_sub(point_ahead(path, scent.point, LEAD_POINTS), position));
    if (vec2_within(position, path->points[scent.point], 1.3f * universe->factory.half_width)) {
        riding_board(universe, body, scent.lane - 1, scent.point);
        pond_cells(universe)[body].herded = 0;
        Bloom *bloom = blooms_nearest(pond, position);
        if (bloom) bloom_note_catch(bloom, 1);
    }
    return true;
}

// Each follower weaves about the middle in its own time, so that a trail looks braided and not piped.
static void follow(Universe *universe, int body, float speed, u32 weave_ticks) {
    const Factory *factory = &universe->factory;
    const Cell *cell = &universe_cells(universe)[body];
    const Path *path = &factory->currents[cell->lane - 1].path;
    Vec2 along = path_direction(path, cell->point);
    Vec2 from_start = vec2_sub(universe->physics.bodies.position[body], path->points[cell->point]);
    if (vec2_length2(from_start) > square(STRAYING * factory->half_width + 2 * PATH_SPACING)) {
        riding_leave(universe, body, 0);
        return;
    }
    u32 phase_ticks = (weave_ticks + cell->id % 3 * (WEAVE_TICKS / 3)) % WEAVE_TICKS;
    float weave = fabsf((float)phase_ticks / (WEAVE_TICKS / 4.0f) - 2) - 1;
    float wanted_aside = factory->half_width * (0.55f * weave + 0.1f * ((float)(cell->id % 7) - 3));
    float inward = 1.6f * (vec2_cross(along, from_start) - wanted_aside);
    Vec2 wanted = vec2_along(vec2_scale(along, speed), vec2_perp(along), -inward);
    Vec2 *velocity = &universe->physics.bodies.velocity[body];
    *velocity =
        vec2_lerp(vec2_scale(*velocity, 1 + universe->physics.water.drag * TICK_SECONDS), wanted, GRIP);
}

// They lie mixed among the rest, so a branch on each cell would often be mispredicted.
static Nearby list_followers(Arena *scratch, const Universe *universe) {
    const Cell *cells = universe_cells(universe);
    int *found = arena_peek(scratch, (size_t)universe_count(universe) * sizeof *found), count = 0;
    for (int body = 0, end = universe_count(universe); body < end; body++) {
        found[count] = body;
        count += cells[body].lane != 0;
    }
    arena_keep(scratch, (size_t)count * sizeof *found);
    return (Nearby){found, count};
}

void scent_step(Universe *universe, Tick tick) {
    Factory *factory = &universe->factory;
    refresh_map(universe, factory->half_width + tick.traits->of[TRAIT_SCENT]);
    if (factory->current_count == 0) return;
    float speeds[FACTORY_MAX_CURRENTS];
    for (int i = 0; i < factory->current_count; i++) {
        factory->currents[i].rate *= 1 - TICK_SECONDS / RIDING_RATE_SECONDS;
        speeds[i] = riding_speed(factory, &factory->currents[i], tick.traits);
    }

    int riders[FACTORY_MAX_CURRENTS][KIND_COUNT] = {};
    const Cell *cells = universe_cells(universe);
    u32 weave_ticks = (u32)(universe->ticks % WEAVE_TICKS);
    Arena scratch = *tick.scratch;
    Nearby followers = list_followers(&scratch, universe);
    for (int k = 0; k < followers.count; k++) {
        int body = followers.bodies[k];
        const Cell *cell = &cells[body];
        riding_advance(universe, body);
        if (cell->lane) follow(universe, body, speeds[cell->lane - 1], weave_ticks);
        if (cell->lane) riders[cell->lane - 1][cell->kind]++;
    }
    for (int i = 0; i < factory->current_count; i++)
        memcpy(factory->currents[i].riders, riders[i], sizeof riders[i]);
}

static bool leads_home(const Universe *universe, int trail, bool *seen) {
    if (trail < 0 || seen[trail]) return false;
    seen[trail] = true;
    const Factory *factory = &universe->factory;
    const Current *current = &factory->currents[trail];
    Vec2 end = path_last(&current->path);
    if (!current->path.closed &&
        (terrain_near(&universe->terrain, FEATURE_NUCLEUS, end, 0) || keepers_load_at(universe, end)))
        return true;
    for (int i = 0; i < factory->current_count; i++) {
        if (factory->currents[i].parent == trail && leads_home(universe, i, seen)) return true;
    }
    return leads_home(universe, current->outlet, seen);
}

bool scent_leads_home(const Universe *universe, int trail) {
    bool seen[FACTORY_MAX_CURRENTS] = {};
    return leads_home(universe, trail, seen);
}

bool scent_find_way_home(const Universe *universe, Vec2 from, float reach, Vec2 *place) {
    bool found = false;
    for (int i = 0; i < universe->factory.current_count; i++) {
        PathPlace nearest = path_nearest(&universe->factory.currents[i].path, from);
        if (nearest.distance >= reach || !scent_leads_home(universe, i)) continue;
        reach = nearest.distance;
        *place = nearest.position;
        found = true;
    }
    return found;
}
