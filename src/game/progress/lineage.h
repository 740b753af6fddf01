// The rate gates, and what holding a rate hands down. A rate here is a share of its act's gate: 1 just opens
// it.
#pragma once

#include "game/progress/act.h"

constexpr int GATE_HOLD_SECONDS = 20;
constexpr float LINEAGE_MOST = 1e6f;

typedef struct {
    float rates[GATE_HOLD_SECONDS]; // one for each of its universe's last seconds, the newest last
    float best;                     // the highest that was held for all of them; it never falls
} Lineage;

// Notes the open founder's rate, once a second.
void lineage_step(Game *game);

// A universe's rate now, by that act's gate: the weakest of its quotas.
[[nodiscard]] float lineage_rate(const Game *game, ActKind kind, const Universe *universe);

// Cells a second toward one quota of a gate.
[[nodiscard]] float lineage_quota_rate(const Game *game, ActKind act, const Universe *universe, int quota);

// For how many seconds up to now the rate has been at least `rate`.
[[nodiscard]] int lineage_held_seconds(const Lineage *lineage, float rate);

// From 1 to 3, and concave: x1 is enough to go on.
[[nodiscard]] float lineage_gain(const Lineage *lineage);

void lineage_archive(Lineage *lineage, Archive *archive);

// The Nerves a second that stand in for other kinds at that act's gate.
[[nodiscard]] float lineage_relayed_rate(const Game *game, ActKind kind, const Universe *universe);
