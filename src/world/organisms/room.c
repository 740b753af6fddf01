#include "world/organisms/room.h"

#include "world/core/nearby.h"
#include "world/organisms/swimming.h"
#include "world/organisms/wayfinding.h"

constexpr int CLEARING_TRIES = 120;
constexpr u32 LOOK_ROUND_TICKS = 300;
constexpr float LIFTED_SPEED = 14;
constexpr float EXPELLING_SPEED = 12;
constexpr float PARTING_SPEED = 5;
constexpr int PARTING_TICKS = 45;

static float room_from_rock(const Shift *shift, Vec2 place) {
    return wayfinding_clearance(&shift->universe->physics, place);
}

static float elbow_room(const Shift *shift, Vec2 place) {
    const Universe *universe = shift->universe;
    const Factory *factory = &universe->factory;
    float room = room_from_rock(shift, place);
    for (int i = 0; i < universe->terrain.count; i++) {
        Disc feature = universe->terrain.features[i].disc;
        room = min_float(room, vec2_distance(feature.centre, place) - feature.radius);
    }
    EACH_ORGANISM(other, &universe->fauna) {
        if (other != shift->self)
            room = min_float(room, vec2_distance(other->orders.home, place) - other->plan->radius);
    }
    PathPlace lane;
    bool by_a_lane = factory_nearest_current(factory, place, room + factory->half_width, -1, &lane) >= 0;
    return by_a_lane ? lane.distance - factory->half_width : room;
}

// The first place of a spiral that has `wanted` room, or else the roomiest.
static Vec2 search(const Shift *shift, Vec2 middle, float wanted, float (*room_at)(const Shift *, Vec2)) {
    constexpr float TURN = 2.39996f; // not quite GOLDEN_ANGLE, which would move every clearing
    Vec2 best = middle;
    float most = -INFINITY;
    for (int i = 0; i < CLEARING_TRIES && most < wanted; i++) {
        Vec2 place = vec2_add(middle, vec2_polar(TURN * (float)i, 0.4f * wanted * sqrtf((float)i)));
        float room = room_at(shift, place);
        if (room <= most) continue;
        most = room;
        best = place;
    }
    return best;
}

Vec2 room_find_clearing(const Shift *shift) {
    Vec2 place = search(shift, shift->self->orders.home, shift->plan->radius + 8, elbow_room);
    return room_confine(shift->universe, shift->plan, place);
}

void room_keep_clear(const Shift *shift) {
    Vec2 *home = &shift->self->orders.home;
    if (shift_every(shift, LOOK_ROUND_TICKS) && elbow_room(shift, *home) < 6)
        *home = room_find_clearing(shift);
}

Vec2 room_confine(const Universe *universe, const Plan *plan, Vec2 place) {
    float wall =
        universe->physics.water.dish_radius > 0 ? universe->physics.water.dish_radius : PHYSICS_REACH;
    return vec2_limit(place, max_float(wall - plan->radius, 0));
}

static bool is_over_rock(const Shift *shift) {
    if (room_from_rock(shift, shift_position(shift)) > shift->plan->radius) return false;
    for (const Organ *organ = shift->plan->organs; organ < shift->plan->organs + shift->plan->count;
         organ++) {
        if (room_from_rock(shift, posture_place(&shift->self->posture, organ->place)) < 0.5f) return true;
    }
    return false;
}

Vec2 room_set_down(Shift *shift) {
    Organism *self = shift->self;
    if ((self->ticks - 1) % 8 < (u32)shift->stride || !self->pathing.detours) {
        self->lifted = is_over_rock(shift);
        self->pathing.detours = self->lifted;
        if (self->lifted)
            self->pathing.next =
                search(shift, shift_position(shift), shift->plan->radius + 1, room_from_rock);
    }
    if (!self->lifted) return (Vec2){};
    return vec2_limit(vec2_scale(vec2_sub(self->pathing.next, shift_position(shift)), 4), LIFTED_SPEED);
}

static void displace(Cell *stray) {
    if (!(stray->flags & CELL_ESCAPING)) stray->flags |= CELL_ESCAPING | CELL_DISPLACED;
}

// A cell that was let out is on its way somewhere already, beneath every body. But a sweeper's catch looks
// the same, and belongs before its mouths.
void room_clear_out(Shift *shift) {
    Universe *universe = shift->universe;
    const Bodies *bodies = &universe->physics.bodies;
    Organism *self = shift->self;
    Nearby nearby = nearby_cells(&shift->scratch, universe, organism_disc(self));
    Vec2 apart = {};
    for (int i = 0; i < nearby.count; i++) {
        int body = nearby.bodies[i];
        Cell *cell = &cells_of(bodies)[body];
        if (cell->mould == shift->index + 1 || cell->lane || (cell->flags & CELL_UNDER)) continue;
        if (organism_site(self, bodies->position[body]) == SITE_WATER) continue;
        Vec2 outward = vec2_unit(vec2_sub(bodies->position[body], self->posture.position));
        if (cell->mould) {
            const Organism *other = &universe->fauna.organisms[cell->mould - 1];
            // Two that lie exactly alike go opposite ways.
            Vec2 tie = {other > self ? 0.01f : -0.01f, 0};
            apart = vec2_add(apart, vec2_add(tie, vec2_sub(self->posture.position, other->posture.position)));
        } else if (self->orders.job == JOB_SWEEP || !cell_is_let_out(cell)) {
            displace(cell);
            bodies->velocity[body] = vec2_along(self->motion.velocity, outward, EXPELLING_SPEED);
        }
    }
    if (vec2_length2(apart) > 0)
        swimming_slip(shift, vec2_scale(vec2_unit(apart), PARTING_SPEED), PARTING_TICKS);
}

void room_plough(Shift *shift, const Course *course) {
    constexpr float HELD_BACK = 0.6f, LEAST_STROKE = 3, BOW_WAVE = 4;
    const Organism *self = shift->self;
    Vec2 stroke = vec2_turn((Vec2){self->motion.stroke.x, self->motion.stroke.y}, self->posture.heading);
    float wanted2 = vec2_length2(stroke);
    if (wanted2 < square(LEAST_STROKE) || vec2_dot(self->motion.velocity, stroke) > HELD_BACK * wanted2)
        return;
    Disc bow = {vec2_along(self->posture.position, vec2_unit(stroke), BOW_WAVE), shift->plan->radius + 1};
    Nearby nearby = nearby_cells(&shift->scratch, shift->universe, bow);
    bool meets_a_body = false;
    for (int i = 0; i < nearby.count; i++) {
        Cell *cell = &universe_cells(shift->universe)[nearby.bodies[i]];
        if (!cell->mould && !cell->lane) displace(cell);
        meets_a_body |= cell->mould && cell->mould != shift->index + 1;
    }
    if (meets_a_body && course->barges) swimming_slip(shift, (Vec2){}, PARTING_TICKS);
}
