#include "view/presenters.h"

#include "base/text.h"
#include "view/habitats/body/body_view.h"
#include "view/habitats/challenges/challenge_view.h"
#include "view/habitats/pond/pond_view.h"
#include "view/return/return_view.h"
#include "view/universe/inheritance.h"

static const Presenter *const PRESENTERS[] = {
    &POND_PRESENTER, &BODY_PRESENTER, &RETURN_PRESENTER, &CHALLENGE_PRESENTER, &INHERITANCE_PRESENTER,
};
static_assert(COUNT_OF(PRESENTERS) <= VIEW_MOST_PRESENTERS);

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_WITH(i, hook)                         \
    for (int i = 0; i < COUNT_OF(PRESENTERS); i++) \
        if (PRESENTERS[i]->hook)
// NOLINTEND(bugprone-macro-parentheses)

void presenters_reset(View *view) {
    EACH_WITH(i, state_size) {
        if (!view->presenters[i]) view->presenters[i] = MEMORY_NEW(u8, PRESENTERS[i]->state_size);
    }
    EACH_WITH(i, reset) PRESENTERS[i]->reset(view->presenters[i]);
}

void presenters_free(View *view) {
    EACH_WITH(i, state_size) {
        memory_free(view->presenters[i]);
        view->presenters[i] = nullptr;
    }
}

bool presenters_direct(View *view, const Game *game, float seconds) {
    bool taken = false;
    EACH_WITH(i, direct) taken |= PRESENTERS[i]->direct(view->presenters[i], view, game, seconds);
    return taken;
}

void presenters_advance(View *view, const Game *game, float seconds) {
    EACH_WITH(i, advance) PRESENTERS[i]->advance(view->presenters[i], view, game, seconds);
}

void presenters_add_backdrop(View *view) {
    EACH_WITH(i, add_backdrop) PRESENTERS[i]->add_backdrop(view->presenters[i], &view->scene);
}

void presenters_add_to_open_layer(View *view, const Game *game) {
    EACH_WITH(i, add_to_open_layer) PRESENTERS[i]->add_to_open_layer(view, game);
}

void presenters_add_over_layer(View *view, const Game *game, const Place *place) {
    EACH_WITH(i, add_over_layer) PRESENTERS[i]->add_over_layer(view->presenters[i], view, game, place);
}

void presenters_describe(View *view, const Game *game, Json *json) {
    EACH_WITH(i, describe) PRESENTERS[i]->describe(view->presenters[i], view, game, json);
}

float presenters_pulse(const View *view, const Game *game) {
    float strongest = 0;
    EACH_WITH(i, pulse) strongest = max_float(strongest, PRESENTERS[i]->pulse(view, game));
    return strongest;
}

bool presenters_take_over(const Game *game) {
    bool taken = false;
    EACH_WITH(i, takes_over) taken |= PRESENTERS[i]->takes_over(game);
    return taken;
}

const Presenter *presenters_find_answerer(const char *question) {
    EACH_WITH(i, question) {
        if (text_equals(PRESENTERS[i]->question, question)) return PRESENTERS[i];
    }
    return nullptr;
}
