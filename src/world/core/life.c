#include "world/core/life.h"

#include "base/simd.h"
#include "world/core/kinds.h"
#include "world/core/mutations.h"
#include "world/core/nearby.h"

constexpr u32 ROOM_CHECK_TICKS = 8; // how often a crowded cell feels around itself
constexpr float TOUCHING_GAP = 0.5f;
constexpr int DROWSY = 100;
constexpr float SWELL_PER_TICK = 0.006f;
constexpr float PARTING_SPEED = 2.5f; // with which daughters spring apart
constexpr u32 SERVING_TICKS = 3;      // between one feature's servings
constexpr float SPRING_STORE_SECONDS = 1.5f;
constexpr int NEWBORN_TICKS = 20; // too young to eat
constexpr int BATCH = 256;        // cells that are looked through together, few enough to stay in the cache

static int serve(Universe *universe, Feature *feature, Tick tick) {
    if (feature->meals < 1) return 0;
    Arena scratch = *tick.scratch;
    Nearby nearby = nearby_cells(&scratch, universe, feature->disc);
    if (nearby.count == 0) return 0;

    // Starting anywhere, and striding by a prime, shares a short supply over the whole disc.
    int served = 0;
    i64 at = random_below(&universe->random, nearby.count);
    for (int visited = 0; visited < nearby.count && feature->meals >= 1; visited++) {
        at = (at + 1299709) % nearby.count;
        int body = nearby.bodies[at];
        Cell *cell = &universe_cells(universe)[body];
        if (!cell_is_hungry(cell) || cell->age < NEWBORN_TICKS) continue;
        cell->flags |= CELL_FED;
        feature->meals -= cell->lane ? 1 / tick.traits->of[TRAIT_RIDER_THRIFT] : 1;
        served++;
        events_add(tick.events, EVENT_FEED, universe->physics.bodies.position[body]);
    }
    return served;
}

void life_serve_meals(Universe *universe, Tick tick) {
    constexpr float SECONDS = SERVING_TICKS * TICK_SECONDS;
    constexpr float SMOOTHING = SECONDS / FEATURE_TAKEN_SECONDS;
    Terrain *terrain = &universe->terrain;
    for (int i = terrain->count - 1; i >= 0; i--) {
        Feature *feature = &terrain->features[i];
        if ((universe->ticks + (u32)i) % SERVING_TICKS != 0) continue;
        if (feature->kind == FEATURE_SPRING) {
            float rate = kinds_yield(feature, tick.traits);
            feature->meals =
                min_float(feature->meals + rate * SECONDS, max_float(rate * SPRING_STORE_SECONDS, 1));
        } else if (feature->kind == FEATURE_FOOD) {
            feature->meals = max_float(feature->meals + min_float(feature->rate, 0) * SECONDS, 0);
        } else {
            continue;
        }
        feature->taken = lerp(feature->taken, (float)serve(universe, feature, tick) / SECONDS, SMOOTHING);
        if (feature->kind == FEATURE_FOOD && feature->meals < 1) terrain_remove(terrain, i);
    }
}

float life_most_births(const Universe *universe, const Traits *traits) {
    if (!terrain_first(&universe->terrain, FEATURE_SPRING)) return INFINITY;
    float meals = traits->of[TRAIT_HAND_MEALS] + traits->of[TRAIT_FOUNDER_MEALS];
    for (int i = 0; i < universe->terrain.count; i++) {
        const Feature *source = &universe->terrain.features[i];
        float offered = kinds_yield(source, traits);
        if (source->kind == FEATURE_LIGHT) meals += max_float(offered - source->taken, 0); // by way of Leaves
        if (source->kind != FEATURE_SPRING && source->kind != FEATURE_FOOD) continue;
        meals += source->taken > 0.2f * offered ? max_float(offered, source->taken) : source->taken;
    }
    float thirds = max_float(traits->of[TRAIT_TRIPLETS], traits->of[TRAIT_RIDER_TRIPLETS]);
    return meals * (1 + max_float(thirds, traits->of[TRAIT_NURSE_TWINS])) / (1 - traits->of[TRAIT_LEFTOVERS]);
}

