#include "input/tools/stir.h"

#include "game/commands/hand_commands.h"

static void stir(ToolHand *hand) {
    // A press that has not moved may yet be a click, and looking must change nothing.
    if (!hand->dragged) return;
    Vec2 place = tool_place(hand);
    Vec2 velocity = vec2_scale(vec2_sub(place, hand->trail), TICKS_PER_SECOND);
    // With several ticks to a frame, the pointer seems to leap and then rest. Trailing it evens that out.
    hand->trail = vec2_lerp(hand->trail, place, 0.6f);
    velocity = vec2_scale(velocity, 0.6f);
    hand->speed +=
        0.15f * vec2_length(velocity) * hand->view->camera.px_per_unit / camera_side_px(&hand->view->camera);
    Message *command = tool_command_at("stir", hand->trail);
    message_add_number(command, "dx", (double)velocity.x);
    message_add_number(command, "dy", (double)velocity.y);
    tool_send(hand, command);
}

static void feed(ToolHand *hand) { tool_send(hand, tool_command_at("feed", tool_place(hand))); }

static void compose(const ToolHand *hand, Scene *scene) {
    Shape ring = {
        .kind = SHAPE_RING, .position = tool_place(hand), .radius = hand_reach(hand->game), .amount = 1};
    ring.colour = colour_fade(COLOUR(0xcfe0ff), hand->pressed ? 0.3f : 0.1f);
    scene_add_mark(scene, ring);
    if (!hand->pressed) return;
    ring.kind = SHAPE_GLOW;
    ring.colour = colour_fade(COLOUR(0x8fb4ff), 0.12f);
    scene_add_ground(scene, ring);
}

static bool always(const Game *) { return true; }

static bool can_feed(const Game *game) { return !hand_check_feed(game); }

const Tool STIR_TOOL = {
    .key = "stir",
    .name = "Hand",
    .tip = "Drag to push, loosen and herd cells, or to move an organism. Click anything to inspect it.",
    .is_shown = always,
    .click = tool_inspect,
    .tick = stir,
    .compose = compose,
};

const Tool FEED_TOOL = {
    .key = "feed",
    .name = "Feed",
    .tip = "Click to drop food: enough to double a colony. Drag to stir.",
    .is_shown = can_feed,
    .click = feed,
    .tick = stir,
    .compose = compose,
};
