#include "world/generate/inhabitants.h"

#include "world/organisms/design/grammar.h"
#include "world/organisms/members.h"
#include "world/organisms/work/crafts.h"

constexpr u64 SALT = 0x11fe;
constexpr int MOST_SPECIES = 4, MOST_AT_FIRST = 22;
constexpr int CELLS_AT_FIRST = 420, CELLS_FOR_BUDS = 200;
constexpr float LEVELS_TO_HALFWAY = 3; // between the plainest bodies and the strangest
constexpr float ELBOW_ROOM = 3;
constexpr float SPRING_RADIUS = 4.5f, SPRING_MEALS = 0.8f, ZONE_RATE = 0.5f;

static const struct {
    Build build;
    JobKind job;
    int most; // at first
} WAYS[] = {
    // The first species is one of the first three, so that a hunter has prey.
    {BUILD_GRAZER, JOB_SWEEP, 9}, {BUILD_GRAZER, JOB_SWEEP, 9}, {BUILD_BASKER, JOB_DRIVE, 6},
    {BUILD_HUNTER, JOB_GUARD, 2}, {BUILD_HUNTER, JOB_GUARD, 2}, {BUILD_CARRIER, JOB_FERRY, 2},
    {BUILD_DIGGER, JOB_DIG, 2},   {BUILD_BUDDER, JOB_NURSE, 1}, {BUILD_PUMPER, JOB_PUMP, 3},
    {BUILD_SINGER, JOB_CALL, 5},
};

typedef struct {
    Plan *plan;
    JobKind job;
    int count;
} Tribe;

// One whose organs have come out wrong for its way of life takes up another.
static JobKind job_that_suits(const Plan *plan, JobKind job) {
    const Craft *craft = job == JOB_FERRY   ? &FERRY_CRAFT
                         : job == JOB_DIG   ? &DIG_CRAFT
                         : job == JOB_NURSE ? &NURSE_CRAFT
                                            : nullptr;
    if (job != JOB_SWEEP && !(craft && craft->lacks(plan))) return job;
    return plan->strength[ORGAN_MOUTH] > 0 ? JOB_SWEEP : JOB_DRIVE;
}

static Tribe invent_tribe(Random *random, int way, bool is_first, int levels) {
    float depth = (float)levels / ((float)levels + LEVELS_TO_HALFWAY);
    Brief brief = {WAYS[way].build, .skill = 0.6f + 0.4f * depth, .strangeness = depth};
    // There is always one small enough for the first of the story's budgets.
    brief.cells =
        is_first ? 16 + random_below(random, 16) : 26 + random_below(random, 24 + (int)(55 * depth));
    Drawing drawing;
    grammar_draw(random, brief, &drawing);
    u8 letters[128];
    Plan *plan = plan_new(
        names_seeded(&(Arena){letters, letters, letters + sizeof letters}, random_u64(random)), &drawing);
    return (Tribe){plan, job_that_suits(plan, WAYS[way].job),
                   (WAYS[way].most + 1) / 2 + random_below(random, WAYS[way].most / 2 + 1)};
}

static int invent_tribes(Random *random, int levels, Tribe *tribes) {
    static const int COUNTS[] = {1, 2, 2, 3, 3, 3, 3, 4, 4, 4};
    int count = COUNTS[random_below(random, COUNT_OF(COUNTS))], cells = 0, organisms = 0;
    int way = random_below(random, count == 1 ? 2 : 3), stride = random_below(random, 2) ? 2 : 3;
    for (int i = 0; i < count; i++) {
        Tribe *tribe = &tribes[i];
        *tribe = invent_tribe(random, way, i == 0, levels);
        int fitting = min_int((CELLS_AT_FIRST - cells) / tribe->plan->count, MOST_AT_FIRST - organisms);
        tribe->count = clamp_int(fitting, 1, tribe->count);
        cells += tribe->count * tribe->plan->count;
        organisms += tribe->count;
        way = 3 +
              (i == 0 ? random_below(random, COUNT_OF(WAYS) - 3) : (way - 3 + stride) % (COUNT_OF(WAYS) - 3));
    }
    return count;
}

// Places are taken one after another round the open water, so that none overlaps another.
typedef struct {
    float radius, width;
    float start, taken; // angles
} Moat;

static bool take_place(Moat *moat, float radius, Vec2 *place) {
    float span = (2 * radius + ELBOW_ROOM) / (moat->radius - moat->width / 4);
    if (moat->taken + span > TAU) return false;
    *place = vec2_polar(moat->start + moat->taken + span / 2, moat->radius);
    moat->taken += span;
    return true;
}

