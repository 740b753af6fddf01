// The markings of flesh that was modelled from a drawing. Each kind of cell has its own.
#pragma once

#include "world/habitats/body/animal/study.h"

typedef struct {
    Pigment pigment;
    float light; // added to what falls on that place, from 0 to 1
} Marking;

// `lean` is as from clay_lean, and `dice` is any number from 0 to 1, for stippling.
[[nodiscard]] Marking hide_of_flesh(const Study *study, Vec2 place, Vec2 lean, float dice);
[[nodiscard]] Marking hide_of_gut(const Study *study, Vec2 place, Vec2 lean);
