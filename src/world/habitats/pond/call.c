// Rides a bloom and calls. flocking.c has the flock wheel round it, from further off the louder it is, and
// sends the fry along its beam, which ends at its `errand`. Its `store` is the bloom's catch as of the last
// tick.
#include "world/habitats/pond/bloom_keeping.h"
#include "world/habitats/pond/scent.h"
#include "world/organisms/work/idling.h"

constexpr float ORDINARY_VOICES = 17;
constexpr float MOST_POWER = 3;
constexpr u32 AIM_TICKS = 10;
constexpr u32 CATCH_WRAP = 1 << 16; // so that a float holds the count exactly

enum { FAINT, OUTRUN, AT_EASE };

// With Relay, a trail that another caller has found will do.
static bool find_relay(const Shift *shift, float signal) {
    Organism *self = shift->self;
    float least = INFINITY;
    EACH_ORGANISM(other, &shift->universe->fauna) {
        const Labour *theirs = &other->labour;
        if (other == self || other->orders.job != JOB_CALL || !theirs->working) continue;
        bool has_own = vec2_within(other->posture.position, theirs->errand, signal * theirs->power);
        bool is_heard = vec2_within(other->posture.position, self->posture.position,
                                    signal * (theirs->power + self->labour.power));
        float distance = vec2_distance(theirs->errand, self->posture.position);
        if (!has_own || !is_heard || distance >= least) continue;
        least = distance;
        self->labour.errand = theirs->errand;
    }
    return least < INFINITY;
}

static bool find_quay(const Shift *shift, const Bloom *bloom) {
    if (bloom_count_ferries(shift->universe, bloom) == 0) return false;
    shift->self->labour.errand = bloom_quay(bloom);
    return true;
}

static bool aim(const Shift *shift, const Bloom *bloom) {
    Labour *labour = &shift->self->labour;
    const Traits *traits = shift->tick.traits;
    float signal = traits->of[TRAIT_SIGNAL];
    return scent_find_way_home(shift->universe, shift_position(shift), signal * labour->power,
                               &labour->errand) ||
           find_quay(shift, bloom) || (traits->of[TRAIT_RELAY] > 0 && find_relay(shift, signal));
}

static Course work(Shift *shift) {
    Labour *labour = &shift->self->labour;
    labour->power = min_float(shift->plan->strength[ORGAN_VOICE] / ORDINARY_VOICES, MOST_POWER);
    const Bloom *bloom = bloom_choose(shift);
    if (!bloom) return idling_course(shift);
    u32 caught = bloom->catch_count % CATCH_WRAP;
    if (labour->working) labour->done += (caught - (u32)max_float(labour->store, 0)) % CATCH_WRAP;
    labour->store = (float)caught;
    bool is_there = disc_holds(bloom_disc(bloom), shift_position(shift));
    if (!is_there || shift_every(shift, AIM_TICKS))
        labour->working = is_there && labour->power > 0 && aim(shift, bloom);
    Course course = bloom_ride(shift, bloom);
    course.hindrance = !is_there ? OUTRUN : labour->working ? AT_EASE : FAINT;
    // A little lost time matters more than much good time.
    if (course.hindrance == AT_EASE && !shift_every(shift, 6)) course.hindrance = UNHINDERED;
    return course;
}

static const char *lacks(const Plan *plan) {
    return plan->strength[ORGAN_VOICE] > 0 ? nullptr : "No voices: it needs Nerves inside.";
}

const Craft CALL_CRAFT = {
    work, lacks, "Every bloom has a caller already.",
    .hindrances = {[FAINT] = "No trail is in reach of its call: more voices would help.",
                   [OUTRUN] = "It is slow to reach its bloom: tails behind would help.",
                   [AT_EASE] = "Its fry all find their way home."}};
