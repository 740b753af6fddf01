// The Pond's food: clouds that drift round and round, and feed as much as the flock covers them.
#pragma once

#include "world/core/universe.h"

typedef struct Pond Pond;

constexpr int POND_MAX_BLOOMS = 6;

typedef struct {
    Disc round; // the circle that it drifts along
    float angle;
    float speed;             // units a second; clockwise if positive
    float radius;            // of the cloud
    float rate;              // meals a second when it is wholly covered, before traits
    float swell;             // from 0 to 1 as it rises
    float meals;             // waiting to be eaten
    float cover;             // the share of it that hungry Stems cover, smoothed
    float taken;             // meals eaten a second, smoothed
    float caught;            // its fry that find a trail a second, smoothed
    u32 served, catch_count; // the same two, ever
} Bloom;

static inline Disc bloom_disc(const Bloom *bloom) {
    return (Disc){vec2_add(bloom->round.centre, vec2_polar(bloom->angle, bloom->round.radius)),
                  bloom->radius};
}

// Meals a second, when it is wholly covered.
static inline float bloom_yield(const Bloom *bloom, const Traits *traits) {
    return bloom->rate * traits->of[TRAIT_MEALS] * traits->of[TRAIT_BLOOM_MEALS];
}

void blooms_step(Universe *universe, Tick tick);

// Credits the nearest bloom with one more of its fry on a trail.
void blooms_note_catch(Pond *pond, Vec2 place);

// For an organism's `work`: the bloom nearest its target that no elder of its kind keeps, or nullptr. It
// becomes the target.
const Bloom *blooms_choose(const Universe *universe, Mould *mould);

// The awake organism of that kind that keeps this bloom, or nullptr.
[[nodiscard]] const Mould *bloom_keeper(const Factory *factory, const Bloom *bloom, OrganismKind kind);

void bloom_turn(Bloom *bloom, Vec2 turn); // about the middle of the pond
void bloom_archive(Bloom *bloom, Archive *archive);
