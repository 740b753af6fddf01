// Which bodies may touch. Pairs of anchors are listed at a rebuild and serve for many ticks. The few bodies
// that have left their anchors are paired anew in each tick, until that has cost more than a rebuild would.
#include "physics/solver.h"

#include <string.h>

constexpr float ANCHOR_SIZE = 1.25f;    // of the body's radius
constexpr float FLOCKING_ANCHOR = 1.5f; // which a swimmer takes three ticks to leave
constexpr float WIDEST_ANCHOR = 1.65f;  // beyond which a packed body would reach its second neighbours
constexpr float LEAD = 0.7f;            // of the room that this leaves
constexpr float LEAD_SECONDS = 0.06f;
constexpr float ANCHOR_STEPS = 64;  // to a unit: round numbers make a save smaller
constexpr float LOOSE_SIZE = 1.06f; // of a loose body's radius, for what contacts may add to its path
constexpr float LOOSE_COST = 3;     // of pairing one loose body, against its share of a rebuild
constexpr float FEW_LOOSE = 0.1f;   // a share of all bodies. Beyond it, loose ones crowd their own hash
constexpr float JOSTLE = 0.01f;     // how far from its own path a body is still expected to touch others
constexpr int OLDEST_TICKS = 600;

// Where a body will be at the end of this tick, if it meets nothing.
static inline Vec2 heading_of(const Bodies *bodies, int body) {
    return vec2_along(bodies->position[body], bodies->velocity[body], TICK_SECONDS);
}

// An anchor is dropped a little ahead of its body, by `most` at the furthest, so that it lasts longer.
static inline Vec2x4 anchors_for(const Bodies *bodies, int first, f32x4 most) {
    Vec2x4 at = vec2x4_load(bodies->position + first);
    Vec2x4 velocity = vec2x4_load(bodies->velocity + first);
    f32x4 speed = f32x4_sqrt(velocity.x * velocity.x + velocity.y * velocity.y + 1e-6f);
    f32x4 seconds = f32x4_min(most / speed, f32x4_splat(LEAD_SECONDS)) + TICK_SECONDS;
    return (Vec2x4){at.x + velocity.x * seconds, at.y + velocity.y * seconds};
}

// Makes the slots past the last body inert, for stale pairs and for the tails of vector loops.
static void park_empty_slots(Physics *physics) {
    Bodies *bodies = &physics->bodies;
    Solver *solver = physics->solver;
    for (int i = bodies->count; i < max_int(bodies->count, solver->grid.slots.end) + LANES; i++) {
        bodies->position[i] = bodies->velocity[i] = bodies->thrust[i] = (Vec2){};
        bodies->radius[i] = 0;
        solver->marks[i] = (Marks){.flags = MARK_GHOST};
        solver->work->balls[i] = (Ball){.reach = NAN};
    }
}

// Returns the speeds of four bodies, having slowed any that were too fast.
static inline f32x4 limit_speeds(Vec2 *velocity) {
    Vec2x4 four = vec2x4_load(velocity);
    f32x4 speed = f32x4_sqrt(four.x * four.x + four.y * four.y);
    if (!mask_any(speed > BODY_MAX_SPEED)) return speed;
    f32x4 scale = BODY_MAX_SPEED / f32x4_max(speed, f32x4_splat(BODY_MAX_SPEED));
    f32x4_store(velocity, f32x4_load(velocity) * __builtin_shufflevector(scale, scale, 0, 0, 1, 1));
    f32x4_store(velocity + 2, f32x4_load(velocity + 2) * __builtin_shufflevector(scale, scale, 2, 2, 3, 3));
    return speed * scale;
}

// Notes the radii of four bodies, and returns the squares of their girths, less what those were before.
static inline f32x4 note_girths(Marks *marks, f32x4 radius) {
    f32x4 last = f32x4_from_ints(girths_of(marks));
    i32x4 girth = f32x4_to_ints(radius * GIRTH_PER_UNIT) & 0xff;
    i32x4_store(marks, (i32x4_load(marks) & ~0xff00) | girth << 8);
    f32x4 now = f32x4_from_ints(girth);

    return (now - last) * (now + last);
}

