// Turns a drawing into the study of an animal that is the same size as any other.
//
// Its cells become rods of clay, which melt into one body. That is scaled, and thickened if it is too thin to
// hold enough, and then dressed with the features that its organs call for.
#pragma once

#include "world/habitats/body/animal/study.h"
#include "world/organisms/design/plan.h"

// Fills a zeroed Study. It allocates.
void modelling_study(Study *study, const Plan *plan);
