// Draws a universe's wall, features and rock.
#pragma once

#include "view/palette.h"

void terrain_view_add(Scene *scene, const Universe *universe, const Palette *palette);
