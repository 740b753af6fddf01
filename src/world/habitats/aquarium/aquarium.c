#include "world/habitats/aquarium/aquarium.h"

#include "base/memory.h"
#include "world/habitats/aquarium/breeding.h"
#include "world/habitats/aquarium/living.h"
#include "world/organisms/design/starters.h"
#include "world/organisms/organisms.h"
#include "world/organisms/wayfinding.h"

constexpr float AREA_A_CELL = 18;
constexpr float GOLDEN_SHARE = 0.618034f;
constexpr int LEAST_FOUNDERS = 8, MOST_FOUNDERS = 22;
constexpr float FOOD_SECONDS = 8;
constexpr size_t SETTLING_SCRATCH_BYTES = 1 << 16;

// What the player's releases can bring it to.
static int most_cells(const Aquarium *aquarium) { return aquarium->size * 3 / 2 + 4000; }
static int most_organisms(const Aquarium *aquarium) { return aquarium->size / 30 + DESCENT_ROWS; }

static void step(Universe *universe, Tick tick) {
    // Bodies move in the even ticks, and the rest falls in the odd ones.
    organisms_step(universe, tick);
    if (universe->ticks % WATER_ROUND_TICKS == 5)
        water_step(&aquarium_of(universe)->water, &universe->terrain, *tick.scratch);
    if (universe->ticks % LIVING_TURN_TICKS == 3) living_take_turns(universe, tick);
    bool breeds = universe->ticks % BREEDING_ROUND_TICKS == 1;
    if (breeds) breeding_step(universe, tick);
    if (universe->ticks % CRUMB_TICKS == 1) breeding_dissolve_crumbs(universe, breeds);
}

static void open(Universe *universe) {
    Aquarium *aquarium = aquarium_of(universe);
    if (aquarium->size == 0) return; // it is still being made
    fauna_reserve(&universe->fauna, most_organisms(aquarium));
    water_survey(&aquarium->water, universe);
}

// ---- The founders ----

// Each species starts in a stretch of the water of its own, among a few others.
static int founder_at(Random *random, Vec2 place, float radius, int founders) {
    constexpr float MINGLING = 0.28f;
    place = random_in_disc(random, (Disc){place, MINGLING * radius});
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < 2 * founders; i++) {
        float distance2 =
            vec2_distance2(place, vec2_polar(GOLDEN_ANGLE * (float)i,
                                             radius * sqrtf(((float)i + 0.5f) / (float)(2 * founders))));
        if (distance2 >= least) continue;
        least = distance2;
        nearest = i;
    }
    return nearest % founders;
}

static void settle(Universe *universe, Arena scratch) {
    const Aquarium *aquarium = aquarium_of(universe);
    Random *random = &universe->random;
    int founders = clamp_int(aquarium->size / 900, LEAST_FOUNDERS, MOST_FOUNDERS), rows[MOST_FOUNDERS],
        cells = 0;
    Plan *plans[MOST_FOUNDERS];
    float hue = random_unit(random);
    for (int i = 0; i < founders; i++) {
        Drawing drawing;
        breeding_draw_founder(random, i, &drawing);
        hue = fmodf(hue + GOLDEN_SHARE, 1);
        plans[i] = breeding_found(
            universe, scratch, (Taxon){ORIGIN_FOUNDER, .hue = hue, .parent = NO_SPECIES}, &drawing, &rows[i]);
        cells += drawing.count;
    }
    // The places of a sunflower's seeds are evenly apart, and so are any that a stride picks from them.
    constexpr int STRIDE = 7919; // a prime above any count of places
    int places = aquarium->size * founders / cells * 5 / 4;
    for (int i = 0; i < places && aquarium_fill(universe) < 1; i++) {
        float seed = (float)(i * STRIDE % places), radius = aquarium->water.radius;
        Vec2 place = vec2_polar(GOLDEN_ANGLE * seed, (radius - 12) * sqrtf((seed + 0.5f) / (float)places));
        int founder = i < founders ? i : founder_at(random, place, radius, founders);
        if (i >= founders && wayfinding_clearance(&universe->physics, place) < plans[founder]->radius)
            continue;
        // At every stage of life, so that they do not all bud and die together.
        Organism *organism = breeding_add(universe, plans[founder], rows[founder], place);
        organism->ticks = (u32)(0.8f * random_unit(random) * (float)breeding_lifespan_ticks(organism));
        organism->vitals.energy =
            living_birthright(plans[founder]) + random_unit(random) * living_bud_cost(plans[founder]);
    }
    for (int i = 0; i < founders; i++) plan_release(plans[i]);
}

