#include "world/habitats/aquarium/breeding.h"

#include "world/habitats/aquarium/living.h"
#include "world/organisms/design/grammar.h"
#include "world/organisms/design/mutation.h"
#include "world/organisms/members.h"

constexpr u32 LEAST_LIFE_TICKS = 70 * TICKS_PER_SECOND, MOST_LIFE_TICKS = 110 * TICKS_PER_SECOND;
constexpr u32 INFANCY_TICKS = 4 * TICKS_PER_SECOND;
constexpr float LEAST_FILL = 0.6f; // below which nothing dies
constexpr float MUTATION_CHANCE = 0.7f;
constexpr u32 CHANGES_FOR_A_SPECIES = 7;
constexpr u32 BRANCHING_TICKS = 75 * TICKS_PER_SECOND; // between two branches of one species
constexpr int LEAST_SPECIES = 6, MOST_BRANCHED_SPECIES = 40;
constexpr u32 SPORE_TICKS = 10 * TICKS_PER_SECOND;
constexpr float CRUMB_SHRINK = 0.02f, LEAST_CRUMB = 0.25f, CRUMB_FOOD = 0.2f;

u32 breeding_lifespan_ticks(const Organism *organism) {
    return LEAST_LIFE_TICKS + (u32)(hash_u64(organism->serial) % (MOST_LIFE_TICKS - LEAST_LIFE_TICKS));
}

// ---- Death ----

static Fate fate_of(const Organism *organism) {
    if (organism->vitals.wounds >= 1) return FATE_EATEN;
    if (organism->vitals.energy <= 0) return FATE_STARVED;
    return organism->ticks > breeding_lifespan_ticks(organism) ? FATE_AGED : FATE_NONE;
}

static void crumble(Universe *universe, int body) {
    members_release(universe, body);
    if (cell_is_precious(&universe_cells(universe)[body])) return;
    universe_cells(universe)[body].flags = CELL_UNDER;
    physics_set_ghost(&universe->physics, body, true);
    Vec2 *velocity = &universe->physics.bodies.velocity[body];
    *velocity = vec2_along(*velocity, random_direction(&universe->random), 4);
}

// It takes one pass over the cells, however many die. The living keep their order.
static void bury(Universe *universe, Tick tick) {
    Fauna *fauna = &universe->fauna;
    Aquarium *aquarium = aquarium_of(universe);
    Arena scratch = *tick.scratch;
    u16 *new_mould = ARENA_NEW(&scratch, u16, fauna->count + 1);
    int living = 0, spare_cells = -(int)(LEAST_FILL * (float)aquarium->size);
    EACH_ORGANISM(organism, fauna) spare_cells += organism->plan->count;
    for (int i = 0; i < fauna->count; i++) {
        Organism *organism = &fauna->organisms[i];
        if (fate_of(organism) && spare_cells >= organism->plan->count) {
            spare_cells -= organism->plan->count;
            aquarium->deaths[fate_of(organism)]++;
            plan_release(organism->plan);
            plan_release(organism->next_plan);
            continue;
        }
        organism->vitals.energy = max_float(organism->vitals.energy, 0);
        if (living < i) fauna->organisms[living] = *organism;
        new_mould[i + 1] = (u16)++living;
    }
    if (living == fauna->count) return;
    fauna->count = living;
    Cell *cells = universe_cells(universe);
    for (int body = 0; body < universe_count(universe); body++) {
        if (cells[body].mould && !new_mould[cells[body].mould])
            crumble(universe, body);
        else
            cells[body].mould = new_mould[cells[body].mould];
    }
}

void breeding_dissolve_crumbs(Universe *universe, bool sweeps) {
    Waters *water = &aquarium_of(universe)->water;
    const Bodies *bodies = &universe->physics.bodies;
    Cell *cells = cells_of(bodies);
    for (int body = 0; body < bodies->count; body++) {
        if (cells[body].mould) continue;
        if (cell_is_precious(&cells[body])) {
            bodies->radius[body] = min_float(bodies->radius[body] + CRUMB_SHRINK, MEMBER_RADIUS);
        } else if (bodies->radius[body] > LEAST_CRUMB) {
            bodies->radius[body] -=
                CRUMB_SHRINK * (cells[body].flags & CELL_UNDER ? 2 : 1); // a ghost may hurry
        } else if (sweeps) {
            water->food[water_tile_at(water, bodies->position[body])] += CRUMB_FOOD;
            physics_remove(&universe->physics, body);
        }
    }
}

// ---- Birth ----

void breeding_draw_founder(Random *random, int turn, Drawing *drawing) {
    static const Build BUILDS[] = {BUILD_GRAZER, BUILD_BASKER, BUILD_HUNTER,  BUILD_BUDDER,
                                   BUILD_BASKER, BUILD_GRAZER, BUILD_CARRIER, BUILD_DIGGER,
                                   BUILD_GRAZER, BUILD_BASKER, BUILD_PUMPER};
    Brief brief = {BUILDS[turn % COUNT_OF(BUILDS)], AQUARIUM_USUAL_BODY - 10 + random_below(random, 20),
                   .skill = 0.3f, .strangeness = 0.5f};
    grammar_draw(random, brief, drawing);
}

