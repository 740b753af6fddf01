// The work that organisms do inside the Body. They lie within the flesh, and the blood speeds them along.
#pragma once

#include "world/organisms/shift.h"

// A pump stays where it was put, and vessels_pump counts its `power` as a source of pressure.
extern const Craft BODY_PUMP_CRAFT;
// A ferry is blood: it takes tissue to the nucleus, unless it is shown another route.
extern const Craft BODY_FERRY_CRAFT;
// A nurse goes from gap to gap around its home. At each it buds, and feeds the tissue that springs up.
extern const Craft BODY_NURSE_CRAFT;
// A digger bores out the vessels that tissue has narrowed, and they stay open.
extern const Craft BODY_DIG_CRAFT;

// How far food seeps from an organism: 0 for all but a nurse that is at work.
[[nodiscard]] float crew_feeding_reach(const Organism *organism);
