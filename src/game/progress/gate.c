#include "game/progress/gate.h"

#include "base/text.h"
#include "world/core/nucleus.h"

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

float gate_relayed_rate(const Game *game, ActKind kind, const Universe *universe) {
    const Act *act = ACTS[kind];
    for (int i = 0; i < quota_count(act); i++) {
        if (act->gate[i].kind == KIND_COUNT || act->gate[i].kind == KIND_NERVE) return 0;
    }
    return game->traits.of[TRAIT_NERVE_RELAY] > 0
               ? nucleus_sustained_rate(universe, &game->traits, KIND_NERVE)
               : 0;
}

static void measure(const Game *game, ActKind of, const Universe *universe, float *rates) {
    const Act *act = ACTS[of];
    for (int i = 0; i < quota_count(act); i++)
        rates[i] = nucleus_sustained_rate(universe, &game->traits, act->gate[i].kind);
    float part = gate_relayed_rate(game, of, universe) / RELAY_PARTS;
    for (int i = 0; i < RELAY_PARTS && part > 0; i++) rates[weakest_quota(act, rates)] += part;
}

float gate_quota_rate(const Game *game, ActKind act, const Universe *universe, int quota) {
    float rates[COUNT_OF(ACTS[act]->gate)] = {};
    measure(game, act, universe, rates);
    return rates[quota];
}

float gate_rate(const Game *game, ActKind kind, const Universe *universe) {
    const Act *act = ACTS[kind];
    if (quota_count(act) == 0) return 0;
    float rates[COUNT_OF(act->gate)] = {};
    measure(game, kind, universe, rates);
    int weakest = weakest_quota(act, rates);
    return min_float(rates[weakest] / act->gate[weakest].rate, LINEAGE_MOST);
}

void gate_step(Game *game) {
    int scale = cosmos_open_founder(&game->cosmos);
    const Universe *universe = game_universe(game);
    if (scale < 0 || scale >= act_count_scales() || universe->ticks % TICKS_PER_SECOND != 0) return;

    Lineage *lineage = &game->story.lineage[scale];
    float held = gate_rate(game, (ActKind)scale, universe);
    for (int i = 1; i < GATE_HOLD_SECONDS; i++) lineage->rates[i - 1] = lineage->rates[i];
    lineage->rates[GATE_HOLD_SECONDS - 1] = held;
    for (int i = 0; i < GATE_HOLD_SECONDS; i++) held = min_float(held, lineage->rates[i]);

    float steps_before = floorf(lineage_gain(lineage) / GAIN_WORTH_TELLING);
    lineage->best = max_float(lineage->best, held);
    const Act *act = ACTS[scale];
    if (scale < game->story.act && !ACTS[game->story.act]->is_hushed && act->bequest_name &&
        floorf(lineage_gain(lineage) / GAIN_WORTH_TELLING) > steps_before) {
        const char *title = text_format(game->scratch, "%s has grown to ×%.1f", act->bequest_name,
                                        (double)lineage_gain(lineage));
        events_announce(&game->events, EVENT_DISCOVER, title, act->bequest_text);
    }
}
