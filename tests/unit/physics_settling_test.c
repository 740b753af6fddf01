// A crowd that settles: it stops, anything that should move it does, and stopping loses no contact.
#include "physics_support.h"
#include "test.h"

constexpr Step SETTLING = {.settles = true};
constexpr float BORNE_OVERLAP = 0.08f;

static int count_moving(const Physics *physics) {
    int count = 0;
    for (int i = 0; i < physics->bodies.count; i++) count += vec2_length(physics->bodies.velocity[i]) > 0;
    return count;
}

static Physics settled_block(void) {
    Physics physics = water_for(1000);
    add_block(&physics, (Vec2){}, 24, 24, 2.1f);
    run_ticks(&physics, SETTLING, 400);
    return physics;
}

TEST(a_settling_crowd_parts_and_then_stops) {
    Physics physics = water_for(1000);
    add_block(&physics, (Vec2){}, 24, 24, 2.1f);
    CHECK(deepest_overlap(&physics) > 0.4f);
    run_ticks(&physics, SETTLING, 400);
    CHECK(deepest_overlap(&physics) < BORNE_OVERLAP);
    CHECK(count_moving(&physics) == 0 && all_are_sound(&physics, 24 * 24));
    physics_free(&physics);
}

TEST(a_settled_crowd_yields_to_the_hand_and_stops_again) {
    Physics physics = settled_block();
    Step stirred = {.hand = {{}, {30, 0}, 5}, .settles = true};
    for (int tick = 0; tick < 30; tick++, stirred.hand.position.x += 0.5f) physics_step(&physics, &stirred);
    CHECK(count_moving(&physics) > 40);
    run_ticks(&physics, SETTLING, 500);
    CHECK(count_moving(&physics) == 0 && deepest_overlap(&physics) < BORNE_OVERLAP);
    physics_free(&physics);
}

TEST(a_settled_body_heeds_a_thrust_and_makes_room_as_it_swells) {
    Physics physics = water_for(8);
    add_numbered(&physics, (Vec2){0, 0}, 0.5f, 0);
    add_numbered(&physics, (Vec2){1.1f, 0}, 0.5f, 1);
    add_numbered(&physics, (Vec2){0, 30}, 0.5f, 2);
    run_ticks(&physics, SETTLING, 20);
    physics.bodies.thrust[body_numbered(&physics, 2)] = (Vec2){1, 0};
    for (int tick = 0; tick < 60; tick++) {
        physics.bodies.radius[body_numbered(&physics, 0)] += 0.01f;
        physics_step(&physics, &SETTLING);
    }
    CHECK(physics.bodies.position[body_numbered(&physics, 2)].x > 0.2f);
    CHECK(deepest_overlap(&physics) < BORNE_OVERLAP);
    physics_free(&physics);
}

TEST(a_settling_crowd_is_searched_truly_and_gives_the_same_bits_after_a_load) {
    Physics worlds[] = {busy_world(1), busy_world(1)};
    for (int tick = 0; tick < 260; tick++) {
        for (int i = 0; i < COUNT_OF(worlds); i++) {
            busy_meddle(&worlds[i], 1, tick);
            physics_compact(&worlds[i]);
            physics_step(&worlds[i], &SETTLING);
        }
        if (tick % 13 != 0) continue;
        const Bodies *bodies = &worlds[0].bodies;
        Disc disc = {bodies->position[tick * 11], 12};
        int found[400], held = 0;
        for (int i = 0; i < bodies->count; i++) held += disc_holds(disc, bodies->position[i]);
        CHECK(physics_near(&worlds[0], disc, found, COUNT_OF(found)) == held);

        CHECK(digest_of(&worlds[0]) == digest_of(&worlds[1]));
        Archive archive = saved(&worlds[1]);
        physics_free(&worlds[1]);
        CHECK(!load(&worlds[1], archive.bytes, archive.size));
        physics_reserve(&worlds[1], BUSY_CAPACITY);
        archive_free(&archive);
    }
    for (int i = 0; i < COUNT_OF(worlds); i++) physics_free(&worlds[i]);
}