int life_divide(Universe *universe, int body, Tick tick) {
    Physics *physics = &universe->physics;
    Cell *cells = universe_cells(universe);
    Vec2 axis = vec2_polar((float)cells[body].axis * (TAU / 256), 1);
    events_add(tick.events, EVENT_DIVIDE, physics->bodies.position[body]);
    cells[body].flags &= (u8) ~(CELL_FED | CELL_CROWDED);
    cells[body].growth = cells[body].age = cells[body].doze = 0;

    int daughter = physics_split(physics, body, axis, CELL_NEWBORN_RADIUS * tick.traits->of[TRAIT_SIZE]);
    cells[daughter].id = universe->next_id++;
    cells[daughter].flags &= (u8) ~(CELL_FOUNDER | CELL_KEPT);
    cells[daughter].axis += 128;
    if (cells[daughter].flags & CELL_UNDER) physics_set_ghost(physics, daughter, true);
    float parting = PARTING_SPEED * tick.traits->of[TRAIT_PARTING];
    physics->bodies.velocity[body] = vec2_along(physics->bodies.velocity[body], axis, -parting);
    physics->bodies.velocity[daughter] = vec2_along(physics->bodies.velocity[daughter], axis, parting);
    return daughter;
}

// Whether a swollen Stem may start to pinch.
static bool finds_room(Universe *universe, int body, Tick tick, Living living) {
    Cell *cell = &universe_cells(universe)[body];
    if ((cell->flags & CELL_CROWDED) && (universe->ticks + cell->id) % ROOM_CHECK_TICKS != 0) return false;
    // A stray that has dozed off needs more room than a lively one, so a pile settles until it is stirred.
    bool drowsy = !cell->lane && cell->doze >= DROWSY;
    float most = tick.traits->of[TRAIT_ROOM] - (float)drowsy + (float)(cell->lane ? living.riders_room : 0);
    bool crowded =
        !universe_has_room(universe) ||
        (living.needs_room && (float)physics_touching(&universe->physics, body, TOUCHING_GAP) > most);
    cell->flags = crowded ? cell->flags | CELL_CROWDED : cell->flags & (u8)~CELL_CROWDED;
    return !crowded;
}

static bool bears_a_third(Universe *universe, int mother, const Traits *traits) {
    float chance = universe_cells(universe)[mother].lane ? traits->of[TRAIT_RIDER_TRIPLETS] : 0;
    return traits->of[TRAIT_TRIPLETS] > 0 || random_chance(&universe->random, chance);
}

static void give_birth(Universe *universe, int mother, Tick tick) {
    int daughter = life_divide(universe, mother, tick);
    if (bears_a_third(universe, mother, tick.traits) && universe_has_room(universe)) {
        universe_cells(universe)[daughter].axis += 64;
        life_divide(universe, daughter, tick);
    }
    mutations_after_division(universe, mother, daughter, tick);
}

static void grow(Universe *universe, int body, Tick tick, Living living) {
    Cell *cell = &universe_cells(universe)[body];
    // Each cell keeps its own pace, so that a crowd fed at once divides as a wave and not as a flash.
    int step =
        (int)tick.traits->of[TRAIT_GROWTH] + (int)((universe->ticks + cell->id) % 8 < cell->id * 5 % 7);
    if (cell->growth < CELL_PINCHES) {
        cell->growth = (u8)min_int(cell->growth + step, CELL_PINCHES);
    } else if (cell->growth == CELL_PINCHES) {
        if (!finds_room(universe, body, tick, living)) return;
        cell->axis = (u8)random_below(&universe->random, 256);
        cell->growth++;
    } else if (cell->growth < CELL_RIPE) {
        cell->growth = (u8)min_int(cell->growth + step, CELL_RIPE);
    } else if (universe_has_room(universe) && mutations_allow_division(universe, tick)) {
        give_birth(universe, body, tick);
    }
}

static void swell(const Cell *cell, float *radius, float size) {
    float grown = 0.92f + 0.01f * (float)(cell->id * 7 % 13);
    float wanted = size * (cell->growth ? CELL_RIPE_RADIUS : grown);
    if (*radius < wanted) *radius = min_float(*radius + SWELL_PER_TICK, wanted);
}

