#include "world/organisms/mould.h"

#include "world/core/nearby.h"
#include "world/lanes/keepers.h"
#include "world/lanes/riding.h"
#include "world/organisms/organism.h"

constexpr u32 INTAKE_TICKS = 5;      // a mould takes one cell in this time, so that it is seen to fill
constexpr float BOND_STIFFNESS = 12; // a second
constexpr float BOND_MAX_SPEED = 90;
constexpr u32 LOOK_ROUND_TICKS = 300;
constexpr int CLEARING_TRIES = 120;
constexpr float GRAB_REACH = 6;
constexpr float SWIPE_SPEED = 110;
constexpr float UNFOLD_SECONDS = 1.5f;
constexpr u32 POSE_WRAP_TICKS = 1 << 20; // keeps a pose's time fine enough in a float

Vec2 mould_slot_position(const Mould *mould, int slot) {
    Vec2 local = organism_plan(mould->kind)->slots[slot];
    if (mould->awake) {
        float seconds = (float)(mould->ticks % POSE_WRAP_TICKS) * TICK_SECONDS;
        Vec2 posed = ORGANISMS[mould->kind]->pose(mould, local, seconds);
        local = vec2_lerp(local, posed, smoothstep(0, UNFOLD_SECONDS, seconds));
    }
    return vec2_add(mould->position, vec2_turn(local, vec2_polar(mould->angle, 1)));
}

int mould_lacks(const Mould *mould, Kind kind) {
    const BodyPlan *plan = organism_plan(mould->kind);
    int lacks = 0;
    for (int slot = 0; slot < plan->count; slot++) lacks += plan->kinds[slot] == kind && !mould->taken[slot];
    return lacks;
}

Vec2 mould_confine(const Universe *universe, const Mould *mould, Vec2 place) {
    float wall =
        universe->physics.water.dish_radius > 0 ? universe->physics.water.dish_radius : PHYSICS_REACH;
    return vec2_limit(place, max_float(wall - organism_plan(mould->kind)->radius, 0));
}

int mould_at(const Factory *factory, Vec2 point) {
    for (int index = factory->mould_count - 1; index >= 0; index--) {
        const Mould *mould = &factory->moulds[index];
        if (vec2_within(mould->position, point, 4)) return index;
        for (int slot = 0; slot < organism_plan(mould->kind)->count; slot++) {
            if (vec2_within(mould_slot_position(mould, slot), point, 2)) return index;
        }
    }
    return -1;
}

void mould_take(Universe *universe, int index, int body, int slot) {
    Cell *cell = &universe_cells(universe)[body];
    if (cell->lane) riding_leave(universe, body, 0);
    cell->mould = (u16)(index + 1);
    cell->slot = (u16)slot;
    cell->kind = organism_plan(universe->factory.moulds[index].kind)->kinds[slot];
    cell->flags &= (u8) ~(CELL_FED | CELL_CROWDED);
    cell->growth = cell->exposure = 0;
    universe->factory.moulds[index].taken[slot] = true;
    universe->physics.bodies.thrust[body] = (Vec2){};
    physics_set_ghost(&universe->physics, body, true);
}

static int empty_slot(const Mould *mould, Kind kind) {
    const BodyPlan *plan = organism_plan(mould->kind);
    for (int slot = 0; slot < plan->count; slot++) {
        if (plan->kinds[slot] == kind && !mould->taken[slot]) return slot;
    }
    return -1;
}

// With Totipotence, a Stem that has no slot of its own becomes whichever kind is lacking.
static int slot_for(const Mould *mould, Kind kind, const Traits *traits) {
    int slot = empty_slot(mould, kind);
    if (kind != KIND_STEM || traits->of[TRAIT_TOTIPOTENCE] == 0) return slot;
    for (Kind other = KIND_STEM + 1; other < KIND_COUNT && slot < 0; other++) slot = empty_slot(mould, other);
    return slot;
}

static bool is_on_offer(const Factory *factory, const Cell *cell) {
    if (cell->mould || cell_is_precious(cell) || cell->growth > CELL_PINCHES) return false;
    return !cell->lane || riding_can_spare(factory, &factory->currents[cell->lane - 1], cell);
}

