// Finding bodies by place. Results come in the order of their indices, whichever way they were found, so
// they do not depend on anything that a save leaves out.
#include "physics/solver.h"

constexpr float MOST_SLACK = 1; // a body further than this from its anchor is found through the chains
constexpr int MOST_TOUCHING = 256;

typedef struct {
    const Vec2 *position;
    const Marks *marks;
    Span gone; // as in Solver
    Disc disc;
    int *found;
    int count, most;
} Search;

static inline void keep(Search *search, int body) {
    if (search->marks[body].flags & MARK_GONE) return;
    int at = search->count;
    if (at < search->most && (at == 0 || search->found[at - 1] < body)) {
        search->found[search->count++] = body;
        return;
    }
    while (at > 0 && search->found[at - 1] > body) at--;
    if (at == search->most || (at > 0 && search->found[at - 1] == body)) return;
    search->count = min_int(search->count + 1, search->most);
    for (int i = search->count - 1; i > at; i--) search->found[i] = search->found[i - 1];
    search->found[at] = body;
}

// Whether all that is found in `span` can just be appended, as it mostly can: it is in order, and has room.
static inline bool can_append(const Search *search, Span span) {
    return search->count + (span.end - span.first) + LANES <= search->most &&
           (search->count == 0 || search->found[search->count - 1] < span.first) &&
           (span.first >= search->gone.end || span.end <= search->gone.first);
}

// Keeps `first` + k for each lane k of `hits`.
static inline void keep_four(Search *search, int first, i32x4 hits, bool appends) {
    u32 bits = mask_bits(hits);
    if (appends) {
        i32x4_store(search->found + search->count, mask_lanes(bits) + first);
        search->count += __builtin_popcount(bits);
        return;
    }
    for (; bits; bits &= bits - 1) keep(search, first + __builtin_ctz(bits));
}

static inline void consider(Search *search, int body) {
    if (disc_holds(search->disc, search->position[body])) keep(search, body);
}

static inline void consider_span(Search *search, Span span) {
    bool appends = can_append(search, span);
    for (int i = span.first; i < span.end; i += LANES) {
        if (search->count == search->most && i > search->found[search->most - 1]) return;
        Vec2x4 at = vec2x4_load(search->position + i);
        f32x4 dx = search->disc.centre.x - at.x;
        f32x4 dy = search->disc.centre.y - at.y;
        i32x4 within = dx * dx + dy * dy < square(search->disc.radius);
        keep_four(search, i, within & (LANE_INDEX < span.end - i), appends);
    }
}

// Runs at the first query after a step, so a tick without queries pays nothing. Returns how many have
// strayed.
static int prepare(const Physics *physics) {
    Work *work = physics->solver->work;
    const Grid grid = physics->solver->grid;
    const Bodies bodies = physics->bodies;
    int stray_count = 0;
    f32x4 slack2 = {};
    for (int i = physics->solver->sleeper_count; i < bodies.count; i += LANES) {
        Vec2x4 at = vec2x4_load(bodies.position + i);
        f32x4 dx = at.x - f32x4_load(grid.x + i);
        f32x4 dy = at.y - f32x4_load(grid.y + i);
        f32x4 away2 = f32x4_select(LANE_INDEX < bodies.count - i, dx * dx + dy * dy, (f32x4){});
        i32x4 strayed = away2 > square(MOST_SLACK);
        slack2 = f32x4_max(slack2, f32x4_select(strayed, (f32x4){}, away2));
        i32x4_store(work->list + stray_count, mask_lanes(mask_bits(strayed)) + i);
        stray_count += __builtin_popcount(mask_bits(strayed));
    }
    int spare = 64 + (bodies.count - physics->solver->sleeper_count) / 32; // for what is added or moved later
    chains_clear(&work->chains, min_int(stray_count + spare, bodies.capacity));
    for (int k = 0; k < stray_count; k++)
        chains_add(&work->chains, work->list[k], bodies.position[work->list[k]]);
    work->query_slack = sqrtf(f32x4_most(slack2)) + 0.01f;
    work->chains_serve_queries = true;
    return stray_count;
}

int query_count_strays(const Physics *physics) { return prepare(physics); }

void query_follow(Physics *physics, int body) {
    Work *work = physics->solver->work;
    if (chains_are_full(&work->chains)) work->chains_serve_queries = false;
    if (work->chains_serve_queries) chains_add(&work->chains, body, physics->bodies.position[body]);
}

void query_allow_moves(const Physics *physics) {
    Work *work = physics->solver->work;
    if (!work->chains_serve_queries) prepare(physics);
    work->query_slack = MOST_SLACK + 0.01f;
}

void query_follow_move(Physics *physics, int body, Vec2 from) {
    Vec2 to = physics->bodies.position[body], anchor = grid_disc(&physics->solver->grid, body).centre;
    if (vec2_distance2(to, anchor) <= square(MOST_SLACK)) return;
    i32x4 buckets = chains_cover((Box){from, to});
    bool stays_linked = buckets[0] == buckets[2] && buckets[1] == buckets[3] &&
                        vec2_distance2(from, anchor) > square(MOST_SLACK);
    if (!stays_linked) query_follow(physics, body);
}

