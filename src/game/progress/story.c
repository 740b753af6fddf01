#include "game/progress/story.h"

#include "base/text.h"
#include "game/progress/agenda.h"
#include "world/core/nucleus.h"

const Goal STORY_ENCLOSE_GOAL = {
    .key = "enclose",
    .text = "Close the membrane",
    .hint =
        "All of this becomes one cell. The better the rate you have held, the more its descendants inherit.",
};

bool story_in_progress(const Game *game) { return game->mode == MODE_STORY && game->story.act != ACT_LAST; }

const Goal *story_goal(const Game *game) {
    const Act *act = ACTS[game->story.act];
    return game->mode == MODE_STORY && game->story.goal < act->goal_count ? &act->goals[game->story.goal]
                                                                          : nullptr;
}

bool story_has_reached(const Game *game, const char *goal_key) {
    const Story *story = &game->story;
    for (int act = 0; act <= story->act; act++) {
        int row = act_find_goal(ACTS[act], goal_key);
        if (row < ACTS[act]->goal_count) return act < story->act || story->goals[row] != GOAL_SHUT;
    }
    return false;
}

bool story_is_running(const Game *game) {
    return cosmos_is_running(&game->cosmos) && !story_holds_still(game);
}

double story_income(const Game *game) {
    return story_is_running(game) && place_is_founder(game->cosmos.here) ? nucleus_income(game_universe(game))
                                                                         : 0;
}

void story_earn(Game *game, double biomass) {
    game->story.biomass = fmin(game->story.biomass + biomass, WORTH_LIMIT);
}

void story_check_goal(Game *game) {
    const Story *story = &game->story;
    if (!story_goal(game)) return;
    agenda_step(game);
    // An act with no universe of its own needs no enclosure: it goes on in this one.
    if (!story_goal(game) && story->act < ACT_LAST && !ACTS[story->act + 1]->make) story_begin_next_act(game);
}

Refusal story_check_enclose(const Game *game) {
    if (game->story.act == ACT_LAST) return REFUSAL_NONE;
    const Goal *goal = story_goal(game);
    if (goal) return text_format(game->scratch, "The membrane cannot close yet. First: %s.", goal->text);
    return REFUSAL_NONE;
}

Universe *story_next_universe(const Game *game, u64 key) {
    return ACTS[min_int(game->story.act + 1, ACT_LAST)]->make(key);
}

void story_begin_next_act(Game *game) {
    Story *story = &game->story;
    if (story->act == ACT_LAST) return;
    const Act *act = ACTS[++story->act];
    story->windfall.ticks_left = 0;
    story->windfall.ticks_until = 5 * FIRST_WINDFALL_TICKS; // there is no income yet for it to multiply
    events_announce(&game->events, EVENT_MILESTONE, act->name, act->motto);
    agenda_begin(game);
}

bool story_has_flocks(const Game *game) {
    for (ActKind act = ACT_FIRST; act <= game->story.act; act++) {
        if (ACTS[act]->habitat && ACTS[act]->habitat->flocks) return true;
    }
    return false;
}

bool story_is_scripted(const Game *game) {
    const Act *act = ACTS[game->story.act];
    return act->is_scripted && act->is_scripted(game);
}

bool story_holds_still(const Game *game) {
    const Act *act = ACTS[game->story.act];
    return act->holds_still && act->holds_still(game);
}

Placing story_placing(const Game *game, ActKind act, const Map *map, Bearing bearing) {
    if (story_has_old_map(game, act)) return (Placing){.sense = 1};
    return map_placing(map, cosmos_founder(&game->cosmos, act)->key, bearing);
}
