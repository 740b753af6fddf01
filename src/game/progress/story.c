#include "game/progress/story.h"

#include "base/text.h"
#include "game/game.h"
#include "game/progress/evolution.h"
#include "world/core/nucleus.h"

constexpr int FIRST_WINDFALL_TICKS = 12 * TICKS_PER_SECOND; // after the goal that starts them
constexpr u32 GOAL_CHECK_TICKS = 6;
constexpr u32 GOAL_LEAST_TICKS = 90; // so that a goal which is met already can still be read

const Goal STORY_ENCLOSE_GOAL = {
    .key = "enclose",
    .text = "Close the membrane",
    .hint =
        "All of this becomes one cell. The better the rate you have held, the more its descendants inherit.",
};

Game *story_new(u32 seed) {
    Game *game = game_new(seed, MODE_STORY, ACTS[ACT_DROP]->make(hash_pair(seed, 0)));
    game->story.windfall.ticks_until = FIRST_WINDFALL_TICKS;
    return game;
}

bool story_in_progress(const Game *game) { return game->mode == MODE_STORY && game->story.act != ACT_FREE; }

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

double story_income(const Universe *universe) {
    return fmin((double)nucleus_total_rate(universe, true) * universe->worth, WORTH_LIMIT);
}

void story_earn(Game *game, double biomass) {
    game->story.biomass = fmin(game->story.biomass + biomass, WORTH_LIMIT);
}

void story_apply_traits(const Game *game, Traits *traits) {
    evolution_apply_all(game, traits);
    int scale = min_int(game->cosmos.here->recipe.scale, game->story.act);
    for (int act = 0; act < scale; act++) {
        if (ACTS[act]->bequest_name)
            traits->of[ACTS[act]->bequest] *= lineage_gain(&game->story.lineage[act]);
    }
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

static void check_goal(Game *game) {
    Story *story = &game->story;
    const Goal *goal = story_goal(game);
    if (!goal || story->goal_ticks % GOAL_CHECK_TICKS != 0 || story->goal_ticks < GOAL_LEAST_TICKS) return;
    Progress progress = goal->progress(game, game->cosmos.outermost);
    if (progress.done < progress.wanted) return;
    events_add(&game->events, EVENT_GOAL, progress.target.centre);
    set_goal(game, story->goal + 1);
    // An act with no universe of its own needs no enclosure: it goes on in this one.
    if (!story_goal(game) && story->act < ACT_FREE && !ACTS[story->act + 1]->make) story_begin_next_act(game);
}

void story_before_step(Game *game) {
    if (ACTS[game->story.act]->step) ACTS[game->story.act]->step(game);
    windfall_step(game);
}

void story_after_step(Game *game, u32 newly_delivered) {
    Story *story = &game->story;
    story_earn(game, newly_delivered * game_universe(game)->worth);
    story->has_dived |= game_universe(game) != game->cosmos.outermost;
    story->act_ticks[story->act]++;
    story->goal_ticks++;
    if (!finale_holds_still(game)) lineage_step(game);
    check_goal(game);
}

Refusal story_check_enclose(const Game *game) {
    if (game->story.act == ACT_FREE) return REFUSAL_NONE;
    const Goal *goal = story_goal(game);
    if (goal) return text_format(game->scratch, "The membrane cannot close yet. First: %s.", goal->text);
    return REFUSAL_NONE;
}

Universe *story_next_universe(const Game *game, u64 key) {
    return ACTS[min_int(game->story.act + 1, ACT_FREE)]->make(key);
}

void story_begin_next_act(Game *game) {
    Story *story = &game->story;
    if (story->act == ACT_FREE) return;
    const Act *act = ACTS[++story->act];
    story->windfall.ticks_left = 0;
    story->windfall.ticks_until = 5 * FIRST_WINDFALL_TICKS; // there is no income yet for it to multiply
    events_announce(&game->events, EVENT_MILESTONE, act->name, act->motto);
    set_goal(game, 0);
}

// A goal is saved by its key, so that a later version may add goals around it.
static void archive_goal(Story *story, Archive *archive) {
    const Act *act = ACTS[story->act];
    char key[32] = "";
    if (!archive->reading && story->goal < act->goal_count)
        text_copy(key, sizeof key, act->goals[story->goal].key);
    archive_text(archive, key, sizeof key);
    story->goal = act_find_goal(act, key);
    archive_require(archive, story->goal < act->goal_count || key[0] == '\0');
}

void story_archive(Game *game, Archive *archive) {
    Story *story = &game->story;
    archive_u8(archive, &story->act, ACT_COUNT);
    archive_goal(story, archive);
    archive_u32(archive, &story->goal_ticks);
    archive_float(archive, &story->goal_baseline, 0, LINEAGE_MOST);
    archive_double(archive, &story->biomass, 0, WORTH_LIMIT);
    archive_bool(archive, &story->has_dived);
    for (int act = 0; act < ACT_COUNT; act++) {
        archive_u32(archive, &story->act_ticks[act]);
        lineage_archive(&story->lineage[act], archive);
    }
    evolution_archive(story, archive);
    windfall_archive(&story->windfall, archive);
    circling_archive(&story->circling, archive);
    history_archive(&story->history, archive);
    if (story->act >= ACT_RETURN) {
        heartbeat_archive(&story->heartbeat, archive);
        finale_archive(&story->finale, archive);
    }

    // Goals reach into the founders, and expect each to be the universe that its act made.
    if (archive->fault || game->mode != MODE_STORY) return;
    int scale = cosmos_scale(&game->cosmos);
    int least = min_int(story->act, ACT_BODY);
    bool may_have_enclosed = finale_cue(game, 0).passage >= PASSAGE_ENCLOSURE;
    archive_require(archive,
                    scale >= least && (story->act == ACT_FREE || scale <= least + may_have_enclosed));
}

bool story_is_scripted(const Game *game) {
    const Act *act = ACTS[game->story.act];
    return act->is_scripted && act->is_scripted(game);
}

bool story_holds_still(const Game *game) {
    const Act *act = ACTS[game->story.act];
    return act->holds_still && act->holds_still(game);
}
