#include "world/core/mutations.h"

#include "world/core/nearby.h"

constexpr u32 ROUND_TICKS = 6; // each stray is looked at once in this time
constexpr float SCENT_REACH = 70;
constexpr float PIPER_REACH = 30;     // beyond the hand's own
constexpr float WHIRLPOOL_REACH = 14; // likewise
constexpr float ELBOW_REACH = 3.2f;
constexpr float COURT_REACH = 5;

void mutations_after_division(Universe *universe, int mother, int daughter, Tick tick) {
    const float *traits = tick.traits->of;
    Cell *cells = universe_cells(universe);
    u64 luck = hash_pair(universe->key, cells[daughter].id);
    if (hash_unit(luck) < traits[TRAIT_LEFTOVERS]) cells[mother].flags |= CELL_FED;
    if (hash_unit(hash_u64(luck)) < traits[TRAIT_CHANGELINGS]) {
        cells[daughter].kind = (Kind)(KIND_LEAF + luck % 3);
        tally_note_conversion(&universe->factory.tally, KIND_STEM, cells[daughter].kind);
        events_add(tick.events, EVENT_CONVERT, universe->physics.bodies.position[daughter]);
    }
}

// A stroke of swimming. It leaves no thrust behind, so nothing lingers once the gene is off.
static void swim(Universe *universe, int body, Vec2 direction, float speed) {
    Vec2 *velocity = &universe->physics.bodies.velocity[body];
    *velocity = vec2_lerp(*velocity, vec2_scale(vec2_unit(direction), speed), 0.5f);
}

static void follow_nose(Universe *universe, int body, Tick) {
    if (!cell_is_hungry(&universe_cells(universe)[body])) return;
    Vec2 place = universe->physics.bodies.position[body];
    Vec2 toward = {};
    float nearest = SCENT_REACH;
    for (int i = 0; i < universe->terrain.count; i++) {
        const Feature *feature = &universe->terrain.features[i];
        if (feature->kind != FEATURE_SPRING && feature->kind != FEATURE_FOOD) continue;
        float gap = vec2_distance(place, feature->disc.centre) - feature->disc.radius;
        if (gap >= nearest) continue;
        nearest = gap;
        toward = vec2_sub(feature->disc.centre, place);
    }
    if (nearest > -1 && nearest < SCENT_REACH) swim(universe, body, toward, 4);
}

static void sleepwalk(Universe *universe, int body, Tick) {
    const Cell *cell = &universe_cells(universe)[body];
    if (cell->doze < CELL_ASLEEP || cell_is_precious(cell)) return;
    const Feature *nucleus = terrain_first(&universe->terrain, FEATURE_NUCLEUS);
    if (nucleus)
        swim(universe, body, vec2_sub(nucleus->disc.centre, universe->physics.bodies.position[body]), 2);
}

static void use_elbows(Universe *universe, int body, Tick tick) {
    const Cell *cell = &universe_cells(universe)[body];
    if (!(cell->flags & CELL_CROWDED) || (universe->ticks + cell->id) % (8 * ROUND_TICKS) != 0) return;
    Bodies *bodies = &universe->physics.bodies;
    Arena scratch = *tick.scratch;
    Nearby nearby = nearby_cells(&scratch, universe, (Disc){bodies->position[body], ELBOW_REACH});
    for (int i = 0; i < nearby.count; i++) {
        int other = nearby.bodies[i];
        if (other != body)
            swim(universe, other, vec2_sub(bodies->position[other], bodies->position[body]), 16);
    }
}

static void grow_young(Universe *universe, int body, Tick tick) {
    Cell *cell = &universe_cells(universe)[body];
    if (cell->kind == KIND_STEM || cell->doze < CELL_ASLEEP) return;
    tally_note_conversion(&universe->factory.tally, cell->kind, KIND_STEM);
    cell->kind = KIND_STEM;
    cell->doze = cell->exposure = 0;
    universe->physics.bodies.thrust[body] = (Vec2){};
    events_add(tick.events, EVENT_CONVERT, universe->physics.bodies.position[body]);
}

// Whether the body lies outside the hand, but within `reach` of its rim.
static bool is_around_hand(const Universe *universe, int body, float reach) {
    float distance = vec2_distance(universe->physics.bodies.position[body], universe->hand.position);
    return universe->hand.reach > 0 && distance > universe->hand.reach &&
           distance < universe->hand.reach + reach;
}

static void follow_piper(Universe *universe, int body, Tick) {
    if (!is_around_hand(universe, body, PIPER_REACH)) return;
    swim(universe, body, vec2_sub(universe->hand.position, universe->physics.bodies.position[body]), 11);
}

static void whirl(Universe *universe, int body, Tick) {
    if (!is_around_hand(universe, body, WHIRLPOOL_REACH)) return;
    Vec2 inward = vec2_sub(universe->hand.position, universe->physics.bodies.position[body]);
    swim(universe, body, vec2_along(vec2_perp(inward), inward, 0.2f), 20);
}

static const struct {
    Trait trait;
    void (*act)(Universe *universe, int body, Tick tick);
} HABITS[] = {
    {TRAIT_NOSE, follow_nose},        {TRAIT_SLEEPWALK, sleepwalk}, {TRAIT_ELBOWS, use_elbows},
    {TRAIT_SECOND_YOUTH, grow_young}, {TRAIT_PIPER, follow_piper},  {TRAIT_WHIRLPOOL, whirl},
};

static void visit_strays(Universe *universe, Tick tick,
                         void (*act)(Universe *universe, int body, Tick tick)) {
    const Cell *cells = universe_cells(universe);
    int span_count = 0;
    const Span *spans = physics_awake(&universe->physics, &span_count);
    for (int s = 0; s < span_count; s++) {
        for (int body = spans[s].first; body < spans[s].end; body++) {
            const Cell *cell = &cells[body];
            if ((universe->ticks + cell->id) % ROUND_TICKS == 0 && !cell->lane && !cell->mould)
                act(universe, body, tick);
        }
    }
}

static bool is_mealtime(const Universe *universe, float meals_a_second) {
    return meals_a_second > 0 && universe->ticks % (u32)(TICKS_PER_SECOND / meals_a_second) == 0;
}

static void feed_one(Universe *universe, Disc disc, Tick tick) {
    Arena scratch = *tick.scratch;
    Nearby nearby = nearby_cells(&scratch, universe, disc);
    for (int i = 0; i < nearby.count; i++) {
        Cell *cell = &universe_cells(universe)[nearby.bodies[i]];
        if (!cell_is_hungry(cell)) continue;
        cell->flags |= CELL_FED;
        events_add(tick.events, EVENT_FEED, universe->physics.bodies.position[nearby.bodies[i]]);
        return;
    }
}

void mutations_step(Universe *universe, Tick tick) {
    const float *traits = tick.traits->of;
    for (int i = 0; i < COUNT_OF(HABITS); i++) {
        if (traits[HABITS[i].trait] > 0) visit_strays(universe, tick, HABITS[i].act);
    }
    if (universe->hand.reach > 0 && is_mealtime(universe, traits[TRAIT_HAND_MEALS])) {
        feed_one(universe, (Disc){universe->hand.position, universe->hand.reach}, tick);
    }
    int first = is_mealtime(universe, traits[TRAIT_FOUNDER_MEALS]) ? universe_find(universe, 1) : -1;
    if (first >= 0 && (universe_cells(universe)[first].flags & CELL_FOUNDER)) {
        feed_one(universe, (Disc){universe->physics.bodies.position[first], COURT_REACH}, tick);
    }
}
