// The rates that a founder has held, as shares of its act's gate, and what that hands down.
#pragma once

#include "base/archive.h"

constexpr int GATE_HOLD_SECONDS = 20;
constexpr float LINEAGE_MOST = 1e6f;

typedef struct {
    float rates[GATE_HOLD_SECONDS]; // one for each of its universe's last seconds, the newest last
    float best;                     // the highest that was held for all of them; it never falls
} Lineage;

// For how many seconds up to now the rate has been at least `rate`.
[[nodiscard]] int lineage_held_seconds(const Lineage *lineage, float rate);

// From 1 to 3, and concave: x1 is enough to go on.
[[nodiscard]] float lineage_gain(const Lineage *lineage);

void lineage_archive(Lineage *lineage, Archive *archive);
