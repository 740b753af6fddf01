#include "game/scratch.h"

#include "base/memory.h"

// More than any act's universe or generated one holds. Those are made and used within one request.
constexpr int LEAST_CELLS = 150'000;

static void make_room_for(Game *game, const Universe *universe) {
    size_t bytes = tick_scratch_bytes(max_int(universe ? universe->cell_limit : 0, LEAST_CELLS));
    if (game->scratch && arena_size(game->scratch) >= bytes) return;
    memory_free(game->scratch);
    game->scratch = arena_new(bytes);
}

void scratch_provide(Game *game) {
    const Cosmos *cosmos = &game->cosmos;
    for (const Place *place = nullptr; (place = cosmos_next_stored(cosmos, place));) {
        make_room_for(game, place->stored);
        make_room_for(game, place->snapshot);
    }
}

Arena *scratch_renew(Game *game) {
    make_room_for(game, game_universe(game));
    arena_clear(game->scratch);
    return game->scratch;
}
