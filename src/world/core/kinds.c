#include "world/core/kinds.h"

#include "base/text.h"
#include "world/core/nearby.h"

const KindInfo KINDS[KIND_COUNT] = {
    [KIND_STEM] = {"stem", "Stem", "Stems"},         [KIND_LEAF] = {"leaf", "Leaf", "Leaves"},
    [KIND_MUSCLE] = {"muscle", "Muscle", "Muscles"}, [KIND_SHELL] = {"shell", "Shell", "Shells"},
    [KIND_NERVE] = {"nerve", "Nerve", "Nerves"},
};

// A zone converts no more cells a second than its `rate`, so one zone cannot serve a whole dish.
static const struct {
    Kind makes;
    int dwell_ticks;
} ZONES[FEATURE_KIND_COUNT] = {
    [FEATURE_LIGHT] = {KIND_LEAF, 66},
    [FEATURE_VENT] = {KIND_MUSCLE, 18},
    [FEATURE_MINERALS] = {KIND_SHELL, 42},
};

constexpr int ROUND_TICKS = 6; // each zone and each cell is looked at once in this time
constexpr int SQUEEZE_TICKS = 30;
constexpr float TOUCH_REACH = 2.6f;
constexpr float SQUEEZE_REACH = 3.6f; // further, since two flows that have merged keep to their own sides
constexpr float MUSCLE_THRUST = 7;
constexpr Cell ANY_BUT_PLAIN_STEM = {.kind = UINT8_MAX, .exposure = UINT8_MAX};
static_assert(KIND_STEM == 0);

Kind kinds_made_by(FeatureKind feature) { return ZONES[feature].makes; }

static bool is_zone(const Feature *feature) { return kinds_made_by(feature->kind) != KIND_STEM; }

float kinds_yield(const Feature *feature, const Traits *traits) {
    return max_float(feature->rate, 0) * traits->of[is_zone(feature) ? TRAIT_ZONE_RATE : TRAIT_MEALS];
}

bool kinds_is_at_limit(const Feature *feature, const Traits *traits) {
    return is_zone(feature) && feature->taken > 0.9f * kinds_yield(feature, traits);
}

static bool has_zone_for(const Terrain *terrain, Kind kind) {
    for (int i = 0; i < terrain->count; i++) {
        if (kinds_made_by(terrain->features[i].kind) == kind) return true;
    }
    return false;
}

bool kinds_are_made(const Universe *universe, Kind kind) {
    const Terrain *terrain = &universe->terrain;
    if (kind == KIND_NERVE) return has_zone_for(terrain, KIND_LEAF) && has_zone_for(terrain, KIND_MUSCLE);
    return kind == KIND_STEM || has_zone_for(terrain, kind);
}

Kind kinds_named(const char *key) {
    Kind kind = 0;
    while (kind < KIND_COUNT && !text_equals(KINDS[kind].key, key)) kind++;
    return kind;
}

static void convert(Universe *universe, int body, Kind kind, Tick tick) {
    Cell *cell = &universe_cells(universe)[body];
    tally_note_conversion(&universe->factory.tally, cell->kind, kind);
    cell->kind = kind;
    cell->flags &= (u8) ~(CELL_FED | CELL_CROWDED);
    cell->growth = cell->exposure = 0;
    events_add(tick.events, EVENT_CONVERT, universe->physics.bodies.position[body]);
}

// Exposure fades by one step a round, so a round in the right place adds two.
static bool expose(Cell *cell, int needed_ticks) {
    cell->exposure = (u8)min_int(cell->exposure + 2 * ROUND_TICKS, UINT8_MAX);
    return cell->exposure >= needed_ticks;
}

static bool can_convert(const Cell *cell) {
    return !cell->mould && !(cell->flags & CELL_FOUNDER) && cell->growth <= CELL_PINCHES;
}

