// The Pond's food: clouds that drift round and round, and feed as much as the flock covers them.
#pragma once

#include "world/habitats/pond/pond_state.h"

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

void bloom_turn(Bloom *bloom, Vec2 turn); // about the middle of the pond
void bloom_archive(Bloom *bloom, Archive *archive);
