#include "world/core/universe.h"

#include "base/memory.h"
#include "base/simd.h"

constexpr int MAX_WATCHED = 2048;
constexpr float WORK_MARGIN = 30; // the water round an organism that runs at full rate

// From so far that a cell is under two pixels of a 1080p screen, and its wandering cannot be seen, only the
// middle of a colony beyond MOST_WATCHED_CELLS runs at full rate.
constexpr double DISTANT_LOOK_RADIUS = 1250;
constexpr double DISTANT_WATCHED_RADIUS = 100;

// A smaller colony costs little as it is, and spreads faster while all of it jostles.
constexpr int LEAST_SETTLING_CELLS = 10'000;

void universe_settle(Universe *universe, const Habitat *habitat) {
    universe->habitat = habitat->kind;
    universe->rules = habitat;
    universe->factory.rules = habitat->lanes;
    universe->state = memory_new(1, habitat->state_size);
}

Universe *universe_new(u64 key, const Habitat *habitat, int cell_limit) {
    Universe *universe = MEMORY_NEW(Universe, 1);
    universe->key = key;
    universe->worth = 1;
    universe->next_id = 1;
    universe->random = (Random){key};
    universe->physics.water.drag = 2;
    factory_start(&universe->factory);
    universe_settle(universe, habitat);
    universe_set_limit(universe, cell_limit);
    if (habitat->has_extra) physics_grant_extra(&universe->physics);
    return universe;
}

void universe_free(Universe *universe) {
    if (!universe) return;
    physics_free(&universe->physics);
    factory_free(&universe->factory);
    fauna_free(&universe->fauna);
    names_clear(&universe->names);
    memory_free(universe->state);
    memory_free(universe);
}

void universe_open(Universe *universe) {
    physics_reserve(&universe->physics, universe->cell_limit);
    if (universe->rules->open) universe->rules->open(universe);
}

void universe_close(Universe *universe) { physics_suspend(&universe->physics); }

void universe_set_limit(Universe *universe, int cell_limit) {
    universe->cell_limit = clamp_int(cell_limit, max_int(universe_count(universe), 1), PHYSICS_MAX_BODIES);
    universe_open(universe);
}

// What is on screen and wherever there is work. None at all tells the physics to throttle nothing.
static int list_watched(const Universe *universe, Disc *watched) {
    Look look = universe->look;
    if (look.radius == 0 || universe->rules->never_throttled) return 0;
    if (universe_count(universe) > MOST_WATCHED_CELLS && look.radius > DISTANT_LOOK_RADIUS) {
        look.radius = DISTANT_WATCHED_RADIUS;
    }

    // A view from far outside the cells' water only has to miss it, so it is brought within a float's reach.
    constexpr double FAR = 8.0 * (double)PHYSICS_REACH;
    double shrink = FAR / fmax(FAR, fmax(hypot(look.x, look.y), look.radius));
    int count = 0;
    watched[count++] =
        (Disc){{(float)(look.x * shrink), (float)(look.y * shrink)}, (float)(look.radius * shrink)};
    for (int i = 0; i < universe->terrain.count; i++) watched[count++] = universe->terrain.features[i].disc;
    for (int i = 0; i < min_int(universe->fauna.count, MAX_WATCHED / 2); i++) {
        Disc body = organism_disc(&universe->fauna.organisms[i]);
        watched[count++] = (Disc){body.centre, body.radius + WORK_MARGIN};
    }
    return count + factory_list_work(&universe->factory, watched + count, MAX_WATCHED - count);
}

static void note_births(Tally *tally, u32 births) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++) tally->made[kind] *= 1 - TICK_SECONDS / TALLY_MADE_SECONDS;
    tally->made[KIND_STEM] += (float)births / TALLY_MADE_SECONDS;
}

// Riders pass beneath organisms, so that no body jams a lane.
static Strata strata_of(const Universe *universe) {
    union {
        Cell cells[2];
        Strata strata;
    } marks = {};
    if (universe->fauna.count > 0) marks.cells[0] = ANY_MEMBER;
    if (!universe->rules->organisms.embedded)
        marks.cells[1] = (Cell){.lane = UINT8_MAX, .flags = CELL_ESCAPING};
    return marks.strata;
}

void universe_step(Universe *universe, Tick tick) {
    Arena scratch = *tick.scratch;
    tick.scratch = &scratch;
    u32 first_born = universe->next_id;
    universe->rules->step(universe, tick);
    note_births(&universe->factory.tally, universe->next_id - first_born);
    physics_compact(&universe->physics);

    Disc *watched = ARENA_NEW(&scratch, Disc, MAX_WATCHED);
    Step step = {.hand = universe->hand,
                 .strata = strata_of(universe),
                 .watched = watched,
                 .watched_count = list_watched(universe, watched),
                 .settles = universe->rules->settles && universe_count(universe) >= LEAST_SETTLING_CELLS,
                 .flocks = universe->rules->flocks};
    physics_step(&universe->physics, &step);
    // Goals and views ask for it in every frame, and a crowd that settles seldom changes its order.
    if (step.settles) universe->founder_hint = universe_find(universe, FOUNDER_CELL);
    universe->hand = (Hand){.position = universe->hand.position};
    universe->stroke_ticks -= universe->stroke_ticks > 0;
    universe->ticks++;
}

int universe_add_cell(Universe *universe, Kind kind, Vec2 position, float radius) {
    assert(universe_has_room(universe));
    int body = physics_add(&universe->physics, position, radius);
    u32 id = universe->next_id++;
    universe_cells(universe)[body] = (Cell){.id = id, .kind = kind, .age = UINT8_MAX, .axis = (u8)(id * 157)};
    return body;
}

int universe_find(const Universe *universe, u32 id) {
    const Cell *cells = universe_cells(universe);
    int hint = universe->founder_hint;
    if (hint >= 0 && hint < universe_count(universe) && cells[hint].id == id) return hint;
    for (int body = 0; body < universe_count(universe); body++) {
        if (cells[body].id == id) return body;
    }
    return -1;
}

float universe_extent(const Universe *universe) {
    if (universe->physics.water.dish_radius > 0) return universe->physics.water.dish_radius;
    const Bodies *bodies = &universe->physics.bodies;
    f32x4 farthest = {};
    int i = 0;
    for (; i + LANES <= bodies->count; i += LANES) {
        Vec2x4 at = vec2x4_load(bodies->position + i);
        farthest = f32x4_max(farthest, at.x * at.x + at.y * at.y);
    }
    float farthest2 = f32x4_most(farthest);
    for (; i < bodies->count; i++) farthest2 = max_float(farthest2, vec2_length2(bodies->position[i]));
    return sqrtf(farthest2) + BODY_MAX_RADIUS;
}

// A cell shares its name with the universe inside it, whose key is this same hash.
const char *universe_name_of(Arena *scratch, const Universe *universe, u64 id) {
    const char *given = names_given(&universe->names, id);
    return given ? given : names_seeded(scratch, hash_pair(universe->key, id));
}