// Takes in what the caller changed since the last step, in one pass: makes the balls, lists the loose
// bodies, and sums the growth.
[[gnu::noinline]] static int survey(const Physics *physics, float *growth) {
    const Bodies bodies = physics->bodies;
    const Grid grid = physics->solver->grid;
    Marks *marks = physics->solver->marks;
    Ball *balls = physics->solver->work->balls;
    int *loose = physics->solver->work->list;
    int loose_count = 0;
    float margin = (physics->water.stickiness > 0 ? CLING_GAP / 2 : JOSTLE) + usual_depth(physics->solver);
    f32x4 gained = {};
    f32x4 speeds = {};
    for (int i = physics->solver->sleeper_count; i < bodies.count; i += LANES) {
        f32x4 speed = limit_speeds(bodies.velocity + i);
        Vec2x4 velocity = vec2x4_load(bodies.velocity + i);
        f32x4 radius = f32x4_load(bodies.radius + i);
        i32x4 is_solid = (i32x4_load(marks + i) & MARKS_UNTOUCHED) == 0;
        speeds += speed;
        i32x4 is_ghost = (i32x4_load(marks + i) & MARK_GHOST) != 0; // which needs no room to grow
        gained += f32x4_select(is_ghost, (f32x4){}, note_girths(marks + i, radius));

        Vec2x4 at = vec2x4_load(bodies.position + i);
        Vec2x4 half = {velocity.x * (TICK_SECONDS / 2), velocity.y * (TICK_SECONDS / 2)};
        f32x4 reach =
            f32x4_select(is_solid, radius * CUSHION + speed * (TICK_SECONDS / 2) + margin, f32x4_splat(NAN));
        Quad four = quad_transpose((Quad){{at.x + half.x, at.y + half.y, reach, radius * CUSHION}});
        for (int lane = 0; lane < LANES; lane++) f32x4_store(balls + i + lane, four.row[lane]);

        f32x4 dx = at.x + half.x + half.x - f32x4_load(grid.x + i);
        f32x4 dy = at.y + half.y + half.y - f32x4_load(grid.y + i);
        f32x4 room = f32x4_max(f32x4_load(grid.reach + i) - radius, (f32x4){});
        u32 bits = mask_bits((dx * dx + dy * dy >= room * room) & is_solid);
        i32x4_store(loose + loose_count, mask_lanes(bits) + i);
        loose_count += __builtin_popcount(bits);
    }
    assert(isfinite(f32x4_sum(speeds)) && "velocities and thrusts must be finite");
    *growth = f32x4_sum(gained) * (PI / square(GIRTH_PER_UNIT));
    return loose_count;
}

static void clear_anchors(Grid *grid, Span slots) {
    for (int i = slots.first; i < slots.end; i++) {
        grid->x[i] = grid->y[i] = NOWHERE;
        grid->reach[i] = 0;
    }
}

// Permeable bodies make no pairs, which leaves room in the lists for the others to have wider anchors.
static float anchor_size(const Physics *physics, bool flocks) {
    Span present = present_of(physics);
    i32x4 counts = {};
    for (int i = present.first; i < present.end; i += LANES)
        counts -= (i32x4_load(physics->solver->marks + i) & MARK_PERMEABLE) != 0;
    float share = f32x4_sum(f32x4_from_ints(counts)) / (float)max_int(present.end - present.first, 1);
    return clamp(ANCHOR_SIZE + share, flocks ? FLOCKING_ANCHOR : ANCHOR_SIZE, WIDEST_ANCHOR);
}

static void drop_anchors(Physics *physics, bool flocks) {
    float size = anchor_size(physics, flocks);
    const Bodies bodies = physics->bodies;
    Grid *grid = &physics->solver->grid;
    int stale_end = max_int(grid->slots.end, bodies.count + LANES);
    grid->slots = present_of(physics);
    for (int i = grid->slots.first; i < bodies.count; i += LANES) {
        f32x4 radius = f32x4_load(bodies.radius + i);
        // A point pairs with almost nothing. If its body turns solid again, that is loose at once.
        i32x4 is_untouched = (i32x4_load(physics->solver->marks + i) & MARKS_UNTOUCHED) != 0;
        f32x4 reach = f32x4_select(is_untouched, (f32x4){}, radius * size);
        Vec2x4 heading = anchors_for(&bodies, i, radius * (LEAD * (size - 1)));
        f32x4_store(grid->x + i, f32x4_round(heading.x * ANCHOR_STEPS) * (1 / ANCHOR_STEPS));
        f32x4_store(grid->y + i, f32x4_round(heading.y * ANCHOR_STEPS) * (1 / ANCHOR_STEPS));
        f32x4_store(grid->reach + i, f32x4_ceil(reach * ANCHOR_STEPS) * (1 / ANCHOR_STEPS));
    }
    clear_anchors(grid, (Span){bodies.count, stale_end});
}

