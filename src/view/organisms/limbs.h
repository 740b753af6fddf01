// Shows what each organ of a body is doing. It goes by the organ and the job, and knows no species.
#pragma once

#include "view/organisms/figure.h"

constexpr float LIMBS_REACH = 24; // units beyond its cell, of the longest flagellum
constexpr int HIGHLIGHTS = 3;

// The few organs that a body shows in a crowd.
typedef struct {
    int count;
    u16 slots[HIGHLIGHTS];
} Highlights;

// `opacity` is for what lies within the skin.
void limbs_add(Scene *scene, const Figure *figure, float opacity);

[[nodiscard]] Highlights limbs_choose_highlights(const Plan *plan);
void limbs_add_highlights(Scene *scene, const Figure *figure, const Highlights *highlights);
