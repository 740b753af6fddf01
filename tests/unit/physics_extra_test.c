#include "physics_support.h"
#include "test.h"

#include <string.h>

static void copy_numbers_to_extra(Physics *physics) {
    for (int body = 0; body < physics->bodies.count; body++)
        memcpy(&physics->bodies.extra[body], &physics->bodies.cargo[body], sizeof(Extra));
}

static bool extra_matches_numbers(const Physics *physics) {
    for (int body = 0; body < physics->bodies.count; body++) {
        if (memcmp(&physics->bodies.extra[body], &physics->bodies.cargo[body], sizeof(Extra)) != 0)
            return false;
    }
    return physics->bodies.count > 0;
}

TEST(an_extra_goes_wherever_its_cargo_does) {
    Physics physics = busy_world(3);
    CHECK(!physics.bodies.extra);
    physics_grant_extra(&physics);
    for (int tick = 0; tick < 90; tick++) {
        busy_meddle(&physics, 3, tick);
        copy_numbers_to_extra(&physics);
        physics_compact(&physics);
        busy_step(&physics, 3, tick);
        CHECK(extra_matches_numbers(&physics));
    }
    physics_split(&physics, physics.bodies.count - 1, (Vec2){1, 0}, 0.8f);
    physics_suspend(&physics);
    Physics twin = physics_begin_copy(&physics);
    physics_copy_bodies(&twin, &physics, (Span){0, physics.bodies.count});
    CHECK(extra_matches_numbers(&twin));
    physics_free(&twin);
    physics_free(&physics);
}