static void doze(Cell *cell, Living living, bool deepens) {
    bool idle = (cell->flags & CELL_CROWDED) || (!(cell->flags & CELL_FED) && !cell->lane && !cell->mould);
    if (!idle) {
        cell->doze = (u8)max_int(cell->doze - 8, 0);
    } else if (deepens && cell->doze < living.deepest_doze) {
        cell->doze++;
    }
}

static void rouse_under_hand(Universe *universe, Tick tick) {
    if (universe->hand.reach == 0) return;
    Arena scratch = *tick.scratch;
    Nearby nearby = nearby_cells(&scratch, universe, (Disc){universe->hand.position, universe->hand.reach});
    for (int i = 0; i < nearby.count; i++) {
        Cell *cell = &universe_cells(universe)[nearby.bodies[i]];
        cell->doze = (u8)max_int(cell->doze - 24, 0);
    }
}

// Most cells of a large colony are wholly at rest: grown, unfed, idle and as dim as this tick can leave them,
// so that living changes nothing in them.
typedef struct {
    Cell least, unset;
} Rest;

static Rest rest_for(const Universe *universe, Living living) {
    Rest rest = {.least = {.age = UINT8_MAX, .doze = universe->ticks % 2 == 0 ? living.deepest_doze : 0},
                 .unset = {.flags = CELL_FED, .growth = UINT8_MAX}};
    if (living.deepest_doze == 0) { // where none dozes, work wakes none
        rest.unset.doze = UINT8_MAX;
    } else {
        rest.unset.lane = UINT8_MAX;
        rest.unset.mould = UINT16_MAX;
    }
    return rest;
}

// Lists the bodies of `span` that are not at rest, and returns how many.
static int list_astir(const Cell *cells, Span span, const Rest *rest, int *found) {
    v128_t least = wasm_v128_load(&rest->least), unset = wasm_v128_load(&rest->unset);
    int count = 0;
    for (int first = span.first; first < span.end; first += LANES) {
        v128_t astir[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            v128_t cell = wasm_v128_load(cells + first + lane);
            astir[lane] = wasm_u8x16_sub_sat(least, cell) | (cell & unset);
        }
        if (!wasm_v128_any_true(astir[0] | astir[1] | astir[2] | astir[3])) continue;
        // Narrowing saturates, so it leaves one lane for each cell, which is zero only if all of it was.
        i32x4 four = (i32x4)wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(astir[0], astir[1]),
                                                    wasm_i16x8_narrow_i32x4(astir[2], astir[3]));
        u32 bits = mask_bits((four != 0) & (LANE_INDEX < span.end - first));
        i32x4_store(found + count, mask_lanes(bits) + first);
        count += __builtin_popcount(bits);
    }
    return count;
}

static void live(Universe *universe, int body, Tick tick, Living living) {
    Cell *cell = &universe_cells(universe)[body];
    if (cell->age < UINT8_MAX || cell->growth)
        swell(cell, &universe->physics.bodies.radius[body], tick.traits->of[TRAIT_SIZE]);
    if (cell->age < UINT8_MAX) cell->age++;
    doze(cell, living, universe->ticks % 2 == 0);
    if (cell->kind == KIND_STEM && (cell->flags & CELL_FED)) grow(universe, body, tick, living);
}

void life_step(Universe *universe, Tick tick, Living living) {
    rouse_under_hand(universe, tick);
    mutations_step(universe, tick);
    Rest rest = rest_for(universe, living);
    int elders = universe_count(universe); // those born in this tick start their life in the next
    int span_count = 0;
    const Span *spans = physics_awake(&universe->physics, &span_count);
    for (int s = 0; s < span_count; s++) {
        for (int first = spans[s].first, end = min_int(spans[s].end, elders); first < end; first += BATCH) {
            int astir[BATCH];
            Span batch = {first, min_int(first + BATCH, end)};
            for (int k = 0, count = list_astir(universe_cells(universe), batch, &rest, astir); k < count; k++)
                live(universe, astir[k], tick, living);
        }
    }
}
