#include "game/progress/gate.h"

#include "base/text.h"
#include "world/core/nucleus.h"

constexpr int RELAY_PARTS = 32;
constexpr float GAIN_WORTH_TELLING = 0.1f;

const Quota *gate_quotas(const Game *game, ActKind act) {
    bool is_old = act < game->story.old_maps && ACTS[act]->old_gate[0].rate > 0;
    return is_old ? ACTS[act]->old_gate : ACTS[act]->gate;
}

// How a universe stands against a gate.
typedef struct {
    const Quota *quotas;
    int count;
    float rates[GATE_MOST_QUOTAS];
    float relayed;
} Standing;

static int weakest_quota(const Standing *standing) {
    int weakest = 0;
    for (int i = 1; i < standing->count; i++) {
        if (standing->rates[i] / standing->quotas[i].rate <
            standing->rates[weakest] / standing->quotas[weakest].rate)
            weakest = i;
    }
    return weakest;
}

// Deals the Nerves out to whichever quota is weakest, which may be their own.
static void relay(Standing *standing, float nerves) {
    for (int i = 0; i < standing->count; i++) {
        if (standing->quotas[i].kind == KIND_NERVE) standing->rates[i] = 0;
    }
    for (int part = 0; part < RELAY_PARTS; part++) {
        int weakest = weakest_quota(standing);
        standing->rates[weakest] += nerves / RELAY_PARTS;
        if (standing->quotas[weakest].kind != KIND_NERVE) standing->relayed += nerves / RELAY_PARTS;
    }
}

static Standing measure(const Game *game, ActKind act, const Universe *universe) {
    Standing standing = {.quotas = gate_quotas(game, act)};
    for (; standing.count < GATE_MOST_QUOTAS && standing.quotas[standing.count].rate > 0; standing.count++)
        standing.rates[standing.count] =
            nucleus_sustained_rate(universe, &game->traits, standing.quotas[standing.count].kind);
    if (standing.count > 1 && game->traits.of[TRAIT_NERVE_RELAY] > 0)
        relay(&standing, nucleus_sustained_rate(universe, &game->traits, KIND_NERVE));
    return standing;
}

float gate_relayed_rate(const Game *game, ActKind kind, const Universe *universe) {
    return measure(game, kind, universe).relayed;
}

float gate_quota_rate(const Game *game, ActKind act, const Universe *universe, int quota) {
    return measure(game, act, universe).rates[quota];
}

float gate_rate(const Game *game, ActKind kind, const Universe *universe) {
    Standing standing = measure(game, kind, universe);
    if (standing.count == 0) return 0;
    int weakest = weakest_quota(&standing);
    return min_float(standing.rates[weakest] / standing.quotas[weakest].rate, LINEAGE_MOST);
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
