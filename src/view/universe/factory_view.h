// Draws what the player has built: the currents.
#pragma once

#include "view/cells/cell_style.h"
#include "view/universe/palette.h"

void factory_view_add(Scene *scene, const Universe *universe, const Palette *palette);

void factory_view_add_path(Scene *scene, const Path *path, Ribbon ribbon, float half_width, Colour colour);

// A Ribbon's `travel`, for a pattern that moves at `speed`.
[[nodiscard]] float factory_view_travel(const Scene *scene, float speed);

// Makes every cell drawn in `style` show the currents of `founder`, whose extent fills `share` of the cell.
// They last as long as `scratch`.
void factory_view_set_organelles(Arena *scratch, CellStyle *style, const Universe *founder, float share);
