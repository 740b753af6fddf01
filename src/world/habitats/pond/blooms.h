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

// For an organism's `work`: the bloom nearest its target that no elder of its kind keeps, or nullptr. It
// becomes the target.
const Bloom *blooms_choose(const Universe *universe, Mould *mould);

// The awake organism of that kind that keeps this bloom, or nullptr.
[[nodiscard]] const Mould *bloom_keeper(const Factory *factory, const Bloom *bloom, OrganismKind kind);

void bloom_turn(Bloom *bloom, Vec2 turn); // about the middle of the pond
void bloom_archive(Bloom *bloom, Archive *archive);
