#include "app/controls.h"

#include "app/camera_controls.h"
#include "base/text.h"
#include "game/commands/commands.h"
#include "view/universe/palette.h"

constexpr float LARGEST_PX = 16384;

static Refusal resize(App *app, Message *message) {
    float width = message_float(message, "width", 1, LARGEST_PX);
    float height = message_float(message, "height", 1, LARGEST_PX);
    int buffer_width = message_int(message, "bufferWidth", 1, (int)LARGEST_PX);
    int buffer_height = message_int(message, "bufferHeight", 1, (int)LARGEST_PX);
    if (message->refusal) return message->refusal;
    Camera *camera = &app->view.camera;
    camera->px_per_unit *= min_float(width, height) / min_float(camera->size_px.x, camera->size_px.y);
    camera->size_px = (Vec2){width, height};
    app->view.scene.width_px = buffer_width;
    app->view.scene.height_px = buffer_height;
    return REFUSAL_NONE;
}

static Refusal set_flag(Message *message, bool *flag) {
    bool on = message_bool(message, "on");
    if (!message->refusal) *flag = on;
    return message->refusal;
}

static Refusal set_number(Message *message, int *number, int least, int most) {
    int value = message_int(message, "value", least, most);
    if (!message->refusal) *number = value;
    return message->refusal;
}

static Refusal pause(App *app, Message *message) { return set_flag(message, &app->clock.paused); }
static Refusal speed(App *app, Message *message) { return set_number(message, &app->clock.speed, 1, 2); }
static Refusal watch(App *app, Message *message) { return set_flag(message, &app->view.watching); }
static Refusal reduce_motion(App *app, Message *message) {
    return set_flag(message, &app->view.reduced_motion);
}
static Refusal quality(App *app, Message *message) {
    return set_number(message, &app->view.scene.quality, 0, QUALITY_HIGHEST);
}

static Refusal colour_blind(App *, Message *message) {
    bool on = message_bool(message, "on");
    if (!message->refusal) palette_set_colour_blind(on);
    return message->refusal;
}

static Refusal tool(App *app, Message *message) {
    const char *key = message_text(message, "key");
    return message->refusal ? message->refusal : tools_choose(&app->view, app->game, key);
}

static Refusal inspect(App *app, Message *message) {
    Vec2 px = message_vec2(message, "x", "y", LARGEST_PX);
    if (!message->refusal) inspect_at(&app->view, app->game, px);
    return message->refusal;
}

static Refusal close_inspect(App *app, [[maybe_unused]] Message *message) {
    app->view.inspection = (Inspection){};
    return REFUSAL_NONE;
}

static const Control CONTROLS[] = {
    {"resize", resize},
    {"pause", pause},
    {"speed", speed},
    {"watch", watch},
    {"reduceMotion", reduce_motion},
    {"quality", quality},
    {"colourBlind", colour_blind},
    {"tool", tool},
    {"inspect", inspect},
    {"closeInspect", close_inspect},
    {},
};

static const Control *find(const Control *controls, const char *type) {
    for (const Control *control = controls; control && control->type; control++) {
        if (text_equals(control->type, type)) return control;
    }
    return nullptr;
}

Refusal controls_apply(App *app, Message *message) {
    const char *type = message_text(message, "type");
    if (message->refusal) return message->refusal;
    const Control *control = find(app->stage->controls, type);
    if (!control) control = find(CONTROLS, type);
    if (!control) control = find(CAMERA_CONTROLS, type);
    return control ? control->apply(app, message) : command_apply(app->game, message);
}