// How far `place` is from the nearest current, rock, feature, wall or other organism's home.
static float elbow_room(const Universe *universe, const Mould *mould, Vec2 place) {
    const Physics *physics = &universe->physics;
    const Factory *factory = &universe->factory;
    float room =
        physics->water.dish_radius > 0 ? physics->water.dish_radius - vec2_length(place) : PHYSICS_REACH;
    for (int i = 0; i < physics->obstacle_count; i++) {
        room = min_float(room,
                         vec2_distance(physics->obstacles[i].centre, place) - physics->obstacles[i].radius);
    }
    for (int i = 0; i < universe->terrain.count; i++) {
        Disc feature = universe->terrain.features[i].disc;
        room = min_float(room, vec2_distance(feature.centre, place) - feature.radius);
    }
    for (const Mould *other = factory->moulds; other < factory->moulds + factory->mould_count; other++) {
        if (other != mould)
            room = min_float(room, vec2_distance(other->home, place) - organism_plan(other->kind)->radius);
    }
    PathPlace lane;
    return factory_nearest_current(factory, place, room + factory->half_width, -1, &lane) < 0
               ? room
               : lane.distance - factory->half_width;
}

// A mould usually lies on a lane. What hatches from it makes its home in clear water nearby.
static Vec2 find_clearing(const Universe *universe, const Mould *mould) {
    constexpr float GOLDEN_ANGLE = 2.39996f;
    float wanted = organism_plan(mould->kind)->radius + 8;
    Vec2 best = mould->home;
    float most = -INFINITY;
    for (int i = 0; i < CLEARING_TRIES && most < wanted; i++) {
        Vec2 place = vec2_add(mould->home, vec2_polar(GOLDEN_ANGLE * (float)i, 8 * sqrtf((float)i)));
        float room = elbow_room(universe, mould, place);
        if (room <= most) continue;
        most = room;
        best = place;
    }
    return best;
}

void mould_keep_clear(const Universe *universe, Mould *mould) {
    if (mould->ticks % LOOK_ROUND_TICKS != 0 || elbow_room(universe, mould, mould->home) > 6) return;
    mould->home = find_clearing(universe, mould);
}

static void fill(Universe *universe, int index, Tick tick) {
    Mould *mould = &universe->factory.moulds[index];
    Arena scratch = *tick.scratch;
    Nearby nearby = nearby_cells(&scratch, universe, mould_intake(mould));
    for (int i = 0; i < nearby.count; i++) {
        const Cell *cell = &universe_cells(universe)[nearby.bodies[i]];
        int slot = is_on_offer(&universe->factory, cell) ? slot_for(mould, cell->kind, tick.traits) : -1;
        if (slot < 0) continue;
        mould_take(universe, index, nearby.bodies[i], slot);
        events_add(tick.events, EVENT_FILL, mould_slot_position(mould, slot));
        break;
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if (empty_slot(mould, kind) >= 0) return;
    }
    mould->awake = true;
    if (ORGANISMS[mould->kind]->roams) mould->home = find_clearing(universe, mould);
    events_add(tick.events, EVENT_WAKE, mould->position);
}

// A moving hand on an organism's middle drags it to a new home. Returns whether it has hold of it.
static bool follow_hand(const Universe *universe, Mould *mould) {
    Hand hand = universe->hand;
    if (universe->rules->swipes_miss_workers && mould->working && vec2_length(hand.velocity) > SWIPE_SPEED)
        return false;
    Vec2 came_from = vec2_along(hand.position, hand.velocity, -TICK_SECONDS);
    if (hand.reach == 0 ||
        !vec2_within(came_from, mould->position, max_float(GRAB_REACH, 0.35f * hand.reach)))
        return false;
    mould->position =
        vec2_lerp(vec2_along(mould->position, hand.velocity, TICK_SECONDS), hand.position, 0.1f);
    mould->position = mould_confine(universe, mould, mould->position);
    mould->home = mould->target = mould->position;
    mould->working = false;
    return true;
}

static void hold_members(Universe *universe, Span span) {
    Bodies *bodies = &universe->physics.bodies;
    EACH_CELL_WITH (body, cells_of(bodies), span, ANY_MEMBER) {
        const Cell *cell = &cells_of(bodies)[body];
        Vec2 slot = mould_slot_position(&universe->factory.moulds[cell->mould - 1], cell->slot);
        Vec2 pull =
            vec2_limit(vec2_scale(vec2_sub(slot, bodies->position[body]), BOND_STIFFNESS), BOND_MAX_SPEED);
        bodies->velocity[body] = vec2_lerp(bodies->velocity[body], pull, 0.5f);
    }
}

void moulds_step(Universe *universe, Tick tick) {
    Factory *factory = &universe->factory;
    for (int index = 0; index < factory->mould_count; index++) {
        Mould *mould = &factory->moulds[index];
        if (mould->awake) {
            mould->ticks++;
            if (!follow_hand(universe, mould)) ORGANISMS[mould->kind]->work(universe, mould, tick);
        } else if (universe->ticks % INTAKE_TICKS == 0) {
            fill(universe, index, tick);
        }
    }
    keepers_find(factory);

    int span_count = 0;
    const Span *spans = physics_awake(&universe->physics, &span_count);
    for (int s = 0; s < span_count; s++) hold_members(universe, spans[s]);
}
