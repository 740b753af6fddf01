// Turns a course into a stroke: round rock, toward the place, and out of any corner.
#pragma once

#include "world/organisms/shift.h"

constexpr float SWIMMING_LEAST_SPEED = 0.3f; // below which a body counts as unable to swim

void swimming_steer(Shift *shift, const Course *course);

// For this long the body passes over other cells, and drifts at `shove`.
void swimming_slip(Shift *shift, Vec2 shove, int ticks);
