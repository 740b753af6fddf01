// The ways in which one body can pass through another.
#include "physics_support.h"
#include "test.h"

#include <string.h>

enum { ABOVE = 1, BELOW = 2, BETWEEN = 4 };

static Physics overlapping(u32 first, u32 second) {
    Physics physics = water_for(8);
    add_numbered(&physics, (Vec2){-0.4f, 0}, 1, first);
    add_numbered(&physics, (Vec2){0.4f, 0}, 1, second);
    return physics;
}

static Cargo numbered(u32 number) {
    Cargo cargo = {};
    memcpy(&cargo, &number, sizeof number);
    return cargo;
}

static bool are_parted(u32 first, u32 second) {
    Physics physics = overlapping(first, second);
    run_ticks(&physics, (Step){.strata = {numbered(ABOVE), numbered(BELOW)}}, 60);
    float overlap = deepest_overlap(&physics);
    physics_free(&physics);
    return overlap < 0.05f;
}

TEST(the_strata_pass_through_each_other_and_meet_all_the_rest) {
    CHECK(!are_parted(ABOVE, BELOW) && !are_parted(BELOW, ABOVE));
    CHECK(are_parted(ABOVE, BETWEEN) && are_parted(BELOW, BETWEEN));
    CHECK(are_parted(ABOVE, ABOVE) && are_parted(BELOW, BELOW));
}

TEST(a_permeable_body_meets_others_again_in_the_tick_that_it_turns_solid) {
    Physics physics = overlapping(0, 1);
    physics_set_permeable(&physics, 0, true);
    run_ticks(&physics, (Step){}, 30);
    float overlap = deepest_overlap(&physics);
    CHECK(fabsf(overlap - 1.2f) < 1e-4f);
    physics_set_permeable(&physics, body_numbered(&physics, 0), false);
    run_ticks(&physics, (Step){}, 1);
    CHECK(deepest_overlap(&physics) < overlap - 0.05f);
    physics_free(&physics);
}

TEST(the_pressure_of_a_pile_does_not_move_a_permeable_body) {
    constexpr u32 COUNT = 2000;
    Physics physics = water_for(COUNT);
    for (u32 i = 0; i < COUNT; i++)
        add_numbered(&physics, vec2_polar(2.39996f * (float)i, 0.5f * sqrtf((float)i)), 1, i);
    physics_set_permeable(&physics, COUNT / 2, true);
    Vec2 place = physics.bodies.position[COUNT / 2];
    run_ticks(&physics, (Step){}, 60);
    CHECK(vec2_within(physics.bodies.position[body_numbered(&physics, COUNT / 2)], place, 0.01f));
    CHECK(vec2_length(physics.bodies.position[body_numbered(&physics, COUNT / 2 + 1)]) > 20);
    physics_free(&physics);
}

TEST(rock_stops_a_permeable_body) {
    Physics physics = water_for(8);
    physics.obstacles[physics.obstacle_count++] = (Disc){{10, 0}, 5};
    physics_set_permeable(&physics, add_numbered(&physics, (Vec2){}, 1, 0), true);
    for (int tick = 0; tick < 60; tick++) {
        physics.bodies.velocity[0] = (Vec2){30, 0};
        run_ticks(&physics, (Step){}, 1);
    }
    CHECK(fabsf(physics.bodies.position[0].x - 4) < 0.1f);
    physics_free(&physics);
}

// So many lie together that their anchors, being points, are left unpaired.
TEST(ghosts_in_a_dense_stream_meet_others_in_the_tick_that_they_turn_solid) {
    constexpr int COUNT = 400;
    for (int solid_all_along = 0; solid_all_along < 2; solid_all_along++) {
        Physics physics = water_for(COUNT);
        for (u32 i = 0; i < COUNT; i++) {
            u32 column = i % 40, row = i / 40;
            int body = add_numbered(&physics, (Vec2){0.3f * (float)column, 0.3f * (float)row}, 1, i);
            physics_set_ghost(&physics, body, !(solid_all_along && i == 2));
        }
        run_ticks(&physics, (Step){.flocks = true}, 3);
        for (u32 i = 0; i <= 2; i += 2) physics_set_ghost(&physics, body_numbered(&physics, i), false);
        run_ticks(&physics, (Step){.flocks = true}, 1);
        const Vec2 *position = physics.bodies.position;
        CHECK(vec2_distance(position[body_numbered(&physics, 0)], position[body_numbered(&physics, 2)]) > 1);
        physics_free(&physics);
    }
}
