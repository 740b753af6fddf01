// Commands that draw and erase in the open universe.
#pragma once

#include "game/commands/command.h"
#include "game/game.h"
#include "world/lanes/draft.h"

CommandHandler command_draw, command_cut, command_erase, command_undo, command_redo;

// What `draw` or `cut` would make of a stroke, and why it would refuse. Previews ask these too, so that what
// they show is what will happen.
[[nodiscard]] Refusal build_check_draw(const Game *game, const Vec2 *points, int count, Sketch *gains);
[[nodiscard]] Refusal build_check_cut(const Game *game, const Vec2 *points, int count, Sketch *losses);

// What `erase` would take: one index, the other -1, or both -1.
typedef struct {
    int mould, current;
} Erasable;

[[nodiscard]] Erasable build_erasable_at(const Universe *universe, Vec2 place);
