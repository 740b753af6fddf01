// Bakes the lines that a layer's cells show inside themselves, and keeps the last few pictures.
#pragma once

#include "render/gl.h"

extern const ProgramDesc ORGANELLES_PROGRAM; // which organelles_start asks for

void organelles_start(void);

// A picture of the unit disc, or 0 if the layer has no organelles. Red falls from 1 along a line's middle,
// through 0.5 at its edge, to 0. Baking changes the target, the program and the blending.
[[nodiscard]] GLuint organelles_texture(const Scene *scene, const Layer *layer);
