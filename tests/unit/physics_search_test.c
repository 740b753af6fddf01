// The spatial hash, against brute force.
#include "base/memory.h"
#include "physics/grid.h"
#include "physics_support.h"
#include "test.h"

static bool discs_overlap(Disc a, Disc b) { return vec2_within(a.centre, b.centre, a.radius + b.radius); }

static void check_pairs(u64 seed, int count, int clump_count, float clump_radius) {
    Random random = {seed};
    Grid grid = {.slots = {0, count}};
    Pairs pairs = {};
    grid_reserve(&grid, count);
    pairs_reserve(&pairs, pairs_limit(count));
    for (int i = 0; i < count; i++) {
        Random clump = {seed + (u64)(i % clump_count)};
        Vec2 place = random_in_disc(&random, (Disc){random_in_disc(&clump, (Disc){{}, 15000}), clump_radius});
        grid.x[i] = place.x;
        grid.y[i] = place.y;
        grid.reach[i] = random_between(&random, 0.1f, 1.5f);
    }
    bool *listed = MEMORY_NEW(bool, count *count);
    float *scratch = MEMORY_NEW(float, count);
    grid_sort(&grid, scratch);
    grid_pair(&grid, &pairs);
    for (int k = 0; k < pairs.count; k++)
        listed[max_int(pairs.a[k], pairs.b[k]) * count + min_int(pairs.a[k], pairs.b[k])] = true;
    int overlap_count = 0;
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            bool overlap = discs_overlap(grid_disc(&grid, a), grid_disc(&grid, b));
            if (overlap || listed[a * count + b]) CHECK(overlap == listed[a * count + b]);
            overlap_count += overlap;
        }
    }
    CHECK(pairs.count == overlap_count);
    memory_free(scratch);
    memory_free(listed);
    pairs_free(&pairs);
    grid_free(&grid);
}

TEST(the_grid_lists_exactly_the_discs_that_overlap) {
    for (u64 seed = 1; seed <= 60; seed++) {
        int count = (int)(seed * seed / 4);
        check_pairs(seed, count, 1, 1 + sqrtf((float)count));
        check_pairs(seed, count, 9, 1 + sqrtf((float)count / 9)); // far apart, so the table wraps
    }
}

static void check_near(const Physics *physics, Disc disc, int most) {
    static int found[BUSY_CAPACITY];
    int count = physics_near(physics, disc, found, most);
    int expected = 0;
    for (int i = 0; i < physics->bodies.count && expected < most; i++) {
        if (!disc_holds(disc, physics->bodies.position[i])) continue;
        CHECK(expected < count && found[expected] == i);
        expected++;
    }
    CHECK(count == expected);
}

TEST(near_agrees_with_brute_force_whatever_has_happened) {
    for (u64 seed = 1; seed <= 2; seed++) {
        Physics physics = busy_world(seed);
        Random random = {seed};
        for (int tick = 0; tick < 360; tick++) {
            busy_meddle(&physics, seed, tick);
            physics_compact(&physics);
            for (int query = 0; query < 12; query++) {
                int body = random_below(&random, physics.bodies.count);
                if (query == 4) body = physics_split(&physics, body, random_direction(&random), 0.8f);
                if (query == 8) physics_move(&physics, body, random_in_disc(&random, (Disc){{}, 100}));
                Disc disc = {physics.bodies.position[body], query ? random_between(&random, 0.1f, 9) : 60};
                check_near(&physics, disc, query % 3 ? BUSY_CAPACITY : 5);
            }
            busy_step(&physics, seed, tick);
        }
        physics_suspend(&physics);
        check_near(&physics, (Disc){{}, 9}, 100);
        physics_free(&physics);
    }
}

TEST(near_passes_over_removed_bodies) {
    Physics physics = water_for(400);
    add_block(&physics, (Vec2){}, 20, 20, 3);
    run_ticks(&physics, (Step){}, 2);
    int found[8];
    CHECK(physics_near(&physics, (Disc){{}, 3}, found, 8) == 4);
    physics_remove(&physics, found[0]);
    CHECK(physics_near(&physics, (Disc){{}, 3}, found, 8) == 3);
    physics_free(&physics);
}

TEST(touching_agrees_with_brute_force_and_ignores_ghosts) {
    Physics physics = water_for(900);
    const Bodies *bodies = &physics.bodies;
    add_block(&physics, (Vec2){}, 30, 30, 2);
    for (int i = 0; i < bodies->count; i += 7) physics_set_ghost(&physics, i, true);
    run_ticks(&physics, (Step){}, 20);
    for (int a = 0; a < bodies->count; a++) {
        int expected = 0;
        for (int b = 0; b < bodies->count; b++) {
            Disc rim = {bodies->position[a], bodies->radius[a] + 0.25f};
            expected += a != b && number_of(&physics, b) % 7 != 0 &&
                        discs_overlap(rim, (Disc){bodies->position[b], bodies->radius[b]});
        }
        CHECK(physics_touching(&physics, a, 0.25f) == expected);
    }
    physics_free(&physics);
}
