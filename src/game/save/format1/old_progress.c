#include "game/save/format1/old_progress.h"

#include "base/text.h"
#include "game/acts/drop/circling.h"
#include "game/acts/return/return_state.h"
#include "game/progress/agenda.h"
#include "game/progress/evolution.h"
#include "game/save/format1/fields.h"
#include "game/save/format1/old_factory.h"

static const ActKind OLD_ACTS[] = {ACT_DROP, ACT_DISH, ACT_POND, ACT_BODY, ACT_RETURN, ACT_FREE};
static const Stop OLD_STOPS[] = {STOP_NUCLEUS, STOP_CURRENT, STOP_ORGANISM, STOP_FOUNDER, STOP_COUNT};

constexpr int OLD_EVOLUTIONS = 41, GUIDE_ENTRIES = 38, OLD_GENES = 14, OLD_ACHIEVEMENTS = 17;
constexpr int RATES = 20, MOST_SAMPLES = 240, LEGS = 4, MOST_AHEAD = 96;
static_assert(RATES == GATE_HOLD_SECONDS && MOST_SAMPLES <= HISTORY_SAMPLES);
static_assert(LEGS == HEARTBEAT_LEGS && MOST_AHEAD <= HEARTBEAT_MOST_AHEAD);

// A count and that many keys, which it marks. Returns the count, with their rows in `order`.
static int read_marks(Archive *old, int most, KeyTable today, bool *marked, int *order) {
    int count = old_count(old, most);
    for (int i = 0; i < count; i++) {
        order[i] = old_key(old, today);
        archive_require(old, !marked[order[i]]);
        marked[order[i]] = true;
    }
    return count;
}

// Waking these two was a goal of its own, before the goal of putting them to work.
static const char *heir_of_goal(const char *key) {
    if (text_equals(key, "worm")) return "bridge";
    return text_equals(key, "sponge") ? "sort" : key;
}

// An empty key stood for the time after the act's last goal.
static void read_goal(Archive *old, Story *story) {
    char key[OLD_KEY_CAPACITY] = "";
    archive_text(old, key, sizeof key);
    agenda_skip_to(story, act_find_goal(ACTS[story->act], heir_of_goal(key)));
    archive_insist(old, story->goal < ACTS[story->act]->goal_count || !key[0], ARCHIVE_UNKNOWN_KEY);
    story->goal_ticks = old_u32(old);
    story->goal_baseline = old_float(old);
}

static void read_windfall(Archive *old, Windfall *windfall) {
    windfall->ticks_until = old_int(old);
    windfall->ticks_left = old_int(old);
    windfall->position = old_vec2(old);
    windfall->velocity = old_vec2(old);
    windfall->released = old_u32(old);
    windfall->caught = old_u32(old);
    windfall->last_prize = old_double(old);
}

static void read_circling(Archive *old, Circling *circling) {
    circling->last_tick = old_u32(old);
    circling->last = old_vec2(old);
    circling->heading = old_vec2(old);
    circling->middle = old_vec2(old);
    circling->places = old_int(old);
    circling->turned = old_float(old);
}

// Every game had one. Outside the story it was all zeros.
static void read_story(Archive *old, Game *game) {
    Story *story = &game->story;
    story->act = OLD_ACTS[old_byte(old, COUNT_OF(OLD_ACTS))];
    story->old_maps = story->act + 1;
    read_goal(old, story);
    story->biomass = old_double(old);
    story->has_dived = old_bool(old);
    for (int i = 0; i < COUNT_OF(OLD_ACTS); i++) {
        u32 ticks = old_u32(old);
        Lineage lineage = {};
        for (int second = 0; second < RATES; second++) lineage.rates[second] = old_float(old);
        lineage.best = old_float(old);
        if (OLD_ACTS[i] > story->act) continue;
        story->act_ticks[OLD_ACTS[i]] = ticks;
        story->lineage[OLD_ACTS[i]] = lineage;
    }
    read_marks(old, OLD_EVOLUTIONS, evolution_keys(), story->evolved, (int[OLD_EVOLUTIONS]){});
    read_windfall(old, &story->windfall);
    read_circling(old, circling_of(game));
}

static void read_history(Archive *old, History *history) {
    history->halvings = old_int(old);
    history->count = old_count(old, MOST_SAMPLES);
    for (int i = 0; i < history->count; i++) {
        history->samples[i].cells = old_int(old);
        history->samples[i].total_cells = old_double(old);
        history->samples[i].income = old_double(old);
    }
}

static void read_leg(Archive *old, Leg *leg) {
    leg->span = old_float(old);
    if (leg->span == 0) return;
    leg->position = old_vec2(old);
    leg->velocity = old_vec2(old);
    old_points(old, &leg->line);
    leg->stop = OLD_STOPS[old_byte(old, COUNT_OF(OLD_STOPS))];
    leg->told = OLD_STOPS[old_byte(old, COUNT_OF(OLD_STOPS))];
    for (int i = 0; OLD_STOPS[i] != STOP_COUNT; i++) leg->touched[OLD_STOPS[i]] = old_bool(old);
    leg->stop_ticks = old_u32(old);
}

static void read_return(Archive *old, Heartbeat *heartbeat, Finale *finale) {
    for (int scale = 0; scale < LEGS; scale++) read_leg(old, &heartbeat->legs[scale]);
    heartbeat->ahead_count = old_count(old, MOST_AHEAD);
    for (int i = 0; i < heartbeat->ahead_count; i++) heartbeat->ahead[i] = old_vec2(old);
    finale->touched = old_bool(old);
    finale->cradle = old_vec2(old);
    finale->ticks = old_int(old);
}

static void read_finds(Archive *old, Game *game) {
    int order[GUIDE_ENTRIES];
    int found = read_marks(old, GUIDE_ENTRIES, GUIDE_KEYS, game->guide.found, order);
    for (int i = 0; i < found; i++) game->guide.first_seen[order[i]] = old_u64(old);
    int owned = read_marks(old, OLD_GENES, GENE_KEYS, game->genome.owned, order);
    for (int i = 0; i < owned; i++) game->genome.on[order[i]] = old_bool(old);
    read_marks(old, OLD_ACHIEVEMENTS, ACHIEVEMENT_KEYS, game->achievements.earned, order);
    game->achievements.bonsai_ticks = old_u32(old);
}

void old_progress(Archive *old, Game *game) {
    Story blank = game->story;
    read_story(old, game);
    read_history(old, &game->history);
    if (game->story.act >= ACT_RETURN) read_return(old, heartbeat_of(game), finale_of(game));
    if (game->mode != MODE_STORY) game->story = blank;
    read_finds(old, game);
}