Plan *breeding_found(Universe *universe, Arena scratch, Taxon taxon, const Drawing *drawing, int *row) {
    Descent *descent = &aquarium_of(universe)->descent;
    taxon.born_tick = universe->ticks;
    *row = descent_found(descent, scratch, &universe->random, taxon);
    return plan_new(descent->taxa[*row].name, drawing);
}

Organism *breeding_add(Universe *universe, Plan *plan, int species, Vec2 place) {
    Organism organism = fauna_mould(plan, JOB_SWEEP, place, universe->factory.next_serial++);
    organism.posture.heading = random_direction(&universe->random);
    organism.vitals = (Vitals){true, (u8)species, .energy = 2 * living_birthright(plan)};
    organism.labour.errand = (Vec2){};
    int index = members_spawn(universe, &organism);
    return &universe->fauna.organisms[index];
}

// A line that has changed enough becomes a species, if the one that it leaves is well established.
static bool may_branch(const Universe *universe, const Vitals *vitals) {
    const Descent *descent = &aquarium_of(universe)->descent;
    const Taxon *taxon = &descent->taxa[vitals->species];
    return vitals->changes >= CHANGES_FOR_A_SPECIES &&
           universe->ticks - taxon->branched_tick >= BRANCHING_TICKS &&
           taxon->count >= max_int(universe->fauna.count / 25, 6) &&
           descent_count_living(descent) < min_int(14 + universe->fauna.count / 100, MOST_BRANCHED_SPECIES);
}

// The plan of a bud, for the caller to release. `vitals` start as its parent's, and end as its own.
static Plan *inherit(Universe *universe, Arena scratch, Plan *plan, Vitals *vitals) {
    Random *random = &universe->random;
    if (random_unit(random) >= MUTATION_CHANCE) return plan_share(plan);
    Drawing drawing;
    plan_drawing(plan, &drawing);
    if (!mutation_apply(scratch, random, &drawing)) return plan_share(plan);
    vitals->changes++;
    if (!may_branch(universe, vitals)) return plan_new(plan->name, &drawing);
    Taxon *parent = &aquarium_of(universe)->descent.taxa[vitals->species];
    parent->branched_tick = universe->ticks;
    float hue = parent->hue + random_between(random, 0.04f, 0.1f) * (random_below(random, 2) ? 1 : -1);
    int row = 0;
    plan = breeding_found(universe, scratch,
                          (Taxon){ORIGIN_BRANCH, .hue = hue - floorf(hue), .parent = vitals->species},
                          &drawing, &row);
    vitals->species = (u8)row;
    vitals->changes = 0;
    return plan;
}

static bool has_room_for(const Universe *universe, int cells) {
    return aquarium_fill(universe) < BREEDING_MOST_FILL && universe_has_room_for(universe, cells) &&
           universe->fauna.count < universe->fauna.capacity;
}

static void bud(Universe *universe, Tick tick, int index) {
    Organism *parent = &universe->fauna.organisms[index];
    float cost = living_bud_cost(parent->plan);
    bool is_ready = parent->vitals.energy >= cost + living_birthright(parent->plan) &&
                    parent->ticks >= INFANCY_TICKS && !parent->lifted;
    if (!is_ready || !has_room_for(universe, parent->plan->count + 2)) return;
    parent->vitals.energy -= cost;
    Vitals vitals = {true, parent->vitals.species, parent->vitals.generation + 1, parent->vitals.changes,
                     .energy = living_birthright(parent->plan)};
    Plan *plan = inherit(universe, *tick.scratch, parent->plan, &vitals);
    Organism *young = &universe->fauna.organisms[members_bud(universe, index, plan)];
    young->vitals = vitals;
    young->labour.errand = parent->labour.errand;
    plan_release(plan);
    aquarium_of(universe)->births++;
    Look look = universe->look;
    // Only close by, or thousands would make a din.
    if (look.radius < 200 && hypot((double)parent->posture.position.x - look.x,
                                   (double)parent->posture.position.y - look.y) < look.radius)
        events_add(tick.events, EVENT_DIVIDE, parent->posture.position);
}

// While species are few, strangers drift in.
static void admit_spore(Universe *universe, Arena scratch) {
    const Aquarium *aquarium = aquarium_of(universe);
    if (descent_count_living(&aquarium->descent) >= LEAST_SPECIES) return;
    Random *random = &universe->random;
    Drawing drawing;
    breeding_draw_founder(random, random_below(random, 100), &drawing);
    if (!has_room_for(universe, drawing.count)) return;
    int row = 0;
    Plan *plan = breeding_found(universe, scratch,
                                (Taxon){ORIGIN_SPORE, .hue = random_unit(random), .parent = NO_SPECIES},
                                &drawing, &row);
    breeding_add(universe, plan, row,
                 random_in_disc(random, (Disc){.radius = 0.8f * aquarium->water.radius}));
    plan_release(plan);
}

void breeding_step(Universe *universe, Tick tick) {
    bury(universe, tick);
    // From another place each time, so that none has first claim on the last of the room.
    int count = universe->fauna.count, first = random_below(&universe->random, count);
    for (int i = 0; i < count; i++) bud(universe, tick, (first + i) % count);
    if (universe->ticks % SPORE_TICKS < BREEDING_ROUND_TICKS) admit_spore(universe, *tick.scratch);
    descent_take_census(&aquarium_of(universe)->descent, &universe->fauna, universe->ticks);
}
