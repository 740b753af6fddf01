#include "game/reports/status.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/progress/agenda.h"
#include "game/progress/evolution.h"
#include "world/core/kinds.h"
#include "world/core/nucleus.h"

static void describe_place(const Cosmos *cosmos, Json *json) {
    u64 *path = MEMORY_NEW(u64, cosmos->depth);
    const Place *place = cosmos->here;
    for (int i = cosmos->depth - 1; i >= 0; i--, place = place->parent) path[i] = place->cell;
    json_open_array(json, "path");
    for (int i = 0; i < cosmos->depth; i++) json_int(json, nullptr, (i64)path[i]);
    json_close_array(json);
    memory_free(path);

    json_open_array(json, "firstCell");
    for (int scale = cosmos_scale(cosmos); scale >= 0; scale--) json_int(json, nullptr, FOUNDER_CELL);
    json_close_array(json);
    json_int(json, "scale", cosmos_scale(cosmos));
    json_int(json, "stored", cosmos->stored);
}

void status_describe_act(const Game *game, Json *json) {
    ActKind act = game->mode == MODE_STORY ? game->story.act : ACT_LAST;
    json_text(json, "act", ACTS[act]->key);
    json_bool(json, "finished", act == ACT_LAST);
}

static void describe_quotas(const Game *game, Progress progress, Json *json) {
    ActKind act = (ActKind)(cosmos_scale(&game->cosmos) - progress.scales_down);
    json_open_array(json, "parts");
    const Quota *quotas = gate_quotas(game, act);
    for (int i = 0; i < GATE_MOST_QUOTAS && quotas[i].rate > 0; i++) {
        Quota quota = quotas[i];
        json_open_object(json, nullptr);
        json_text(json, "kind", quota.kind < KIND_COUNT ? KINDS[quota.kind].key : nullptr);
        json_text(json, "name", quota.kind < KIND_COUNT ? KINDS[quota.kind].plural : "Cells");
        json_float(json, "value", gate_quota_rate(game, act, cosmos_founder(&game->cosmos, act), i));
        json_float(json, "target", quota.rate * progress.gate);
        json_close_object(json);
    }
    json_close_array(json);
}

void status_describe_goal(const Game *game, const Goal *goal, Progress progress, Json *json) {
    json_text(json, "key", goal->key);
    json_text(json, "text", goal->text);
    json_text(json, "hint", progress.hint ? progress.hint : goal->hint);
    json_float(json, "progress", clamp(progress.done / progress.wanted, 0, 1));
    if (progress.unit) {
        double done = (double)floorf(min_float(progress.done, progress.wanted));
        json_text(json, "detail",
                  text_format(game->scratch, "%s / %s%s%s", text_count(game->scratch, done),
                              text_count(game->scratch, (double)progress.wanted),
                              *progress.unit == '%' ? "" : " ", progress.unit));
    }
    if (progress.gate > 0) describe_quotas(game, progress, json);
}

static void describe_in_full(const Game *game, const Goal *goal, Json *json) {
    Progress progress = goal->progress(game, game->cosmos.outermost);
    status_describe_goal(game, goal, progress, json);
    json_text(json, "news", goal->news);
    json_bool(json, "optional", goal->is_optional);
    json_int(json, "scale", cosmos_scale(&game->cosmos) - progress.scales_down);
    if (progress.target.radius == 0) return;
    json_open_disc(json, "target", progress.target);
    json_close_object(json);
}

static void describe_goal_in_hand(const Game *game, Json *json) {
    const Goal *goal = story_goal(game);
    if (!goal && !story_in_progress(game)) {
        json_text(json, "goal", nullptr);
        return;
    }
    json_open_object(json, "goal");
    if (goal) {
        describe_in_full(game, goal, json);
    } else {
        status_describe_goal(game, &STORY_ENCLOSE_GOAL, (Progress){.done = 1, .wanted = 1}, json);
        json_int(json, "scale", cosmos_scale(&game->cosmos));
    }
    json_close_object(json);
}

static void describe_open_goals(const Game *game, Json *json) {
    const Act *act = ACTS[game->story.act];
    json_open_array(json, "goals");
    for (int row = 0; row < act->goal_count && game->mode == MODE_STORY; row++) {
        if (!agenda_is_open(&game->story, row)) continue;
        json_open_object(json, nullptr);
        describe_in_full(game, &act->goals[row], json);
        json_close_object(json);
    }
    json_close_array(json);
}

void status_describe(const Game *game, Json *json) {
    json_double(json, "seconds", (double)game->ticks / TICKS_PER_SECOND);
    json_int(json, "seed", game->seed);
    json_int(json, "cells", universe_count(game_universe(game)));
    json_double(json, "totalCells", cosmos_total(&game->cosmos));
    json_float(json, "rate", story_is_running(game) ? nucleus_total_rate(game_universe(game), false) : 0);
    json_double(json, "biomass", game->story.biomass);
    json_double(json, "income", story_income(game));
    status_describe_act(game, json);
    describe_goal_in_hand(game, json);
    describe_open_goals(game, json);
    evolution_describe_offers(game, json);
    describe_place(&game->cosmos, json);
}
