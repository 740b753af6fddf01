#include "game/commands/life_commands.h"

#include "base/text.h"
#include "game/designs/design_commands.h"
#include "world/organisms/wildlife.h"

const Organism *life_take_organism(const Game *game, Message *message) {
    const Universe *universe = game_universe(game);
    u32 id = message_u32(message, "cell");
    int body = message->refusal ? -1 : universe_find(universe, id);
    const Organism *organism = body < 0 ? nullptr : wildlife_owner(universe, &universe_cells(universe)[body]);
    if (!organism) message_refuse(message, "No wild organism here has the cell %u.", id);
    return organism;
}

// The species' own name, or that with a number after it.
static const char *unused_name(const Game *game, const char *species) {
    char stem[PLAN_NAME_CHARACTERS - 4]; // leaves room for any number, in any script
    text_copy(stem, sizeof stem, text_is_blank(species) ? "Wild" : species);
    const char *name = species;
    for (int number = 2; number <= BOOK_MOST_OWN + 2; number++) {
        Arena turn = *game->scratch;
        if (!book_check_unused(&turn, &game->book, name)) break;
        name = text_format(game->scratch, "%s %d", stem, number);
    }
    return name;
}

Refusal command_copy(Game *game, Message *message) {
    const Organism *organism = life_take_organism(game, message);
    JobKind job = message_has(message, "job") ? design_take_job(message, JOBS_FOR_DESIGNS) : JOB_COUNT;
    if (message->refusal) return message->refusal;
    for (int page = BOOK_STARTERS; page < game->book.count; page++) {
        const Plan *kept = game->book.pages[page].plan;
        if (plans_look_alike(kept, organism->plan))
            return text_format(game->scratch, "It is in your book already, as \u201c%s\u201d.", kept->name);
    }
    Drawing drawing;
    plan_drawing(organism->plan, &drawing);
    const char *name = unused_name(game, organism->plan->name);
    Refusal refusal = design_write(game, name, &drawing, job);
    if (!refusal)
        events_announce(&game->events, EVENT_DISCOVER, text_format(game->scratch, "%s is in your book", name),
                        "Plant it like any design, or improve it on the bench.");
    return refusal;
}

Refusal life_check_release(const Game *game, const Plan *plan, Vec2 place) {
    const Universe *universe = game_universe(game);
    if (!wildlife_can_be_stocked(universe)) return "Organisms can be released only in the aquarium.";
    return universe->rules->organisms.wildlife->check_release(universe, plan, place);
}

Refusal life_release(Game *game, const Plan *plan, Vec2 place) {
    Universe *universe = game_universe(game);
    Refusal refusal = life_check_release(game, plan, place);
    if (!refusal) refusal = cosmos_check_growth(game->scratch, &game->cosmos, plan->count);
    if (!refusal) refusal = cosmos_touch(game->scratch, &game->cosmos);
    if (refusal) return refusal;
    universe->rules->organisms.wildlife->release(*game->scratch, universe, plan, place);
    events_add(&game->events, EVENT_WAKE, place);
    return REFUSAL_NONE;
}

Refusal command_spawn(Game *game, Message *message) {
    Drawing drawing;
    design_take_drawing(game->scratch, message, &drawing);
    Vec2 place = message_vec2(message, "x", "y", ANY_DISTANCE);
    const char *name = message_has(message, "name") ? message_text(message, "name") : "";
    Refusal refusal = message->refusal;
    if (!refusal && *name) refusal = book_check_name(game->scratch, name);
    if (refusal) return refusal;
    Plan *plan = plan_new(name, &drawing);
    refusal = life_release(game, plan, place);
    plan_release(plan);
    return refusal;
}
