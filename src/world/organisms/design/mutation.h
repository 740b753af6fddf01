// Small changes to a drawing, from one generation to the next.
#pragma once

#include "base/random.h"
#include "world/organisms/design/drawing.h"

// A cell changes its kind, grows or goes. In a body with a mirrored outline, its twin does the same. Returns
// whether the drawing has changed; it stays sound either way.
bool mutation_apply(Arena scratch, Random *random, Drawing *drawing);