static void search_sleepers(const Physics *physics, Search *search) {
    Work *work = physics->solver->work;
    Box box = box_around(search->disc.centre, search->disc.radius);
    if (regions_cover(&work->awake_regions, box)) return;
    int count = throttle_find_sleepers(physics, box, work->list);
    for (int k = 0; k < count; k++) consider(search, work->list[k]);
}

static inline void search_present(const Physics *physics, Search *search) {
    const Work *work = physics->solver->work;
    const Grid *grid = &physics->solver->grid;
    if (!work->chains_serve_queries) prepare(physics);
    GridWalk walk = grid_walk(grid, box_around(search->disc.centre, search->disc.radius + work->query_slack));
    for (Span run; grid_next(grid, &walk, &run);) {
        consider_span(search, (Span){run.first, min_int(run.end, physics->bodies.count)});
    }
    const Chains *chains = &work->chains;
    i32x4 cover = chains_cover(box_around(search->disc.centre, search->disc.radius + 0.01f));
    for (int row = cover[1]; row <= cover[3] && chains->link_count > 0; row++) {
        for (int column = cover[0]; column <= cover[2]; column++) {
            for (int link = *chains_head(chains, column, row); link; link = chains->links[link].next) {
                if (chains->links[link].body < physics->bodies.count)
                    consider(search, chains->links[link].body);
            }
        }
    }
}

int query_overlapping(const Physics *physics, int self, Disc rim, int *found, int most) {
    const Work *work = physics->solver->work;
    const Grid *grid = &physics->solver->grid;
    const Bodies *bodies = &physics->bodies;
    if (!work->chains_serve_queries) query_allow_moves(physics);
    Search search = {bodies->position, physics->solver->marks, {}, rim, found, 0, most};
    float reach = rim.radius + BODY_MAX_RADIUS;
    GridWalk walk = grid_walk(grid, box_around(rim.centre, reach + work->query_slack));
    for (Span run; grid_next(grid, &walk, &run);) {
        for (int i = run.first, end = min_int(run.end, bodies->count); i < end; i += LANES) {
            Vec2x4 at = vec2x4_load(bodies->position + i);
            f32x4 dx = rim.centre.x - at.x, dy = rim.centre.y - at.y;
            f32x4 touching = rim.radius + f32x4_load(bodies->radius + i);
            i32x4 counts = (LANE_INDEX < end - i) & (LANE_INDEX != self - i);
            keep_four(&search, i, (dx * dx + dy * dy < touching * touching) & counts, false);
        }
    }
    const Chains *chains = &work->chains;
    i32x4 cover = chains_cover(box_around(rim.centre, reach + 0.01f));
    for (int row = cover[1]; row <= cover[3]; row++) {
        for (int column = cover[0]; column <= cover[2]; column++) {
            for (int link = *chains_head(chains, column, row); link; link = chains->links[link].next) {
                int body = chains->links[link].body;
                float touching = rim.radius + bodies->radius[body];
                bool overlaps = vec2_distance2(rim.centre, bodies->position[body]) < square(touching);
                if (overlaps && body != self && body < bodies->count) keep(&search, body);
            }
        }
    }
    return search.count;
}

int physics_near(const Physics *physics, Disc disc, int *found, int most) {
    const Solver *solver = physics->solver;
    if (physics->bodies.count == 0 || most <= 0 || !(disc.radius > 0)) return 0;
    Search search = {physics->bodies.position, solver->marks, solver->gone, disc, found, 0, most};
    // The hash is no help to a disc that covers much of the crowd, or that lies beyond the water.
    bool wide = square(disc.radius) > (float)physics->bodies.count / 4;
    if (!solver->work || wide || !vec2_within(disc.centre, (Vec2){}, 1.5f * PHYSICS_REACH)) {
        consider_span(&search, (Span){0, physics->bodies.count});
        return search.count;
    }
    if (solver->sleeper_count > 0) search_sleepers(physics, &search);
    search_present(physics, &search);
    return search.count;
}

int physics_touching(const Physics *physics, int body, float gap) {
    const Bodies *bodies = &physics->bodies;
    Disc rim = {bodies->position[body], bodies->radius[body] + gap};
    int near[MOST_TOUCHING];
    int near_count =
        physics_near(physics, (Disc){rim.centre, rim.radius + BODY_MAX_RADIUS}, near, MOST_TOUCHING);
    int count = 0;
    for (int k = 0; k < near_count; k++) {
        int other = near[k];
        bool solid = other != body && !(physics->solver->marks[other].flags & MARKS_UNTOUCHED);
        count +=
            solid && vec2_within(rim.centre, bodies->position[other], rim.radius + bodies->radius[other]);
    }
    return count;
}

Box physics_bucket(const Physics *physics) {
    const Grid *grid = physics->solver ? &physics->solver->grid : nullptr;
    if (!grid || grid->buckets_per_unit.x == 0) return (Box){};
    Vec2 size = {1 / grid->buckets_per_unit.x, 1 / grid->buckets_per_unit.y};
    return (Box){grid->origin, vec2_add(grid->origin, size)};
}
