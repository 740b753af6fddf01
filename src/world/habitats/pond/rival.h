// The Glutton: one large wild body that goes from bloom to bloom, and drinks each dry. Its shell turns away
// every mouth, and it heals as it drinks, so only a guard with many teeth can beat it. Beaten, it does no
// harm.
#pragma once

#include "world/organisms/wildlife.h"

constexpr float RIVAL_HEALS_TEETH = 4; // the starter guard has two

extern const Wildlife RIVAL_WILDLIFE;

// Gathers it out of the strays around `place`, if the pond has enough of them. It makes no new cell.
void rival_rise(Arena scratch, Universe *universe, Vec2 place);

[[nodiscard]] Organism *rival_of(const Universe *universe); // nullptr until it has risen

static inline bool rival_is_beaten(const Organism *rival) { return rival->vitals.wounds >= 1; }

// The rival, if it is unbeaten and touches that place.
[[nodiscard]] Organism *rival_menacing(const Universe *universe, Disc place);

// The strength of all the teeth that are biting it.
[[nodiscard]] float rival_teeth_in(const Fauna *fauna, const Organism *rival);

// One tick of a guard's bite, if it is near enough.
void rival_bite(Organism *rival, const Shift *guard);
