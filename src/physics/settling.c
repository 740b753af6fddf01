// A crowd that settles. A body that is slow, and pressed by none, stops. From then on it costs nothing but a
// glance at its velocity, until something sets it moving. So a tick's work follows the movers, and not the
// crowd.
//
// All that says whether a body rests is that its velocity is zero. Nothing here depends on how its neighbours
// were found, so nothing more has to be saved.
#include "physics/solver.h"

constexpr float RESTING_SPEED = 0.8f;
constexpr float GIVE = 0.06f; // the overlap that two bodies bear, which keeps a push from spreading far
constexpr float LEAST_DEPTH = 0.012f; // beyond that, for which they move at all
constexpr Vec2 TWITCH = {1e-6f, 0};   // the velocity of a body that has only to be looked at
constexpr Material FLESH = {.stiffness = 0.7f};
constexpr int PASSES = 2;
constexpr int MOST_NEAR = 32;

constexpr u32 NOTICING_TICKS = 8;   // in which each body's thrust and radius are looked at
constexpr u32 ROUSING_TICKS = 1024; // in which each is roused, in case it was put down on top of another
constexpr u32 TIDYING_TICKS = 64;

static bool is_zero(Vec2 vector) { return vector.x == 0 && vector.y == 0; }

static void rouse(const Bodies *bodies, int body) {
    if (is_zero(bodies->velocity[body])) bodies->velocity[body] = TWITCH;
}

// This tick's share of the bodies, if all have their turn within `ticks`. It starts at a whole vector.
static Span turn_of(const Physics *physics, u32 ticks) {
    int count = physics->bodies.count, length = (count / LANES / (int)ticks + 1) * LANES;
    int turns = (count + length - 1) / length;
    int first = (int)(physics->solver->tick % (u32)max_int(turns, 1)) * length;
    return (Span){first, min_int(first + length, count)};
}

static void notice_changes(const Physics *physics) {
    const Bodies bodies = physics->bodies;
    const Marks *marks = physics->solver->marks;
    Span turn = turn_of(physics, NOTICING_TICKS);
    for (int i = turn.first; i < turn.end; i += LANES) {
        Vec2x4 thrust = vec2x4_load(bodies.thrust + i);
        i32x4 girth = f32x4_to_ints(f32x4_load(bodies.radius + i) * GIRTH_PER_UNIT);
        i32x4 changed = (thrust.x != 0) | (thrust.y != 0) | (girth != girths_of(marks + i));
        for (u32 bits = mask_bits(changed & (LANE_INDEX < turn.end - i)); bits; bits &= bits - 1)
            rouse(&bodies, i + __builtin_ctz(bits));
    }
    turn = turn_of(physics, ROUSING_TICKS);
    for (int i = turn.first; i < turn.end; i++) rouse(&bodies, i);
}

static int list_movers(const Bodies *bodies, int *movers) {
    const Vec2 *velocity = bodies->velocity;
    int count = 0;
    for (int i = 0, end = bodies->count; i < end; i += LANES) {
        Vec2x4 four = vec2x4_load(velocity + i);
        u32 bits = mask_bits((f32x4)((i32x4)four.x | (i32x4)four.y) != 0);
        i32x4_store(movers + count, mask_lanes(bits) + i);
        count += __builtin_popcount(bits);
    }
    while (count > 0 && movers[count - 1] >= bodies->count) count--;
    return count;
}

static void coast(Physics *physics, int body) {
    const Bodies *bodies = &physics->bodies;
    Vec2 from = bodies->before[body] = bodies->position[body];
    Vec2 velocity = vec2_limit(bodies->velocity[body], BODY_MAX_SPEED);
    assert(isfinite(velocity.x + velocity.y) && "velocities and thrusts must be finite");
    velocity = vec2_along(velocity, bodies->thrust[body], TICK_SECONDS);
    bodies->velocity[body] = vec2_scale(velocity, 1 / (1 + physics->water.drag * TICK_SECONDS));
    rouse(bodies, body);
    bodies->position[body] = vec2_along(from, bodies->velocity[body], TICK_SECONDS);
    physics->solver->work->expected[body] = bodies->position[body];
    query_follow_move(physics, body, from);
}

