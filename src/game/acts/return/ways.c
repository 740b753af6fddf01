#include "game/acts/return/ways.h"

#include "game/progress/goals.h"
#include "world/core/nearby.h"
#include "world/habitats/body/vessels.h"
#include "world/organisms/room.h"

#include <string.h>

// Lengths are in spans and speeds in spans a second, so that every factory feels the same size.
constexpr float ARRIVED_WITHIN = 0.04f;

const Current *ways_oldest_current(const Factory *factory) {
    const Current *oldest = nullptr;
    for (int i = 0; i < factory->current_count; i++) {
        if (!oldest || factory->currents[i].serial < oldest->serial) oldest = &factory->currents[i];
    }
    return oldest;
}

const Organism *ways_oldest_organism(const Fauna *fauna) {
    const Organism *oldest = nullptr;
    EACH_ORGANISM(organism, fauna) {
        if (organism_serves_player(organism) && (!oldest || organism->ticks > oldest->ticks))
            oldest = organism;
    }
    return oldest;
}

static bool has_one(const Universe *universe, Stop stop) {
    if (stop == STOP_CURRENT) return universe->factory.current_count > 0;
    if (stop == STOP_ORGANISM) return ways_oldest_organism(&universe->fauna);
    return terrain_first(&universe->terrain, FEATURE_NUCLEUS);
}

static Disc nucleus_of(const Universe *universe) {
    const Feature *nucleus = terrain_first(&universe->terrain, FEATURE_NUCLEUS);
    return nucleus ? nucleus->disc : (Disc){};
}

static Disc disc_of(const Universe *universe, const Organism *organism) {
    return (Disc){room_confine(universe, organism->plan, organism->posture.position),
                  organism_intake(organism).radius};
}

// For a way that goes where the hand is, and not where it has been: the newest place, until it gets there.
static const Vec2 *newest_lead(const Stride *stride, float near) {
    Heartbeat *heartbeat = stride->heartbeat;
    if (heartbeat->ahead_count == 0) return nullptr;
    heartbeat->ahead[0] = heartbeat->ahead[heartbeat->ahead_count - 1];
    heartbeat->ahead_count =
        !vec2_within(stride->leg->position, heartbeat->ahead[0], near * stride->leg->span);
    return heartbeat->ahead_count > 0 ? heartbeat->ahead : nullptr;
}

static Vec2 toward(const Leg *leg, Vec2 place, float speed) {
    return vec2_scale(vec2_unit(vec2_sub(place, leg->position)), speed * leg->span);
}

// The Body.

static Disc farthest_tip(const Universe *body) {
    Disc tip = {nucleus_of(body).centre, body->factory.half_width};
    float most = 0;
    for (int i = 0; i < body->factory.current_count; i++) {
        const Path *path = &body->factory.currents[i].path;
        Vec2 ends[] = {path->points[0], path_last(path)};
        for (const Vec2 *end = ends; end < ends + COUNT_OF(ends); end++) {
            float distance2 = vec2_distance2(*end, nucleus_of(body).centre);
            if (distance2 <= most) continue;
            most = distance2;
            tip.centre = *end;
        }
    }
    return tip;
}

static Disc aim_in_body(const Leg *, const Universe *body, Stop stop) {
    if (stop == STOP_ORGANISM) return disc_of(body, ways_oldest_organism(&body->fauna));
    return stop == STOP_CURRENT ? farthest_tip(body) : nucleus_of(body);
}

static void race(Stride *stride) {
    constexpr float IN_FLESH = 0.11f, IN_A_VESSEL = 0.42f, AGILITY = 0.5f;
    Leg *leg = stride->leg;
    const Vec2 *lead = newest_lead(stride, ARRIVED_WITHIN / 2);
    Vec2 wanted = {};
    if (lead) {
        Vec2 next = body_of(stride->universe)
                        ? vessels_way(*stride->tick.scratch, stride->universe, leg->position, *lead)
                        : *lead;
        wanted = toward(leg, next, vec2_distance2(next, *lead) == 0 ? IN_FLESH : IN_A_VESSEL);
    }
    leg->velocity = vec2_lerp(leg->velocity, wanted, AGILITY);
    if (stride->next == STOP_FOUNDER || leg->line.count == 1) return;
    Disc stop = aim_in_body(leg, stride->universe, stride->next);
    leg->feat = vec2_within(leg->position, stop.centre, stop.radius + heartbeat_reach(leg));
}

// The Pond.

constexpr int LEAST_FLOCK = 200;

static bool has_in_pond(const Universe *pond, Stop stop) {
    return stop != STOP_NUCLEUS && universe_count(pond) >= LEAST_FLOCK && has_one(pond, stop);
}

static Disc aim_in_pond(const Leg *leg, const Universe *, Stop) {
    return (Disc){leg->mark, heartbeat_reach(leg)};
}

