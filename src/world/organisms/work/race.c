// Swims round and round five buoys that lie about its home. Its `target` is the next, and its `store` how far
// it was from there a tick ago.
#include "world/organisms/work/race.h"

#include "world/organisms/work/crafts.h"

enum { WEAK, BROAD, CLUMSY };

static const Vec2 BUOYS[RACE_BUOYS] = {{42, -14}, {24, 36}, {-12, 6}, {-46, 22}, {-22, -38}};

float race_scale(const Plan *plan) { return max_float(plan->radius / 12, 1); }

Vec2 race_buoy(const Organism *racer, int buoy) {
    Vec2 place = vec2_along(racer->orders.home, BUOYS[buoy % RACE_BUOYS], race_scale(racer->plan));
    return glms_vec2_clamp(place, -PHYSICS_REACH, PHYSICS_REACH);
}

static int hindrance_of(const Shift *shift) {
    constexpr float WIDE_OF_THE_MARK = 0.8f; // a cosine
    Vec2 way = vec2_unit(vec2_sub(shift->self->labour.target, shift_position(shift)));
    if (vec2_dot(way, vec2_turn(shift->plan->gait.prow, shift->self->posture.heading)) < WIDE_OF_THE_MARK)
        return CLUMSY;
    return 2 * shift->plan->girth > 0.8f * plan_length(shift->plan) ? BROAD : WEAK;
}

static Course work(Shift *shift) {
    Labour *labour = &shift->self->labour;
    float left = vec2_distance(shift_position(shift), labour->target);
    if (labour->working) labour->done += (double)(labour->store - left);
    if (labour->working && left < 7 * race_scale(shift->plan))
        labour->stage = (u8)((labour->stage + 1) % RACE_BUOYS);
    labour->working = true;
    labour->target = race_buoy(shift->self, labour->stage);
    labour->store = vec2_distance(shift_position(shift), labour->target);
    return (Course){labour->target, .hurries = true, .hindrance = hindrance_of(shift)};
}

static const char *lacks(const Plan *plan) {
    return plan->gait.mover_count > 0 ? nullptr : "It cannot swim: it needs mouths or tails on its rim.";
}

const Craft RACE_CRAFT = {
    work, lacks,
    .hindrances = {[WEAK] = "More tails behind, with flesh and fronds beside them, would help.",
                   [BROAD] = "It pushes a lot of water aside: a slimmer body would help.",
                   [CLUMSY] = "It is slow to turn: tails on its flanks would help."}};
