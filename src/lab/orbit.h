// A camera that circles a point: one pointer turns it, and the wheel or a pinch moves it in and out.
#pragma once

#include "base/maths.h"

constexpr float ORBIT_NEAREST = 12, ORBIT_FARTHEST = 240;

typedef struct {
    bool down;
    u32 id;
    Vec2 at;
} OrbitPointer;

typedef struct {
    float yaw, pitch, distance;
    OrbitPointer pointers[2];
} Orbit;

// Places are in screen heights. A third pointer is ignored.
void orbit_press(Orbit *orbit, u32 id, Vec2 at);
void orbit_move(Orbit *orbit, u32 id, Vec2 at);
void orbit_release(Orbit *orbit, u32 id);

// As a drag of that many screen heights would.
void orbit_turn(Orbit *orbit, Vec2 drag);

// In e-folds, positive going in.
void orbit_zoom(Orbit *orbit, float amount);
