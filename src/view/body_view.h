// Draws all of the Body but its cells: the egg, the outline, the organs, the vessels and the Hearts.
#pragma once

#include "view/cell_sprites.h"
#include "view/palette.h"

// Returns the look for its cells, which lasts until the next call.
[[nodiscard]] const Creature *body_view_add(Scene *scene, const Universe *universe, const Palette *palette,
                                            CellStyle style);

// The strength of the pulse right now, from 0 to 1; 0 in any other universe.
[[nodiscard]] float body_view_heartbeat(const Universe *universe, CreatureMood mood);
