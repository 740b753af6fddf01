#include "input/tools/tool.h"

#include "game/commands/commands.h"
#include "input/card.h"
#include "world/core/kinds.h"

constexpr float LEAST_STEP = 0.7f; // of a stroke

Vec2 tool_place(const ToolHand *hand) { return camera_to_world(&hand->view->camera, hand->pointer_px); }

Message *tool_command_at(const char *type, Vec2 place) {
    Message *command = command_new(type);
    message_add_number(command, "x", (double)place.x);
    message_add_number(command, "y", (double)place.y);
    return command;
}

bool tool_extend_stroke(ToolHand *hand) {
    Vec2 place = tool_place(hand);
    if (hand->stroke_count == 0) hand->stroke[hand->stroke_count++] = hand->trail;
    if (vec2_within(place, hand->stroke[hand->stroke_count - 1], LEAST_STEP)) return false;
    if (hand->stroke_count == STROKE_MAX_POINTS) {
        hand->stroke_count /= 2;
        hand->drawable_count /= 2;
        for (int i = 0; i < hand->stroke_count; i++) hand->stroke[i] = hand->stroke[2 * (ptrdiff_t)i];
    }
    hand->stroke[hand->stroke_count++] = place;
    return true;
}

Message *tool_command_along(const char *type, const ToolHand *hand) {
    Message *command = command_new(type);
    message_add_points(command, "points");
    for (int i = 0; i < hand->stroke_count; i++) {
        message_add_point(command, (double)hand->stroke[i].x, (double)hand->stroke[i].y);
    }
    return command;
}

bool tool_send(ToolHand *hand, Message *command) {
    Refusal refusal = command_apply(hand->game, command);
    if (!refusal) return true;
    if (effects_say(&hand->view->effects, tool_place(hand), refusal, TONE_REFUSAL)) {
        events_add(&hand->game->events, EVENT_REFUSE, tool_place(hand));
    }
    return false;
}

// A click on a sorter at work has it pick the next kind.
static bool cycle_setting(ToolHand *hand) {
    const Fauna *fauna = &game_universe(hand->game)->fauna;
    int index = fauna_at(fauna, tool_place(hand));
    if (index < 0 || fauna->organisms[index].orders.job != JOB_SORT || !fauna->organisms[index].awake)
        return false;
    Message *command = tool_command_at("sort", tool_place(hand));
    message_add_text(command, "kind", KINDS[fauna->organisms[index].orders.picks % (KIND_COUNT - 1) + 1].key);
    return tool_send(hand, command);
}

void tool_inspect(ToolHand *hand) {
    if (!cycle_setting(hand)) card_show(hand->view, hand->game, hand->aimed);
}
