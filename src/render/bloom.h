// Lets bright things spill light into the water around them, and rolls highlights off toward white.
// At low quality, or with the glow switched off, the passes draw straight on the canvas instead.
#pragma once

#include "render/gl.h"

void bloom_start(void);

// The target that this frame's passes should draw into.
[[nodiscard]] Target bloom_begin(const Scene *scene);

// Puts that frame on the canvas.
void bloom_finish(const Scene *scene);
