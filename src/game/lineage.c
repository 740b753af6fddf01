#include "game/lineage.h"

#include "base/text.h"
#include "game/game.h"
#include "world/nucleus.h"

constexpr int RELAY_PARTS = 32;
constexpr float GAIN_WORTH_TELLING = 0.1f;

static int quota_count(const Act *act) {
    int count = 0;
    while (count < COUNT_OF(act->gate) && act->gate[count].rate > 0) count++;
    return count;
}

static int weakest_quota(const Act *act, const float *rates) {
    int weakest = 0;
    for (int i = 1; i < quota_count(act); i++) {
        if (rates[i] / act->gate[i].rate < rates[weakest] / act->gate[weakest].rate) weakest = i;
    }
    return weakest;
}

static void measure(const Game *game, const Act *act, const Universe *universe, float *rates) {
    bool wants_nerves = false;
    for (int i = 0; i < quota_count(act); i++) {
        Kind kind = act->gate[i].kind;
        rates[i] = kind == KIND_COUNT ? nucleus_total_rate(universe, false) : nucleus_rate(universe, kind);
        wants_nerves |= kind == KIND_COUNT || kind == KIND_NERVE;
    }
    if (wants_nerves || game->traits.of[TRAIT_NERVE_RELAY] == 0) return;
    float part = nucleus_rate(universe, KIND_NERVE) / RELAY_PARTS;
    for (int i = 0; i < RELAY_PARTS; i++) rates[weakest_quota(act, rates)] += part;
}

float lineage_quota_rate(const Game *game, ActKind act, const Universe *universe, int quota) {
    float rates[COUNT_OF(ACTS[act]->gate)] = {};
    measure(game, ACTS[act], universe, rates);
    return rates[quota];
}

float lineage_rate(const Game *game, ActKind kind, const Universe *universe) {
    const Act *act = ACTS[kind];
    if (quota_count(act) == 0) return 0;
    float rates[COUNT_OF(act->gate)] = {};
    measure(game, act, universe, rates);
    int weakest = weakest_quota(act, rates);
    return min_float(rates[weakest] / act->gate[weakest].rate, LINEAGE_MOST);
}

int lineage_held_seconds(const Lineage *lineage, float rate) {
    int held = 0;
    while (held < GATE_HOLD_SECONDS && lineage->rates[GATE_HOLD_SECONDS - 1 - held] >= rate) held++;
    return held;
}

float lineage_gain(const Lineage *lineage) { return clamp(sqrtf(lineage->best), 1, 3); }

void lineage_step(Game *game) {
    int scale = cosmos_open_founder(&game->cosmos);
    const Universe *universe = game_universe(game);
    if (scale < 0 || scale > ACT_BODY || universe->ticks % TICKS_PER_SECOND != 0) return;

    Lineage *lineage = &game->story.lineage[scale];
    float held = lineage_rate(game, (ActKind)scale, universe);
    for (int i = 1; i < GATE_HOLD_SECONDS; i++) lineage->rates[i - 1] = lineage->rates[i];
    lineage->rates[GATE_HOLD_SECONDS - 1] = held;
    for (int i = 0; i < GATE_HOLD_SECONDS; i++) held = min_float(held, lineage->rates[i]);

    float steps_before = floorf(lineage_gain(lineage) / GAIN_WORTH_TELLING);
    lineage->best = max_float(lineage->best, held);
    const Act *act = ACTS[scale];
    if (scale < game->story.act && act->bequest_name &&
        floorf(lineage_gain(lineage) / GAIN_WORTH_TELLING) > steps_before) {
        const char *title = text_format("%s has grown", act->bequest_name);
        events_announce(&game->events, EVENT_DISCOVER, title, act->bequest_text);
    }
}

void lineage_archive(Lineage *lineage, Archive *archive) {
    for (int i = 0; i < GATE_HOLD_SECONDS; i++) archive_float(archive, &lineage->rates[i], 0, LINEAGE_MOST);
    archive_float(archive, &lineage->best, 0, LINEAGE_MOST);
}
