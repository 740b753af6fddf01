// In the Body a pump stays where it was put, and vessels_pump counts its `power` as a source of pressure.
#pragma once

#include "world/organisms/shift.h"

extern const Craft VESSEL_PUMP_CRAFT;
