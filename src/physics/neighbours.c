// Which bodies may touch. Pairs of anchors are listed at a rebuild and serve for many ticks. The few bodies
// that have left their anchors are paired anew in each tick, until that has cost more than a rebuild would.
#include "physics/solver.h"

constexpr float ANCHOR_SIZE = 1.25f; // of the body's radius
constexpr float ANCHOR_STEPS = 64;   // to a unit: round numbers make a save smaller
constexpr float LOOSE_SIZE = 1.06f;  // of a loose body's radius, for what contacts may add to its path
constexpr float LOOSE_COST = 3;      // of pairing one loose body, against its share of a rebuild
constexpr int OLDEST_TICKS = 600;

// Where a body will be at the end of this tick, if it meets nothing.
static inline Vec2 heading_of(const Bodies *bodies, int body) {
    return vec2_along(bodies->position[body], bodies->velocity[body], TICK_SECONDS);
}

static inline Vec2x4 headings_of(const Bodies *bodies, int first) {
    f32x4 low = f32x4_load(bodies->position + first) + f32x4_load(bodies->velocity + first) * TICK_SECONDS;
    f32x4 high =
        f32x4_load(bodies->position + first + 2) + f32x4_load(bodies->velocity + first + 2) * TICK_SECONDS;
    return (Vec2x4){points_x(low, high), points_y(low, high)};
}

// Makes the slots past the last body inert, for stale pairs and for the tails of vector loops.
static void park_empty_slots(Physics *physics) {
    Bodies *bodies = &physics->bodies;
    Solver *solver = physics->solver;
    for (int i = bodies->count; i < max_int(bodies->count, solver->grid.slots.end) + LANES; i++) {
        bodies->position[i] = bodies->velocity[i] = bodies->thrust[i] = (Vec2){};
        bodies->radius[i] = 0;
        solver->marks[i] = (Marks){.flags = MARK_GHOST};
        solver->work->solid[i] = NO_CONTACT;
    }
}

static void limit_speeds(const Bodies *bodies, int first) {
    for (int i = first; i < first + LANES; i++) {
        assert(isfinite(vec2_length2(bodies->velocity[i])));
        bodies->velocity[i] = vec2_limit(bodies->velocity[i], BODY_MAX_SPEED);
    }
}

// Takes in what the caller changed since the last step. Lists the loose bodies, and sums the growth.
static int survey(const Physics *physics, float *growth) {
    const Bodies bodies = physics->bodies;
    const Grid grid = physics->solver->grid;
    Marks *marks = physics->solver->marks;
    float *solid = physics->solver->work->solid;
    int *loose = physics->solver->work->list;
    int loose_count = 0;
    f32x4 gained = {};
    for (int i = physics->solver->sleeper_count; i < bodies.count; i += LANES) {
        f32x4 speed2 = points_length2(f32x4_load(bodies.velocity + i)) +
                       points_length2(f32x4_load(bodies.velocity + i + 2));
        if (mask_any(~(speed2 <= square(BODY_MAX_SPEED)))) limit_speeds(&bodies, i);

        f32x4 radius = f32x4_load(bodies.radius + i);
        i32x4 mark = i32x4_load(marks + i);
        i32x4 is_solid = (mark & MARK_GHOST) == 0;
        f32x4_store(solid + i, f32x4_select(is_solid, radius, f32x4_splat(NO_CONTACT)));

        i32x4 girth = f32x4_to_ints(radius * GIRTH_PER_UNIT) & 0xff;
        i32x4 last_girth = mark >> 8 & 0xff;
        if (mask_any(girth != last_girth)) {
            gained += f32x4_from_ints(girth * girth - last_girth * last_girth);
            i32x4_store(marks + i, (mark & ~0xff00) | girth << 8);
        }

        Vec2x4 heading = headings_of(&bodies, i);
        f32x4 dx = heading.x - f32x4_load(grid.x + i);
        f32x4 dy = heading.y - f32x4_load(grid.y + i);
        f32x4 room = f32x4_max(f32x4_load(grid.reach + i) - radius, (f32x4){});
        u32 bits = mask_bits((dx * dx + dy * dy >= room * room) & is_solid);
        i32x4_store(loose + loose_count, mask_lanes(bits) + i);
        loose_count += __builtin_popcount(bits);
    }
    *growth = f32x4_sum(gained) * (PI / square(GIRTH_PER_UNIT));
    return loose_count;
}

static void clear_anchors(Grid *grid, Span slots) {
    for (int i = slots.first; i < slots.end; i++) {
        grid->x[i] = grid->y[i] = NOWHERE;
        grid->reach[i] = 0;
    }
}

static void drop_anchors(Physics *physics) {
    const Bodies bodies = physics->bodies;
    Grid *grid = &physics->solver->grid;
    int stale_end = max_int(grid->slots.end, bodies.count + LANES);
    grid->slots = present_of(physics);
    for (int i = grid->slots.first; i < bodies.count; i += LANES) {
        Vec2x4 heading = headings_of(&bodies, i);
        f32x4 reach = f32x4_load(bodies.radius + i) * ANCHOR_SIZE;
        f32x4_store(grid->x + i, f32x4_round(heading.x * ANCHOR_STEPS) * (1 / ANCHOR_STEPS));
        f32x4_store(grid->y + i, f32x4_round(heading.y * ANCHOR_STEPS) * (1 / ANCHOR_STEPS));
        f32x4_store(grid->reach + i, f32x4_ceil(reach * ANCHOR_STEPS) * (1 / ANCHOR_STEPS));
    }
    clear_anchors(grid, (Span){bodies.count, stale_end});
}

