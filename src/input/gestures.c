#include "input/gestures.h"

constexpr double WHEEL_E_FOLDS_PER_PX = 0.003;
constexpr double WHEEL_MOST_OWED = 100; // e-folds
constexpr double WHEEL_SECONDS = 0.06;  // each reservoir's time constant
constexpr double WHEEL_TOP_SPEED = 16;  // e-folds a second
constexpr float KEY_PAN_SPEED = 1.1f;   // screens a second
constexpr float KEY_ZOOM_SPEED = 2.2f;  // e-folds a second
constexpr float KEY_SECONDS = 0.09f;
constexpr float GLIDE_SECONDS = 0.18f;
constexpr float DRAG_MEMORY_SECONDS = 0.04f;
constexpr float LEAST_PINCH_PX = 12;

static int find_down(const Gestures *gestures, double id) {
    for (int i = 0; i < gestures->down_count; i++) {
        if (gestures->down[i].id == id) return i;
    }
    return -1;
}

// Between the pointers that are down, and reaching to them.
static Disc grip(const Gestures *gestures) {
    Vec2 first = gestures->down[0].px;
    Vec2 last = gestures->down[gestures->down_count - 1].px;
    return (Disc){vec2_lerp(first, last, 0.5f), max_float(vec2_distance(first, last) / 2, LEAST_PINCH_PX)};
}

static PointerPhase lift(Gestures *gestures, Pointer pointer) {
    int index = find_down(gestures, pointer.id);
    if (index < 0) return POINTER_NONE;
    gestures->down[index] = gestures->down[--gestures->down_count];
    bool completes = !gestures->panning && pointer.phase == POINTER_UP;
    if (gestures->down_count == 0) gestures->panning = false;
    return completes ? POINTER_UP : POINTER_CANCEL;
}

static PointerPhase press(Gestures *gestures, Pointer pointer) {
    lift(gestures, pointer); // if it is down already, its release was lost
    if (!pointer.touch) gestures->down_count = 0;
    bool outranked = gestures->down_count > 0 && !gestures->down[0].touch;
    if (outranked || gestures->down_count == COUNT_OF(gestures->down)) return POINTER_NONE;
    gestures->down[gestures->down_count++] = pointer;
    gestures->glide_px = (Vec2){};
    gestures->panning = gestures->down_count > 1 || !pointer.primary || pointer.resting;
    return gestures->panning ? POINTER_CANCEL : POINTER_DOWN;
}

static PointerPhase move(Gestures *gestures, Pointer pointer) {
    int index = find_down(gestures, pointer.id);
    if (index < 0) return gestures->down_count > 0 || pointer.touch ? POINTER_NONE : POINTER_MOVE;
    Disc before = grip(gestures);
    gestures->down[index].px = pointer.px;
    if (!gestures->panning) return POINTER_MOVE;
    if (gestures->down_count == 1 && gestures->down[0].resting) return POINTER_NONE;
    Disc after = grip(gestures);
    gestures->dragged_px = vec2_add(gestures->dragged_px, vec2_sub(after.centre, before.centre));
    gestures->pinched += logf(after.radius / before.radius);
    gestures->anchor_px = after.centre;
    return pointer.touch ? POINTER_NONE : POINTER_MOVE;
}

PointerPhase gestures_point(Gestures *gestures, Pointer pointer) {
    switch (pointer.phase) {
    case POINTER_DOWN: return press(gestures, pointer);
    case POINTER_MOVE: return move(gestures, pointer);
    case POINTER_UP:
    case POINTER_CANCEL: return lift(gestures, pointer);
    default: return gestures->down_count > 0 ? POINTER_NONE : pointer.phase;
    }
}

void gestures_wheel(Gestures *gestures, Vec2 px, float delta_px) {
    double owed = gestures->wheel[0] - (double)delta_px * WHEEL_E_FOLDS_PER_PX;
    gestures->wheel[0] = fmin(fmax(owed, -WHEEL_MOST_OWED), WHEEL_MOST_OWED);
    gestures->anchor_px = px;
}

void gestures_slide(Gestures *gestures, Vec2 px) { gestures->slid_px = vec2_sub(gestures->slid_px, px); }

void gestures_hold(Gestures *gestures, Vec2 pan, float zoom) {
    gestures->keys = vec2_limit(pan, 1);
    gestures->key_zoom_held = zoom;
}

// Two reservoirs in a row round off both ends of a notch. Solved exactly, so the frame rate does not matter.
static float drain_wheel(double wheel[2], double seconds) {
    double owed = wheel[0] + wheel[1];
    double steps = seconds / WHEEL_SECONDS;
    wheel[1] = (wheel[1] + wheel[0] * steps) * exp(-steps);
    wheel[0] *= exp(-steps);
    if (fabs(wheel[0]) + fabs(wheel[1]) < 1e-4) wheel[0] = wheel[1] = 0;
    double due = owed - wheel[0] - wheel[1];
    double paid = copysign(fmin(fabs(due), WHEEL_TOP_SPEED * seconds), due);
    wheel[0] += due - paid;
    return (float)paid;
}

static float ease_key(float eased, float held, float seconds) {
    return fabsf(held - eased) < 1e-3f ? held : lerp(held, eased, expf(-seconds / KEY_SECONDS));
}

static Vec2 take_drag(Gestures *gestures, float seconds, bool glides) {
    Vec2 dragged = gestures->dragged_px;
    gestures->dragged_px = (Vec2){};
    if (gestures->panning || vec2_length2(dragged) > 0) {
        Vec2 speed = vec2_scale(dragged, 1 / max_float(seconds, 1e-3f));
        gestures->glide_px = vec2_lerp(speed, gestures->glide_px, expf(-seconds / DRAG_MEMORY_SECONDS));
        return dragged;
    }
    if (!glides || vec2_length(gestures->glide_px) < 4) gestures->glide_px = (Vec2){};
    float left = expf(-seconds / GLIDE_SECONDS);
    Vec2 glided = vec2_scale(gestures->glide_px, GLIDE_SECONDS * (1 - left));
    gestures->glide_px = vec2_scale(gestures->glide_px, left);
    return glided;
}

Motion gestures_take(Gestures *gestures, const Camera *camera, bool glides, float seconds) {
    gestures->key_pan.x = ease_key(gestures->key_pan.x, gestures->keys.x, seconds);
    gestures->key_pan.y = ease_key(gestures->key_pan.y, gestures->keys.y, seconds);
    gestures->key_zoom = ease_key(gestures->key_zoom, gestures->key_zoom_held, seconds);
    if (gestures->key_zoom_held != 0) gestures->anchor_px = camera_middle_px(camera);

    Motion motion = {.anchor_px = gestures->anchor_px};
    motion.pan_px = vec2_along(take_drag(gestures, seconds, glides), gestures->key_pan,
                               -KEY_PAN_SPEED * camera_side_px(camera) * seconds);
    motion.zoom = drain_wheel(gestures->wheel, (double)seconds) + gestures->pinched +
                  gestures->key_zoom * KEY_ZOOM_SPEED * seconds;
    motion.pan_px = vec2_add(motion.pan_px, gestures->slid_px);
    gestures->slid_px = (Vec2){};
    gestures->pinched = 0;
    return motion;
}

void gestures_settle(Gestures *gestures) {
    gestures->wheel[0] = gestures->wheel[1] = 0;
    gestures->glide_px = (Vec2){};
}
