// A picture of the animal that a design would grow into.
#pragma once

#include "base/message.h"
#include "game/state.h"

// Answers `animal`: its `name` and `cells`, and its picture as `width`, `height`, `dyes` (two hexadecimal
// digits a pixel, row by row) and `colours` (for each dye, as 0xrrggbb; dye 0 is clear).
[[nodiscard]] Refusal preview_describe(const Game *game, Message *question, Json *json);
