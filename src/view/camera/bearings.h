// Where the camera stands in the tree of universes, and what the picture must know of how it is moving.
#pragma once

#include "view/camera/door.h"

// The open universe as the camera last knew it.
typedef struct {
    u64 key, parent_key, cell;
    int depth, scale;
    float extent;
    u32 ticks_at_opening;
} Bearings;

// The cell that the camera swims along with.
typedef struct {
    Door door;
    bool aimed; // whether the player is zooming in on it, with the pointer at `aimed_px`
    Vec2 aimed_px;
    float grip; // 0 to 1; it lets go gently
} Lock;

// A visit that has ended, and is still being drawn. After a dive it stands in for its universe until that is
// out of sight. Otherwise it fades, over the universe as it is seeded.
typedef struct {
    u64 key;
    u64 door; // by which it was left, after a dive
    float sway, presence;
    bool is_fading;
} Afterimage;

typedef struct {
    Bearings bearings;
    Afterimage afterimages[2]; // the latest is first
    bool crossed;              // whether those have changed since the input last looked
    Lock lock;
    bool flying;
    // The camera eases to this shot once any drag or flight is over, unless the player has moved it in the
    // last few seconds, or is watching one cell closely. A radius of 0 for none.
    Shot suggestion;
    float sway;        // of the open universe, which settles once it runs
    float veil;        // 0 shows the world, 1 only water; it hides a jump
    float unsealed;    // of the latest enclosure: from 1 as it starts to 0 once its membrane is whole
    Shot last_shot;    // as of the last frame
    float zoom_speed;  // e-folds a second, positive going in
    double unit_log10; // of the metres in one unit of the open universe
} Navigation;
