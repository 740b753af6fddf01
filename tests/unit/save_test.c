#include "base/memory.h"
#include "game/save/game_archive.h"
#include "game/save/save.h"
#include "test.h"
#include "world/habitats/sandbox/sandbox.h"

#include <string.h>

static Game *small_game(void) {
    Universe *universe = universe_new(1, &SANDBOX_HABITAT, 50);
    sandbox_set_count(universe, 50);
    return game_new(1, MODE_SANDBOX, universe);
}

static bool can_be_saved(Game *game) {
    Archive *capture = save_capture(game, "sandbox", (Knobs){});
    bool sound = !capture->fault;
    save_free_capture(capture);
    return sound;
}

TEST(a_save_that_would_not_load_is_never_written) {
    Game *game = small_game();
    Universe *universe = game_universe(game);
    Cell *cell = &universe_cells(universe)[7];
    Cell sound = *cell;
    CHECK(can_be_saved(game));

    universe->physics.bodies.velocity[3].x = NAN;
    CHECK(!can_be_saved(game));
    universe->physics.bodies.velocity[3].x = 0;

    cell->kind = KIND_COUNT;
    CHECK(!can_be_saved(game));
    *cell = sound;

    // Ids are checked one way while most of those born are alive, and another once few are.
    for (int round = 0; round < 2; round++, universe->next_id = 4'000'000'000) {
        cell->id = universe_cells(universe)[8].id;
        CHECK(!can_be_saved(game));
        cell->id = universe->next_id;
        CHECK(!can_be_saved(game));
        cell->id = 0;
        CHECK(!can_be_saved(game));
        *cell = sound;
        CHECK(can_be_saved(game));
    }
    game_free(game);
}

TEST(a_writer_stops_at_its_limit_and_changes_nothing) {
    Game *game = small_game();
    u64 hash = game_hash(game);
    for (size_t limit = 1; limit < 3000; limit += 97) {
        Archive writer = {.limit = limit};
        game_archive(&game, &writer);
        CHECK(writer.fault == ARCHIVE_TOO_LARGE && writer.size <= limit);
        archive_free(&writer);
    }
    CHECK(game_hash(game) == hash);
    game_free(game);
}

TEST(a_reader_stops_at_its_memory_limit_and_leaks_nothing) {
    Game *game = small_game();
    Archive writer = {};
    game_archive(&game, &writer);
    size_t before = memory_in_use();
    Refusal fault = ARCHIVE_TOO_LARGE;
    int refusals = 0;
    for (size_t room = 1; fault == ARCHIVE_TOO_LARGE; room += 512) {
        Archive reader = archive_reader(writer.bytes, writer.size);
        reader.limit = before + room;
        Game *copy = nullptr;
        game_archive(&copy, &reader);
        game_free(copy);
        CHECK(memory_in_use() == before);
        fault = reader.fault;
        refusals += fault != REFUSAL_NONE;
    }
    CHECK(!fault && refusals > 5);
    archive_free(&writer);
    game_free(game);
}

TEST(a_save_that_is_cut_anywhere_is_refused) {
    Game *game = small_game();
    Archive *capture = save_capture(game, "sandbox", (Knobs){});
    SaveHeader header;
    CHECK(!save_check_inflated(test_scratch(), capture->bytes, capture->size, &header));
    size_t before = memory_in_use();
    while (header.contents_size > 0) {
        // A block of the exact size, so that the sanitizer sees any read past its end.
        u8 *contents = MEMORY_NEW(u8, --header.contents_size);
        memcpy(contents, capture->bytes + SAVE_HEADER_BYTES, header.contents_size);
        Loaded loaded;
        CHECK(save_read(test_scratch(), &header, contents, nullptr, &loaded) && !loaded.game);
        memory_free(contents);
    }
    CHECK(memory_in_use() == before);
    save_free_capture(capture);
    game_free(game);
}
