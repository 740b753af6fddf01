// What the inhabitants of a generated universe want. Their organs do the rest, as any body's do.
//
// Each has a job that stands for its way of life: a sweeper grazes, a guard hunts, a ferry carries off bits
// of the structure, a digger gnaws rock, a nurse sits at the spring, and any other roams.
#pragma once

#include "world/organisms/wildlife.h"

extern const Wildlife INHABITANTS;

// Lets one that has eaten enough bud, while there is room. Run it after organisms_step.
void instinct_bud(Universe *universe, Tick tick);