static void work_zone(Universe *universe, Feature *zone, Tick tick, u32 least_id) {
    constexpr float SECONDS = ROUND_TICKS * TICK_SECONDS;
    float rate = kinds_yield(zone, tick.traits);
    zone->meals = min_float(zone->meals + rate * SECONDS, max_float(2 * rate, 1));
    int converted = 0;
    Arena scratch = *tick.scratch;
    Nearby nearby = nearby_cells(&scratch, universe, zone->disc);
    for (int i = 0; i < nearby.count; i++) {
        Cell *cell = &universe_cells(universe)[nearby.bodies[i]];
        if (cell->id < least_id || !can_convert(cell) ||
            (universe->rules->converts_only_riders && !cell->lane))
            continue;
        if (cell->kind == KIND_STEM && expose(cell, ZONES[zone->kind].dwell_ticks) && zone->meals >= 1) {
            convert(universe, nearby.bodies[i], ZONES[zone->kind].makes, tick);
            zone->meals -= 1;
            converted++;
        } else if (zone->kind == FEATURE_LIGHT && cell->kind == KIND_LEAF && !(cell->flags & CELL_FED) &&
                   zone->meals >= max_float(1.5f * rate, 1)) {
            cell->flags |= CELL_FED; // from light that no Stem needed
            zone->meals -= 1;
        }
    }
    zone->taken = lerp(zone->taken, (float)converted / SECONDS, SECONDS / FEATURE_TAKEN_SECONDS);
}

// A neighbour that `suits`, or -1.
static int find_neighbour(const Universe *universe, int body, float reach, bool (*suits)(const Cell *)) {
    int found[16];
    Disc around = {universe->physics.bodies.position[body], reach};
    int count = physics_near(&universe->physics, around, found, COUNT_OF(found));
    for (int i = 0; i < count; i++) {
        if (suits(&universe_cells(universe)[found[i]])) return found[i];
    }
    return -1;
}

static bool is_free_leaf(const Cell *cell) {
    return cell->kind == KIND_LEAF && can_convert(cell) && !(cell->flags & CELL_UNDER);
}

static void live_as_leaf(Universe *universe, int body, Tick tick) {
    Cell *cells = universe_cells(universe);
    int stem =
        cells[body].flags & CELL_FED ? find_neighbour(universe, body, TOUCH_REACH, cell_is_hungry) : -1;
    if (stem < 0) return;
    cells[stem].flags |= CELL_FED;
    cells[body].flags &= (u8)~CELL_FED;
    events_add(tick.events, EVENT_FEED, universe->physics.bodies.position[stem]);
}

static void live_as_muscle(Universe *universe, int body, Tick tick) {
    Cell *cell = &universe_cells(universe)[body];
    cell->axis = (u8)(cell->axis + random_below(&universe->random, 17) - 8);
    Vec2 *thrust = &universe->physics.bodies.thrust[body];
    *thrust = cell->lane ? (Vec2){} : vec2_polar((float)cell->axis * (TAU / 256), MUSCLE_THRUST);

    int leaf = cell->flags & CELL_UNDER ? -1 : find_neighbour(universe, body, SQUEEZE_REACH, is_free_leaf);
    if (leaf < 0 || universe_cells(universe)[leaf].lane != cell->lane || !expose(cell, SQUEEZE_TICKS)) return;
    convert(universe, body, KIND_NERVE, tick);
    convert(universe, leaf, KIND_NERVE, tick);
    *thrust = (Vec2){};
}

static void live(Universe *universe, int body, Tick tick) {
    Cell *cell = &universe_cells(universe)[body];
    cell->exposure = (u8)max_int(cell->exposure - ROUND_TICKS, 0);
    if (cell->mould) return;
    if (cell->kind == KIND_LEAF) live_as_leaf(universe, body, tick);
    if (cell->kind == KIND_MUSCLE) live_as_muscle(universe, body, tick);
    // A loose Shell sinks and stays, so that a heap of them turns other cells aside.
    if (cell->kind == KIND_SHELL && !cell->lane) universe->physics.bodies.velocity[body] = (Vec2){};
}

void kinds_work_zones(Universe *universe, Tick tick, u32 least_id) {
    for (int i = 0; i < universe->terrain.count; i++) {
        Feature *feature = &universe->terrain.features[i];
        bool its_turn = (universe->ticks + (u32)i) % ROUND_TICKS == 0;
        if (its_turn && kinds_made_by(feature->kind) != KIND_STEM)
            work_zone(universe, feature, tick, least_id);
    }
}

void kinds_step(Universe *universe, Tick tick) {
    kinds_work_zones(universe, tick, 0);
    const Cell *cells = universe_cells(universe);
    int span_count = 0;
    const Span *spans = physics_awake(&universe->physics, &span_count);
    for (int s = 0; s < span_count; s++) {
        EACH_CELL_WITH (body, cells, spans[s], ANY_BUT_PLAIN_STEM) {
            if ((universe->ticks + cells[body].id) % ROUND_TICKS == 0) live(universe, body, tick);
        }
    }
}
