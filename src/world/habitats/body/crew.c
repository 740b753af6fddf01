#include "world/habitats/body/crew.h"

#include "world/habitats/body/vessels.h"
#include "world/organisms/work/crafts.h"
#include "world/organisms/work/idling.h"
#include "world/organisms/work/nursing.h"
#include "world/organisms/work/pumping.h"

constexpr float BLOOD_PACE = 4; // times as fast as it swims in open water
constexpr float ARRIVED_WITHIN = 10;

constexpr float NURSERY_RADIUS = 140; // around its home
constexpr float NURSES_APART = 55;
constexpr int LONGEST_NURSING_TICKS = 20 * TICKS_PER_SECOND;
constexpr float NURSED_FILL = 0.8f;

constexpr int NARROWED = 40; // the squeeze that is worth a digger's time
constexpr float DIGGERS_APART = 40;
constexpr float PLOTS_A_TOOTH = 0.25f; // a second
constexpr float BORING_REACH = 14;

enum { SEEKING, BOUND, AT_WORK }; // stages. From BOUND on, `errand` is the place

static Course pump(Shift *shift) { return pumping_beat(shift, shift->self->orders.home); }

static Course ferry(Shift *shift) {
    Orders *orders = &shift->self->orders;
    if (!orders->has_route) {
        orders->route[0] = orders->home;
        orders->route[1] = terrain_first(&shift->universe->terrain, FEATURE_NUCLEUS)->disc.centre;
        orders->has_route = true;
    }
    shift->pace *= BLOOD_PACE;
    return FERRY_CRAFT.work(shift);
}

static const char *ferry_lacks(const Plan *plan) { return FERRY_CRAFT.lacks(plan); }

// Whether another with its job is making for somewhere that near.
static bool is_spoken_for(const Shift *shift, Vec2 place, float apart) {
    EACH_ORGANISM(other, &shift->universe->fauna) {
        bool is_rival = other != shift->self && other->awake && other->orders.job == shift->self->orders.job;
        if (is_rival && other->labour.stage != SEEKING && vec2_within(other->labour.errand, place, apart))
            return true;
    }
    return false;
}

// Sends it to the nearest plot in `range` that `wants` it, if there is one.
static void seek(Shift *shift, Disc range, float apart, bool (*wants)(const Body *, int plot)) {
    const Body *body = body_of(shift->universe);
    int first = plot_at(glms_vec2_subs(range.centre, range.radius));
    int last = plot_at(glms_vec2_adds(range.centre, range.radius));
    float least = INFINITY;
    shift_begin_stage(shift, SEEKING);
    for (int plot = first; plot <= last; plot++) {
        if (!wants(body, plot)) continue;
        Vec2 place = plot_middle(plot);
        float distance2 = vec2_distance2(place, shift_position(shift));
        if (distance2 >= least || !disc_holds(range, place) || is_spoken_for(shift, place, apart)) continue;
        least = distance2;
        shift->self->labour.errand = place;
        shift_begin_stage(shift, BOUND);
    }
}

static bool has_arrived(const Shift *shift) {
    return vec2_within(shift_position(shift), shift->self->labour.errand, ARRIVED_WITHIN);
}

static Course hurry(Shift *shift, int hindrance) {
    shift->pace *= BLOOD_PACE;
    shift->self->labour.working = false;
    return (Course){shift->self->labour.errand, .hindrance = hindrance};
}

float crew_feeding_reach(const Organism *organism) {
    if (organism->orders.job != JOB_NURSE || !organism->labour.working) return 0;
    return 18 + 6 * sqrtf(max_float(organism->labour.rate, 0));
}

static bool is_a_gap(const Body *body, int plot) {
    return body->plots[plot].room > PLOT_FULL / 2 && plot_starves(&body->plots[plot]);
}

