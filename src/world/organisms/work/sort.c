// Sits on a fork. Its teeth comb one kind out of the lane, and its fronds waft them down the branch.
#include "world/organisms/work/crafts.h"
#include "world/organisms/work/idling.h"
#include "world/organisms/work/keeping.h"

constexpr float CELLS_A_TOOTH = 1.5f, CELLS_A_FROND = 2.9f; // a second
constexpr float HOME_REACH = 20; // a fork this near where it was put is the player's choice

enum { FEW_TEETH, FEW_FRONDS, AT_EASE };

static bool needs_sorting(const Shift *shift, const Junction *junction) {
    if (junction->is_crossing) return false;
    if (vec2_within(junction->position, shift->self->orders.home, HOME_REACH)) return true;
    const Current *parent = &shift->universe->factory.currents[junction->from];
    int kinds = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++) kinds += parent->riders[kind] > 0;
    return parent->path.closed && kinds > 1;
}

static Course work(Shift *shift) {
    Junction *fork = keeping_choose(shift, needs_sorting);
    if (!fork) return idling_course(shift);
    float combed = CELLS_A_TOOTH * shift_strength(shift, ORGAN_TOOTH),
          wafted = CELLS_A_FROND * shift_strength(shift, ORGAN_FROND);
    Vec2 down_branch = path_direction(&shift->universe->factory.currents[fork->to].path, fork->to_segment);
    Course course = keeping_attend(shift, fork, down_branch, shift_scarcer(combed, wafted));
    if (shift->self->labour.working)
        course.hindrance = !keeping_is_swamped(shift) ? AT_EASE : combed < wafted ? FEW_TEETH : FEW_FRONDS;
    return course;
}

static const char *lacks(const Plan *plan) {
    if (plan->strength[ORGAN_TOOTH] == 0) return "No teeth to comb with: it needs Shells on its rim.";
    return plan->strength[ORGAN_FROND] > 0 ? nullptr : "No fronds to waft with: it needs Leaves on its rim.";
}

const Craft SORT_CRAFT = {
    work, lacks, "Drag me to a fork, with the Hand.",
    .hindrances = {[FEW_TEETH] = "Cells slip past: more teeth, with flesh behind them, would help.",
                   [FEW_FRONDS] = "Its teeth clog: more fronds, with flesh behind them, would help.",
                   [AT_EASE] = "It combs out every cell that comes."},
    .roams = true};
