#include "game/acts/body/choice.h"

#include "base/text.h"
#include "game/designs/design_commands.h"
#include "world/habitats/body/body.h"
#include "world/organisms/design/starters.h"

const Animal *choice_animal(const Game *game) {
    if (game->mode != MODE_STORY || game->story.act < ACT_BODY) return nullptr;
    const Body *body = body_of(cosmos_founder(&game->cosmos, ACT_BODY));
    return body ? &body->animal : nullptr;
}

const char *choice_title(const Animal *animal) {
    return animal_is_axolotl(animal) ? "Axolotl" : starters_title(animal->name);
}

Refusal choice_check_open(const Game *game) {
    if (!choice_animal(game)) return "An animal is chosen when the Body begins.";
    const Universe *universe = cosmos_founder(&game->cosmos, ACT_BODY);
    if (game->story.act > ACT_BODY || body_of(universe)->is_begun || universe->factory.current_count > 0)
        return "The animal is settled: its first vessel has been drawn.";
    return game_universe(game) == universe ? REFUSAL_NONE : "Go back out to the Body to choose its animal.";
}

Plan *choice_take_plan(const Game *game, Message *message) {
    const char *name = message_text(message, "design");
    bool is_axolotl = !name[0] || (text_equals(name, ANIMAL_AXOLOTL) && book_find(&game->book, name) < 0);
    return is_axolotl ? nullptr : game->book.pages[design_take_page(game, message, "design")].plan;
}

Refusal command_grow(Game *game, Message *message) {
    const Plan *plan = choice_take_plan(game, message);
    Refusal refusal = message->refusal ? message->refusal : choice_check_open(game);
    if (refusal) return refusal;
    body_become(game_universe(game), plan);
    body_sow(game_universe(game));
    events_add(&game->events, EVENT_WAKE, choice_animal(game)->landmarks.face);
    return REFUSAL_NONE;
}
