// Determinism: saving, loading, suspending and reserving change nothing.
#include "physics_support.h"
#include "test.h"

#include <string.h>

static void play(Physics *physics, u64 seed, int first_tick, int end_tick) {
    for (int tick = first_tick; tick < end_tick; tick++) {
        busy_meddle(physics, seed, tick);
        busy_step(physics, seed, tick);
    }
}

static void interrupt(Physics *physics, int way) {
    if (way == 0) {
        Archive archive = saved(physics);
        physics_free(physics);
        CHECK(!load(physics, archive.bytes, archive.size));
        archive_free(&archive);
    } else if (way == 1) {
        physics_suspend(physics);
    }
    physics_reserve(physics, BUSY_CAPACITY + (way == 2 ? 777 : 0));
}

TEST(interrupted_play_gives_the_same_bits_as_unbroken_play) {
    for (u64 seed = 1; seed <= 3; seed++) {
        Physics unbroken = busy_world(seed);
        Physics broken = busy_world(seed);
        for (int tick = 0; tick < 420; tick++) {
            busy_meddle(&unbroken, seed, tick);
            busy_meddle(&broken, seed, tick);
            physics_compact(&broken);
            if (tick % 5 == 0) interrupt(&broken, tick % 3);
            busy_step(&unbroken, seed, tick);
            busy_step(&broken, seed, tick);
            if (tick % 7 == 0) interrupt(&broken, tick % 3);
            if (tick % 10 == 0) CHECK(digest_of(&broken) == digest_of(&unbroken));
        }
        physics_free(&unbroken);
        physics_free(&broken);
    }
}

// A change to the solver that alters this alters every replay and every bot's run.
TEST(the_same_calls_give_the_same_bits_on_any_machine) {
    Physics physics = busy_world(3);
    play(&physics, 3, 0, 400);
    CHECK_NEAR((u32)digest_of(&physics) % 100'000'000, 45592139, 0);
    physics_free(&physics);
}

TEST(an_empty_physics_saves_and_loads) {
    Physics physics = {};
    interrupt(&physics, 0);
    run_ticks(&physics, (Step){}, 2);
    CHECK(physics.bodies.count == 0);
    physics_free(&physics);
}

TEST(a_damaged_state_is_refused_or_safe_to_step) {
    constexpr u32 NASTY[] = {0,          1,          5,          255,        4000,       1 << 20,
                             0x7fc00000, 0x7f800000, 0xffffffff, 0x46800000, 0xc6800000, 0x447a0000};
    Physics original = busy_world(1);
    play(&original, 1, 0, 130);
    Archive archive = saved(&original);
    Random random = {9};
    int accepted = 0;
    for (int trial = 0; trial < 400; trial++) {
        // Half of the trials hit the first fields, which steer the reading of all the rest.
        u8 *place = archive.bytes + 4 * random_below(&random, trial % 2 ? 400 : (int)archive.size / 4);
        u32 kept;
        memcpy(&kept, place, sizeof kept);
        u32 damaged = trial % 3 ? NASTY[random_below(&random, COUNT_OF(NASTY))]
                                : kept ^ 1u << random_below(&random, 32);
        memcpy(place, &damaged, sizeof damaged);
        Physics physics = {};
        if (!load(&physics, archive.bytes, archive.size)) {
            accepted++;
            physics_reserve(&physics, BUSY_CAPACITY);
            play(&physics, 1, 130, 133);
            CHECK(digest_of(&physics) != 0); // which asserts that it can be saved again
        }
        physics_free(&physics);
        memcpy(place, &kept, sizeof kept);
    }
    CHECK(accepted > 50 && accepted < 390);
    Physics cut = {};
    CHECK(load(&cut, archive.bytes, archive.size / 2));
    physics_free(&cut);
    archive_free(&archive);
    physics_free(&original);
}
