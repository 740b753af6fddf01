#include "game/progress/agenda.h"

#include "base/text.h"

constexpr u32 CHECK_TICKS = 6;
constexpr u32 LEAST_TICKS = 90; // so that a goal which is met already can still be read
constexpr int MOST_OPEN = 3;
constexpr u32 STALL_TICKS = 45 * TICKS_PER_SECOND;
constexpr float LEAST_HEADWAY = 0.03f; // of a goal, to count as getting on

static const Goal *goal_at(const Story *story, int row) { return &ACTS[story->act]->goals[row]; }

static int goal_count(const Story *story) { return ACTS[story->act]->goal_count; }

bool agenda_is_open(const Story *story, int row) {
    return story->goals[row] == GOAL_OPEN || story->goals[row] == GOAL_TAUGHT;
}

static bool waits_for(const Goal *goal, const Goal *earlier) {
    for (int i = 0; i < COUNT_OF(goal->after) && goal->after[i]; i++) {
        if (text_equals(goal->after[i], earlier->key)) return true;
    }
    return !goal->after[0] && !earlier->is_optional;
}

int agenda_count_before(const Story *story, int row) {
    bool is_awaited[STORY_MAX_GOALS] = {};
    is_awaited[row] = true;
    int count = 0;
    for (int later = row; later >= 0; later--) {
        if (!is_awaited[later] || story->goals[later] == GOAL_MET) continue;
        count += later != row;
        for (int earlier = 0; earlier < later; earlier++)
            is_awaited[earlier] |= waits_for(goal_at(story, later), goal_at(story, earlier));
    }
    return count;
}

static void open_goal(Game *game, int row) {
    Story *story = &game->story;
    const Goal *goal = goal_at(story, row);
    bool is_posed = !(goal->needs_new_map && story->act < story->old_maps) &&
                    (!goal->is_posed || goal->is_posed(game->cosmos.outermost));
    story->goals[row] = is_posed ? GOAL_OPEN : GOAL_MET;
    if (!goal->holds || !is_posed) return;
    int scale = story->act - goal->progress(game, game->cosmos.outermost).scales_down;
    Lineage *lineage = &story->lineage[max_int(scale, 0)];
    story->goal_baseline = lineage->best;
    // Seconds that were held before the goal began must not count toward it.
    *lineage = (Lineage){.best = lineage->best};
}

static int count_open(const Story *story, bool optional) {
    int count = 0;
    for (int row = 0; row < goal_count(story); row++)
        count += agenda_is_open(story, row) && goal_at(story, row)->is_optional == optional;
    return count;
}

static void open_goals_that_are(Game *game, bool optional) {
    const Story *story = &game->story;
    for (int row = 0; row < goal_count(story); row++) {
        if (story->goals[row] != GOAL_SHUT || goal_at(story, row)->is_optional != optional) continue;
        int aside = count_open(story, true);
        if (aside + count_open(story, false) >= MOST_OPEN || (optional && aside > 0)) return;
        if (agenda_count_before(story, row) == 0) open_goal(game, row);
    }
}

// A few at a time, and at most one of them on the side. That one lapses with the act's last goal.
static void open_goals(Game *game) {
    Story *story = &game->story;
    open_goals_that_are(game, false);
    open_goals_that_are(game, true);
    if (count_open(story, false) > 0) return;
    for (int row = 0; row < goal_count(story); row++) story->goals[row] = GOAL_MET;
}

static void follow(Game *game, int row) {
    Story *story = &game->story;
    story->goal = row;
    story->goal_ticks = 0;
    story->headway = (Headway){};
    if (row == goal_count(story) || story->goals[row] == GOAL_TAUGHT) return;
    story->goals[row] = GOAL_TAUGHT;
    const Goal *goal = goal_at(story, row);
    if (goal->news_text) events_announce(&game->events, EVENT_DISCOVER, goal->news, goal->news_text);
}

static void follow_first(Game *game) {
    int row = 0;
    while (row < goal_count(&game->story) &&
           (!agenda_is_open(&game->story, row) || goal_at(&game->story, row)->is_optional))
        row++;
    follow(game, row);
}

void agenda_skip_to(Story *story, int row) {
    for (int each = 0; each < STORY_MAX_GOALS; each++) story->goals[each] = each < row ? GOAL_MET : GOAL_SHUT;
    if (row < goal_count(story)) story->goals[row] = GOAL_TAUGHT;
    story->goal = row;
}

