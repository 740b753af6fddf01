// Commands that draw, plant and erase in the open universe.
#pragma once

#include "game/commands/command.h"
#include "game/game.h"
#include "world/lanes/draft.h"

CommandHandler command_draw, command_cut, command_plant, command_erase, command_undo, command_redo,
    command_sort;

// What `draw` or `cut` would make of a stroke, and why it would refuse. Previews ask these too, so that what
// they show is what will happen.
[[nodiscard]] Refusal build_check_draw(const Game *game, const Vec2 *points, int count, Sketch *gains);
[[nodiscard]] Refusal build_check_cut(const Game *game, const Vec2 *points, int count, Sketch *losses);
[[nodiscard]] Refusal build_check_plant(const Game *game, OrganismKind kind, Vec2 place);

// Why no mould of that kind can be planted anywhere just now.
[[nodiscard]] Refusal build_check_mould(const Game *game, OrganismKind kind);

// What `erase` would take: one index, the other -1, or both -1.
typedef struct {
    int mould, current;
} Erasable;

[[nodiscard]] Erasable build_erasable_at(const Universe *universe, Vec2 place);
