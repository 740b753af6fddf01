// Pumps the nearest spring or zone, which then gives more.
#include "world/organisms/work/crafts.h"
#include "world/organisms/work/idling.h"
#include "world/organisms/work/pumping.h"

constexpr float PUMP_REACH = 70;
constexpr float ORDINARY_GAIN = 0.5f;

static float gap_to(const Feature *feature, Vec2 place) {
    return vec2_distance(feature->disc.centre, place) - feature->disc.radius;
}

static Feature *nearest_to_pump(Terrain *terrain, Vec2 place) {
    Feature *nearest = nullptr;
    for (Feature *feature = terrain->features; feature < terrain->features + terrain->count; feature++) {
        if (feature->kind == FEATURE_NUCLEUS || feature->rate <= 0) continue;
        if (!nearest || gap_to(feature, place) < gap_to(nearest, place)) nearest = feature;
    }
    return nearest;
}

static Course work(Shift *shift) {
    Labour *labour = &shift->self->labour;
    Vec2 *home = &shift->self->orders.home;
    Feature *pumped = nearest_to_pump(&shift->universe->terrain, *home);
    labour->power = 0;
    if (!pumped) return idling_course(shift);
    labour->target = pumped->disc.centre;
    *home = vec2_add(labour->target,
                     vec2_limit(vec2_sub(*home, labour->target), pumped->disc.radius + 0.9f * PUMP_REACH));
    if (gap_to(pumped, shift_position(shift)) > PUMP_REACH + shift->plan->radius) {
        labour->working = false;
        return (Course){*home, .hindrance = UNHINDERED};
    }
    Course course = pumping_beat(shift, *home);
    float lifted = ORDINARY_GAIN * labour->power * pumped->rate * TICK_SECONDS;
    if (pumped->meals < 2 * pumped->rate) pumped->meals += lifted;
    labour->done += (double)lifted;
    if (labour->working && shift->universe->ticks % THROB_TICKS == 0)
        events_add(shift->tick.events, EVENT_HEARTBEAT, shift_position(shift));
    return course;
}

const Craft PUMP_CRAFT = {work, pumping_lacks, "There is no spring or zone to pump here.",
                          .hindrances = PUMPING_HINDRANCES};
