#include "lab/orbit.h"
#include "test.h"

TEST(orbit_turns_only_while_pressed) {
    Orbit orbit = {.distance = 80};
    orbit_move(&orbit, 1, (Vec2){0.5f, 0});
    orbit_press(&orbit, 1, (Vec2){0.5f, 0});
    orbit_move(&orbit, 1, (Vec2){0.75f, 9});
    orbit_release(&orbit, 1);
    orbit_move(&orbit, 1, (Vec2){2, 0});
    CHECK_NEAR(orbit.yaw, PI / 4, 1e-5);
    CHECK_NEAR(orbit.pitch, PI / 2, 1e-5);
}

TEST(orbit_pinch_zooms_without_turning) {
    Orbit orbit = {.distance = 80};
    orbit_press(&orbit, 1, (Vec2){0.4f, 0});
    orbit_press(&orbit, 2, (Vec2){0.6f, 0});
    orbit_press(&orbit, 3, (Vec2){0.9f, 0});
    orbit_move(&orbit, 2, (Vec2){0.8f, 0});
    orbit_move(&orbit, 3, (Vec2){0, 0});
    CHECK_NEAR(orbit.distance, 40, 1e-3);
    CHECK(orbit.yaw == 0);
}

TEST(orbit_zoom_stops_at_its_limits) {
    Orbit orbit = {.distance = 80};
    orbit_zoom(&orbit, 1500);
    CHECK(orbit.distance == ORBIT_NEAREST);
    orbit_zoom(&orbit, -1500);
    CHECK(orbit.distance == ORBIT_FARTHEST);
}
