// The goals of the act in hand: which are open, which one the player follows, and when they get its hint.
#pragma once

#include "game/state.h"

// At the start of an act.
void agenda_begin(Game *game);

// Once a tick: closes the goals that are met, and opens those that waited for them.
void agenda_step(Game *game);

// As if the goals before that row had been met in order, and it were being followed. Nothing is announced.
void agenda_skip_to(Story *story, int row);

// Whether it has been set and not yet met.
[[nodiscard]] bool agenda_is_open(const Story *story, int row);

// How many goals have yet to be met before that one opens.
[[nodiscard]] int agenda_count_before(const Story *story, int row);

// Whether the followed goal's hint and guide are held back.
[[nodiscard]] bool agenda_withholds_hint(const Game *game);

CommandHandler command_follow, command_hint;

void agenda_archive(Story *story, Archive *archive);
