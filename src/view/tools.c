#include "view/tools.h"

#include "base/text.h"
#include "game/commands/build_commands.h"
#include "view/habitats/habitat_view.h"
#include "view/view.h"
#include "world/core/kinds.h"
#include "world/lanes/edits.h"
#include "world/organisms/organism.h"

constexpr float CLICK_SLACK_PX = 5;

// In the toolbar's order. The first that is shown is in hand at the start.
static const Tool *const TOOLS[] = {&FEED_TOOL, &STIR_TOOL, &DRAW_TOOL, &ERASE_TOOL};

Vec2 tools_place(const View *view) { return camera_to_world(&view->camera, view->tools.pointer_px); }

Message *tools_command_at(const char *type, Vec2 place) {
    Message *command = command_new(type);
    message_add_number(command, "x", (double)place.x);
    message_add_number(command, "y", (double)place.y);
    return command;
}

bool tools_send(View *view, Game *game, Message *command) {
    Refusal refusal = command_apply(game, command);
    if (!refusal) return true;
    if (effects_say(&view->effects, tools_place(view), refusal, TONE_REFUSAL)) {
        events_add(&game->events, EVENT_REFUSE, tools_place(view));
    }
    return false;
}

bool tools_can_build(const Game *game) {
    bool learnt = game->mode != MODE_STORY || story_has_reached(game, "tap");
    return learnt && heartbeat_scale(game) < 0 && game_universe(game)->rules->takes_building;
}

static bool has_mould(const Game *game, OrganismKind kind) {
    return tools_can_build(game) && organism_suits(kind, game_universe(game)) &&
           game->traits.of[TRAIT_ALLOWS(kind)] > 0;
}

void tools_reset(View *view, const Game *game) {
    view->tools = (Tools){.tool = FEED_TOOL.is_shown(game) ? &FEED_TOOL : &STIR_TOOL};
}

Refusal tools_choose(View *view, const Game *game, const char *key) {
    OrganismKind mould = organism_named(key);
    const Tool *tool = mould < ORGANISM_COUNT && has_mould(game, mould) ? &MOULD_TOOL : nullptr;
    for (int i = 0; i < COUNT_OF(TOOLS); i++) {
        if (text_equals(TOOLS[i]->key, key) && TOOLS[i]->is_shown(game)) tool = TOOLS[i];
    }
    if (!tool) return "You have no such tool here.";
    if (tool == &MOULD_TOOL && build_check_mould(game, mould)) return build_check_mould(game, mould);
    tools_cancel(view);
    if (view->tools.tool != &MOULD_TOOL) view->tools.before_mould = view->tools.tool;
    view->tools.tool = tool;
    view->tools.mould = tool == &MOULD_TOOL ? mould : 0;
    return REFUSAL_NONE;
}

// A tool that this water does not take gives way to the hand, and comes back afterwards.
static const Tool *tool_in_hand(const View *view, const Game *game) {
    if (LEAD_TOOL.is_shown(game)) return &LEAD_TOOL;
    return view->tools.tool->is_shown(game) ? view->tools.tool : &STIR_TOOL;
}

// A windfall can be snatched whatever is in hand.
static bool snatch_windfall(View *view, Game *game) {
    Disc windfall = windfall_disc(game);
    float slack = 12 / view->camera.px_per_unit;
    if (windfall.radius == 0 || !vec2_within(tools_place(view), windfall.centre, windfall.radius + slack))
        return false;
    Message *stir = tools_command_at("stir", windfall.centre);
    message_add_number(stir, "dx", 0);
    message_add_number(stir, "dy", 0);
    return tools_send(view, game, stir);
}

void tools_press(View *view, Game *game, Vec2 px) {
    Tools *tools = &view->tools;
    tools_cancel(view);
    tools_move(view, game, px);
    tools->press_px = px;
    tools->hand = tools_place(view);
    tools->pressed = !snatch_windfall(view, game);
}

void tools_move(View *view, Game *game, Vec2 px) {
    Tools *tools = &view->tools;
    tools->pointer_px = px;
    tools->has_pointer = true;
    tools->dragged |= tools->pressed && !vec2_within(px, tools->press_px, CLICK_SLACK_PX);
    const Tool *tool = tool_in_hand(view, game);
    if (tools->dragged && tool->drag) tool->drag(view, game);
}

void tools_release(View *view, Game *game, Vec2 px) {
    tools_move(view, game, px);
    const Tool *tool = tool_in_hand(view, game);
    void (*finish)(View *, Game *) = view->tools.dragged ? tool->release : tool->click;
    if (finish) finish(view, game);
    tools_cancel(view);
}

