// A drawing as it lies in the animal's water, shared by the files behind modelling.h. Its head is to the
// right.
#pragma once

#include "world/habitats/body/animal/outline.h"
#include "world/organisms/design/plan.h"

typedef struct {
    const Plan *plan;
    Study *study;
    Vec2 places[DRAWING_MOST_CELLS]; // of its cells
    Box bounds;                      // of its flesh
    Outlines rim;                    // of its flesh; the first line is the outer one
} Model;

// Fins, gills, claws and a fringe, each where the rim has the organs for it.
void model_add_limbs(const Model *model);

// Sets the study's `head`. The limbs keep clear of it, so it comes first.
void model_find_head(const Model *model);
void model_add_face(const Model *model);

// Sets the study's `landmarks`, once it has a face.
void model_place_organs(const Model *model);
