// The hand: a drag stirs. A click inspects, or in the sandbox's other hand, feeds.
#include "game/commands/hand_commands.h"
#include "view/view.h"
#include "world/core/kinds.h"
#include "world/organisms/mould.h"
#include "world/organisms/organism.h"

static void stir(View *view, Game *game) {
    Tools *tools = &view->tools;
    // A press that has not moved may yet be a click, and looking must change nothing.
    if (!tools->dragged) return;
    Vec2 place = tools_place(view);
    Vec2 velocity = vec2_scale(vec2_sub(place, tools->hand), TICKS_PER_SECOND);
    // With several ticks to a frame, the pointer seems to leap and then rest. Trailing it evens that out.
    tools->hand = vec2_lerp(tools->hand, place, 0.6f);
    velocity = vec2_scale(velocity, 0.6f);
    tools->hand_speed +=
        0.15f * vec2_length(velocity) * view->camera.px_per_unit / camera_side_px(&view->camera);
    Message *command = tools_command_at("stir", tools->hand);
    message_add_number(command, "dx", (double)velocity.x);
    message_add_number(command, "dy", (double)velocity.y);
    tools_send(view, game, command);
}

static bool cycle_setting(View *view, Game *game) {
    const Factory *factory = &game_universe(game)->factory;
    int index = mould_at(factory, tools_place(view));
    if (index < 0 || !ORGANISMS[factory->moulds[index].kind]->has_setting || !factory->moulds[index].awake)
        return false;
    Message *command = tools_command_at("sort", tools_place(view));
    message_add_text(command, "kind", KINDS[factory->moulds[index].setting % (KIND_COUNT - 1) + 1].key);
    return tools_send(view, game, command);
}

void tools_inspect(View *view, Game *game) {
    if (!cycle_setting(view, game)) inspect_at(view, game, view->tools.pointer_px);
}

static void feed(View *view, Game *game) {
    tools_send(view, game, tools_command_at("feed", tools_place(view)));
}

static void compose(const View *view, const Game *game, Scene *scene) {
    Shape ring = {.kind = SHAPE_RING, .position = tools_place(view), .radius = hand_reach(game), .amount = 1};
    ring.colour = colour_fade(COLOUR(0xcfe0ff), view->tools.pressed ? 0.3f : 0.1f);
    scene_add_mark(scene, ring);
    if (!view->tools.pressed) return;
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
    .click = tools_inspect,
    .tick = stir,
    .compose = compose,
};

const Tool FEED_TOOL = {
    .key = "feed",
    .name = "Feed",
    .tip = "Click to drop enough food to double the colony. Drag to stir.",
    .is_shown = can_feed,
    .click = feed,
    .tick = stir,
    .compose = compose,
};
