#include "game/progress/derived_traits.h"

#include "game/progress/evolution.h"

constexpr float SANDBOX_ORGANISMS = 24; // with each job

// Evolutions, and what the open universe inherits from the founders within it.
static void apply_story(const Game *game, Traits *traits) {
    evolution_apply_all(game, traits);
    for (int job = 0; job < JOBS_FOR_DESIGNS; job++) {
        if (traits->of[TRAIT_ALLOWS(job)] > 0) traits->of[TRAIT_ALLOWS(job)] += traits->of[TRAIT_BROOD];
    }
    int scale = min_int(game->cosmos.here->recipe.scale, game->story.act);
    for (int act = 0; act < scale; act++) {
        if (ACTS[act]->bequest_name)
            traits->of[ACTS[act]->bequest] *= lineage_gain(&game->story.lineage[act]);
    }
}

// It has only Stems, so those have to do for every kind.
static void apply_sandbox(Traits *traits) {
    for (int job = 0; job < JOBS_FOR_DESIGNS; job++) traits->of[TRAIT_ALLOWS(job)] = SANDBOX_ORGANISMS;
    traits->of[TRAIT_TOTIPOTENCE] = 1;
}

void game_derive_traits(Game *game) {
    game->traits = BASE_TRAITS;
    if (game->mode == MODE_STORY) apply_story(game, &game->traits);
    if (game->mode == MODE_SANDBOX || game->mode == MODE_AQUARIUM) apply_sandbox(&game->traits);
    if (game->mode == MODE_TANK) tank_traits(tank_body(game->cosmos.outermost)->orders.job, &game->traits);
    genes_apply(&game->genome, &game->traits);
}
