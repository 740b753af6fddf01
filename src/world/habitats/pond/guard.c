// Patrols a bloom, chases the packs that it sees, and stings one until it flees. Its `credit` is how far that
// has gone, and its `errand` where the pack is. It turns on the rival before any pack.
#include "world/habitats/pond/bloom_keeping.h"
#include "world/habitats/pond/grazers.h"
#include "world/habitats/pond/rival.h"
#include "world/organisms/work/idling.h"

constexpr float BLIND_SIGHT = 10, SIGHT_AN_EYE = 8.5f; // between a bloom's rim and a pack's
constexpr float GUARDED_MARGIN = 105;                  // however many eyes it has
constexpr float STING_REACH = 21;
constexpr float HOLDING_SPEED = 24;                            // at which a full sting draws a pack in
constexpr float ROUTS_A_TOOTH = 0.25f, ROUTS_A_MOUTH = 0.055f; // packs a second
constexpr float PATROL_MARGIN = 4, PATROL_SPEED = 16;

enum { BLIND, SLOW, WEAK_STING, AT_EASE };

static float sting_of(const Plan *plan) {
    return ROUTS_A_TOOTH * plan->strength[ORGAN_TOOTH] + ROUTS_A_MOUTH * plan->strength[ORGAN_MOUTH];
}

static float sight_of(const Plan *plan) {
    return min_float(BLIND_SIGHT + SIGHT_AN_EYE * plan->strength[ORGAN_EYE], GUARDED_MARGIN);
}

// It watches the water round its bloom, and goes for the nearest pack that it sees there. Raiders come first.
static Pack *spot_pack(const Shift *shift, Disc bloom, bool *any_about) {
    Pond *pond = pond_of(shift->universe);
    float sight = sight_of(shift->plan);
    Pack *nearest = nullptr;
    float least = INFINITY;
    for (Pack *pack = pond->packs; pack < pond->packs + pond->pack_count; pack++) {
        *any_about |= pack_menaces(pack, (Disc){bloom.centre, bloom.radius + GUARDED_MARGIN});
        float distance2 = vec2_distance2(pack->position, shift_position(shift));
        if (pack->bloom >= 0 && disc_holds(bloom, bloom_disc(&pond->blooms[pack->bloom]).centre))
            distance2 = 0;
        if (distance2 >= least || !pack_menaces(pack, (Disc){bloom.centre, bloom.radius + sight})) continue;
        least = distance2;
        nearest = pack;
    }
    return nearest;
}

static Course patrol(const Shift *shift, Disc bloom) {
    float round = bloom.radius + PATROL_MARGIN;
    Vec2 outward = vec2_unit(vec2_sub(shift_position(shift), bloom.centre));
    Vec2 ahead = vec2_along(vec2_along(bloom.centre, outward, round), vec2_perp(outward), 14);
    bool is_near = vec2_within(shift_position(shift), bloom.centre, 1.3f * round);
    float speed = max_float(shift->plan->gait.speed * shift->pace, PATROL_SPEED);
    return (Course){ahead, .ease = is_near ? 1 - PATROL_SPEED / speed : 0};
}

static void sting(const Shift *shift, Pack *pack, Vec2 bloom) {
    Labour *labour = &shift->self->labour;
    float stung = min_float(sting_of(shift->plan) * shift->pace * TICK_SECONDS, 1 - labour->credit);
    float hold = HOLDING_SPEED * min_float(sting_of(shift->plan), 1) * TICK_SECONDS;
    pack->position =
        vec2_add(pack->position, vec2_limit(vec2_sub(shift_position(shift), pack->position), hold));
    labour->credit += stung;
    labour->done += (double)(stung * PACK_SIZE);
    if (labour->credit < 0.999f) return;
    labour->credit = 0;
    pack_frighten(pack, bloom, pond_radius(shift->universe));
    events_add(shift->tick.events, EVENT_SCATTER, pack->position);
}

static Course fight(const Shift *shift, Organism *rival) {
    Vec2 enemy = rival->posture.position;
    shift->self->labour.working = true;
    shift->self->labour.errand = enemy;
    rival_bite(rival, shift);
    return (Course){enemy, .hindrance = UNHINDERED};
}

static Course work(Shift *shift) {
    Labour *labour = &shift->self->labour;
    const Bloom *bloom = bloom_choose(shift);
    if (!bloom) return idling_course(shift);
    Disc watched = {bloom_disc(bloom).centre, bloom->radius + sight_of(shift->plan)};
    Organism *rival = rival_menacing(shift->universe, watched);
    if (rival) return fight(shift, rival);
    bool any_about = false;
    Pack *pack = spot_pack(shift, bloom_disc(bloom), &any_about);
    labour->working = pack != nullptr;
    if (!pack) {
        Course course = patrol(shift, bloom_disc(bloom));
        if (shift->plan->gait.speed < 1) course = bloom_ride(shift, bloom);
        course.hindrance = any_about ? BLIND : AT_EASE;
        return course;
    }
    labour->errand = pack->position;
    bool reaches = pack_menaces(pack, (Disc){shift_position(shift), shift->plan->girth + STING_REACH});
    if (reaches) sting(shift, pack, labour->target);
    return (Course){labour->errand, .hindrance = reaches ? WEAK_STING : SLOW};
}

static const char *lacks(const Plan *plan) {
    return sting_of(plan) > 0 ? nullptr : "Nothing to sting with: it needs Shells or Stems on its rim.";
}

const Craft GUARD_CRAFT = {
    work, lacks, "Every bloom has a guard already.",
    .hindrances = {[BLIND] = "Grazers pass unseen: more eyes would help.",
                   [SLOW] = "Its time goes on the chase: more tails and a slimmer body would help.",
                   [WEAK_STING] = "Its sting is weak: teeth, or more mouths, would help.",
                   [AT_EASE] = "No grazers dare come near."}};
