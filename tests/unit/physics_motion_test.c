// Bodies at full rate: contacts, terrain, the hand and pressure, also at their worst.
#include "base/memory.h"
#include "physics_support.h"
#include "test.h"

TEST(a_lone_body_reaches_the_speed_that_drag_allows) {
    Physics physics = water_for(1);
    physics.bodies.thrust[physics_add(&physics, (Vec2){}, 1)] = (Vec2){8, 0};
    run_ticks(&physics, (Step){}, 300);
    CHECK_NEAR(physics.bodies.velocity[0].x, 4, 0.01);
    CHECK_NEAR(physics.bodies.position[0].x, 18, 0.1);
    CHECK_NEAR(physics.bodies.position[0].x - physics.bodies.before[0].x, 4 * TICK_SECONDS, 1e-3);
    physics_free(&physics);
}

TEST(no_contact_is_missed_between_rebuilds) {
    // A still crowd never earns a rebuild, so everything here meets through the loose pairs.
    Physics physics = water_for(2600);
    add_block(&physics, (Vec2){}, 50, 50, 3.4f);
    Random random = {5};
    run_ticks(&physics, (Step){}, 2);
    for (int tick = 0; tick < 200; tick++) {
        int body = random_below(&random, physics.bodies.count);
        if (tick % 10 == 0) physics.bodies.velocity[body] = vec2_scale(random_direction(&random), 25);
        if (tick % 10 == 5) physics_remove(&physics, body);
        physics_compact(&physics);
        run_ticks(&physics, (Step){}, 1);
        if (tick % 4 == 0) CHECK(deepest_overlap(&physics) < 0.12f);
    }
    physics_free(&physics);
}

TEST(coincident_bodies_part) {
    for (int count = 2; count <= 2000; count *= 10) {
        Physics physics = water_for(count);
        for (int i = 0; i < count; i++) add_numbered(&physics, (Vec2){3, 4}, 1, (u32)i);
        run_ticks(&physics, (Step){}, 300);
        CHECK(all_are_sound(&physics, count));
        CHECK(deepest_overlap(&physics) < 0.02f);
        physics_free(&physics);
    }
}

TEST(bodies_that_cannot_leave_one_bucket_stay_sound) {
    Physics physics = water_for(5000);
    physics.water.dish_radius = 1.4f;
    Random random = {1};
    for (u32 i = 0; i < 5000; i++)
        add_numbered(&physics, random_in_disc(&random, (Disc){{}, 0.2f}),
                     random_between(&random, 0.1f, 1.19f), i);
    run_ticks(&physics, (Step){}, 20);
    CHECK(all_are_sound(&physics, 5000));
    CHECK(deepest_in_terrain(&physics) < 1e-3f);
    physics_free(&physics);
}

TEST(far_bodies_collide_and_stay_in_the_water) {
    Physics physics = water_for(400);
    for (int corner = 0; corner < 4; corner++) {
        Vec2 outward = {corner % 2 ? 1.0f : -1.0f, corner / 2 ? 1.0f : -1.0f};
        add_block(&physics, vec2_scale(outward, PHYSICS_REACH - 12), 10, 10, 1.8f);
        for (int i = 100 * corner; i < physics.bodies.count; i++)
            physics.bodies.thrust[i] = vec2_scale(outward, 4);
    }
    run_ticks(&physics, (Step){}, 400);
    CHECK(all_are_sound(&physics, 400));
    CHECK_NEAR(deepest_overlap(&physics), 0, 0.05);
    physics_free(&physics);
}

TEST(a_hand_that_crosses_the_dish_in_one_tick_takes_what_is_on_its_path) {
    Physics physics = water_for(2);
    add_numbered(&physics, (Vec2){0, 1}, 1, 0);
    add_numbered(&physics, (Vec2){0, 9}, 1, 1);
    run_ticks(&physics, (Step){.hand = {.position = {200, 0}, .velocity = {24000, 0}, .reach = 5}}, 1);
    CHECK(physics.bodies.position[body_numbered(&physics, 0)].x > 1.8f);
    CHECK(physics.bodies.position[body_numbered(&physics, 1)].x == 0);
    physics_free(&physics);
}

