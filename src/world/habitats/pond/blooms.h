// The Pond's food: clouds that drift round and round, and feed as much as the flock covers them.
#pragma once

#include "world/habitats/pond/pond_state.h"

static inline Disc bloom_disc(const Bloom *bloom) {
    return (Disc){vec2_add(bloom->round.centre, vec2_polar(bloom->angle, bloom->round.radius)),
                  bloom->radius};
}

static inline Vec2 bloom_velocity(const Bloom *bloom) {
    return vec2_scale(vec2_perp(vec2_polar(bloom->angle, 1)), bloom->speed);
}

// Meals a second, when it is wholly covered.
static inline float bloom_yield(const Bloom *bloom, const Traits *traits) {
    return bloom->rate * traits->of[TRAIT_MEALS] * traits->of[TRAIT_BLOOM_MEALS];
}

void blooms_step(Universe *universe, Tick tick);

void bloom_note_catch(Bloom *bloom, int cells); // by a trail or a ferry
void bloom_note_meals(Bloom *bloom, int meals); // that a nurse has eaten

[[nodiscard]] Bloom *blooms_nearest(Pond *pond, Vec2 place); // nullptr if there is none

void bloom_turn(Bloom *bloom, Vec2 turn); // about the middle of the pond
void bloom_archive(Bloom *bloom, Archive *archive);
