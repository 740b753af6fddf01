#include "game/progress/story.h"

#include "base/text.h"
#include "world/core/nucleus.h"

constexpr u32 GOAL_CHECK_TICKS = 6;
constexpr u32 GOAL_LEAST_TICKS = 90; // so that a goal which is met already can still be read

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
        if (row < ACTS[act]->goal_count) return act < story->act || row <= story->goal;
    }
    return false;
}

bool story_is_running(const Game *game) {
    return cosmos_is_running(&game->cosmos) && !story_holds_still(game);
}

double story_income(const Game *game) {
    return story_is_running(game) ? nucleus_income(game_universe(game)) : 0;
}

void story_earn(Game *game, double biomass) {
    game->story.biomass = fmin(game->story.biomass + biomass, WORTH_LIMIT);
}

static void set_goal(Game *game, int row) {
    Story *story = &game->story;
    story->goal = row;
    story->goal_ticks = 0;
    const Goal *goal = story_goal(game);
    if (!goal) return;
    int scale = story->act - goal->progress(game, game->cosmos.outermost).scales_down;
    Lineage *lineage = &story->lineage[max_int(scale, 0)];
    story->goal_baseline = lineage->best;
    // Seconds that were held before the goal began must not count toward it.
    if (goal->holds) *lineage = (Lineage){.best = lineage->best};
    if (goal->news_text) events_announce(&game->events, EVENT_DISCOVER, goal->news, goal->news_text);
}

void story_check_goal(Game *game) {
    Story *story = &game->story;
    const Goal *goal = story_goal(game);
    if (!goal || story->goal_ticks % GOAL_CHECK_TICKS != 0 || story->goal_ticks < GOAL_LEAST_TICKS) return;
    Progress progress = goal->progress(game, game->cosmos.outermost);
    if (progress.done < progress.wanted) return;
    events_add(&game->events, EVENT_GOAL, progress.target.centre);
    set_goal(game, story->goal + 1);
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
    set_goal(game, 0);
}

bool story_is_scripted(const Game *game) {
    const Act *act = ACTS[game->story.act];
    return act->is_scripted && act->is_scripted(game);
}

bool story_holds_still(const Game *game) {
    const Act *act = ACTS[game->story.act];
    return act->holds_still && act->holds_still(game);
}
