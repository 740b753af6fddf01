#include "world/organisms/fauna.h"

#include "base/memory.h"

void fauna_reserve(Fauna *fauna, int capacity) {
    assert(capacity <= FAUNA_MOST);
    if (capacity <= fauna->capacity) return;
    fauna->capacity = capacity;
    MEMORY_RESIZE(fauna->organisms, capacity);
}

void fauna_free(Fauna *fauna) {
    EACH_ORGANISM(organism, fauna) {
        plan_release(organism->plan);
        plan_release(organism->next_plan);
    }
    memory_free(fauna->organisms);
    *fauna = (Fauna){};
}

Fauna fauna_copy(const Fauna *fauna) {
    Fauna copy = {};
    fauna_reserve(&copy, fauna->count);
    EACH_ORGANISM(organism, fauna) fauna_add(&copy, organism);
    return copy;
}

Organism fauna_mould(Plan *plan, JobKind job, Vec2 place, u32 serial) {
    Organism mould = {.serial = serial,
                      .plan = plan,
                      .lifted = true,
                      .posture = {place, .heading = {1, 0}},
                      .motion = {.beat = {1, 0}},
                      .orders = {job, .home = place},
                      .labour = {.target = place, .errand = place}};
    for (Kind kind = 0; kind < KIND_COUNT; kind++) mould.lacks[kind] = plan->needs[kind];
    return mould;
}

int fauna_add(Fauna *fauna, const Organism *organism) {
    Organism twin = *organism; // which may lie in the list that is about to move
    fauna_reserve(fauna, fauna->count + 1);
    plan_share(twin.plan);
    plan_share(twin.next_plan);
    fauna->organisms[fauna->count] = twin;
    return fauna->count++;
}

int fauna_find(const Fauna *fauna, u32 serial) {
    int index = fauna->count - 1;
    while (index >= 0 && fauna->organisms[index].serial != serial) index--;
    return index;
}

static bool is_at(const Organism *organism, Vec2 place) {
    constexpr float MIDDLE = 4;
    if (vec2_within(organism->posture.position, place, MIDDLE)) return true;
    for (int face = 0; face < LATTICE_FACES; face++) {
        Vec2 beside = vec2_along(place, lattice_place(LATTICE_STEPS[face]), 0.5f);
        if (organism_site(organism, beside) != SITE_WATER) return true;
    }
    return false;
}

int fauna_at(const Fauna *fauna, Vec2 place) {
    int found = -1;
    float least = INFINITY;
    for (int index = 0; index < fauna->count; index++) {
        float distance2 = vec2_distance2(fauna->organisms[index].posture.position, place);
        if (distance2 > least || !is_at(&fauna->organisms[index], place)) continue;
        least = distance2;
        found = index;
    }
    return found;
}

int fauna_count(const Fauna *fauna, JobKind job, bool awake_only) {
    int count = 0;
    EACH_ORGANISM(organism, fauna)
    count += organism->orders.job == job && !organism->vitals.is_wild && (organism->awake || !awake_only);
    return count;
}

// The strongest counts first, so that a weak newcomer never lowers the whole.
float fauna_power(const Fauna *fauna, JobKind job, float fading) {
    float total = 0;
    EACH_ORGANISM(organism, fauna) {
        if (organism->orders.job != job) continue;
        float worth = organism->labour.power;
        EACH_ORGANISM(other, fauna) {
            bool comes_first = other->labour.power > organism->labour.power ||
                               (other->labour.power == organism->labour.power && other < organism);
            if (other->orders.job == job && comes_first) worth *= fading;
        }
        total += worth;
    }
    return total;
}

// Whatever is turned may leave the square in which it was allowed to lie.
static void turn_place(Vec2 *place, Vec2 turn) {
    *place = glms_vec2_clamp(vec2_turn(*place, turn), -PHYSICS_REACH, PHYSICS_REACH);
}

void fauna_turn(Fauna *fauna, Vec2 turn) {
    EACH_ORGANISM(organism, fauna) {
        Vec2 *places[] = {&organism->posture.position, &organism->orders.home,   &organism->orders.route[0],
                          &organism->orders.route[1],  &organism->labour.target, &organism->labour.errand};
        for (int i = 0; i < COUNT_OF(places); i++) turn_place(places[i], turn);
        organism->posture.heading = vec2_unit(vec2_turn(organism->posture.heading, turn));
        organism->pathing = (Pathing){};
        organism->grip = GRIP_NONE;
    }
}
