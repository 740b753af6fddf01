// Choosing the animal: any design in the book, or the axolotl, until the first vessel is drawn.
#pragma once

#include "game/game.h"
#include "world/habitats/body/animal/animal.h"

// Why no other animal can be chosen now.
[[nodiscard]] Refusal choice_check_open(const Game *game);

// Takes the message's `design`: a page's plan, or nullptr for the axolotl. An empty name always means the
// axolotl, even if the player has given its name to a design.
[[nodiscard]] Plan *choice_take_plan(const Game *game, Message *message);

// The story's, or nullptr before the Body.
[[nodiscard]] const Animal *choice_animal(const Game *game);

// Its name as a heading.
[[nodiscard]] const char *choice_title(const Animal *animal);

CommandHandler command_grow;
