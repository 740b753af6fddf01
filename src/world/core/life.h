// Eating, growing, dozing and dividing.
#pragma once

#include "world/core/universe.h"

// How hard a habitat is on its cells.
typedef struct {
    bool needs_room; // whether crowding stops division
    u8 deepest_doze;
    u8 riders_room; // how many more neighbours a rider can divide among than a stray
} Living;

// Serves the meals of springs and food clouds to the hungry Stems over them.
void life_serve_meals(Universe *universe, Tick tick);

// The births a second that the food in use could keep up; INFINITY where springs are not what cells live on.
[[nodiscard]] float life_most_births(const Universe *universe, const Traits *traits);

// Ages, grows, dims and divides every awake cell.
void life_step(Universe *universe, Tick tick, Living living);

// Splits a cell now, and returns the new daughter's body. There must be room.
int life_divide(Universe *universe, int body, Tick tick);