void tools_cancel(View *view) {
    Tools *tools = &view->tools;
    tools->pressed = tools->dragged = tools->led = false;
    tools->stroke_count = tools->preview.count = 0;
    tools->preview_refusal[0] = '\0';
}

// While the story is still teaching, it hands the player each tool as it is needed.
static void follow_suggestion(View *view, const Game *game) {
    Tools *tools = &view->tools;
    const char *wanted = view->guidance.progress.tool;
    const Goal *goal = view->guidance.goal;
    bool same =
        goal == tools->suggested_by && wanted && tools->suggested && text_equals(wanted, tools->suggested);
    if (tools->pressed || !wanted || same) return;
    tools->suggested = wanted;
    tools->suggested_by = goal;
    bool opens_an_act = game->story.goal == 0;
    if (game->story.act == ACT_DROP || opens_an_act) (void)tools_choose(view, game, wanted);
}

void tools_before_tick(View *view, Game *game) {
    follow_suggestion(view, game);
    view->tools.hand_speed *= 0.85f;
    const Tool *tool = tool_in_hand(view, game);
    if (view->tools.pressed && tool->tick) tool->tick(view, game);
}

void tools_compose(const View *view, const Game *game, Scene *scene) {
    const Tool *tool = tool_in_hand(view, game);
    if (view->tools.has_pointer && tool->compose) tool->compose(view, game, scene);
}

static void open_tool(const View *view, Json *json, const char *key, const char *name, const char *tip) {
    const char *wanted = view->guidance.progress.tool;
    json_open_object(json, nullptr);
    json_text(json, "key", key);
    json_text(json, "name", name);
    json_text(json, "tip", tip);
    json_bool(json, "suggested", view->guidance.here && wanted && text_equals(wanted, key));
}

static void describe_mould(const View *view, const Game *game, OrganismKind kind, Json *json) {
    const Organism *organism = ORGANISMS[kind];
    Refusal refusal = build_check_mould(game, kind);
    open_tool(view, json, organism->key, organism->name,
              refusal ? text_format(game->scratch, "%s %s", organism->job, refusal) : organism->job);
    json_text(json, "group", "mould");
    json_text(json, "icon", organism->icon);
    json_bool(json, "enabled", !refusal);
    json_open_array(json, "needs");
    for (Kind cell = 0; cell < KIND_COUNT; cell++) {
        if (organism_plan(kind)->needs[cell] == 0) continue;
        json_open_object(json, nullptr);
        json_text(json, "kind", KINDS[cell].key);
        json_int(json, "count", organism_plan(kind)->needs[cell]);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static void describe_building(const View *view, const Game *game, Json *json) {
    const Factory *factory = &game_universe(game)->factory;
    json_bool(json, "canUndo", edits_can_undo(factory));
    json_bool(json, "canRedo", edits_can_redo(factory));
    json_open_object(json, "length");
    json_float(json, "used", factory_length_used(factory));
    json_float(json, "pool", factory_length_pool(factory, &game->traits));
    json_float(json, "preview", view->tools.preview.count > 1 ? path_length(&view->tools.preview) : 0);
    json_close_object(json);
}

void tools_describe(const View *view, const Game *game, Json *json) {
    const Tool *tool = tool_in_hand(view, game);
    json_text(json, "tool", tool == &MOULD_TOOL ? ORGANISMS[view->tools.mould]->key : tool->key);
    json_float(json, "stirSpeed", min_float(view->tools.hand_speed / 1.5f, 1));
    if (tools_can_build(game)) describe_building(view, game, json);

    json_open_array(json, "tools");
    // With only the hand there is nothing to choose, and so no toolbar.
    for (int i = 0; i < COUNT_OF(TOOLS) && (tools_can_build(game) || FEED_TOOL.is_shown(game)); i++) {
        if (!TOOLS[i]->is_shown(game)) continue;
        const HabitatView *look = habitat_view_of(game_universe(game));
        bool renamed = TOOLS[i] == &DRAW_TOOL && look->current_name;
        open_tool(view, json, TOOLS[i]->key, renamed ? look->current_name : TOOLS[i]->name,
                  renamed ? look->current_tip : TOOLS[i]->tip);
        json_text(json, "group", "hand");
        json_bool(json, "enabled", true);
        json_close_object(json);
    }
    for (OrganismKind kind = 0; kind < ORGANISM_COUNT; kind++) {
        if (has_mould(game, kind)) describe_mould(view, game, kind, json);
    }
    json_close_array(json);
}
