// Lies along the younger lane of a crossing, and pumps that lane's cells under the older one.
#include "world/organisms/work/crafts.h"
#include "world/organisms/work/idling.h"
#include "world/organisms/work/keeping.h"

constexpr float CELLS_A_PUMP = 1.25f; // a second
constexpr float SPAN_WIDTHS = 2.5f;   // of a lane: how long a body has to be, to reach well across it

enum { FEW_PUMPS, SHORT, AT_EASE };

static bool is_upper_lane(const Shift *, const Junction *junction) {
    return junction->is_crossing && junction->from > junction->to;
}

static Course work(Shift *shift) {
    const Factory *factory = &shift->universe->factory;
    Junction *crossing = keeping_choose(shift, is_upper_lane);
    if (!crossing) return idling_course(shift);
    Vec2 along = path_direction(&factory->currents[crossing->from].path, crossing->from_segment);
    if (vec2_dot(along, shift->self->posture.heading) < 0) along = vec2_scale(along, -1);
    float span = min_float(plan_length(shift->plan) / (SPAN_WIDTHS * 2 * factory->half_width), 1);
    Course course =
        keeping_attend(shift, crossing, along, CELLS_A_PUMP * shift_strength(shift, ORGAN_PUMP) * span);
    course.throbs = shift->self->labour.working;
    if (course.throbs)
        course.hindrance = !keeping_is_swamped(shift) ? AT_EASE : span < 0.85f ? SHORT : FEW_PUMPS;
    return course;
}

static const char *lacks(const Plan *plan) {
    return plan->strength[ORGAN_PUMP] > 0 ? nullptr : "No pumps: it needs Muscles inside, round a belly.";
}

const Craft BRIDGE_CRAFT = {
    work, lacks, "No two currents cross here, or each crossing has its bridge.",
    .hindrances = {[FEW_PUMPS] = "Cells spill over: more pumps, or veins beside them, would help.",
                   [SHORT] = "Too short to reach across: a longer body would help.",
                   [AT_EASE] = "It passes every cell that comes."},
    .roams = true};