// Of a sample of the cells that lie a good flight away, the one that has most others round it.
static Vec2 thickest_flock(const Leg *leg, const Universe *pond) {
    constexpr int SAMPLES = 160;
    constexpr float FLIGHT = 0.45f;
    const Bodies *bodies = &pond->physics.bodies;
    int stride = bodies->count / SAMPLES + 1;
    Vec2 thickest = {};
    float most = -INFINITY;
    for (int cell = 0; cell < bodies->count; cell += stride) {
        Vec2 place = bodies->position[cell];
        float score = -20 * fabsf(vec2_distance(place, leg->position) / leg->span - FLIGHT);
        for (int other = 0; other < bodies->count; other += stride)
            score += 0.3f * vec2_within(place, bodies->position[other], 2 * heartbeat_reach(leg));
        if (score <= most || vec2_within(place, leg->position, 0.2f * leg->span)) continue;
        most = score;
        thickest = place;
    }
    return vec2_limit(thickest, leg->span);
}

// It wheels like a bird, and is faster among the flock. Left alone, it goes where they go.
static void ride(Stride *stride) {
    constexpr float ALONE = 0.2f, IN_THE_FLOCK = 0.4f, AGILITY = 0.05f;
    constexpr float FLOCK_A_STOP = 1.3f; // to fly through
    Leg *leg = stride->leg;
    const Bodies *bodies = &stride->universe->physics.bodies;
    Arena scratch = *stride->tick.scratch;
    Nearby flock = nearby_cells(&scratch, stride->universe, (Disc){leg->position, heartbeat_reach(leg)});
    float usual = (float)bodies->count * square(heartbeat_reach(leg) / leg->span);
    float thickness = min_float((float)flock.count / max_float(usual, 1), 1);
    Vec2 wanted = {};
    for (int i = 0; i < flock.count && leg->line.count > 1; i++)
        wanted = vec2_along(wanted, bodies->velocity[flock.bodies[i]], thickness / (float)flock.count);
    const Vec2 *lead = newest_lead(stride, 1.5f * ARRIVED_WITHIN);
    if (lead) wanted = vec2_add(wanted, toward(leg, *lead, lerp(ALONE, IN_THE_FLOCK, thickness)));
    leg->velocity = vec2_lerp(leg->velocity, vec2_limit(wanted, leg->span), AGILITY);
    if (stride->next == STOP_FOUNDER) return;
    leg->feat += thickness * vec2_length(leg->velocity) * TICK_SECONDS / (FLOCK_A_STOP * leg->span);
    bool is_unmarked = leg->line.count == 1 && vec2_length2(leg->mark) == 0;
    if (is_unmarked || vec2_within(leg->position, leg->mark, 1.5f * heartbeat_reach(leg)))
        leg->mark = thickest_flock(leg, stride->universe);
}

// The Dish.

static bool has_in_dish(const Universe *dish, Stop stop) {
    return stop != STOP_NUCLEUS && has_one(dish, STOP_ORGANISM) && has_one(dish, stop);
}

static bool is_fresh(const Leg *leg, const Organism *organism) {
    for (int i = 0; i < leg->carrier_count; i++) {
        if (leg->carriers[i] == organism->serial) return false;
    }
    return organism->awake && leg->carrier_count < HEARTBEAT_MOST_CARRIERS;
}

static const Organism *nearest_fresh(const Leg *leg, const Universe *dish) {
    const Organism *nearest = nullptr;
    EACH_ORGANISM(organism, &dish->fauna) {
        if (is_fresh(leg, organism) &&
            (!nearest || vec2_distance2(organism->posture.position, leg->position) <
                             vec2_distance2(nearest->posture.position, leg->position)))
            nearest = organism;
    }
    return nearest;
}

bool ways_can_catch(const Leg *leg, const Universe *universe, const Organism *organism) {
    constexpr float THROW = 0.7f;
    return is_fresh(leg, organism) &&
           (vec2_within(organism->posture.position, leg->position, THROW * leg->span) ||
            organism == nearest_fresh(leg, universe));
}

static Disc aim_in_dish(const Leg *leg, const Universe *dish, Stop) {
    const Organism *next = nearest_fresh(leg, dish);
    return next ? disc_of(dish, next) : (Disc){leg->position, heartbeat_reach(leg)};
}

static void throw_to(const Stride *stride, Vec2 place) {
    Leg *leg = stride->leg;
    const Organism *catcher = nullptr;
    float least = 0.2f * leg->span;
    if (stride->next == STOP_FOUNDER) {
        leg->is_thrown = vec2_within(place, goals_founder(stride->universe).centre, least);
        return;
    }
    EACH_ORGANISM(organism, &stride->universe->fauna) {
        float distance = vec2_distance(disc_of(stride->universe, organism).centre, place);
        if (distance >= least || !ways_can_catch(leg, stride->universe, organism)) continue;
        least = distance;
        catcher = organism;
    }
    leg->is_thrown = catcher;
    if (catcher) leg->carriers[leg->carrier_count++] = catcher->serial;
}

