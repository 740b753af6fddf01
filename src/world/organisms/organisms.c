#include "world/organisms/organisms.h"

#include "world/organisms/flesh.h"
#include "world/organisms/grip.h"
#include "world/organisms/members.h"
#include "world/organisms/mould.h"
#include "world/organisms/room.h"
#include "world/organisms/swimming.h"
#include "world/organisms/wildlife.h"
#include "world/organisms/work/idling.h"

constexpr u32 CLEARING_TICKS = 24; // between two looks for what has got inside a body
constexpr u32 ESCAPE_TICKS = 128; // the longest that a stray passes beneath bodies, unless it is still in one
constexpr float ESCAPED_SPEED = 4; // or is still on its way out
constexpr float RATE_SECONDS = 6, HINDRANCE_SECONDS = 15;
constexpr int LONGEST_STAGE_TICKS = 1 << 20;

static void keep_books(Labour *labour, const Course *course) {
    labour->employed = !course->idle;
    labour->stage_ticks = min_int(labour->stage_ticks + 1, LONGEST_STAGE_TICKS);
    if (course->idle) labour->working = false;
    if (course->idle || course->hindrance == UNHINDERED) return;
    for (int i = 0; i < HINDRANCES; i++) {
        float share =
            lerp(labour->hindered[i], (float)(i == course->hindrance), TICK_SECONDS / HINDRANCE_SECONDS);
        labour->hindered[i] = share > 1e-6f ? share : 0;
    }
}

// Lanes add to `done` between one shift and the next, so the rate goes by what was last counted.
static void measure_rate(Labour *labour) {
    float rate = lerp(labour->rate, (float)(labour->done - labour->counted) * TICKS_PER_SECOND,
                      TICK_SECONDS / RATE_SECONDS);
    labour->rate = fabsf(rate) > 1e-6f ? clamp(rate, -1e6f, 1e6f) : 0;
    labour->counted = labour->done;
}

static Course choose_course(Shift *shift, const Craft *craft) {
    if (shift->self->grip != GRIP_NONE) return grip_lead(shift);
    Course course = craft ? craft->work(shift) : idling_course(shift);
    course.place = room_confine(shift->universe, shift->plan, course.place);
    course.drift = vec2_add(course.drift, grip_stirring(shift));
    return course;
}

// The first search of a tick is a dear one, so bodies search together, in a few ticks.
static void make_room(Shift *shift, const Course *course) {
    constexpr u32 TURN_TICKS = 8;
    u32 ticks = shift->universe->ticks;
    if (ticks % TURN_TICKS != 0 || shift->universe->rules->organisms.embedded) return;
    if ((ticks + TURN_TICKS * shift->self->serial) % CLEARING_TICKS == 0) room_clear_out(shift);
    if (!course->presses && !course->idle) room_plough(shift, course);
}

static void live(Shift *shift, const Craft *craft) {
    Organism *self = shift->self;
    self->ticks += (u32)shift->stride;
    Course course = choose_course(shift, craft);
    keep_books(&self->labour, &course);
    measure_rate(&self->labour);
    if (self->lifted) {
        Vec2 drift = room_set_down(shift);
        if (self->lifted)
            course = (Course){self->posture.position, .drift = self->grip == GRIP_LED ? course.drift : drift};
    }
    make_room(shift, &course);
    swimming_steer(shift, &course);
    flesh_step(shift, vec2_add(course.drift, self->motion.shove), course.throbs);
}

static void end_escapes(Universe *universe) {
    constexpr u32 EVERY = 8; // ticks
    if (universe->ticks % EVERY != 0) return;
    Cell *cells = universe_cells(universe);
    Span all = {0, universe_count(universe)};
    EACH_CELL_WITH (body, cells, all, ((Cell){.flags = CELL_ESCAPING})) {
        bool its_turn = (universe->ticks / EVERY + cells[body].id) % (ESCAPE_TICKS / EVERY) == 0;
        if (its_turn && vec2_length2(universe->physics.bodies.velocity[body]) < square(ESCAPED_SPEED))
            cells[body].flags &= (u8) ~(CELL_ESCAPING | CELL_DISPLACED);
    }
}

// Bodies take their turns down the rows, but each one's cells are strewn over several. Reading the columns in
// order, a little ahead, brings them into the cache together. Returns how far it has read.
static int warm_ahead(const Bodies *bodies, int warmed, int body) {
    constexpr int AHEAD = 3072, A_CACHE_LINE = 8;
    int end = min_int(body + AHEAD, bodies->count);
    for (warmed = max_int(warmed, body); warmed < end; warmed += A_CACHE_LINE) {
        (void)*(const volatile float *)&bodies->position[warmed];
        (void)*(const volatile float *)&bodies->velocity[warmed];
    }
    return warmed;
}

void organisms_step(Universe *universe, Tick tick) {
    Factory *factory = &universe->factory;
    Fauna *fauna = &universe->fauna;
    for (int i = 0; i < factory->junction_count; i++) factory->junctions[i].keeper = -1;
    int stride = wildlife_stride(universe);
    if (fauna->count == 0 || universe->ticks % (u32)stride != 0) return;
    Arena scratch = *tick.scratch;
    Muster muster = members_muster(&scratch, universe);
    tick.scratch = &scratch;
    end_escapes(universe);
    for (int turn = 0, warmed = 0, count = fauna->count; turn < count; turn++) {
        int index = muster.turns[turn];
        warmed = warm_ahead(&universe->physics.bodies, warmed, *muster_of(&muster, index));
        Organism *self = &fauna->organisms[index];
        const Craft *craft = self->vitals.is_wild ? &universe->rules->organisms.wildlife->instinct
                                                  : organisms_craft(universe, self->orders.job);
        Shift shift = {universe,
                       self,
                       index,
                       self->plan,
                       muster_of(&muster, index),
                       muster.any_loose[index],
                       tick.traits->of[TRAIT_ORGANISM_PACE],
                       tick,
                       scratch,
                       stride};
        if (!self->awake) {
            mould_fill(&shift, craft);
            flesh_step(&shift, (Vec2){}, false);
        } else if (!self->next_plan || !mould_refit(&shift)) {
            live(&shift, craft);
        }
    }
}

const char *organisms_obstacle(const Universe *universe, const Organism *organism) {
    const Craft *craft = organisms_craft(universe, organism->orders.job);
    const Labour *labour = &organism->labour;
    if (!craft) return "It has no work in this water.";
    const char *lacking = craft->lacks(organism->plan);
    if (lacking) return lacking;
    if (!labour->employed && craft->idle) return craft->idle;
    if (organism->plan->gait.speed < SWIMMING_LEAST_SPEED && !labour->working)
        return "It cannot swim: it needs mouths or tails on its rim.";
    return organism->pathing.closed ? "Too wide: no way round the rock fits it." : nullptr;
}

const char *organisms_limit(const Universe *universe, const Organism *organism) {
    const char *obstacle = organisms_obstacle(universe, organism);
    if (obstacle) return obstacle;
    const Craft *craft = organisms_craft(universe, organism->orders.job);
    const Labour *labour = &organism->labour;
    int worst = 0;
    for (int i = 1; i < HINDRANCES; i++) worst = labour->hindered[i] > labour->hindered[worst] ? i : worst;
    return craft->hindrances[worst] ? craft->hindrances[worst] : craft->hindrances[0];
}