// A ring of rocks around the origin, with gaps between them a little too narrow for the smallest body.
static void add_pen(Physics *physics, int rock_count, float radius) {
    for (int i = 0; i < rock_count; i++) {
        physics->obstacles[physics->obstacle_count++] =
            (Disc){vec2_polar(TAU * (float)i / (float)rock_count, radius),
                   radius * sinf(PI / (float)rock_count) - 0.7f};
    }
}

TEST(a_violent_stir_drives_nothing_through_rock_or_the_wall) {
    for (u64 seed = 1; seed <= 4; seed++) {
        Physics physics = water_for(576);
        physics.water.dish_radius = seed % 2 ? 40 : 0;
        add_pen(&physics, 24 * (int)seed, 42);
        add_block(&physics, (Vec2){}, 24, 24, 2.1f);
        Random random = {seed};
        for (int swipe = 0; swipe < 12; swipe++) {
            Hand hand = {random_in_disc(&random, (Disc){{}, 40}), vec2_scale(random_direction(&random), 3000),
                         30};
            run_ticks(&physics, (Step){.hand = hand}, 25);
            CHECK(deepest_in_terrain(&physics) < 0.05f);
            for (int i = 0; i < 576; i++) CHECK(vec2_length(physics.bodies.position[i]) < 42);
        }
        run_ticks(&physics, (Step){}, 240);
        CHECK(all_are_sound(&physics, 576));
        CHECK(deepest_overlap(&physics) < 0.05f);
        physics_free(&physics);
    }
}

TEST(a_rock_that_is_put_on_a_body_pushes_it_out) {
    Physics physics = water_for(100);
    add_block(&physics, (Vec2){}, 10, 10, 2.5f);
    run_ticks(&physics, (Step){}, 5);
    physics.obstacles[physics.obstacle_count++] = (Disc){{-8, 0}, 20};
    physics.obstacles[physics.obstacle_count++] = (Disc){{8, 0}, 20};
    run_ticks(&physics, (Step){}, 120);
    CHECK(deepest_in_terrain(&physics) < 0.05f);
    physics_free(&physics);
}

TEST(a_ghost_passes_through_bodies_and_rock_but_not_the_wall) {
    Physics physics = water_for(2);
    physics.water.dish_radius = 30;
    physics.obstacles[physics.obstacle_count++] = (Disc){{15, 0}, 5};
    add_numbered(&physics, (Vec2){5, 0}, 1, 0);
    int ghost = add_numbered(&physics, (Vec2){}, 1, 1);
    physics_set_ghost(&physics, ghost, true);
    physics.bodies.thrust[ghost] = (Vec2){40, 0};
    run_ticks(&physics, (Step){}, 200);
    CHECK(physics.bodies.position[body_numbered(&physics, 0)].x == 5);
    CHECK_NEAR(physics.bodies.position[body_numbered(&physics, 1)].x, 29, 1e-3);
    physics_free(&physics);
}

TEST(only_sticky_bodies_close_a_small_gap) {
    for (int sticky = 0; sticky < 2; sticky++) {
        Physics physics = water_for(2);
        physics.water.stickiness = (float)sticky;
        physics_add(&physics, (Vec2){}, 1);
        physics_add(&physics, (Vec2){2.2f, 0}, 1);
        run_ticks(&physics, (Step){}, 120);
        CHECK_NEAR(vec2_distance(physics.bodies.position[0], physics.bodies.position[1]), sticky ? 2 : 2.2,
                   0.025);
        physics_free(&physics);
    }
}

// Every body doubles in about a second, until there is no room for more.
static void bloom(Physics *physics) {
    Random random = {3};
    Bodies *bodies = &physics->bodies;
    while (bodies->count < bodies->capacity) {
        for (int i = 0, elders = bodies->count; i < elders && bodies->count < bodies->capacity; i++) {
            bodies->radius[i] += random_between(&random, 0.001f, 0.01f);
            if (bodies->radius[i] > 1.13f) physics_split(physics, i, random_direction(&random), 0.8f);
        }
        run_ticks(physics, (Step){}, 1);
    }
}

