// Draws a universe's wall, features and rock.
#pragma once

#include "view/universe/palette.h"

void terrain_view_add(Scene *scene, const Universe *universe, const Palette *palette);

// Only the feature with that index.
void terrain_view_add_feature(Scene *scene, const Universe *universe, int index, const Palette *palette);
