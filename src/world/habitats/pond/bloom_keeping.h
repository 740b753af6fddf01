// Organisms at blooms: which one keeps which, and how it rides along.
#pragma once

#include "world/habitats/pond/blooms.h"
#include "world/organisms/shift.h"

extern const Craft CALL_CRAFT, GUARD_CRAFT, BLOOM_NURSE_CRAFT, TRAWL_CRAFT;

// The bloom nearest its target that no elder with its job keeps, or nullptr. It becomes the target. A guard
// prefers any that is farmed.
[[nodiscard]] Bloom *bloom_choose(const Shift *shift);

// The awake organism with that job that keeps this bloom, or nullptr.
[[nodiscard]] const Organism *bloom_keeper(const Fauna *fauna, const Bloom *bloom, JobKind job);

// Where a ferry loads: off the rim, so that it leaves the flock room to feed.
[[nodiscard]] Vec2 bloom_quay(const Bloom *bloom);

// The bloom at which a ferry would load from that place, or nullptr.
[[nodiscard]] Bloom *bloom_beside(const Universe *universe, Vec2 place);

// The bloom at which this organism loads, or nullptr.
[[nodiscard]] Bloom *bloom_trawled_by(const Universe *universe, const Organism *organism);

[[nodiscard]] int bloom_count_ferries(const Universe *universe, const Bloom *bloom);

// A course for the middle of a bloom. Once inside, a body drifts with it, unless it is a swift one.
[[nodiscard]] Course bloom_ride(const Shift *shift, const Bloom *bloom);
