// Ways to measure a goal that several acts share.
#pragma once

#include "game/game.h"
#include "world/generate/things.h"

// Living cells.
[[nodiscard]] Progress goals_population(const Universe *universe, int wanted);

// Cells of that kind that have reached the nucleus. It points at the nearest place that makes them.
[[nodiscard]] Progress goals_deliver(const Universe *universe, Kind kind, int wanted);

// Springs that feed a working loop with a branch. It points at the next step toward one more.
[[nodiscard]] Progress goals_tapped_loops(const Game *game, const Universe *universe, int wanted);

// Organisms awake. It leads through buying `evolution`, planting the mould and filling it.
[[nodiscard]] Progress goals_wake(const Game *game, const Universe *universe, JobKind job, int wanted,
                                  const char *evolution);

// Holding, in the founder so many scales down, that share of its gate.
[[nodiscard]] Progress goals_hold_in_founder(const Game *game, int scales_down, float rate);

// The same, for `factor` times the best rate that it held before.
[[nodiscard]] Progress goals_improve_founder(const Game *game, int scales_down, float factor);

// Holding the act's gate. It is a Goal's `progress` as it stands.
[[nodiscard]] Progress goals_gate(const Game *game, const Universe *universe);

// Owning so many genes. It points at the neighbour that holds that puzzle.
[[nodiscard]] Progress goals_genes(const Game *game, const Universe *universe, ChallengeKind puzzle,
                                   int wanted);

// Cells a second that ferries land at the nucleus.
[[nodiscard]] Progress goals_ferried(const Universe *universe, float wanted);

// The one of that kind, counting from 0; radius 0 if there is none.
[[nodiscard]] Disc goals_feature(const Universe *universe, FeatureKind kind, int number);

// The founder, or the first cell, as a target.
[[nodiscard]] Disc goals_founder(const Universe *universe);

// Whether a loop over it feeds a flowing branch, or a nurse or a ferry works it.
[[nodiscard]] bool goals_is_farmed(const Universe *universe, const Feature *spring);

// The loop that crosses this spring, or nullptr.
[[nodiscard]] const Current *goals_loop_over(const Universe *universe, const Feature *spring);

// A loop that crosses `spring`, and lies on the side of it toward `side`.
[[nodiscard]] Disc goals_loop_at(const Feature *spring, Vec2 side);

// Guides: around the next spring that lacks a loop, and from a loop that lacks a branch to the nucleus.
bool goals_guide_loop(const Universe *universe, Path *path);
bool goals_guide_branch(const Universe *universe, Path *path);
