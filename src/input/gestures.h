// Turns pointers, the wheel and held keys into smooth camera motion. A primary drag goes to the tool; a
// right or middle drag and two fingers pan. A pen or a mouse outranks every touch, so a palm does nothing
// while one is down. Positions are CSS pixels.
#pragma once

#include "view/camera/camera.h"

typedef enum : u8 {
    POINTER_DOWN,
    POINTER_MOVE,
    POINTER_UP,
    POINTER_CANCEL,
    POINTER_LEAVE,
    POINTER_NONE
} PointerPhase;

typedef struct {
    PointerPhase phase;
    double id;
    Vec2 px;
    bool primary; // a finger, or the primary button
    bool touch;
    bool resting; // a touch that may be a palm: it only ever makes half of a pinch
    bool erases;  // the far end of a pen
} Pointer;

typedef struct {
    Pointer down[2];
    int down_count;
    bool panning;       // whether those pointers hold the camera, and not the tool
    Vec2 dragged_px;    // since the last frame
    Vec2 slid_px;       // the same by scrolling, which brings its own glide
    float pinched;      // e-folds, since the last frame
    Vec2 glide_px;      // a second: the speed of a drag, which runs on after it
    Vec2 anchor_px;     // what zooming leaves in place
    double wheel[2];    // e-folds still to come, in two reservoirs, the first of which drains into the second
    Vec2 keys, key_pan; // what is held, and the same eased
    float key_zoom_held, key_zoom;
} Gestures;

// What the player asks of the camera for one frame.
typedef struct {
    Vec2 pan_px;
    float zoom; // e-folds, positive going in
    Vec2 anchor_px;
} Motion;

// Returns what the event is to the tool.
[[nodiscard]] PointerPhase gestures_point(Gestures *gestures, Pointer pointer);
void gestures_wheel(Gestures *gestures, Vec2 px, float delta_px); // a positive delta zooms out
void gestures_slide(Gestures *gestures, Vec2 px);                 // as a page would scroll
void gestures_hold(Gestures *gestures, Vec2 pan, float zoom);     // each from -1 to 1

[[nodiscard]] Motion gestures_take(Gestures *gestures, const Camera *camera, bool glides, float seconds);

// Forgets any glide, and the zoom that is still to come.
void gestures_settle(Gestures *gestures);
