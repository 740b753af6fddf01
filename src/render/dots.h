// The scene's dots, for any program that has shaders/dot.glsl before it, and "u_tints" as its first sampler.
#pragma once

#include "render/gl.h"

// `program` must be in use. It may be called from any pass's draw_layer, in a frame that has dots.
void dots_draw(GLuint program, const Layer *layer);
