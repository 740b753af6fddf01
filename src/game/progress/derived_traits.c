#include "game/progress/derived_traits.h"

#include "game/progress/evolution.h"

constexpr float SANDBOX_ORGANISMS = 8; // of each kind

// Evolutions, and what the open universe inherits from the founders within it.
static void apply_story(const Game *game, Traits *traits) {
    evolution_apply_all(game, traits);
    int scale = min_int(game->cosmos.here->recipe.scale, game->story.act);
    for (int act = 0; act < scale; act++) {
        if (ACTS[act]->bequest_name)
            traits->of[ACTS[act]->bequest] *= lineage_gain(&game->story.lineage[act]);
    }
}

void game_derive_traits(Game *game) {
    game->traits = BASE_TRAITS;
    if (game->mode == MODE_STORY) apply_story(game, &game->traits);
    for (OrganismKind kind = 0; kind < ORGANISM_COUNT && game->mode == MODE_SANDBOX; kind++) {
        game->traits.of[TRAIT_ALLOWS(kind)] = SANDBOX_ORGANISMS;
    }
    genes_apply(&game->genome, &game->traits);
}
