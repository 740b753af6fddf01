#include "world/habitats/challenges/challenge.h"

#include "base/text.h"

constexpr int ROOM_FOR_BIRTHS = 600;
constexpr int MOST_QUOTA = 255;
constexpr float SEAT_SPACING = 1.2f;
constexpr float SEAT_PULL = 5; // speed for each unit from its seat
constexpr float SEAT_SPEED = 30;

static const ChallengeRules *const RULES[CHALLENGE_KIND_COUNT] = {
    [CHALLENGE_HERD] = &HERD_RULES, [CHALLENGE_UNJAM] = &UNJAM_RULES, [CHALLENGE_SORT] = &SORT_RULES};

static Universe *build(u64 key, const ChallengeRules *rules) {
    Layout *layout = layout_begin(key, rules->habitat);
    layout_set_wall(layout, rules->radius, false);
    for (int kind = 0; kind < KIND_COUNT; kind++) layout->kinds[kind] = (Kind)kind;
    rules->build(layout, layout->universe->state);
    Universe *universe = layout_finish(layout, rules->seated ? 0 : ROOM_FOR_BIRTHS);
    assert(universe_count(universe) <= CHALLENGE_MAX_GUESTS || !rules->seated);
    return universe;
}

Universe *challenge_new(u64 key, ChallengeKind kind) { return build(key, RULES[kind]); }

const ChallengeRules *challenge_rules(const Universe *universe) {
    for (int kind = CHALLENGE_HERD; kind < CHALLENGE_KIND_COUNT; kind++) {
        if (RULES[kind]->habitat == universe->rules) return RULES[kind];
    }
    return nullptr;
}

Challenge *challenge_of(const Universe *universe) {
    return challenge_rules(universe) ? universe->state : nullptr;
}

float challenge_progress(const Challenge *challenge) {
    int count = 0;
    int quota = 0;
    for (int i = 0; i < challenge->target_count; i++) {
        count += challenge->targets[i].count;
        quota += challenge->targets[i].quota;
    }
    return (float)count / (float)quota;
}

void challenge_reset(Universe *universe) {
    Universe *fresh = build(universe->key, challenge_rules(universe));
    Physics *physics = &universe->physics;
    for (int body = 0; body < universe_count(universe); body++) {
        Cell *cell = &universe_cells(universe)[body];
        u8 kept = cell->flags & CELL_KEPT;
        int twin = universe_find(fresh, cell->id);
        if (twin < 0) {
            if (!kept) physics_remove(physics, body);
            continue;
        }
        *cell = universe_cells(fresh)[twin];
        cell->flags |= kept;
        physics_move(physics, body, fresh->physics.bodies.position[twin]);
        physics_set_ghost(physics, body, false);
        physics->bodies.velocity[body] = physics->bodies.thrust[body] = (Vec2){};
    }
    physics_compact(physics);
    universe_set_limit(universe, fresh->cell_limit + universe_count(universe) - universe_count(fresh));
    universe->terrain = fresh->terrain;
    challenge_of(fresh)->claimed = challenge_of(universe)->claimed;
    *challenge_of(universe) = *challenge_of(fresh);
    universe_free(fresh);
}

Vec2 challenge_seat(const Target *target, int seat) {
    return vec2_add(target->disc.centre,
                    vec2_polar(GOLDEN_ANGLE * (float)seat, SEAT_SPACING * sqrtf((float)seat + 0.6f)));
}

static u8 *seat_of(Universe *universe, int body) {
    Challenge *challenge = universe->state;
    return &challenge->seats[(universe_cells(universe)[body].id - 1) % CHALLENGE_MAX_GUESTS];
}

void challenge_settle(Universe *universe, int body, Target *target, Tick tick) {
    if (target->count >= target->quota) return;
    *seat_of(universe, body) = (u8)++target->count;
    // It slips through those that are seated already, and blocks nobody who comes later.
    physics_set_ghost(&universe->physics, body, true);
    events_add(tick.events, EVENT_FILL, universe->physics.bodies.position[body]);
}

bool challenge_keep_seated(Universe *universe, int body) {
    int seat = *seat_of(universe, body);
    if (!seat) return false;
    const Challenge *challenge = universe->state;
    Bodies *bodies = &universe->physics.bodies;
    for (const Target *target = challenge->targets; target < challenge->targets + challenge->target_count;
         target++) {
        if (target->kind != cells_of(bodies)[body].kind) continue;
        Vec2 away = vec2_sub(challenge_seat(target, seat - 1), bodies->position[body]);
        bodies->velocity[body] = vec2_limit(vec2_scale(away, SEAT_PULL), SEAT_SPEED);
    }
    bodies->thrust[body] = (Vec2){};
    return true;
}

void challenge_judge(Universe *universe, Tick tick) {
    Challenge *challenge = universe->state;
    if (challenge->solved) return;
    if (challenge->ticks_played > 0 || universe->hand.reach > 0 || universe->factory.current_count > 0)
        challenge->ticks_played++;
    if (challenge_progress(challenge) < 1) return;
    challenge->solved = true;
    events_announce(
        tick.events, EVENT_GOAL,
        text_format(tick.scratch, "Solved in %u seconds", challenge->ticks_played / TICKS_PER_SECOND),
        challenge_rules(universe)->title);
}

void challenge_archive(Universe *universe, Archive *archive) {
    constexpr float FARTHEST = 2 * LAYOUT_MAX_RADIUS;
    Challenge *challenge = universe->state;
    archive_bool(archive, &challenge->solved);
    archive_bool(archive, &challenge->claimed);
    archive_u32(archive, &challenge->ticks_played);
    archive_int(archive, &challenge->target_count, 1, CHALLENGE_MAX_TARGETS);
    for (Target *target = challenge->targets; target < challenge->targets + challenge->target_count;
         target++) {
        archive_vec2(archive, &target->disc.centre, FARTHEST);
        archive_float(archive, &target->disc.radius, 1, FARTHEST);
        archive_u8(archive, &target->kind, KIND_COUNT);
        archive_int(archive, &target->quota, 1, MOST_QUOTA);
        archive_int(archive, &target->count, 0, target->quota);
    }
    for (int i = 0, guests = archive_count(archive, CHALLENGE_MAX_GUESTS); i < guests; i++)
        archive_u8(archive, &challenge->seats[i], MOST_QUOTA + 1);
}
