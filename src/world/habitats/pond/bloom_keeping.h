// Organisms at blooms: which one keeps which, and how it rides along.
#pragma once

#include "world/habitats/pond/blooms.h"
#include "world/organisms/shift.h"

extern const Craft CALL_CRAFT, GUARD_CRAFT, BLOOM_NURSE_CRAFT;

// The bloom nearest its target that no elder with its job keeps, or nullptr. It becomes the target.
[[nodiscard]] Bloom *bloom_choose(const Shift *shift);

// The awake organism with that job that keeps this bloom, or nullptr.
[[nodiscard]] const Organism *bloom_keeper(const Fauna *fauna, const Bloom *bloom, JobKind job);

// A course for the middle of a bloom. Once inside, a body drifts with it, unless it is a swift one.
[[nodiscard]] Course bloom_ride(const Shift *shift, const Bloom *bloom);
