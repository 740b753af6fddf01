// Slow steps. A line sweeps down the water, one row of regions a tick, and comes round every 64 ticks. It
// brings each throttled body that it passes up to the present. The strip that it has just passed is taken
// along again, so the two sides of every border are solved together and at the same time.
#include "base/memory.h"
#include "physics/solver.h"

constexpr u32 SWEEP_TICKS = 64;
constexpr float SWEEP_PERIOD = SWEEP_TICKS * PHYSICS_REGION_SIZE; // lines are this far apart
constexpr float OVERLAP = 8;       // the height of the strip that is taken again
constexpr float LONGEST_MOVE = 10; // less than the margin around the view, so that nothing jumps into it
constexpr float ROUND_MOVE = 0.6f; // a longer move than this is made in several rounds
constexpr int MOST_ROUNDS = 3;
constexpr int PASSES = 4;     // over the contacts, in each round
constexpr float REACH = 1.2f; // of a body's radius, for what those passes may bring it up against

// Far more than lie under the line in a round colony of that many.
static int batch_limit(int body_count) { return clamp_int(body_count / 8, 1 << 14, 1 << 16); }

void slow_reserve(Batch *batch, int capacity) {
    int room = min_int(capacity, batch_limit(capacity)) + COLUMN_PADDING;
    grid_reserve(&batch->grid, room);
    pairs_reserve(&batch->pairs, pairs_limit(room));
    MEMORY_RESIZE(batch->body, room);
    MEMORY_RESIZE(batch->position, room);
    MEMORY_RESIZE(batch->stride, room);
    MEMORY_RESIZE(batch->radius, room);
}

void slow_free(Batch *batch) {
    grid_free(&batch->grid);
    pairs_free(&batch->pairs);
    void *columns[] = {batch->body, batch->position, batch->stride, batch->radius};
    for (int i = 0; i < COUNT_OF(columns); i++) memory_free(columns[i]);
}

static float seconds_behind(const Solver *solver, int body) {
    Marks marks = solver->marks[body];
    return marks.flags & MARK_HELD ? (float)(u8)(solver->tick - marks.held_since) * TICK_SECONDS : 0;
}

// Lists the bodies under this tick's lines. Returns 0 if none of them is throttled.
static int list_due(const Physics *physics, int *due) {
    const Solver *solver = physics->solver;
    float top = (float)(solver->tick % SWEEP_TICKS) * PHYSICS_REGION_SIZE - OVERLAP;
    float height = OVERLAP + PHYSICS_REGION_SIZE;
    int count = throttle_find_sleepers(physics, (Box){{0, top}, {SWEEP_PERIOD, top + height - 1}}, due);
    i32x4 any_held = i32x4_splat(count);
    for (int i = solver->sleeper_count; i < physics->bodies.count; i += LANES) {
        f32x4 below = vec2x4_load(physics->bodies.position + i).y - (top + height / 2);
        below -= f32x4_round(below * (1 / SWEEP_PERIOD)) * SWEEP_PERIOD;
        i32x4 under = (below * below <= square(height / 2)) & (LANE_INDEX < physics->bodies.count - i);
        if (!mask_any(under)) continue;
        any_held |= under & i32x4_load(solver->marks + i) & MARK_HELD;
        i32x4_store(due + count, mask_lanes(mask_bits(under)) + i);
        count += __builtin_popcount(mask_bits(under));
    }
    return mask_any(any_held) ? count : 0;
}

// Over some time, a body keeps `kept` of its velocity, and goes `coast` times its velocity plus `driven`
// times its acceleration.
typedef struct {
    float seconds, kept, coast, driven;
} Glide;

static Glide glide_for(float seconds, float drag) {
    if (drag < 0.01f) return (Glide){seconds, 1, seconds, square(seconds) / 2};
    float kept = expf(-drag * seconds);
    float coast = (1 - kept) / drag;
    return (Glide){seconds, kept, coast, (seconds - coast) / drag};
}

// Fills the batch with where each body would go in empty water, and gives it the velocity that it would
// have there. Returns the longest of those moves.
static float gather(const Physics *physics, Batch *batch, const int *due, int count) {
    const Bodies *bodies = &physics->bodies;
    Glide glide = glide_for(0, physics->water.drag);
    float longest2 = 0;
    batch->grid.slots = (Span){0, count};
    for (int k = 0; k < count; k++) {
        int i = due[k];
        float seconds = seconds_behind(physics->solver, i);
        if (seconds != glide.seconds) glide = glide_for(seconds, physics->water.drag);
        Vec2 position = bodies->position[i];
        Vec2 velocity = bodies->velocity[i];
        Vec2 force =
            vec2_along(bodies->thrust[i], position, -physics->water.pull / sqrtf(vec2_length2(position) + 1));
        batch->body[k] = i;
        batch->position[k] = position;
        batch->radius[k] = physics->solver->marks[i].flags & MARKS_UNTOUCHED ? NAN : bodies->radius[i];
        batch->stride[k] =
            vec2_limit(vec2_along(vec2_scale(velocity, glide.coast), force, glide.driven), LONGEST_MOVE);
        bodies->velocity[i] =
            vec2_limit(vec2_along(vec2_scale(velocity, glide.kept), force, glide.coast), BODY_MAX_SPEED);
        longest2 = max_float(longest2, vec2_length2(batch->stride[k]));
    }
    return sqrtf(longest2);
}