static bool is_nursed(const Shift *shift) {
    const Plot *plots = body_of(shift->universe)->plots;
    Disc fed = {shift->self->labour.errand, crew_feeding_reach(shift->self) - PLOT_SIZE / 2};
    int cells = 0, room = 0, last = plot_at(glms_vec2_adds(fed.centre, fed.radius));
    for (int plot = plot_at(glms_vec2_subs(fed.centre, fed.radius)); plot <= last; plot++) {
        if (!disc_holds(fed, plot_middle(plot))) continue;
        cells += min_int(plots[plot].cells, plots[plot].room);
        room += plots[plot].room;
    }
    return (float)cells >= NURSED_FILL * (float)room;
}

static Course nurse(Shift *shift) {
    Labour *labour = &shift->self->labour;
    bool may_move_on =
        labour->stage == SEEKING || (labour->stage == AT_WORK && labour->stage_ticks > (int)BODY_ROUND_TICKS);
    if (may_move_on && shift_every(shift, BODY_ROUND_TICKS) &&
        (labour->stage == SEEKING || labour->stage_ticks > LONGEST_NURSING_TICKS || is_nursed(shift)))
        seek(shift, (Disc){shift->self->orders.home, NURSERY_RADIUS}, NURSES_APART, is_a_gap);
    if (labour->stage == SEEKING) return idling_course(shift);
    if (labour->stage == BOUND && !has_arrived(shift)) return hurry(shift, UNHINDERED);
    if (labour->stage == BOUND) shift_begin_stage(shift, AT_WORK);

    float meals = 1; // it lives on the yolk, which never runs short
    int eaten = 0;
    double before = labour->done;
    Course course = nursing_feed(shift, (Disc){labour->errand, shift->plan->radius}, &meals, &eaten);
    Body *body = body_of(shift->universe);
    body->seeded = min_int(body->seeded + (labour->done > before), BODY_MOST_SEEDED);
    return course;
}

static bool is_narrowed(const Body *body, int plot) {
    return body->plots[plot].squeeze >= NARROWED && body->plots[plot].lining < PLOT_LINED &&
           body->ground[plot].has_vessel;
}

enum { FEW_TEETH, TRAVEL };

static Course dig(Shift *shift) {
    constexpr Disc ANYWHERE = {.radius = CANVAS_REACH};
    Body *body = body_of(shift->universe);
    Labour *labour = &shift->self->labour;
    if (labour->stage == SEEKING ? shift_every(shift, BODY_ROUND_TICKS)
                                 : !is_narrowed(body, plot_at(labour->errand)))
        seek(shift, ANYWHERE, DIGGERS_APART, is_narrowed);
    if (labour->stage == SEEKING) return idling_course(shift);
    if (!vec2_within(shift_position(shift), labour->errand, shift->plan->radius + BORING_REACH))
        return hurry(shift, TRAVEL);

    shift_earn(shift, PLOTS_A_TOOTH * shift_strength(shift, ORGAN_TOOTH));
    Course course = hurry(shift, FEW_TEETH);
    labour->working = shift->plan->strength[ORGAN_TOOTH] > 0;
    if (!organism_take_turn(shift->self)) return course;
    body->plots[plot_at(labour->errand)].lining = PLOT_LINED;
    labour->target = labour->errand;
    events_add(shift->tick.events, EVENT_GRIND, labour->errand);
    return course;
}

static const char *dig_lacks(const Plan *plan) {
    return plan->strength[ORGAN_TOOTH] > 0 ? nullptr : "No teeth: it needs Shells on its rim.";
}

const Craft BODY_PUMP_CRAFT = {pump, pumping_lacks, .hindrances = PUMPING_HINDRANCES};

const Craft BODY_FERRY_CRAFT = {ferry, ferry_lacks,
                                .hindrances = {"A larger belly, more mouths or a shorter route would help."}};

const Craft BODY_NURSE_CRAFT = {nurse, nursing_lacks, "Drag me to a bare part.",
                                .hindrances = NURSING_HINDRANCES};

const Craft BODY_DIG_CRAFT = {
    dig, dig_lacks, "No vessel is narrowed.",
    .hindrances = {[FEW_TEETH] = "More teeth, with flesh behind them, would bore faster.",
                   [TRAVEL] = "Its time goes on reaching the vessels: a faster body would help."}};
