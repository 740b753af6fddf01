// Its labour's `target` is the bloom that it means to drink, and its `stage_ticks` how long it has been
// there.
#include "world/habitats/pond/rival.h"

#include "world/core/nearby.h"
#include "world/habitats/pond/bloom_keeping.h"
#include "world/organisms/members.h"

constexpr float MEALS_A_MOUTH = 4;       // a second
constexpr float WOUNDS_A_TOOTH = 0.025f; // a second, where 1 beats it, for the first past its armour
constexpr float BITE_REACH = 4;
constexpr u32 SPARK_TICKS = 12;
constexpr float CALM_STAY_SECONDS = 25, HURT_STAY_SECONDS = 10;
constexpr float NEAREST_GATHERING = 50;
constexpr float SHORE = 0.9f; // of the pond's radius

// clang-format off
static const char DRAWING[] =
    "                              s s s s s s s s s           \n"
    "                         s s s l l l l l l l l s n n      \n"
    "m                   s s s l l l l l l l l l l l l l o o   \n"
    " l               s s l l l l l l             l l l l o o  \n"
    "m l l         s s l l l l l                     l l o o o \n"
    " m l l       s l l l l l                           l o o o\n"
    "  m l l l   s l l l l                               o o o \n"
    "   m l l l m l l l l                                 o o  \n"
    "    m l l l l l l l                                 o o   \n"
    "   m l l l m l l l l                                 o o  \n"
    "  m l l l   s l l l l                               o o o \n"
    " m l l       s l l l l l                           l o o o\n"
    "m l l         s s l l l l l                     l l o o o \n"
    " l               s s l l l l l l             l l l l o o  \n"
    "m                   s s s l l l l l l l l l l l l l o o   \n"
    "                         s s s l l l l l l l l s n n      \n"
    "                              s s s s s s s s s           \n";
// clang-format on

Organism *rival_of(const Universe *universe) {
    EACH_ORGANISM(organism, &universe->fauna) {
        if (organism->vitals.is_wild) return organism;
    }
    return nullptr;
}

Organism *rival_menacing(const Universe *universe, Disc place) {
    Organism *rival = rival_of(universe);
    bool menaces = rival && !rival_is_beaten(rival) &&
                   vec2_within(rival->posture.position, place.centre, place.radius + rival->plan->girth);
    return menaces ? rival : nullptr;
}

// Lists `wanted` strays from as near to `place` as it can. Returns whether there are so many.
static bool find_strays(Arena scratch, const Universe *universe, Vec2 place, int *strays, int wanted) {
    for (int reach = 1; (float)reach * NEAREST_GATHERING < 2 * pond_radius(universe); reach++) {
        Arena turn = scratch;
        Nearby nearby = nearby_cells(&turn, universe, (Disc){place, (float)reach * NEAREST_GATHERING});
        int count = 0;
        for (int i = 0; i < nearby.count && count < wanted; i++) {
            const Cell *cell = &universe_cells(universe)[nearby.bodies[i]];
            if (!cell->lane && members_may_take(universe, cell)) strays[count++] = nearby.bodies[i];
        }
        if (count == wanted) return true;
    }
    return false;
}

void rival_rise(Arena scratch, Universe *universe, Vec2 place) {
    Drawing drawing;
    Refusal refusal = drawing_read(nullptr, &drawing, DRAWING);
    assert(!refusal);
    int *strays = ARENA_NEW(&scratch, int, drawing.count);
    if (!find_strays(scratch, universe, place, strays, drawing.count)) return;
    Plan *plan = plan_new("Glutton", &drawing);
    Organism rival = fauna_mould(plan, JOB_SWEEP, place, universe->factory.next_serial++);
    rival.vitals.is_wild = true;
    rival.labour.target = place;
    members_gather(universe, &rival, strays);
    plan_release(plan);
}

// No evolution hastens a bite, or a starter would do.
static float teeth_of(const Organism *guard, const Organism *rival) {
    float reach = rival->plan->radius + guard->plan->radius + BITE_REACH;
    bool bites = guard->orders.job == JOB_GUARD && guard->labour.working &&
                 vec2_within(guard->posture.position, rival->posture.position, reach);
    return bites ? guard->plan->strength[ORGAN_TOOTH] : 0;
}

float rival_teeth_in(const Fauna *fauna, const Organism *rival) {
    float teeth = 0;
    EACH_ORGANISM(guard, fauna) teeth = max_float(teeth, teeth_of(guard, rival));
    return teeth;
}

void rival_bite(Organism *rival, const Shift *guard) {
    float piercing = teeth_of(guard->self, rival) - RIVAL_ARMOUR;
    if (piercing <= 0) return;
    // By the root, so that even a body that is all teeth has a fight.
    rival->vitals.wounds =
        min_float(rival->vitals.wounds + WOUNDS_A_TOOTH * sqrtf(piercing) * TICK_SECONDS, 1);
    if (shift_every(guard, SPARK_TICKS))
        events_add(guard->tick.events, EVENT_GRIND,
                   vec2_lerp(shift_position(guard), rival->posture.position, 0.4f));
    if (rival_is_beaten(rival)) events_add(guard->tick.events, EVENT_SCATTER, rival->posture.position);
}

static Course prowl_the_shore(const Shift *shift) {
    Vec2 ahead = vec2_turn(vec2_unit(shift_position(shift)), vec2_polar(0.2f, 1));
    return (Course){vec2_scale(ahead, SHORE * pond_radius(shift->universe)), .ease = 0.5f,
                    .hindrance = UNHINDERED};
}

static void drink(const Shift *shift, Bloom *bloom) {
    float gulp = MEALS_A_MOUTH * shift->plan->strength[ORGAN_MOUTH] * TICK_SECONDS;
    bloom->meals = max_float(bloom->meals - gulp, -BLOOM_MOST_OWED);
}

static Course work(Shift *shift) {
    Pond *pond = pond_of(shift->universe);
    Organism *self = shift->self;
    Labour *labour = &self->labour;
    Bloom *bloom = rival_is_beaten(self) ? nullptr : blooms_nearest(pond, labour->target);
    labour->working = bloom && disc_holds(bloom_disc(bloom), shift_position(shift));
    if (!bloom) return prowl_the_shore(shift);
    if (labour->working) {
        drink(shift, bloom);
    } else {
        shift_begin_stage(shift, 0);
    }
    float stay = lerp(CALM_STAY_SECONDS, HURT_STAY_SECONDS, self->vitals.wounds);
    if ((float)labour->stage_ticks > stay * TICKS_PER_SECOND) {
        bloom = &pond->blooms[(bloom - pond->blooms + 1) % pond->bloom_count];
        shift_begin_stage(shift, 0);
    }
    labour->target = bloom_disc(bloom).centre;
    return bloom_ride(shift, bloom);
}

static const char *doing(const Organism *rival) {
    if (rival_is_beaten(rival)) return "Beaten, and keeping to the shore";
    return rival->labour.working ? "Drinking a bloom dry" : "Making for a bloom";
}

static Turnover turnover(const Universe *) { return (Turnover){}; }

const Wildlife RIVAL_WILDLIFE = {.instinct = {.work = work}, .doing = doing, .turnover = turnover};
