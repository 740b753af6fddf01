#include "app/controls.h"

#include "app/bench_requests.h"
#include "base/text.h"
#include "game/commands/commands.h"
#include "input/card.h"
#include "input/controls.h"

constexpr float LARGEST_PX = 16384;

static Refusal resize(Play *play, Message *message) {
    float width = message_float(message, "width", 1, LARGEST_PX);
    float height = message_float(message, "height", 1, LARGEST_PX);
    int buffer_width = message_int(message, "bufferWidth", 1, (int)LARGEST_PX);
    int buffer_height = message_int(message, "bufferHeight", 1, (int)LARGEST_PX);
    if (message->refusal) return message->refusal;
    Camera *camera = &play->view.camera;
    camera->px_per_unit *= min_float(width, height) / min_float(camera->size_px.x, camera->size_px.y);
    camera->size_px = (Vec2){width, height};
    play->view.scene.width_px = buffer_width;
    play->view.scene.height_px = buffer_height;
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

static Refusal pause(Play *play, Message *message) { return set_flag(message, &play->clock.paused); }
static Refusal speed(Play *play, Message *message) { return set_number(message, &play->clock.speed, 1, 2); }
static Refusal watch(Play *play, Message *message) { return set_flag(message, &play->pilot.watching); }
static Refusal reduce_motion(Play *play, Message *message) {
    return set_flag(message, &play->view.reduced_motion);
}
static Refusal quality(Play *play, Message *message) {
    return set_number(message, &play->view.scene.quality, 0, QUALITY_HIGHEST);
}

static Refusal colour_blind(Play *play, Message *message) {
    return set_flag(message, &play->view.colour_blind);
}

static const Control CONTROLS[] = {
    {"resize", resize},
    {"pause", pause},
    {"speed", speed},
    {"watch", watch},
    {"reduceMotion", reduce_motion},
    {"quality", quality},
    {"colourBlind", colour_blind},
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
    if (!control) control = find(INPUT_CONTROLS, type);
    if (control) return control->apply(&app->play, message);
    const BenchRequest *of_the_bench = bench_find_control(type);
    if (of_the_bench) return bench_serve(of_the_bench, app, message, nullptr);
    card_settle(&app->play.view, app->play.game); // the command may open another universe
    return command_apply(app->play.game, message);
}
