// The animal that stands until another is chosen. Its face is to the left.
#pragma once

#include "world/habitats/body/animal/study.h"

// Fills a zeroed Study.
void axolotl_study(Study *study);
