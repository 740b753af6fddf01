// A blob that oozes over to strays and herds them to the nearest current.
#include "world/core/nearby.h"
#include "world/organisms/organism.h"

// clang-format off
static const char *const DRAWING[] = {
    "         o o        ",
    "  o o   o o o       ",
    "   o o o l l o   o o",
    "    o l l l l l o o ",
    "   o l l l l l o o  ",
    "o o o l l l l o     ",
    " o   o o l l o o    ",
    "      o o   o o o   ",
    "     o o       o    ",
    nullptr,
};
// clang-format on

constexpr float SWEEP_REACH = 17;
constexpr float SWEEP_SPEED = 10;
constexpr u32 LOOK_TICKS = 90;       // between looks around while it is idle
constexpr u32 PATIENCE_TICKS = 1500; // after which it gives up on strays that are stuck behind rock
constexpr int GLANCES = 200;

static Vec2 pose(const Mould *, Vec2 slot, float seconds) {
    float angle = vec2_angle(slot);
    float reach = 1 + 0.2f * sinf(3 * angle + 1.3f * seconds) + 0.12f * sinf(2 * angle - 0.9f * seconds);
    return vec2_scale(slot, lerp(1, reach, min_float(vec2_length(slot) / 7, 1)));
}

// A pile on a spring is a nursery, not litter.
static bool is_litter(const Universe *universe, int body) {
    const Cell *cell = &universe_cells(universe)[body];
    return !cell->lane && !cell->mould && !cell_is_precious(cell) &&
           !terrain_near(&universe->terrain, FEATURE_SPRING, universe->physics.bodies.position[body], 6);
}

// Where a stray of this kind is welcome: anything but a Stem would clog a loop.
static bool find_lane(const Factory *factory, Kind kind, Vec2 from, Vec2 *place) {
    float nearest = INFINITY;
    for (int i = 0; i < factory->current_count; i++) {
        const Path *path = &factory->currents[i].path;
        PathPlace found = path_nearest(path, from);
        bool unwelcome = path->closed ? kind != KIND_STEM : found.segment + 5 > path->count;
        if (unwelcome || found.distance >= nearest) continue;
        nearest = found.distance;
        *place = found.position;
    }
    return nearest < INFINITY;
}

static void look_for_strays(Universe *universe, Mould *mould) {
    int nearest = -1;
    const Vec2 *positions = universe->physics.bodies.position;
    for (int glance = 0; glance < GLANCES; glance++) {
        int body = random_below(&universe->random, universe_count(universe));
        if (!is_litter(universe, body)) continue;
        if (nearest < 0 || vec2_distance2(positions[body], mould->position) <
                               vec2_distance2(positions[nearest], mould->position)) {
            nearest = body;
        }
    }
    mould->working = nearest >= 0 && find_lane(&universe->factory, universe_cells(universe)[nearest].kind,
                                               positions[nearest], &mould->errand);
    if (mould->working) mould->target = positions[nearest];
}

// Pushes the strays around it toward its errand, and returns how many there are.
static int sweep(Universe *universe, const Mould *mould, float speed, Tick tick) {
    int swept = 0;
    Arena scratch = *tick.scratch;
    Nearby nearby = nearby_cells(&scratch, universe, (Disc){mould->position, SWEEP_REACH});
    for (int i = 0; i < nearby.count; i++) {
        int body = nearby.bodies[i];
        if (!is_litter(universe, body)) continue;
        Vec2 way = vec2_unit(vec2_sub(mould->errand, universe->physics.bodies.position[body]));
        Vec2 *velocity = &universe->physics.bodies.velocity[body];
        *velocity = vec2_lerp(*velocity, vec2_scale(way, 1.4f * speed), 0.15f);
        swept++;
    }
    return swept;
}

static void work(Universe *universe, Mould *mould, Tick tick) {
    if (mould->ticks % (mould->working ? PATIENCE_TICKS : LOOK_TICKS) == 0) look_for_strays(universe, mould);
    if (!mould->working) {
        organism_idle(mould, 8, 2);
        return;
    }
    float speed = SWEEP_SPEED * tick.traits->of[TRAIT_ORGANISM_PACE];
    if (!organism_swim(mould, mould->target, 1.6f * speed)) return;
    mould->target =
        vec2_add(mould->target, vec2_limit(vec2_sub(mould->errand, mould->target), speed * TICK_SECONDS));
    if (sweep(universe, mould, speed, tick) > 0) return;
    mould->working = false;
    mould->home = mould->position;
}

const Organism AMOEBA = {
    .key = "amoeba",
    .name = "Amoeba",
    .job = "Seeks out stray cells and sweeps them into the nearest current.",
    .icon = "M10 3.5c3-1 3 3.5 5.5 3.5S21 6 21 9"
            "s-3.5 3-3 5.5 1.5 5-1 5.7-3.5-3-6-2.7-4.5 3-6.2 1 1.7-4 .7-6S2 9 4 7.5s3.7-3 6-4M9.5 11.5"
            "a2 2 0 1 0 4 0a2 2 0 1 0 -4 0",
    .drawing = DRAWING,
    .roams = true,
    .pose = pose,
    .work = work,
};
