// Everything in one universe, added to the scene's open layer. The universe may be closed.
#pragma once

#include "view/cells/cell_style.h"
#include "view/universe/palette.h"
#include "world/cosmos/place.h"

// The caller sets the style's `share`, `sway` and organelles; its colours and key come from the universe.
void portrait_add(Arena *scratch, Scene *scene, const Place *place, const Universe *universe,
                  const Palette *palette, CellStyle style);