static void rebuild(Physics *physics) {
    const Bodies *bodies = &physics->bodies;
    Solver *solver = physics->solver;
    Work *work = solver->work;
    Grid *grid = &solver->grid;
    drop_anchors(physics);
    grid_sort(grid, work->scratch);
    GRID_REORDER(grid, bodies->position, work->scratch);
    GRID_REORDER(grid, bodies->velocity, work->scratch);
    GRID_REORDER(grid, bodies->thrust, work->scratch);
    GRID_REORDER(grid, bodies->radius, work->scratch);
    GRID_REORDER(grid, bodies->cargo, work->scratch);
    GRID_REORDER(grid, solver->marks, work->scratch);
    GRID_REORDER(grid, work->solid, work->scratch);
    grid_pair(grid, &work->pairs);
    solver->debt = 0;
    solver->age = 0;
}

void neighbours_forget(Physics *physics) {
    Solver *solver = physics->solver;
    clear_anchors(&solver->grid, solver->grid.slots);
    solver->grid.slots = (Span){solver->sleeper_count, solver->sleeper_count};
    solver->age = OLDEST_TICKS;
}

// Pairs a loose body with the anchors that it will meet, unless its slot is paired with them already.
static inline void pair_with_anchors(const Grid *grid, Pairs *pairs, int limit, int body, Disc disc) {
    Disc anchor = grid_disc(grid, body);
    GridWalk walk = grid_walk(grid, box_around(disc.centre, disc.radius + grid->widest));
    for (Span run; pairs->count < limit && grid_next(grid, &walk, &run);) {
        int end = min_int(run.end, run.first + GRID_SPAN_LIMIT);
        for (int slot = run.first; slot < end; slot += LANES) {
            i32x4 fresh = grid_overlaps(grid, slot, disc) & ~grid_overlaps(grid, slot, anchor);
            pairs_add(pairs, body, slot, fresh & (LANE_INDEX < end - slot) & (LANE_INDEX != body - slot));
        }
    }
}

// Pairs a loose body with the loose ones before it.
static inline void pair_with_loose(const Physics *physics, Pairs *pairs, int limit, int body, Disc disc) {
    const Chains *chains = &physics->solver->work->chains;
    const Grid *grid = &physics->solver->grid;
    i32x4 cover = chains_cover(box_around(disc.centre, disc.radius + BODY_MAX_RADIUS * LOOSE_SIZE));
    int tries = GRID_SPAN_LIMIT;
    for (int row = cover[1]; row <= cover[3] && pairs->count < limit; row++) {
        for (int column = cover[0]; column <= cover[2]; column++) {
            for (int link = *chains_head(chains, column, row); link && tries-- > 0;
                 link = chains->links[link].next) {
                int other = chains->links[link].body;
                float reach = disc.radius + physics->bodies.radius[other] * LOOSE_SIZE;
                if (!vec2_within(disc.centre, heading_of(&physics->bodies, other), reach)) continue;
                if (grid_overlaps(grid, other, grid_disc(grid, body))[0]) continue;
                pairs->a[pairs->count] = body;
                pairs->b[pairs->count++] = other;
            }
        }
    }
}

static void pair_loose(const Physics *physics, int loose_count) {
    Work *work = physics->solver->work;
    const Grid grid = physics->solver->grid;
    Pairs pairs = work->loose_pairs;
    int limit = pairs_limit(physics->bodies.count / 4);
    chains_clear(&work->chains, loose_count);
    for (int k = 0; k < loose_count; k++) {
        int body = work->list[k];
        Disc disc = {heading_of(&physics->bodies, body), physics->bodies.radius[body] * LOOSE_SIZE};
        pair_with_anchors(&grid, &pairs, limit, body, disc);
        pair_with_loose(physics, &pairs, limit, body, disc);
        chains_add(&work->chains, body, disc.centre);
    }
    work->loose_pairs = pairs;
}

float neighbours_update(Physics *physics) {
    Solver *solver = physics->solver;
    park_empty_slots(physics);
    float growth;
    int loose_count = survey(physics, &growth);
    solver->work->loose_pairs.count = 0;
    solver->work->chains_serve_queries = false;

    // Rebuilding is cheapest over time once a tick costs more than the mean since the last rebuild.
    float present_count = (float)max_int(physics->bodies.count - solver->sleeper_count, 1);
    float cost = (float)loose_count * LOOSE_COST / present_count;
    solver->age++;
    if (cost * (float)solver->age > 1 + solver->debt || solver->age > OLDEST_TICKS) {
        rebuild(physics);
    } else {
        solver->debt += cost;
        pair_loose(physics, loose_count);
    }
    return growth;
}
