// The Body's habitat. Currents are vessels here, and tissue grows inside the creature's outline wherever a
// flowing one supplies it.
#pragma once

#include "world/habitats/body/plots.h"

extern const Habitat BODY_HABITAT;

// An open universe that holds the empty outline and its founder.
[[nodiscard]] Universe *body_new(u64 key);

// Gives it another outline, with the organs that go with it: a plan's, or for nullptr the axolotl's. Its
// cells move with the spring. It must have no vessels.
void body_become(Universe *universe, const Plan *plan);

// Lays the founder by the spring, if it is still alone.
void body_sow(Universe *universe);

// How far through its heartbeat it is, from 0 to 1, `share` of a tick after the last one.
[[nodiscard]] float body_beat(const Universe *universe, float share);
