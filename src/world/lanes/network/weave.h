// Makes lanes that touch into a network, whose loops and directions follow from where they lie and not from
// how they were drawn. Pieces that lie end to end become one lane, a circuit becomes a loop with its
// branches, and what flows the wrong way is turned round. A lane that needs none of that keeps its very
// points.
#pragma once

#include "world/lanes/draft.h"

void weave(Arena scratch, const Universe *universe, Draft *draft);
