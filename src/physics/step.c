// One tick, from start to end.
#include "physics/pressure.h"
#include "physics/solver.h"

constexpr float WANTED_DEPTH = 0.024f; // the root mean square of overlap, for each body
constexpr int STIRRED_SUBSTEPS = 2;    // so that what the hand throws cannot jump over a neighbour
constexpr float MOST_LOAD = 8;

constexpr int LEAST_CALM_BODIES = 4096; // fewer cost too little to matter
constexpr float CALM_LOAD = 0.002f;
constexpr float CALM_SPEED = 4;

// A crowd that is slow and barely pressed needs only half a substep: its contacts in every other tick.
static bool is_calm(const Physics *physics) {
    const Solver *solver = physics->solver;
    bool is_large = physics->bodies.count - solver->sleeper_count >= LEAST_CALM_BODIES;
    bool is_unpressed = solver->substeps == 1 && solver->load < CALM_LOAD && solver->pressure.ticks_left == 0;
    return is_large && is_unpressed && physics->water.stickiness == 0 && motion_is_below(physics, CALM_SPEED);
}

static void glide(Physics *physics) {
    neighbours_skip(physics);
    bodies_list_awake(physics);
    (void)motion_advance(physics, 0);
}

// Overlap falls with the square of the substeps. A change of them changes how stiff a crowd is and sets it
// ringing, so they follow the load slowly, and fall only when there is room to spare.
static void adapt_substeps(Solver *solver, Strain strain, int body_count) {
    float substeps = (float)solver->substeps;
    float load = sqrtf(strain.squares / (float)max_int(body_count, 1)) * square(substeps);
    solver->load = lerp(solver->load, clamp(load, 1e-6f, MOST_LOAD), 0.05f);
    if (solver->load > WANTED_DEPTH * square(substeps)) solver->substeps++;
    if (solver->load < 0.8f * WANTED_DEPTH * square(substeps - 1)) solver->substeps--;
    solver->substeps = clamp_int(solver->substeps, LEAST_SUBSTEPS, MOST_SUBSTEPS);
}

static void step_settling(Physics *physics, const Step *step) {
    throttle_update(physics, &(Step){});
    motion_stir(physics, step->hand, step->strata.above);
    settling_step(physics, step);
    bodies_list_awake(physics);
}

static void step_flowing(Physics *physics, const Step *step) {
    Solver *solver = physics->solver;
    solver->work->mover_count = 0;
    throttle_update(physics, step);
    slow_step(physics);
    motion_stir(physics, step->hand, step->strata.above);
    if (step->hand.reach > 0) solver->substeps = max_int(solver->substeps, STIRRED_SUBSTEPS);
    if (solver->pressure.ticks_left > 0) pressure_solve(physics);
    bool calm = is_calm(physics);
    if (calm && solver->tick % 2) {
        glide(physics);
        return;
    }
    float growth = neighbours_update(physics, step->flocks);
    float crowd_share = strata_part(physics, step->strata);
    bodies_list_awake(physics);
    Strain strain = motion_advance(physics, calm ? 0.5f : 1); // a push has twice as long to act
    if (calm) strain.squares /= 16;                           // and overlaps are four times as deep

    // Those above are pressed together on purpose, and are no sign of a pile.
    strain = (Strain){strain.squares * crowd_share, strain.fourths * crowd_share};
    adapt_substeps(solver, strain, physics->bodies.count - solver->sleeper_count);
    pressure_review(physics, step->flocks ? 0 : growth, strain.fourths);
}

void physics_step(Physics *physics, const Step *step) {
    Solver *solver = physics->solver;
    assert(solver && solver->work && "physics_reserve comes first");
    assert(solver->gone.first == solver->gone.end && "physics_compact comes first");
    solids_update(&solver->work->solids, physics);
    (step->settles ? step_settling : step_flowing)(physics, step);
    solver->tick++;
}
