// In the Pond a current is a trail of scent. Fry that smell one swim to it, and follow it loosely.
#pragma once

#include "world/habitats/pond/pond_state.h"

// Keeps the map up to date, and leads the cells that are on a trail along it.
void scent_step(Universe *universe, Tick tick);

// Whether a stray smells a trail, and if so which way to swim. If it has reached the trail, it joins it.
bool scent_sniff(Universe *universe, int body, Vec2 *way);

// Fry do, and so do the kinds that cannot breed.
static inline bool scent_draws(const Cell *cell, PondCell own) {
    return (own.youth || cell->kind != KIND_STEM) && !cell->wait && !cell_is_precious(cell);
}

// The nearest place within `reach` on a trail that leads to the nucleus. Returns whether there is one.
[[nodiscard]] bool scent_find_way_home(const Universe *universe, Vec2 from, float reach, Vec2 *place);

// Whether fry that follow this trail can reach the nucleus, or a ferry.
[[nodiscard]] bool scent_leads_home(const Universe *universe, int trail);
