// The jobs as they are done in any ordinary water. Each is one file here.
#pragma once

#include "world/organisms/shift.h"

extern const Craft DRIVE_CRAFT, FERRY_CRAFT, NURSE_CRAFT, SWEEP_CRAFT, BRIDGE_CRAFT, DIG_CRAFT, SORT_CRAFT,
    PUMP_CRAFT, RACE_CRAFT;

// For a habitat's `crafts`: those that need nothing but cells and rock, and then all of them.
#define CRAFTS_OF_ANY_WATER \
    [JOB_DRIVE] = &DRIVE_CRAFT, [JOB_FERRY] = &FERRY_CRAFT, [JOB_DIG] = &DIG_CRAFT, [JOB_RACE] = &RACE_CRAFT
#define CRAFTS_OF_LANES [JOB_SWEEP] = &SWEEP_CRAFT, [JOB_BRIDGE] = &BRIDGE_CRAFT, [JOB_SORT] = &SORT_CRAFT
#define USUAL_CRAFTS \
    CRAFTS_OF_ANY_WATER, CRAFTS_OF_LANES, [JOB_NURSE] = &NURSE_CRAFT, [JOB_PUMP] = &PUMP_CRAFT