Universe *aquarium_new(u64 key, int cells) {
    Universe *universe = universe_new(key, &AQUARIUM_HABITAT, (int)(BREEDING_MOST_FILL * (float)cells));
    Aquarium *aquarium = aquarium_of(universe);
    aquarium->size = cells;
    fauna_reserve(&universe->fauna, most_organisms(aquarium));
    water_lay_out(&aquarium->water, universe, sqrtf(AREA_A_CELL * (float)cells / PI));
    Arena *scratch = arena_new(SETTLING_SCRATCH_BYTES);
    settle(universe, *scratch);
    memory_free(scratch);
    descent_take_census(&aquarium->descent, &universe->fauna, 0);
    return universe;
}

// ---- What the player does ----

static Refusal check_release(const Universe *universe, const Plan *plan, Vec2 place) {
    const Aquarium *aquarium = aquarium_of(universe);
    if (!vec2_within(place, (Vec2){}, aquarium->water.radius)) return "That is outside the water.";
    if (plan->radius > aquarium->water.radius / 2) return "That body is too large for this water.";
    if (descent_count_living(&aquarium->descent) >= DESCENT_ROWS - 1)
        return "The aquarium holds all the species that it can. Wait for some to die out.";
    bool fits = universe_count(universe) + plan->count <= most_cells(aquarium) &&
                universe->fauna.count < most_organisms(aquarium) &&
                universe->next_id <= UINT32_MAX - (u32)plan->count;
    return fits ? REFUSAL_NONE : "The aquarium is full. Wait for some to die.";
}

// One that is put on rock or against the wall glides clear of it.
static void release(Arena scratch, Universe *universe, const Plan *plan, Vec2 place) {
    Aquarium *aquarium = aquarium_of(universe);
    if (!universe_has_room_for(universe, plan->count)) universe_set_limit(universe, most_cells(aquarium));
    Taxon taxon = {ORIGIN_RELEASE, .hue = random_unit(&universe->random), .parent = NO_SPECIES};
    text_copy(taxon.name, sizeof taxon.name, starters_title(plan->name));
    Drawing drawing;
    plan_drawing(plan, &drawing);
    int row = 0;
    Plan *own = breeding_found(universe, scratch, taxon, &drawing, &row);
    breeding_add(universe, own, row, vec2_limit(place, aquarium->water.radius - plan->radius - 1));
    plan_release(own);
}

static void feed(Universe *universe, Vec2 place) {
    float radius = 14 + 0.05f * aquarium_of(universe)->water.radius, meals = 0.4f * square(radius);
    terrain_add(&universe->terrain,
                (Feature){FEATURE_FOOD, {place, radius}, .rate = -meals / FOOD_SECONDS, .meals = meals});
}

static Turnover turnover(const Universe *universe) {
    const u32 *deaths = aquarium_of(universe)->deaths;
    return (Turnover){aquarium_of(universe)->births,
                      deaths[FATE_STARVED] + deaths[FATE_EATEN] + deaths[FATE_AGED]};
}

static void describe_descent(const Universe *universe, Json *json) {
    const Aquarium *aquarium = aquarium_of(universe);
    double generations = 0;
    EACH_ORGANISM(organism, &universe->fauna) generations += organism->vitals.generation;
    json_double(json, "generation", generations / max_int(universe->fauna.count, 1));
    json_int(json, "starved", aquarium->deaths[FATE_STARVED]);
    json_int(json, "eaten", aquarium->deaths[FATE_EATEN]);
    json_int(json, "aged", aquarium->deaths[FATE_AGED]);
    descent_describe(&aquarium->descent, universe->ticks, json);
}

static void archive(Universe *universe, Archive *archive) {
    Aquarium *aquarium = aquarium_of(universe);
    archive_int(archive, &aquarium->size, AQUARIUM_LEAST_CELLS, AQUARIUM_MOST_CELLS);
    archive_u32(archive, &aquarium->births);
    for (Fate fate = FATE_STARVED; fate < FATE_COUNT; fate++) archive_u32(archive, &aquarium->deaths[fate]);
    ARCHIVE_SECTION (archive, "water") water_archive(&aquarium->water, archive);
    ARCHIVE_SECTION (archive, "descent") descent_archive(&aquarium->descent, archive);
    for (int i = 0; i < universe->fauna.count && !archive->fault; i++) {
        const Vitals *vitals = &universe->fauna.organisms[i].vitals;
        archive_require(archive, vitals->is_wild && aquarium->descent.taxa[vitals->species].origin);
    }
}

static const Wildlife WILDLIFE = {.instinct = {.work = living_course},
                                  .stride = 2,
                                  .doing = living_doing,
                                  .turnover = turnover,
                                  .check_release = check_release,
                                  .release = release,
                                  .feed = feed,
                                  .describe_descent = describe_descent};

const Habitat AQUARIUM_HABITAT = {.kind = HABITAT_AQUARIUM,
                                  .key = "aquarium",
                                  .step = step,
                                  .state_size = sizeof(Aquarium),
                                  .archive = archive,
                                  .open = open,
                                  .never_throttled = true,
                                  .takes_food = true,
                                  .generated = true,
                                  .organisms = {.wildlife = &WILDLIFE}};
