// Fitting a path to the water that it lies in.
#pragma once

#include "world/core/universe.h"

// Smooths it for so many rounds, and nudges it off rock and inside the wall. Returns whether it is then
// clear.
bool fit_to_water(const Universe *universe, Path *path, int smoothing_rounds);

// A small ring around a spring was meant to feed from it, so it slides over until it does.
void fit_onto_spring(const Terrain *terrain, Path *loop);
