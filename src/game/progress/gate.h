// The rate gates. A rate here is a share of its act's gate: 1 just opens it.
#pragma once

#include "game/state.h"

// An act's quotas in this game. They end at a rate of 0, or after GATE_MOST_QUOTAS.
[[nodiscard]] const Quota *gate_quotas(const Game *game, ActKind act);

// Notes the open founder's rate, once a second.
void gate_step(Game *game);

// A universe's rate now, by that act's gate: the weakest of its quotas.
[[nodiscard]] float gate_rate(const Game *game, ActKind kind, const Universe *universe);

// Cells a second toward one quota of a gate.
[[nodiscard]] float gate_quota_rate(const Game *game, ActKind act, const Universe *universe, int quota);

// The Nerves a second that stand in for other kinds at that act's gate.
[[nodiscard]] float gate_relayed_rate(const Game *game, ActKind kind, const Universe *universe);
