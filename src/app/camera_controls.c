#include "app/camera_controls.h"

#include "base/text.h"

constexpr float POINTER_REACH_PX = 1e5f; // a captured pointer may be far outside the canvas

static PointerPhase take_phase(Message *message) {
    static const char *const PHASES[] = {[POINTER_DOWN] = "down",
                                         [POINTER_MOVE] = "move",
                                         [POINTER_UP] = "up",
                                         [POINTER_CANCEL] = "cancel",
                                         [POINTER_LEAVE] = "leave"};
    const char *name = message_text(message, "phase");
    for (int phase = 0; phase < COUNT_OF(PHASES); phase++) {
        if (text_equals(PHASES[phase], name)) return (PointerPhase)phase;
    }
    message_refuse(message, "`phase` must be down, move, up, cancel or leave.");
    return POINTER_CANCEL;
}

static double take_optional(Message *message, const char *key, double low, double high) {
    return message_has(message, key) ? message_double(message, key, low, high) : 0;
}

static Refusal point(App *app, Message *message) {
    Pointer pointer = {.phase = take_phase(message)};
    pointer.id = take_optional(message, "id", INT32_MIN, UINT32_MAX);
    pointer.px = message_vec2(message, "x", "y", POINTER_REACH_PX);
    pointer.primary = take_optional(message, "button", -1, 31) == 0;
    pointer.touch = take_optional(message, "touch", 0, 1) != 0;
    if (!message->refusal) gestures_point(&app->view, app->game, pointer);
    return message->refusal;
}

static Refusal wheel(App *app, Message *message) {
    Vec2 px = message_vec2(message, "x", "y", POINTER_REACH_PX);
    float delta = message_float(message, "delta", -1e9f, 1e9f);
    if (!message->refusal) gestures_wheel(&app->view.gestures, px, delta);
    return message->refusal;
}

static Refusal pan(App *app, Message *message) {
    Vec2 held = message_vec2(message, "x", "y", 1);
    float zoom = (float)take_optional(message, "zoom", -1, 1);
    if (!message->refusal) gestures_hold(&app->view.gestures, held, zoom);
    return message->refusal;
}

const Control CAMERA_CONTROLS[] = {
    {"pointer", point},
    {"wheel", wheel},
    {"pan", pan},
    {},
};
