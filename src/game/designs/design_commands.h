// Commands that write in the book.
#pragma once

#include "game/commands/command.h"
#include "game/state.h"

// A page that was kept from an earlier game has to wait until the budget has grown to it.
[[nodiscard]] Refusal design_check_budget(const Game *game, int page);

CommandHandler command_design, command_import_design, command_rename_design, command_delete_design,
    command_refit;

// The most cells that a design may have: the highest budget that the player has reached.
[[nodiscard]] int design_budget(const Game *game);

// Takes the message's `drawing`.
void design_take_drawing(Arena *scratch, Message *message, Drawing *drawing);

// Takes the message's `job`, which may be one of the first `jobs`.
[[nodiscard]] JobKind design_take_job(Message *message, int jobs);

// Takes the page that the message's field `key` names.
[[nodiscard]] int design_take_page(const Game *game, Message *message, const char *key);

// Whether the player has met a page: a starter comes with its job.
[[nodiscard]] bool design_is_known(const Game *game, int page);

// Puts a design in the book, or replaces the one of that name. With JOB_COUNT, its job is what it does best.
[[nodiscard]] Refusal design_write(Game *game, const char *name, const Drawing *drawing, JobKind job);