void neighbours_pair(Physics *physics) {
    Work *work = physics->solver->work;
    grid_pair(&physics->solver->grid, &work->pairs);
    work->candidates = contacts_prepare(work->pairs, work->balls);
}

static void sort_bodies(Physics *physics, bool flocks) {
    const Bodies *bodies = &physics->bodies;
    Solver *solver = physics->solver;
    Work *work = solver->work;
    Grid *grid = &solver->grid;
    drop_anchors(physics, flocks);
    grid_sort(grid, work->scratch);
    GRID_REORDER(grid, bodies->position, work->scratch);
    GRID_REORDER(grid, bodies->velocity, work->scratch);
    GRID_REORDER(grid, bodies->thrust, work->scratch);
    GRID_REORDER(grid, bodies->radius, work->scratch);
    GRID_REORDER(grid, bodies->cargo, work->scratch);
    if (bodies->extra) GRID_REORDER(grid, bodies->extra, work->scratch);
    GRID_REORDER(grid, solver->marks, work->scratch);
}

void neighbours_sort(Physics *physics) {
    const Bodies *bodies = &physics->bodies;
    park_empty_slots(physics);
    sort_bodies(physics, false);
    memcpy(bodies->before, bodies->position, (size_t)bodies->count * sizeof *bodies->before);
    physics->solver->work->chains_serve_queries = false;
    physics->solver->age = OLDEST_TICKS; // so that whoever next needs the pairs lists them
}

static void rebuild(Physics *physics, bool flocks) {
    Solver *solver = physics->solver;
    sort_bodies(physics, flocks);
    GRID_REORDER(&solver->grid, solver->work->balls, solver->work->scratch);
    neighbours_pair(physics);
    solver->debt = 0;
    solver->age = 0;
}

void neighbours_forget(Physics *physics) {
    Solver *solver = physics->solver;
    clear_anchors(&solver->grid, solver->grid.slots);
    solver->grid.slots = (Span){solver->sleeper_count, solver->sleeper_count};
    solver->age = OLDEST_TICKS;
}

// The disc by which a slot is sure to be paired. A point has none, and NaN overlaps nothing.
static inline Disc paired_disc(const Grid *grid, int slot) {
    Disc anchor = grid_disc(grid, slot);
    return (Disc){anchor.centre, anchor.radius > 0 ? anchor.radius : NAN};
}

// Pairs a loose body with the anchors that it will meet, unless its slot is paired with them already.
static inline void pair_with_anchors(const Grid *grid, Pairs *pairs, int limit, int body, Disc disc) {
    Disc anchor = paired_disc(grid, body);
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
                if (grid->reach[other] > 0 && grid_overlaps(grid, other, paired_disc(grid, body))[0])
                    continue;
                pairs->a[pairs->count] = body;
                pairs->b[pairs->count++] = other;
            }
        }
    }
}

[[gnu::noinline]] static void pair_loose(const Physics *physics, int loose_count) {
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

void neighbours_skip(Physics *physics) {
    park_empty_slots(physics);
    physics->solver->work->chains_serve_queries = false;
    contacts_clear(&physics->solver->work->contacts, physics->bodies.count);
}

float neighbours_update(Physics *physics, bool flocks) {
    Solver *solver = physics->solver;
    park_empty_slots(physics);
    float growth;
    int loose_count = survey(physics, &growth);
    solver->work->loose_pairs.count = 0;
    solver->work->chains_serve_queries = false;

    // Rebuilding is cheapest over time once a tick costs more than the mean since the last rebuild.
    float present_count = (float)max_int(physics->bodies.count - solver->sleeper_count, 1);
    float loose_share = (float)loose_count / present_count;
    float cost = loose_share * LOOSE_COST * max_float(loose_share / FEW_LOOSE, 1);
    solver->age++;
    bool overdue = solver->age > OLDEST_TICKS || solver->debt > LOOSE_COST * OLDEST_TICKS;
    if (cost * (float)solver->age > 1 + solver->debt || overdue) {
        rebuild(physics, flocks);
    } else {
        solver->debt += cost;
        pair_loose(physics, loose_count);
    }
    Work *work = solver->work;
    Vec2 *position = physics->bodies.position;
    contacts_clear(&work->contacts, physics->bodies.count);
    contacts_select(&work->contacts, contacts_prepare(work->loose_pairs, work->balls), work->balls, position);
    contacts_select(&work->contacts, work->candidates, work->balls, position);
    return growth;
}
