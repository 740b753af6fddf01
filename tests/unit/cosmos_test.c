#include "test.h"
#include "view/cells/cell_sprites.h"
#include "world/core/universe_archive.h"
#include "world/cosmos/cosmos.h"
#include "world/cosmos/cosmos_archive.h"
#include "world/cosmos/variation.h"
#include "world/habitats/sandbox/sandbox.h"

static Universe *colony(u64 key, int count) {
    Universe *universe = universe_new(key, &SANDBOX_HABITAT, count);
    sandbox_set_count(universe, count);
    return universe;
}

static u8 flags_of(const Universe *universe, u32 id) {
    return universe_cells(universe)[universe_find(universe, id)].flags;
}

TEST(variation_turns_as_its_cell_shows_and_keeps_every_cell) {
    Universe *snapshot = colony(7, 200);
    snapshot->physics.water.dish_radius = 40;
    terrain_add(&snapshot->terrain, (Feature){.kind = FEATURE_SPRING, .disc = {{10, 0}, 3}});
    universe_close(snapshot);
    Universe *variation = variation_new(snapshot, hash_pair(99, 5));
    Vec2 turn = vec2_polar(cell_organelle_angle(99, 5), 1);
    CHECK_NEAR(vec2_distance(variation->terrain.features[0].disc.centre, vec2_scale(turn, 10)), 0, 1e-4);
    CHECK(universe_count(variation) == 200);
    for (int i = 0; i < 200; i++) {
        Vec2 expected = vec2_turn(snapshot->physics.bodies.position[i], turn);
        CHECK(universe_cells(variation)[i].id == universe_cells(snapshot)[i].id);
        CHECK_NEAR(vec2_distance(variation->physics.bodies.position[i], expected), 0, 1e-4);
    }
    universe_free(variation);
    universe_free(snapshot);
}

static u64 digest_of(Universe *universe) {
    Archive writer = {};
    universe_archive(&universe, &writer);
    u64 digest = writer.fault ? 0 : archive_checksum(writer.bytes, writer.size);
    archive_free(&writer);
    return digest;
}

TEST(variation_prepared_in_parts_is_the_one_built_at_once) {
    static Cosmos cosmos;
    cosmos_start(&cosmos, colony(7, 1000));
    for (int tick = 0; tick < 3; tick++) physics_step(&cosmos.outermost->physics, &(Step){});
    cosmos_enclose(&cosmos, colony(8, 4));
    Place wanted = place_imagine(cosmos.here, 2, nullptr), other = place_imagine(cosmos.here, 3, nullptr);
    CHECK(!cosmos_prepare_contents(&cosmos, &other, 300).universe);
    for (int part = 0; part < 3; part++) CHECK(!cosmos_prepare_contents(&cosmos, &wanted, 300).universe);
    Universe *prepared = cosmos_prepare_contents(&cosmos, &wanted, 300).universe;
    Universe *whole = variation_new(cosmos_snapshot(&cosmos, 0), wanted.recipe.key);
    CHECK(prepared && digest_of(whole) != 0 && digest_of(prepared) == digest_of(whole));
    CHECK(!cosmos_prepare_contents(&cosmos, &other, 300).universe); // left for cosmos_free
    universe_free(whole);
    cosmos_free(&cosmos);
}

TEST(cosmos_marks_the_way_to_a_change_even_in_a_universe_built_again) {
    static Cosmos cosmos;
    cosmos_start(&cosmos, colony(7, 9));
    cosmos_dive(&cosmos, 3);
    cosmos_dive(&cosmos, 5);
    CHECK(!cosmos_touch(test_scratch(), &cosmos));
    shelf_clear(&cosmos.shelf);
    cosmos_rise(&cosmos, 1);
    CHECK((flags_of(cosmos.open, 5) & CELL_KEPT) && !(flags_of(cosmos.open, 4) & CELL_KEPT));
    CHECK(flags_of(cosmos.outermost, 3) & CELL_KEPT);
    cosmos_free(&cosmos);
}

// The archive of a game two levels down ends with two sections `place`, and then `look`.
enum { RECORD = 24, TAIL = 9 + 24, LEVELS = 10, CELL = 14, KEPT = 22, OPEN = 23 };

static bool loads_with(int record, int field, u8 value) {
    static Cosmos cosmos;
    cosmos_start(&cosmos, colony(7, 9));
    cosmos_dive(&cosmos, 3);
    cosmos_dive(&cosmos, 5);
    Archive writer = {};
    cosmos_archive(&cosmos, &writer);
    cosmos_free(&cosmos);
    writer.bytes[(int)writer.size - TAIL - (2 - record) * RECORD + field] = value;

    Archive reader = archive_reader(writer.bytes, writer.size);
    cosmos = (Cosmos){};
    cosmos_archive(&cosmos, &reader);
    cosmos_free(&cosmos);
    archive_free(&writer);
    return !reader.fault;
}

TEST(cosmos_refuses_an_archive_whose_links_lead_nowhere) {
    CHECK(loads_with(0, CELL, 4) && loads_with(1, CELL, 6));
    CHECK(!loads_with(0, CELL, 0) && !loads_with(0, CELL, 10));
    CHECK(!loads_with(1, CELL + 1, 200)); // beyond any generated universe's cells
    CHECK(!loads_with(1, CELL + 5, 1));   // no microbe's id
    CHECK(!loads_with(1, LEVELS, 3));
    CHECK(!loads_with(1, LEVELS, 1)); // which leaves the first off the path, yet not kept
    CHECK(!loads_with(0, KEPT, 1));   // its cell bears no mark
    CHECK(!loads_with(1, KEPT, 1));
    CHECK(!loads_with(0, OPEN, 1) && !loads_with(1, OPEN, 0));
}