static float fill_within(const Physics *physics, float radius) {
    float area = 0;
    for (int i = 0; i < physics->bodies.count; i++) {
        if (vec2_length(physics->bodies.position[i]) < radius) area += square(physics->bodies.radius[i]);
    }
    return area / square(radius);
}

TEST(pressure_carries_fast_growth_in_open_water_and_up_to_a_full_dish) {
    for (int walled = 0; walled < 2; walled++) {
        Physics physics = water_for(8000);
        physics.water.dish_radius = walled ? 94 : 0;
        physics.obstacles[physics.obstacle_count++] = (Disc){{60, 0}, 10};
        add_block(&physics, (Vec2){}, 8, 8, 2.2f);
        for (int i = 0; i < 64; i++) physics.bodies.radius[i] = 0.8f + 0.005f * (float)i;
        bloom(&physics);
        CHECK(fill_within(&physics, 40) < 0.88f);
        run_ticks(&physics, (Step){}, 180);
        CHECK_NEAR(deepest_overlap(&physics), 0, walled ? 0.25 : 0.01); // a full dish may pinch a pair
        CHECK(deepest_in_terrain(&physics) < 0.05f);
        physics_free(&physics);
    }
}

TEST(a_dish_with_more_than_it_can_hold_is_even_and_calm) {
    Physics physics = water_for(3000);
    physics.water.dish_radius = 51;
    add_block(&physics, (Vec2){}, 8, 8, 2.2f);
    for (int i = 0; i < 64; i++) physics.bodies.radius[i] = 0.8f + 0.005f * (float)i;
    bloom(&physics);
    run_ticks(&physics, (Step){}, 300);
    CHECK(fill_within(&physics, 51) > 0.95f);
    CHECK_NEAR(fill_within(&physics, 25), fill_within(&physics, 51), 0.05);
    float travelled = 0;
    for (int i = 0; i < 3000; i++)
        travelled += vec2_distance(physics.bodies.position[i], physics.bodies.before[i]);
    CHECK_NEAR(travelled / 3000 / TICK_SECONDS, 0, 1);
    physics_free(&physics);
}

TEST(a_tick_allocates_nothing) {
    Physics physics = busy_world(1);
    u32 requests = memory_requests();
    for (int tick = 0; tick < 360; tick++) {
        busy_meddle(&physics, 1, tick);
        CHECK(physics_touching(&physics, 0, 0.1f) >= 0);
        busy_step(&physics, 1, tick);
    }
    CHECK(memory_requests() == requests);
    physics_free(&physics);
}

TEST(a_large_calm_crowd_keeps_apart_and_gives_the_same_bits_after_any_load) {
    constexpr int COUNT = 70 * 70;
    Physics crowds[] = {water_for(COUNT), water_for(COUNT)};
    for (int k = 0; k < COUNT_OF(crowds); k++) {
        Random random = {5};
        add_block(&crowds[k], (Vec2){}, 70, 70, 2.7f);
        for (int i = 0; i < COUNT; i++) crowds[k].bodies.thrust[i] = random_direction(&random);
    }
    for (int round = 0; round < 12; round++) {
        for (int k = 0; k < COUNT_OF(crowds); k++) run_ticks(&crowds[k], (Step){}, 15);
        Archive archive = saved(&crowds[1]);
        physics_free(&crowds[1]);
        CHECK(!load(&crowds[1], archive.bytes, archive.size));
        physics_reserve(&crowds[1], COUNT);
        archive_free(&archive);
    }
    CHECK(digest_of(&crowds[0]) == digest_of(&crowds[1]));
    CHECK(deepest_overlap(&crowds[0]) < 0.04f);
    for (int k = 0; k < COUNT_OF(crowds); k++) physics_free(&crowds[k]);
}