void agenda_begin(Game *game) {
    for (int row = 0; row < STORY_MAX_GOALS; row++) game->story.goals[row] = GOAL_SHUT;
    game->story.goal = 0;
    open_goals(game);
    follow_first(game);
}

static void note_headway(Headway *headway, float share) {
    if (share >= headway->best + LEAST_HEADWAY) {
        headway->best = min_float(share, 1);
        headway->stall_ticks = 0;
    } else if (!headway->is_hinted) {
        headway->stall_ticks += CHECK_TICKS;
        headway->is_hinted = headway->stall_ticks >= STALL_TICKS;
    }
}

static void check(Game *game, int row) {
    Story *story = &game->story;
    const Goal *goal = goal_at(story, row);
    Progress progress = goal->progress(game, game->cosmos.outermost);
    if (row == story->goal) note_headway(&story->headway, progress.done / progress.wanted);
    if (progress.done < progress.wanted) return;
    story->goals[row] = GOAL_MET;
    if (row == story->goal) {
        events_add(&game->events, EVENT_GOAL, progress.target.centre);
    } else {
        events_announce(&game->events, EVENT_GOAL, "Done along the way", goal->text);
    }
}

void agenda_step(Game *game) {
    Story *story = &game->story;
    if (story->goal == goal_count(story)) return;
    if (story->goal_ticks % CHECK_TICKS != 0 || story->goal_ticks < LEAST_TICKS) return;
    for (int row = 0; row < goal_count(story); row++) {
        if (agenda_is_open(story, row)) check(game, row);
    }
    open_goals(game);
    if (story->goals[story->goal] == GOAL_MET) follow_first(game);
}

bool agenda_withholds_hint(const Game *game) {
    const Story *story = &game->story;
    return story->goal < goal_count(story) && goal_at(story, story->goal)->is_puzzle &&
           !story->headway.is_hinted;
}

Refusal command_follow(Game *game, Message *message) {
    const char *key = message_text(message, "key");
    if (message->refusal) return message->refusal;
    int row = act_find_goal(ACTS[game->story.act], key);
    if (game->mode != MODE_STORY || row == goal_count(&game->story) || !agenda_is_open(&game->story, row))
        return text_format(game->scratch, "There is no open goal called `%.60s`.", key);
    if (row != game->story.goal) follow(game, row);
    return REFUSAL_NONE;
}

Refusal command_hint(Game *game, Message *) {
    if (game->mode != MODE_STORY || game->story.goal == goal_count(&game->story))
        return "There is no goal to give a hint for.";
    game->story.headway.is_hinted = true;
    return REFUSAL_NONE;
}

// An empty key stands for the time after the last goal.
static void archive_row(const Act *act, int *row, Archive *archive) {
    char key[KEY_CAPACITY] = "";
    if (!archive->reading && *row < act->goal_count) text_copy(key, sizeof key, act->goals[*row].key);
    archive_text(archive, key, sizeof key);
    *row = act_find_goal(act, key);
    archive_insist(archive, *row < act->goal_count || key[0] == '\0', ARCHIVE_UNKNOWN_KEY);
}

static const char *state_key(int state) {
    static const char *const KEYS[] = {
        [GOAL_SHUT] = "shut", [GOAL_OPEN] = "open", [GOAL_TAUGHT] = "taught", [GOAL_MET] = "met"};
    return KEYS[state];
}

// Goals go by key, so that one which a later version adds is shut, and opens in its turn.
static void archive_states(Story *story, Archive *archive) {
    int count = goal_count(story);
    archive_int(archive, &count, 0, STORY_MAX_GOALS - 1);
    for (int i = 0; i < count; i++) {
        int row = i;
        archive_row(ACTS[story->act], &row, archive);
        archive_require(archive, row < goal_count(story));
        ARCHIVE_KEY(archive, ((KeyTable){state_key, GOAL_MET + 1}), story->goals[row]);
    }
}

void agenda_archive(Story *story, Archive *archive) {
    archive_states(story, archive);
    archive_row(ACTS[story->act], &story->goal, archive);
    archive_require(archive, story->goal == goal_count(story) || agenda_is_open(story, story->goal));
    archive_u32(archive, &story->goal_ticks);
    archive_float(archive, &story->goal_baseline, 0, LINEAGE_MOST);
    archive_float(archive, &story->headway.best, 0, 1);
    archive_u32(archive, &story->headway.stall_ticks);
    archive_bool(archive, &story->headway.is_hinted);
}