// Of two movers, the later one leaves their contact to the earlier.
static void find_contacts(const Physics *physics, int body) {
    const Bodies *bodies = &physics->bodies;
    const Marks *marks = physics->solver->marks;
    Contacts *contacts = &physics->solver->work->contacts;
    Vec2 *position = bodies->position;
    int near[MOST_NEAR];
    Disc rim = {position[body], bodies->radius[body] - GIVE - LEAST_DEPTH};
    for (int k = 0, count = query_overlapping(physics, body, rim, near, MOST_NEAR); k < count; k++) {
        int other = near[k];
        bool is_taken = other < body && !is_zero(bodies->velocity[other]);
        if (is_taken || (marks[other].flags & MARKS_UNTOUCHED)) continue;
        contacts_add(contacts, position + body, position + other,
                     bodies->radius[body] + bodies->radius[other] - GIVE);
    }
}

// Adds the resting bodies that movers press on to the list, and returns its new length.
static int enlist_touched(const Physics *physics, int *movers, int count) {
    const Bodies *bodies = &physics->bodies;
    Work *work = physics->solver->work;
    for (int i = 0; i < work->contacts.count; i++) {
        int body = (int)(work->contacts.b[i] - bodies->position);
        if (!is_zero(bodies->velocity[body])) continue;
        bodies->velocity[body] = TWITCH;
        work->expected[body] = bodies->before[body] = bodies->position[body];
        movers[count++] = body;
    }
    return count;
}

// Takes whatever pushed a body into its velocity, or else lets it come to rest.
static void conclude(Physics *physics, int body) {
    const Bodies *bodies = &physics->bodies;
    const Work *work = physics->solver->work;
    Marks *marks = &physics->solver->marks[body];
    Vec2 expected = work->expected[body], velocity = bodies->velocity[body], place = bodies->position[body];
    float radius = bodies->radius[body];
    bool meets_rock = work->solids.rock_count > 0 && !(marks->flags & MARK_GHOST);
    place = bodies->position[body] = meets_rock
                                         ? solids_slide(&work->solids, bodies->before[body], place, radius)
                                         : solids_confine(&work->solids, place, radius);
    Vec2 push = vec2_sub(place, expected);
    bool grows = marks->girth != (u8)girth_of(radius);
    marks->girth = (u8)girth_of(radius);
    if (!is_zero(push)) {
        float most = clamp(vec2_length(velocity), CONTACT_SPEED, BODY_MAX_SPEED);
        bodies->velocity[body] = vec2_limit(vec2_along(velocity, push, TICKS_PER_SECOND), most);
        query_follow_move(physics, body, expected);
    } else if (vec2_length2(velocity) < square(RESTING_SPEED) && is_zero(bodies->thrust[body])) {
        bodies->velocity[body] = grows ? TWITCH : (Vec2){};
    }
}

// Sorting is put off until so many have strayed from their anchors that searching for them is dear.
static void tidy(Physics *physics) {
    if (physics->solver->tick % TIDYING_TICKS != 0) return;
    if (query_count_strays(physics) > 16 + physics->bodies.count / 12) neighbours_sort(physics);
}

void settling_step(Physics *physics, const Step *step) {
    const Bodies *bodies = &physics->bodies;
    Work *work = physics->solver->work;
    int *movers = work->movers;
    for (int k = 0; k < work->mover_count; k++) bodies->before[movers[k]] = bodies->position[movers[k]];
    tidy(physics);
    query_allow_moves(physics);
    notice_changes(physics);

    int count = list_movers(bodies, movers);
    for (int k = 0; k < count; k++) coast(physics, movers[k]);
    contacts_clear(&work->contacts, bodies->count);
    for (int k = 0; k < count; k++) {
        if (!(physics->solver->marks[movers[k]].flags & MARKS_UNTOUCHED)) find_contacts(physics, movers[k]);
    }
    contacts_close(&work->contacts);
    (void)strata_part(physics, step->strata);
    work->mover_count = count = enlist_touched(physics, movers, count);
    for (int pass = 0; pass < PASSES; pass++) contacts_solve(&work->contacts, FLESH);
    for (int k = 0; k < count; k++) conclude(physics, movers[k]);
}
