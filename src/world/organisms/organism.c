#include "world/organisms/organism.h"

#include "base/text.h"

#include <string.h>

#define AS_ROW(NAME) &(NAME),
const Organism *const ORGANISMS[ORGANISM_COUNT] = {EACH_ORGANISM(AS_ROW)};

constexpr float COLUMN_PITCH = 1.02f;
constexpr float ROW_PITCH = 1.77f;
constexpr float INTAKE_MARGIN = 3;
constexpr float TURN_PER_TICK = 0.03f;

static void measure(BodyPlan *plan, const char *const *drawing) {
    static const char LETTERS[] = "olmsn";
    Vec2 sum = {};
    for (int row = 0; drawing[row]; row++) {
        for (int column = 0; drawing[row][column]; column++) {
            const char *letter = strchr(LETTERS, drawing[row][column]);
            if (!letter) continue;
            assert(plan->count < MOULD_MAX_SLOTS);
            Vec2 slot = {(float)column * COLUMN_PITCH, (float)row * ROW_PITCH};
            sum = vec2_add(sum, slot);
            plan->slots[plan->count] = slot;
            plan->kinds[plan->count++] = (Kind)(letter - LETTERS);
            plan->needs[letter - LETTERS]++;
        }
    }
    for (int i = 0; i < plan->count; i++) {
        plan->slots[i] = vec2_along(plan->slots[i], sum, -1 / (float)plan->count);
        plan->radius = max_float(plan->radius, vec2_length(plan->slots[i]) + 1);
    }
}

const BodyPlan *organism_plan(OrganismKind kind) {
    static BodyPlan plans[ORGANISM_COUNT];
    if (plans[kind].count == 0) measure(&plans[kind], ORGANISMS[kind]->drawing);
    return &plans[kind];
}

Disc mould_intake(const Mould *mould) {
    return (Disc){mould->position, organism_plan(mould->kind)->radius + INTAKE_MARGIN};
}

static const char *key_of(int kind) { return ORGANISMS[kind]->key; }

const KeyTable ORGANISM_KEYS = {key_of, ORGANISM_COUNT};

OrganismKind organism_named(const char *key) {
    OrganismKind kind = 0;
    while (kind < ORGANISM_COUNT && !text_equals(ORGANISMS[kind]->key, key)) kind++;
    return kind;
}

void organism_face(Mould *mould, Vec2 direction) {
    float turn = remainderf(vec2_angle(direction) - mould->angle, TAU);
    mould->angle = remainderf(mould->angle + clamp(turn, -TURN_PER_TICK, TURN_PER_TICK), TAU);
}

bool organism_swim(Mould *mould, Vec2 place, float speed) {
    Vec2 way = vec2_sub(place, mould->position);
    if (vec2_length2(way) > 4) organism_face(mould, way);
    mould->position = vec2_add(mould->position, vec2_limit(way, speed * TICK_SECONDS));
    return vec2_within(mould->position, place, 1);
}

void organism_idle(Mould *mould, float radius, float speed) {
    Vec2 outward = vec2_unit(vec2_sub(mould->position, mould->home));
    Vec2 ahead = vec2_along(vec2_along(mould->home, outward, radius), vec2_perp(outward), 3);
    bool far = !vec2_within(mould->position, mould->home, 2 * radius);
    organism_swim(mould, ahead, far ? 5 * speed : speed);
    mould->working = false;
}

static bool is_spoken_for(const Factory *factory, const Mould *mould, Vec2 place) {
    for (const Mould *elder = factory->moulds; elder < mould; elder++) {
        if (elder->awake && elder->kind == mould->kind && vec2_within(elder->target, place, 1)) return true;
    }
    return false;
}

const Junction *organism_choose_junction(const Factory *factory, const Mould *mould,
                                         bool (*suits)(const Factory *, const Mould *, const Junction *)) {
    const Junction *nearest = nullptr;
    for (int i = 0; i < factory->junction_count; i++) {
        const Junction *junction = &factory->junctions[i];
        if (!suits(factory, mould, junction) || is_spoken_for(factory, mould, junction->position)) continue;
        if (!nearest || vec2_distance2(junction->position, mould->home) <
                            vec2_distance2(nearest->position, mould->home)) {
            nearest = junction;
        }
    }
    return nearest;
}
