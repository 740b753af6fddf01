#include "view/tools.h"

#include "game/commands.h"
#include "view/view.h"

void tools_press(View *view, Game *game, Vec2 px) {
    tools_move(view, game, px);
    view->tools.pressed = true;
    view->tools.hand = camera_to_world(&view->camera, px);
}

void tools_move(View *view, Game *game, Vec2 px) {
    (void)game;
    view->tools.pointer_px = px;
    view->tools.has_pointer = true;
}

void tools_release(View *view, Game *game, Vec2 px) {
    tools_move(view, game, px);
    view->tools.pressed = false;
}

void tools_cancel(View *view) { view->tools.pressed = false; }

void tools_before_tick(View *view, Game *game) {
    Tools *tools = &view->tools;
    if (!tools->pressed) return;
    Vec2 place = camera_to_world(&view->camera, tools->pointer_px);
    Vec2 velocity = vec2_scale(vec2_sub(place, tools->hand), TICKS_PER_SECOND);
    tools->hand = place;
    Message *stir = command_new("stir");
    message_add_number(stir, "x", (double)place.x);
    message_add_number(stir, "y", (double)place.y);
    message_add_number(stir, "dx", (double)velocity.x);
    message_add_number(stir, "dy", (double)velocity.y);
    (void)command_apply(game, stir);
}

Refusal tools_choose(View *view, const Game *game, const char *key) {
    (void)view, (void)game, (void)key;
    return "There is no such tool.";
}

void tools_compose(const View *view, const Game *game, Scene *scene) { (void)view, (void)game, (void)scene; }

void tools_describe(const View *view, const Game *game, Json *json) {
    (void)view, (void)game;
    json_text(json, "tool", "stir");
    json_open_array(json, "tools");
    json_close_array(json);
}
