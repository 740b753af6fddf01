#include "game/game.h"

#include "base/memory.h"
#include "world/core/nucleus.h"
#include "world/organisms/organism.h"

constexpr float SANDBOX_ORGANISMS = 8; // of each kind

Game *game_blank(void) {
    Game *game = MEMORY_NEW(Game, 1);
    game->scratch = arena_new(TICK_SCRATCH_BYTES);
    return game;
}

Game *game_new(u32 seed, Mode mode, Universe *outermost) {
    Game *game = game_blank();
    game->seed = seed;
    game->mode = mode;
    cosmos_start(&game->cosmos, outermost);
    game_derive_traits(game);
    return game;
}

void game_free(Game *game) {
    if (!game) return;
    cosmos_free(&game->cosmos);
    memory_free(game->scratch);
    memory_free(game);
}

void game_derive_traits(Game *game) {
    game->traits = BASE_TRAITS;
    if (game->mode == MODE_STORY) story_apply_traits(game, &game->traits);
    for (OrganismKind kind = 0; kind < ORGANISM_COUNT && game->mode == MODE_SANDBOX; kind++) {
        game->traits.of[TRAIT_ALLOWS(kind)] = SANDBOX_ORGANISMS;
    }
    genes_apply(&game->genome, &game->traits);
}

void game_step(Game *game) {
    Arena before = *game->scratch;
    if (game->mode == MODE_STORY) story_before_step(game);
    u32 delivered = nucleus_delivered(game_universe(game));
    if (!finale_holds_still(game)) cosmos_step(&game->cosmos, game_tick(game));
    if (game->mode == MODE_STORY) story_after_step(game, nucleus_delivered(game_universe(game)) - delivered);
    if (game->mode == MODE_STORY) achievements_step(game);
    history_step(game);
    game->ticks++;
    *game->scratch = before;
}

void game_archive(Game **place, Archive *archive) {
    if (archive->reading) *place = game_blank();
    Game *game = *place;
    archive_u32(archive, &game->seed);
    archive_u8(archive, &game->mode, MODE_COUNT);
    archive_u64(archive, &game->ticks);
    archive_require(archive, game->ticks < (u64)1 << 48);
    cosmos_archive(&game->cosmos, archive);
    story_archive(game, archive);
    guide_archive(&game->guide, archive);
    genes_archive(&game->genome, archive);
    achievements_archive(&game->achievements, archive);
    if (archive->reading && !archive->fault) game_derive_traits(game);
}

u64 game_hash(Game *game) {
    Archive archive = {};
    game_archive(&game, &archive);
    assert(!archive.fault);
    u64 hash = archive_checksum(archive.bytes, archive.size);
    archive_free(&archive);
    return hash;
}