// A ferry takes cells from the fringe, and drops them further round.
static void give_route(Organism *ferry, Random *random, const Wild *wild, const Moat *moat) {
    Vec2 from = wild->homes[0];
    for (int i = 0; i < 12; i++) {
        Vec2 other = wild->homes[random_below(random, wild->home_count)];
        if (vec2_distance2(other, ferry->orders.home) < vec2_distance2(from, ferry->orders.home))
            from = other;
    }
    ferry->orders.route[0] = vec2_along(from, vec2_unit(from), ferry->plan->girth);
    ferry->orders.route[1] = vec2_turn(vec2_unit(from), vec2_polar(0.8f, moat->radius));
    ferry->orders.has_route = true;
}

static void add_organism(Universe *universe, Random *random, const Moat *moat, const Tribe *tribes,
                         int species, Vec2 place) {
    const Tribe *tribe = &tribes[species];
    Organism organism = fauna_mould(tribe->plan, tribe->job, place, universe->factory.next_serial++);
    organism.posture.heading = vec2_scale(vec2_perp(vec2_unit(place)), wild_sense(universe));
    organism.vitals =
        (Vitals){true, (u8)species, .energy = 0.7f * (float)tribe->plan->count * random_unit(random)};
    organism.labour.stage_ticks = random_below(random, 360); // so that they do not all set to work at once
    if (tribe->job == JOB_FERRY) give_route(&organism, random, universe->state, moat);
    members_spawn(universe, &organism);
}

static void bring_places_to_life(Universe *universe, Moat *moat, bool needs_rock) {
    Terrain *terrain = &universe->terrain;
    for (Feature *feature = terrain->features; feature < terrain->features + terrain->count; feature++)
        feature->rate = feature->kind == FEATURE_SPRING ? SPRING_MEALS : ZONE_RATE;
    Vec2 place = {};
    if (take_place(moat, SPRING_RADIUS, &place))
        terrain_add(terrain, (Feature){FEATURE_SPRING, {place, SPRING_RADIUS}, .rate = SPRING_MEALS});
    // It is set in the wall, where it bars nobody's way.
    Physics *physics = &universe->physics;
    if (needs_rock && take_place(moat, 5, &place))
        physics->obstacles[physics->obstacle_count++] =
            (Disc){vec2_scale(vec2_unit(place), physics->water.dish_radius), 6};
}

Universe *inhabitants_settle(Layout *layout, int levels) {
    Random random = {hash_pair(layout->universe->key, SALT)};
    Tribe tribes[MOST_SPECIES];
    int species_count = invent_tribes(&random, levels, tribes), cells = 0;
    float width = 13, shore = layout->radius;
    bool has_digger = false;
    for (const Tribe *tribe = tribes; tribe < tribes + species_count; tribe++) {
        // A straight body lies along a curved wall.
        float bulge = square(tribe->plan->radius) / (2 * shore);
        width = max_float(width, 2 * (max_float(-tribe->plan->bounds.low.y, tribe->plan->bounds.high.y) + 1) +
                                     2 * bulge + 1);
        cells += tribe->count * tribe->plan->count;
        has_digger |= tribe->job == JOB_DIG;
    }
    Universe *universe = layout_finish(layout, cells + CELLS_FOR_BUDS + 2 * WILD_ROOM_FOR_MORSELS);
    Wild *wild = universe->state;
    wild->shore = shore;
    universe->physics.water.dish_radius = shore + width;

    Moat moat = {shore + width / 2, width, .start = TAU * random_unit(&random)};
    bring_places_to_life(universe, &moat, has_digger);
    float spare = TAU - moat.taken;
    for (const Tribe *tribe = tribes; tribe < tribes + species_count; tribe++)
        spare -= (float)tribe->count * (2 * tribe->plan->radius + ELBOW_ROOM) / (moat.radius - width / 4);
    for (int species = 0; species < species_count; species++) {
        moat.taken += max_float(spare, 0) / (float)(species_count + 1);
        Vec2 place = {};
        for (int i = 0; i < tribes[species].count && take_place(&moat, tribes[species].plan->radius, &place);
             i++)
            add_organism(universe, &random, &moat, tribes, species, place);
        plan_release(tribes[species].plan);
    }
    wild->first_born = universe->next_id;
    return universe;
}
