// A cell or a microbe as a way in: where it is drawn, and how the universe inside it is fitted to it.
#pragma once

#include "view/camera/camera.h"
#include "world/cosmos/cosmos.h"

// A universe's extent is drawn at this share of the radius of its door, about the door's centre.
constexpr float INSIDE_SHARE = 0.66f;

// The camera dives once a door's radius is this many screens, and rises once it is that few again.
constexpr float DIVE_SIZE = 0.68f;
constexpr float RISE_SIZE = 0.58f;

typedef struct {
    u64 id; // 0 for none
    Shot disc;
} Door;

// How a universe is being drawn.
typedef struct {
    float share, sway; // as in CellStyle
    double seconds;    // the scene's
} Moment;

// A door's id is 0 if the universe has no such cell or microbe. The universe may be closed.
[[nodiscard]] Door door_find(const Universe *universe, u64 id, Moment moment);

// Writes up to `most` doors of at least `least_radius` that touch `area`, and returns how many. Those whose
// rims are nearest to the area's centre come first. Microbes that lie under a colony are left out.
[[nodiscard]] int doors_near(const Universe *universe, Shot area, double least_radius, Moment moment,
                             Door *doors, int most);

// The place that a door of `parent`, which holds `universe`, leads to: the real one, or else `scratch`.
[[nodiscard]] const Place *door_place(const Place *parent, const Universe *universe, u64 id, Place *scratch);

// A shot in the coordinates of the other side of a door, whose universe has that extent.
[[nodiscard]] Shot shot_enter(Shot outside, Shot door, float extent);
[[nodiscard]] Shot shot_leave(Shot inside, Shot door, float extent);

// A door, in the coordinates of the universe inside it.
static inline Shot membrane_of(float extent) { return (Shot){.radius = (double)(extent / INSIDE_SHARE)}; }

// In screens: a door's radius, and how far inside its rim the middle of the screen is.
static inline float door_size(Shot door, Shot view) { return (float)(door.radius / (2 * view.radius)); }
static inline float door_margin(Shot door, Shot view) {
    return (float)((door.radius - hypot(view.x - door.x, view.y - door.y)) / (2 * view.radius));
}
