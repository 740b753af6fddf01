// Adding, splitting, moving and removing bodies. None of these touches the pair list: a slot's pairs are
// only candidates, so they are harmless to whoever takes the slot, and that body simply counts as loose.
#include "physics/solver.h"

#define SWAP(column, a, b)         \
    do {                           \
        auto kept = (column)[a];   \
        (column)[a] = (column)[b]; \
        (column)[b] = kept;        \
    } while (false)

void bodies_swap(Physics *physics, int a, int b) {
    Bodies *bodies = &physics->bodies;
    SWAP(bodies->position, a, b);
    SWAP(bodies->before, a, b);
    SWAP(bodies->velocity, a, b);
    SWAP(bodies->thrust, a, b);
    SWAP(bodies->radius, a, b);
    SWAP(bodies->cargo, a, b);
    if (bodies->extra) SWAP(bodies->extra, a, b);
    SWAP(physics->solver->marks, a, b);
    if (physics->solver->work) SWAP(physics->solver->work->tags, a, b);
}

static void append_awake(Work *work, Span span) {
    if (span.first == span.end) return;
    if (work->awake_count > 0 && work->awake[work->awake_count - 1].end == span.first) {
        work->awake[work->awake_count - 1].end = span.end;
    } else {
        work->awake[work->awake_count++] = span;
    }
}

void bodies_list_awake(Physics *physics) {
    Work *work = physics->solver->work;
    const Marks *marks = physics->solver->marks;
    Span present = present_of(physics);
    int held_count = 0;
    bool may_hold = physics->solver->view_digest && !work->all_awake;
    for (int i = present.first; i < present.end && may_hold; i += LANES) {
        u32 bits = mask_bits(((i32x4_load(marks + i) & MARK_HELD) != 0) & (LANE_INDEX < present.end - i));
        i32x4_store(work->held + held_count, mask_lanes(bits) + i);
        held_count += __builtin_popcount(bits);
    }
    work->held_count = held_count;
    work->awake_count = 0;
    for (int k = 0; k < held_count; k++) {
        append_awake(work, (Span){present.first, work->held[k]});
        present.first = work->held[k] + 1;
    }
    append_awake(work, present);
}

const Span *physics_awake(const Physics *physics, int *span_count) {
    const Work *work = physics->solver ? physics->solver->work : nullptr;
    *span_count = work ? work->awake_count : 0;
    return work ? work->awake : nullptr;
}

static Vec2 within_reach(Vec2 position) {
    assert(isfinite(position.x) && isfinite(position.y));
    return (Vec2){clamp(position.x, -PHYSICS_REACH, PHYSICS_REACH),
                  clamp(position.y, -PHYSICS_REACH, PHYSICS_REACH)};
}

int physics_add(Physics *physics, Vec2 position, float radius) {
    Bodies *bodies = &physics->bodies;
    assert(bodies->count < bodies->capacity);
    assert(radius >= BODY_MIN_RADIUS && radius <= BODY_MAX_RADIUS);
    int body = bodies->count++;
    bodies->position[body] = bodies->before[body] = within_reach(position);
    bodies->velocity[body] = bodies->thrust[body] = (Vec2){};
    bodies->radius[body] = radius;
    bodies->cargo[body] = (Cargo){};
    if (bodies->extra) bodies->extra[body] = (Extra){};
    physics->solver->marks[body] = (Marks){.girth = (u8)girth_of(radius)};
    append_awake(physics->solver->work, (Span){body, body + 1});
    query_follow(physics, body);
    return body;
}

int physics_split(Physics *physics, int body, Vec2 axis, float radius) {
    Bodies *bodies = &physics->bodies;
    Marks *marks = physics->solver->marks;
    Solids *solids = &physics->solver->work->solids;
    solids_update(solids, physics);
    Vec2 centre = bodies->position[body];
    Vec2 travelled = vec2_sub(centre, bodies->before[body]);
    Vec2 places[2] = {vec2_along(centre, axis, -radius), vec2_along(centre, axis, radius)};
    for (int side = 0; side < 2 && !(marks[body].flags & MARK_GHOST); side++) {
        places[side] = solids_slide(solids, centre, places[side], radius);
    }
    int twin = physics_add(physics, places[1], radius);
    physics_move(physics, body, places[0]);
    bodies->before[body] = vec2_sub(bodies->position[body], travelled);
    bodies->before[twin] = vec2_sub(bodies->position[twin], travelled);
    bodies->radius[body] = radius;
    bodies->velocity[twin] = bodies->velocity[body];
    bodies->thrust[twin] = bodies->thrust[body];
    bodies->cargo[twin] = bodies->cargo[body];
    if (bodies->extra) bodies->extra[twin] = bodies->extra[body];
    // Each starts from half of the old area, so that whatever they have beyond it counts as growth.
    marks[twin].girth = marks[body].girth = (u8)rintf(marks[body].girth * 0.70710678f);
    marks[twin].flags = marks[body].flags & MARKS_UNTOUCHED;
    return twin;
}

void physics_move(Physics *physics, int body, Vec2 position) {
    Solver *solver = physics->solver;
    physics->bodies.position[body] = physics->bodies.before[body] = within_reach(position);
    if (body < solver->sleeper_count) {
        solver->view_digest = 2; // no real digest is even, so the next step looks for sleepers to wake
        if (!solver->work) return;
        solver->work->tags[body] = throttle_tag(physics->bodies.position[body]);
        regions_clear(&solver->work->awake_regions); // they are no longer known to be free of sleepers
    } else if (solver->work) {
        query_follow(physics, body);
    }
}

static void set_mark(Physics *physics, int body, u8 mark, bool on) {
    u8 *flags = &physics->solver->marks[body].flags;
    *flags = (u8)(on ? *flags | mark : *flags & ~mark);
}

void physics_set_ghost(Physics *physics, int body, bool ghost) { set_mark(physics, body, MARK_GHOST, ghost); }

void physics_set_permeable(Physics *physics, int body, bool permeable) {
    set_mark(physics, body, MARK_PERMEABLE, permeable);
}

void physics_remove(Physics *physics, int body) {
    Solver *solver = physics->solver;
    assert(body >= 0 && body < physics->bodies.count);
    solver->marks[body].flags |= MARK_GONE;
    bool first = solver->gone.first == solver->gone.end;
    solver->gone =
        (Span){first ? body : min_int(solver->gone.first, body), max_int(solver->gone.end, body + 1)};
}

void physics_compact(Physics *physics) {
    Solver *solver = physics->solver;
    if (!solver || solver->gone.first == solver->gone.end) return;
    // Going backward, whatever fills a hole has already been looked at.
    for (int body = solver->gone.end - 1; body >= solver->gone.first; body--) {
        if (!(solver->marks[body].flags & MARK_GONE)) continue;
        int hole = body;
        if (body < solver->sleeper_count) {
            hole = --solver->sleeper_count;
            bodies_swap(physics, body, hole);
        }
        bodies_swap(physics, hole, --physics->bodies.count);
        physics->bodies.before[hole] = physics->bodies.position[hole];
        if (solver->work) query_follow(physics, hole);
    }
    solver->gone = (Span){};
    if (solver->work) bodies_list_awake(physics);
}
