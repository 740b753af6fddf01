// Calls one hook of every Presenter.
#pragma once

#include "view/presenter.h"

void presenters_reset(View *view); // before any of the others
void presenters_free(View *view);

[[nodiscard]] bool presenters_direct(View *view, const Game *game, float seconds);
void presenters_advance(View *view, const Game *game, float seconds);

void presenters_add_backdrop(View *view);
void presenters_add_to_open_layer(View *view, const Game *game);
void presenters_add_over_layer(View *view, const Game *game, const Place *place);

void presenters_describe(View *view, const Game *game, Json *json);
[[nodiscard]] float presenters_pulse(const View *view, const Game *game); // the strongest
[[nodiscard]] bool presenters_take_over(const Game *game);

// The one that answers that question, or nullptr.
[[nodiscard]] const Presenter *presenters_find_answerer(const char *question);
