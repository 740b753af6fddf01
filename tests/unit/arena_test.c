#include "base/memory.h"
#include "test.h"
#include "world/core/nearby.h"
#include "world/habitats/sandbox/sandbox.h"

TEST(an_arena_gives_aligned_zeroed_blocks_and_a_copy_gives_them_back) {
    Arena *arena = arena_new(256);
    u32 requests = memory_requests();
    u8 *first = ARENA_NEW(arena, u8, 3);
    Arena scope = *arena;
    u8 *second = ARENA_NEW(&scope, u8, 5);
    CHECK(second >= first + 3 && (uintptr_t)second % 16 == 0);
    second[4] = 7;
    CHECK(ARENA_NEW(arena, u8, 5) == second && second[4] == 0);
    arena_clear(arena);
    CHECK(ARENA_NEW(arena, u8, 256) == first);
    CHECK(memory_requests() == requests);
    memory_free(arena);
}

TEST(a_query_inside_a_walk_leaves_the_outer_list_alone) {
    Universe *universe = sandbox_new(1, 400);
    Nearby outer = nearby_cells(test_scratch(), universe, (Disc){{-10, 0}, 5});
    Nearby inner = nearby_cells(test_scratch(), universe, (Disc){{10, 0}, 5});
    CHECK(outer.count > 5 && inner.count > 5);
    for (int i = 0; i < outer.count; i++) CHECK(universe->physics.bodies.position[outer.bodies[i]].x < 0);
    universe_free(universe);
}
