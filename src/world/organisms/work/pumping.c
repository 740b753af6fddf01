#include "world/organisms/work/pumping.h"

constexpr float ORDINARY_PUMPS = 21;
constexpr float PUMPS_A_SITE = 3; // that a belly can keep supplied
constexpr float MOST_POWER = 3;

Course pumping_beat(const Shift *shift, Vec2 place) {
    Labour *labour = &shift->self->labour;
    float pumps = shift->plan->strength[ORGAN_PUMP],
          supplied = PUMPS_A_SITE * (float)shift->plan->belly_sites;
    labour->power = min_float(shift_scarcer(pumps, supplied) / ORDINARY_PUMPS, MOST_POWER);
    labour->working = labour->power > 0;
    return (Course){place, .facing = {1, 0}, .ease = 0.5f, .throbs = labour->working,
                    .hindrance = labour->power == MOST_POWER ? PUMPING_AT_LIMIT
                                 : supplied < pumps          ? PUMPING_SMALL_BELLY
                                                             : PUMPING_FEW_PUMPS};
}

const char *pumping_lacks(const Plan *plan) {
    if (plan->belly_sites == 0) return "No belly: hollow out its middle, and keep the wall closed.";
    return plan->strength[ORGAN_PUMP] > 0 ? nullptr : "No pumps: it needs Muscles inside, round its belly.";
}
