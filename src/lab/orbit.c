#include "lab/orbit.h"

constexpr float TURN_PER_HEIGHT = PI;
constexpr float STEEPEST = PI / 2;
constexpr float LEAST_PINCH = 0.02f; // fingers closer than this give no usable ratio

static OrbitPointer *find(Orbit *orbit, u32 id) {
    for (int i = 0; i < COUNT_OF(orbit->pointers); i++) {
        if (orbit->pointers[i].down && orbit->pointers[i].id == id) return &orbit->pointers[i];
    }
    return nullptr;
}

static float spread(const Orbit *orbit) {
    return max_float(vec2_distance(orbit->pointers[0].at, orbit->pointers[1].at), LEAST_PINCH);
}

void orbit_press(Orbit *orbit, u32 id, Vec2 at) {
    orbit_release(orbit, id);
    OrbitPointer *pointer = &orbit->pointers[orbit->pointers[0].down ? 1 : 0];
    if (!pointer->down) *pointer = (OrbitPointer){.down = true, .id = id, .at = at};
}

void orbit_move(Orbit *orbit, u32 id, Vec2 at) {
    OrbitPointer *pointer = find(orbit, id);
    if (!pointer) return;
    Vec2 drag = vec2_sub(at, pointer->at);
    float spread_before = spread(orbit);
    pointer->at = at;
    if (orbit->pointers[0].down && orbit->pointers[1].down) {
        orbit_zoom(orbit, logf(spread(orbit) / spread_before));
    } else {
        orbit_turn(orbit, drag);
    }
}

void orbit_release(Orbit *orbit, u32 id) {
    OrbitPointer *pointer = find(orbit, id);
    if (pointer) pointer->down = false;
}

void orbit_turn(Orbit *orbit, Vec2 drag) {
    orbit->yaw = remainderf(orbit->yaw + drag.x * TURN_PER_HEIGHT, TAU);
    orbit->pitch = clamp(orbit->pitch + drag.y * TURN_PER_HEIGHT, -STEEPEST, STEEPEST);
}

void orbit_zoom(Orbit *orbit, float amount) {
    orbit->distance = clamp(orbit->distance * expf(-amount), ORBIT_NEAREST, ORBIT_FARTHEST);
}
