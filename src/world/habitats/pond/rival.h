// The Glutton: one large wild body that goes from bloom to bloom, and drinks each dry. Its shell turns away
// all but a guard with many teeth. Beaten, it does no harm.
#pragma once

#include "world/organisms/wildlife.h"

constexpr float RIVAL_ARMOUR = 4; // the teeth of each guard that it turns away; the starter has two

extern const Wildlife RIVAL_WILDLIFE;

// Gathers it out of the strays around `place`, if the pond has enough of them. It makes no new cell.
void rival_rise(Arena scratch, Universe *universe, Vec2 place);

[[nodiscard]] Organism *rival_of(const Universe *universe); // nullptr until it has risen

static inline bool rival_is_beaten(const Organism *rival) { return rival->vitals.wounds >= 1; }

// The rival, if it is unbeaten and touches that place.
[[nodiscard]] Organism *rival_menacing(const Universe *universe, Disc place);

// The teeth of the best armed guard that is biting it.
[[nodiscard]] float rival_teeth_in(const Fauna *fauna, const Organism *rival);

// One tick of a guard's bite, if it is near enough.
void rival_bite(Organism *rival, const Shift *guard);
