// The dyes and the pulse with which the Body is drawn as a creature.
#pragma once

#include "view/cells/creature.h"
#include "world/habitats/body/animal/animal.h"

// `beat` is how far through its heartbeat it is, and `strength` how plainly that shows, both from 0 to 1.
void colouring_start(Creature *creature, const Animal *animal, CreatureMood mood, double seconds, float beat,
                     float strength);

// Sends a wave of that colour out from every pump, through every cell. It began `seconds` ago.
void colouring_flood(Creature *creature, f32x4 light, float seconds);

// The lub and the dub, from 0 to 1, `beat` turns after a heartbeat began.
[[nodiscard]] float colouring_pulse(float beat);