static void find_pairs(Batch *batch, void *scratch) {
    Grid *grid = &batch->grid;
    for (int k = 0; k < grid->slots.end; k++) {
        grid->x[k] = batch->position[k].x;
        grid->y[k] = batch->position[k].y;
        grid->reach[k] = isnan(batch->radius[k]) ? 0 : batch->radius[k] * REACH;
    }
    grid_sort(grid, scratch);
    GRID_REORDER(grid, batch->body, scratch);
    GRID_REORDER(grid, batch->position, scratch);
    GRID_REORDER(grid, batch->stride, scratch);
    GRID_REORDER(grid, batch->radius, scratch);
    grid_pair(grid, &batch->pairs);
}

// Stands in for a second of jostling: neighbours share their motion, so a crowd that pulls every way barely
// moves, and one that drifts together keeps its speed.
static void jostle(const Physics *physics, Batch *batch) {
    const Marks *marks = physics->solver->marks;
    Vec2 *velocity = physics->bodies.velocity;
    for (int k = 0; k < batch->pairs.count; k++) {
        int a = batch->pairs.a[k];
        int b = batch->pairs.b[k];
        int first = batch->body[a];
        int second = batch->body[b];
        bool both_held = marks[first].flags == MARK_HELD && marks[second].flags == MARK_HELD;
        if (!both_held || marks[first].held_since != marks[second].held_since) continue;
        batch->stride[a] = batch->stride[b] = vec2_lerp(batch->stride[a], batch->stride[b], 0.5f);
        velocity[first] = velocity[second] = vec2_lerp(velocity[first], velocity[second], 0.5f);
    }
}

// Moves the batch's bodies from their places in the columns, as far as the terrain lets them.
static void commit(const Physics *physics, Batch *batch) {
    const Bodies *bodies = &physics->bodies;
    const Solids *solids = &physics->solver->work->solids;
    for (int k = 0; k < batch->grid.slots.end; k++) {
        int i = batch->body[k];
        u8 flags = physics->solver->marks[i].flags & (u8)~MARK_PERMEABLE;
        if (flags == MARK_HELD && solids->rock_count > 0) {
            bodies->position[i] =
                solids_slide(solids, bodies->position[i], batch->position[k], bodies->radius[i]);
        } else if (flags & MARK_HELD) {
            bodies->position[i] = solids_confine(solids, batch->position[k], bodies->radius[i]);
        }
        batch->position[k] = bodies->position[i];
    }
}

// Borrows the full-rate solver's lists, which it fills only later in the tick.
static void relax(Work *work, Batch *batch) {
    for (int k = 0; k < batch->grid.slots.end; k++) {
        work->balls[k] = (Ball){batch->position[k].x, batch->position[k].y, batch->radius[k] * REACH,
                                batch->radius[k] * CUSHION};
    }

    contacts_clear(&work->contacts, batch->grid.slots.end);
    contacts_select(&work->contacts, contacts_prepare(batch->pairs, work->balls), work->balls,
                    batch->position);
    for (int pass = 0; pass < PASSES; pass++) contacts_solve(&work->contacts, (Material){.stiffness = 1});
}

static void step_batch(const Physics *physics, const int *due, int count) {
    Solver *solver = physics->solver;
    Batch *batch = &solver->work->batch;
    int rounds = min_int(1 + (int)(gather(physics, batch, due, count) / ROUND_MOVE), MOST_ROUNDS);
    if (rounds > 1) {
        find_pairs(batch, solver->work->scratch);
        jostle(physics, batch);
    }
    for (int round = 0; round < rounds; round++) {
        for (int k = 0; k < count; k++) {
            batch->position[k] = vec2_along(batch->position[k], batch->stride[k], 1 / (float)rounds);
        }
        commit(physics, batch);
        find_pairs(batch, solver->work->scratch);
        relax(solver->work, batch);
    }
    commit(physics, batch);
    for (int k = 0; k < count; k++) {
        int i = due[k];
        if (solver->marks[i].flags & MARK_HELD) solver->marks[i].held_since = (u8)solver->tick;
        physics->bodies.before[i] = physics->bodies.position[i];
        solver->work->tags[i] = throttle_tag(physics->bodies.position[i]);
    }
}

void slow_step(Physics *physics) {
    if (!physics->solver->view_digest || physics->solver->work->all_awake) return;
    int *due = physics->solver->work->list;
    int count = list_due(physics, due);
    for (int first = 0, limit = batch_limit(physics->bodies.count); first < count; first += limit)
        step_batch(physics, due + first, min_int(count - first, limit));
}
