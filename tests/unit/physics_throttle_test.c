// Bodies that nobody watches.
#include "physics_support.h"
#include "test.h"

static const Disc ELSEWHERE = {{5000, 5000}, 10};
static const Step UNWATCHED = {.watched = &ELSEWHERE, .watched_count = 1};

TEST(an_unwatched_body_moves_about_once_a_second_and_as_far_as_a_watched_one) {
    Physics physics = water_for(1);
    physics.bodies.thrust[physics_add(&physics, (Vec2){}, 1)] = (Vec2){8, 0};
    int moves = 0;
    for (int tick = 0; tick < 642; tick++) {
        float x = physics.bodies.position[0].x;
        run_ticks(&physics, UNWATCHED, 1);
        moves += physics.bodies.position[0].x - x > 1;
        CHECK(!is_awake(&physics, 0));
    }
    CHECK(moves == 10);
    CHECK_NEAR(physics.bodies.position[0].x, 4 * 640 * TICK_SECONDS - 2, 0.2);
    physics_free(&physics);
}

TEST(slow_steps_are_spread_over_the_ticks) {
    Physics physics = water_for(4096);
    add_block(&physics, (Vec2){}, 8, 512, 4);
    for (int i = 0; i < 4096; i++) physics.bodies.thrust[i] = (Vec2){8, 0};
    run_ticks(&physics, UNWATCHED, 70);
    static Vec2 last[4096];
    for (int tick = 0; tick < 64; tick++) {
        for (int i = 0; i < 4096; i++) last[i] = physics.bodies.position[i];
        run_ticks(&physics, UNWATCHED, 1);
        int moved = 0;
        for (int i = 0; i < 4096; i++) moved += vec2_distance(last[i], physics.bodies.position[i]) > 1;
        CHECK_NEAR(moved, 64, 16);
    }
    physics_free(&physics);
}

TEST(slow_steps_never_tunnel_through_rock) {
    Physics physics = water_for(600);
    for (int i = 0; i < 200; i++)
        physics.obstacles[physics.obstacle_count++] = (Disc){vec2_polar(TAU * (float)i / 200, 60), 1};
    add_block(&physics, (Vec2){}, 30, 20, 3);
    Random random = {2};
    for (int i = 0; i < 600; i++) physics.bodies.thrust[i] = vec2_scale(random_direction(&random), 200);
    run_ticks(&physics, UNWATCHED, 900);
    CHECK(all_are_sound(&physics, 600));
    CHECK(deepest_in_terrain(&physics) < 0.05f);
    for (int i = 0; i < 600; i++) CHECK(vec2_length(physics.bodies.position[i]) < 60);
    int inland[600];
    CHECK(physics_near(&physics, (Disc){{}, 45}, inland, 600) < 150); // most did press on the rocks
    physics_free(&physics);
}

// The most bodies in any of the strips, 16 wide, that lie across a stream.
static int fullest_strip(const Physics *physics, Vec2 along) {
    int strips[128] = {};
    int fullest = 0;
    for (int i = 0; i < physics->bodies.count; i++) {
        int strip = (int)(vec2_dot(physics->bodies.position[i], along) / 16 + 64);
        fullest = max_int(fullest, ++strips[strip]);
    }
    return fullest;
}

TEST(a_stream_does_not_pile_up_at_any_border) {
    const Vec2 directions[] = {{1, 0}, {0, 1}, {0, -1}};
    for (int d = 0; d < COUNT_OF(directions); d++) {
        Physics physics = water_for(3000);
        add_block(&physics, (Vec2){}, d ? 20 : 150, d ? 150 : 20,
                  4); // 80 in a strip, against 260 when packed
        for (int i = 0; i < 3000; i++) physics.bodies.thrust[i] = vec2_scale(directions[d], 8);
        Disc view = {{}, 45};
        run_ticks(&physics, (Step){.watched = &view, .watched_count = 1},
                  28 * 64 + 20); // the sweep has just passed
        // Where it leaves the view, a strip also holds what has arrived since its last slow step.
        CHECK_NEAR(fullest_strip(&physics, directions[d]), 80, 42);
        CHECK_NEAR(vec2_dot(physics.bodies.position[body_numbered(&physics, 1500)], directions[d]),
                   d ? 120 : -180, 12);
        CHECK_NEAR(deepest_overlap(&physics), 0, 0.5);
        physics_free(&physics);
    }
}

TEST(a_body_is_awake_before_it_is_seen_and_at_once_after_a_jump) {
    Physics physics = water_for(6000);
    add_block(&physics, (Vec2){}, 200, 30, 2.6f);
    Random random = {4};
    for (int i = 0; i < 6000; i++) physics.bodies.thrust[i] = vec2_scale(random_direction(&random), 8);
    Disc view = {{}, 20};
    for (int tick = 0; tick < 400; tick++) {
        view.centre.x = tick % 80 ? view.centre.x + 1 : random_between(&random, -250, 150);
        run_ticks(&physics, (Step){.watched = &view, .watched_count = 1}, 1);
        for (int i = 0; i < 6000; i++) {
            float away = vec2_distance(physics.bodies.position[i], view.centre) - view.radius;
            if (away < 8) CHECK(is_awake(&physics, i));
            if (away > 65 && tick % 40 == 0) CHECK(!is_awake(&physics, i));
        }
    }
    run_ticks(&physics, (Step){}, 1);
    for (int i = 0; i < 6000; i++) CHECK(is_awake(&physics, i));
    CHECK(all_are_sound(&physics, 6000));
    physics_free(&physics);
}

TEST(the_hand_wakes_what_it_stirs_and_the_overlay_shows_it) {
    Physics physics = water_for(1);
    physics_add(&physics, (Vec2){16, 16}, 1);
    run_ticks(&physics, UNWATCHED, 40);
    Step step = UNWATCHED;
    step.hand = (Hand){{16, 16}, {30, 0}, 3};
    run_ticks(&physics, step, 1);
    CHECK_NEAR(physics.bodies.position[0].x, 16.5, 0.05);
    Region regions[16];
    CHECK(physics_regions(&physics, (Disc){{16, 16}, 32}, regions, 16) == 9);
    for (int i = 0; i < 9; i++)
        CHECK(regions[i].awake == (regions[i].corner.x == 0 && regions[i].corner.y == 0));
    physics_free(&physics);
}

TEST(growth_in_view_pushes_aside_a_sleeping_crowd) {
    Physics physics = water_for(14000);
    Bodies *bodies = &physics.bodies;
    add_block(&physics, (Vec2){}, 100, 100, 2.05f);
    Disc view = {{}, 18};
    Random random = {1};
    Step step = {.watched = &view, .watched_count = 1};
    run_ticks(&physics, (Step){}, 60);
    run_ticks(&physics, step, 60);
    while (bodies->count < 13500) {
        int near[500];
        for (int k = physics_near(&physics, view, near, 500) - 1; k >= 0; k--) {
            bodies->radius[near[k]] = min_float(bodies->radius[near[k]] + 0.01f, BODY_MAX_RADIUS);
            if (bodies->radius[near[k]] > 1.13f)
                physics_split(&physics, near[k], random_direction(&random), 0.8f);
        }
        run_ticks(&physics, step, 1);
    }
    run_ticks(&physics, step, 60);
    static int inside[14000];
    float area = 0;
    for (int k = physics_near(&physics, (Disc){{}, 32}, inside, 14000) - 1; k >= 0; k--)
        area += square(bodies->radius[inside[k]]);
    CHECK_NEAR(area / square(32), 0.8, 0.12);
    physics_free(&physics);
}