// It cannot be dragged. It is thrown, and rides on whoever caught it.
static void relay(Stride *stride) {
    constexpr float FLYING = 0.55f, AGILITY = 0.2f, HOLDING_RATE = 8;
    constexpr float FEAT_A_CATCH = 2.01f / HEARTBEAT_MOST_CARRIERS;
    Leg *leg = stride->leg;
    const Universe *dish = stride->universe;
    const Vec2 *lead = newest_lead(stride, 0);
    if (lead && !leg->is_thrown) {
        throw_to(stride, *lead);
        stride->heartbeat->ahead_count = 0;
    }
    int carrier = leg->carrier_count ? fauna_find(&dish->fauna, leg->carriers[leg->carrier_count - 1]) : -1;
    Vec2 hold = carrier < 0 ? leg->position : dish->fauna.organisms[carrier].posture.position;
    if (leg->is_thrown && stride->next == STOP_FOUNDER) hold = goals_founder(dish).centre;
    Vec2 wanted = vec2_limit(vec2_scale(vec2_sub(hold, leg->position), HOLDING_RATE), FLYING * leg->span);
    leg->velocity = vec2_lerp(leg->velocity, wanted, AGILITY);
    if (stride->next == STOP_FOUNDER) return;
    if (leg->is_thrown && vec2_within(leg->position, hold, heartbeat_reach(leg))) {
        leg->is_thrown = false;
        leg->feat += FEAT_A_CATCH;
        stride->heartbeat->ahead_count = 0;
        events_add(stride->tick.events, EVENT_SWALLOW, hold);
    }
    if (!leg->is_thrown && !nearest_fresh(leg, dish)) leg->feat = 1;
}

// The Drop.

static bool has_in_drop(const Universe *drop, Stop stop) {
    return stop != STOP_ORGANISM && has_one(drop, stop);
}

Disc ways_first_ring(const Leg *leg, const Universe *drop) {
    const Current *first = nullptr;
    for (int i = 0; i < drop->factory.current_count; i++) {
        const Current *current = &drop->factory.currents[i];
        if (current->path.closed && (!first || current->serial < first->serial)) first = current;
    }
    Disc ring = first ? (Disc){path_middle(&first->path), first->length / TAU} : nucleus_of(drop);
    return (Disc){ring.centre, max_float(ring.radius, 2 * heartbeat_reach(leg))};
}

static Disc aim_in_drop(const Leg *leg, const Universe *drop, Stop) {
    Disc ring = ways_first_ring(leg, drop);
    float angle = vec2_angle(vec2_sub(leg->position, ring.centre)) + copysignf(TAU / 4, leg->feat);
    return (Disc){vec2_add(ring.centre, vec2_polar(angle, ring.radius)), heartbeat_reach(leg) / 2};
}

// It runs along the very line that the hand draws, and hurries when that is far ahead.
static Vec2 follow_line(Heartbeat *heartbeat, const Leg *leg) {
    constexpr float SPEED = 0.3f, CATCH_UP = 0.6f;
    // The faster it goes the wider it turns, so it lets go of a point sooner.
    float near = max_float(ARRIVED_WITHIN * leg->span, 0.1f * vec2_length(leg->velocity));
    while (heartbeat->ahead_count > 0 && vec2_within(leg->position, heartbeat->ahead[0], near))
        memmove(heartbeat->ahead, heartbeat->ahead + 1, (size_t)--heartbeat->ahead_count * sizeof(Vec2));
    if (heartbeat->ahead_count == 0) return (Vec2){};
    float left = 0;
    for (int i = 0; i < heartbeat->ahead_count; i++)
        left += vec2_distance(i ? heartbeat->ahead[i - 1] : leg->position, heartbeat->ahead[i]);
    return toward(leg, heartbeat->ahead[0], SPEED + CATCH_UP * min_float(left / leg->span, 1));
}

static void circle(Stride *stride) {
    constexpr float AGILITY = 0.2f;
    Leg *leg = stride->leg;
    leg->velocity = vec2_lerp(leg->velocity, follow_line(stride->heartbeat, leg), AGILITY);
    Disc ring = ways_first_ring(leg, stride->universe);
    Vec2 out = vec2_sub(leg->position, ring.centre);
    if (stride->next != STOP_FOUNDER && vec2_length(out) < 2.5f * ring.radius)
        leg->feat += turn_between(out, vec2_along(out, leg->velocity, TICK_SECONDS)) / TAU;
}

const Way WAYS[HEARTBEAT_LEGS] = {
    [ACT_BODY] = {"Click the blue ring. The light creeps through flesh, and races along your vessels.",
                  "Send it to the blue ring.", has_one, aim_in_body, race},
    [ACT_POND] = {"Fly it through the thick of the flock, and they will catch the light.",
                  "Wheel it round to the blue ring.", has_in_pond, aim_in_pond, ride},
    [ACT_DISH] = {"Click a ringed organism to throw it the light, and hand it on from one to the next.",
                  "Throw it to the blue ring.", has_in_dish, aim_in_dish, relay},
    [ACT_DROP] = {"Drag the light in circles, as you stirred the water at the very start.",
                  "Lead it to the first cell.", has_in_drop, aim_in_drop, circle},
};
