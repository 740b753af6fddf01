// How currents meet. It all follows from where they lie, so erasing and redrawing need no bookkeeping.
#pragma once

#include "world/lanes/factory.h"

constexpr float JUNCTION_REACH = 4; // an end this near another current's centre line joins it

// Works out every current's length, parent, outlet and ducking, and the forks and crossings. It allocates.
void junctions_find(Factory *factory);
