// The game of the `tank` scene: its outermost universe is a tank, and each `trial` makes that afresh.
#pragma once

#include "game/commands/command.h"
#include "game/state.h"

CommandHandler command_trial;

// One tick. The body works on once its time is up, but its verdict stands.
void trials_step(Game *game);

// Writes its fields into the open object.
[[nodiscard]] Refusal trials_describe(const Game *game, Json *json);

// In any scene: answers `score`, by running the whole trial of the `design`'s job.
[[nodiscard]] Refusal trials_describe_score(const Game *game, Message *question, Json *json);

void trials_archive(Game *game, Archive *archive);
