#include "game/game.h"
#include "game/save/game_archive.h"
#include "game/scratch.h"
#include "test.h"
#include "world/habitats/sandbox/sandbox.h"

constexpr int MANY = 400'000;

static Universe *few_cells(u64 key) {
    Universe *universe = universe_new(key, &SANDBOX_HABITAT, 5);
    sandbox_set_count(universe, 5);
    return universe;
}

TEST(scratch_follows_the_largest_universe_even_one_that_a_save_holds_closed) {
    Game *game = game_new(1, MODE_SANDBOX, few_cells(1));
    CHECK(arena_size(game->scratch) < tick_scratch_bytes(MANY));
    universe_set_limit(game_universe(game), MANY);
    CHECK(arena_size(scratch_renew(game)) >= tick_scratch_bytes(MANY));

    cosmos_enclose(&game->cosmos, few_cells(cosmos_next_key(&game->cosmos)));
    Archive written = {};
    game_archive(&game, &written);
    Archive reader = archive_reader(written.bytes, written.size);
    Game *loaded = nullptr;
    game_archive(&loaded, &reader);
    CHECK(!reader.fault && arena_size(loaded->scratch) >= tick_scratch_bytes(MANY));
    game_free(loaded);
    archive_free(&written);
    game_free(game);
}
