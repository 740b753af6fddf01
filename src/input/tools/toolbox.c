#include "input/tools/toolbox.h"

#include "base/text.h"
#include "game/commands/organism_commands.h"
#include "game/designs/design_commands.h"
#include "input/act_inputs.h"
#include "input/card.h"
#include "input/tools/draw.h"
#include "input/tools/erase.h"
#include "input/tools/plant.h"
#include "input/tools/stir.h"
#include "view/habitats/habitat_views.h"
#include "world/lanes/edits.h"
#include "world/lanes/factory_rules.h"
#include "world/organisms/design/starters.h"
#include "world/organisms/wildlife.h"

// How far a click may slide.
constexpr float CLICK_SLACK_PX = 9, TAP_SLACK_PX = 13;

// In the toolbar's order.
static const Tool *const TOOLS[] = {&FEED_TOOL, &STIR_TOOL, &DRAW_TOOL, &ERASE_TOOL};

// A tool that this water does not take gives way to the hand, and comes back afterwards.
static const Tool *tool_in_hand(const Toolbox *box) {
    const Game *game = box->hand.game;
    const Tool *of_act = act_input_of(game)->tool;
    if (of_act && of_act->is_shown(game)) return of_act;
    if (box->erasing && ERASE_TOOL.is_shown(game)) return &ERASE_TOOL;
    return box->tool->is_shown(game) && !box->leading ? box->tool : &STIR_TOOL;
}

static void add_to_scene(const void *owner, Scene *scene) {
    const Toolbox *box = owner;
    const Tool *tool = tool_in_hand(box);
    if (box->hand.has_pointer && tool->compose) tool->compose(&box->hand, scene);
}

static void label(const void *owner, Sheet *sheet) {
    const Toolbox *box = owner;
    const Tool *tool = tool_in_hand(box);
    if (tool->label) tool->label(&box->hand, sheet);
}

void toolbox_reset(Toolbox *box, View *view, Game *game) {
    // Among wildlife, a click is more often meant to inspect.
    bool feeds = FEED_TOOL.is_shown(game) && !wildlife_can_be_stocked(game_universe(game));
    *box = (Toolbox){.hand = {.view = view, .game = game},
                     .act = game->story.act,
                     .tool = feeds ? &FEED_TOOL : &STIR_TOOL};
    view->tool = (ToolView){.owner = box, .add = add_to_scene, .label = label};
}

void toolbox_cancel(Toolbox *box) {
    ToolHand *hand = &box->hand;
    hand->pressed = hand->dragged = hand->acted = hand->put_down = box->erasing = box->leading = false;
    hand->stroke_count = hand->drawable_count = hand->preview.count = 0;
    hand->preview_refusal[0] = '\0';
    hand->view->tool.pressed = false;
}

static Refusal take_up(Toolbox *box, const char *key) {
    const Game *game = box->hand.game;
    int page = plant_find_tool(game, key);
    const Tool *tool = page >= 0 ? &MOULD_TOOL : nullptr;
    for (int i = 0; i < COUNT_OF(TOOLS); i++) {
        if (text_equals(TOOLS[i]->key, key) && TOOLS[i]->is_shown(game)) tool = TOOLS[i];
    }
    if (!tool) return "You have no such tool here.";
    Refusal refusal = page >= 0 ? build_check_job(game, game->book.pages[page].job) : REFUSAL_NONE;
    if (refusal) return refusal;
    toolbox_cancel(box);
    if (box->tool != &MOULD_TOOL) box->before_mould = box->tool;
    box->tool = tool;
    if (page >= 0) text_copy(box->hand.design, sizeof box->hand.design, game->book.pages[page].plan->name);
    return REFUSAL_NONE;
}

Refusal toolbox_choose(Toolbox *box, const char *key) {
    Refusal refusal = take_up(box, key);
    box->claimed |= !refusal;
    return refusal;
}

// No tool finishes what another began.
static void keep_to_one_tool(Toolbox *box) {
    if (box->hand.pressed && box->pressing != tool_in_hand(box)) toolbox_cancel(box);
}

// A windfall can be snatched whatever is in hand.
static bool snatch_windfall(ToolHand *hand) {
    Disc windfall = windfall_disc(hand->game);
    float slack = 12 / hand->view->camera.px_per_unit;
    if (windfall.radius == 0 || !vec2_within(tool_place(hand), windfall.centre, windfall.radius + slack))
        return false;
    Message *stir = tool_command_at("stir", windfall.centre);
    message_add_number(stir, "dx", 0);
    message_add_number(stir, "dy", 0);
    return tool_send(hand, stir);
}

static void move(Toolbox *box, Pointer pointer) {
    ToolHand *hand = &box->hand;
    hand->pointer_px = hand->view->tool.px = pointer.px;
    hand->has_pointer = true;
    hand->dragged |= hand->pressed &&
                     !vec2_within(pointer.px, hand->press_px, pointer.touch ? TAP_SLACK_PX : CLICK_SLACK_PX);
    const Tool *tool = tool_in_hand(box);
    if (hand->dragged && tool->drag) tool->drag(hand);
}

static bool is_over_idle_ferry(const ToolHand *hand, Vec2 px) {
    const Fauna *fauna = &game_universe(hand->game)->fauna;
    int index = fauna_at(fauna, camera_to_world(&hand->view->camera, px));
    const Organism *under = index >= 0 ? &fauna->organisms[index] : nullptr;
    return under && under->awake && under->orders.job == JOB_FERRY && !under->orders.has_route;
}

static void press(Toolbox *box, Pointer pointer) {
    ToolHand *hand = &box->hand;
    toolbox_cancel(box);
    box->erasing = pointer.erases;
    box->leading = box->tool == &DRAW_TOOL && is_over_idle_ferry(hand, pointer.px);
    box->pressing = tool_in_hand(box);
    box->claimed |= box->pressing == box->tool && box->tool != &STIR_TOOL;
    move(box, pointer);
    hand->aimed = card_pick(hand->view, hand->game, pointer.px, pointer.touch);
    hand->press_px = pointer.px;
    hand->trail = tool_place(hand);
    hand->pressed = hand->view->tool.pressed = !snatch_windfall(hand);
}

static void release(Toolbox *box, Pointer pointer) {
    ToolHand *hand = &box->hand;
    if (!hand->pressed) return;
    move(box, pointer);
    const Tool *tool = tool_in_hand(box);
    void (*finish)(ToolHand *) = hand->dragged ? tool->release : tool->click;
    if (finish) finish(hand);
    // Not the eraser, or the next click would undo the planting.
    if (hand->put_down) box->tool = box->before_mould == &ERASE_TOOL ? &DRAW_TOOL : box->before_mould;
}

void toolbox_point(Toolbox *box, Pointer pointer) {
    keep_to_one_tool(box);
    if (pointer.phase == POINTER_DOWN) press(box, pointer);
    if (pointer.phase == POINTER_MOVE) move(box, pointer);
    if (pointer.phase == POINTER_UP) release(box, pointer);
    bool ends = pointer.phase == POINTER_UP || pointer.phase == POINTER_CANCEL;
    if (ends) toolbox_cancel(box);
    if (pointer.phase == POINTER_LEAVE || (ends && pointer.touch)) box->hand.has_pointer &= box->hand.pressed;
}

// While the story is still teaching, it hands the player each tool as it is needed. Once they have
// taken one up themselves, it only points at the next.
static void follow_suggestion(Toolbox *box) {
    const Guidance *guidance = &box->hand.view->guidance;
    const Story *story = &box->hand.game->story;
    box->claimed &= box->act == story->act;
    box->act = story->act;
    const char *wanted = guidance->progress.tool;
    bool same = guidance->goal == box->suggested_by && wanted && box->suggested &&
                text_equals(wanted, box->suggested);
    if (box->hand.pressed || !wanted || same) return;
    box->suggested = wanted;
    box->suggested_by = guidance->goal;
    bool in_first_act = story->act == 0, opens_an_act = story->goal == 0;
    if (!box->claimed && (in_first_act || opens_an_act)) (void)take_up(box, wanted);
}

void toolbox_before_tick(Toolbox *box) {
    keep_to_one_tool(box);
    follow_suggestion(box);
    box->hand.speed *= 0.85f;
    const Tool *tool = tool_in_hand(box);
    if (box->hand.pressed && tool->tick) tool->tick(&box->hand);
}

static void open_tool(const View *view, Json *json, const char *key, const char *name, const char *tip) {
    const char *wanted = view->guidance.progress.tool;
    json_open_object(json, nullptr);
    json_text(json, "key", key);
    json_text(json, "name", name);
    json_text(json, "tip", tip);
    json_bool(json, "suggested", view->guidance.here && wanted && text_equals(wanted, key));
}

static void describe_mould(const View *view, const Game *game, int index, Silhouette *icon, Json *json) {
    Page page = game->book.pages[index];
    Refusal refusal = build_check_job(game, page.job);
    const char *job = wildlife_can_be_stocked(game_universe(game)) ? "Click to release one, as a new species."
                                                                   : JOBS[page.job].text;
    open_tool(view, json, plant_tool_key(game, page.plan->name), starters_title(page.plan->name),
              refusal ? text_format(game->scratch, "%s %s", job, refusal) : job);
    plant_describe_tool(game, index, icon, json);
    json_close_object(json);
}

static void describe_building(const ToolHand *hand, Json *json) {
    const Factory *factory = &game_universe(hand->game)->factory;
    json_bool(json, "canUndo", edits_can_undo(factory));
    json_bool(json, "canRedo", edits_can_redo(factory));
    json_open_object(json, "length");
    json_float(json, "used", factory_length_used(factory));
    json_float(json, "pool", factory_length_pool(game_universe(hand->game), &hand->game->traits));
    json_float(json, "preview", hand->preview.count > 0 ? max_float(hand->preview.length, 0) : 0);
    json_close_object(json);
}

// The toolbar has the newest of the player's designs, the one in hand, and then the starters. The book has
// the rest.
static void describe_moulds(Toolbox *box, Json *json) {
    const Game *game = box->hand.game;
    int first_new = game->book.count;
    for (int found = 0; found < TOOLBOX_NEWEST_DESIGNS && first_new > BOOK_STARTERS;)
        found += plant_is_shown(game, --first_new);
    int last_taken = book_find(&game->book, box->hand.design);
    Silhouette *icon = box->icons;
    for (int turn = 0; turn < game->book.count; turn++) {
        int page = (BOOK_STARTERS + turn) % game->book.count;
        bool is_listed = book_is_starter(page) || page >= first_new || page == last_taken;
        if (is_listed && plant_is_shown(game, page)) describe_mould(box->hand.view, game, page, icon++, json);
    }
}

static bool can_design(const Game *game) {
    bool knows_a_job = false;
    for (int page = 0; page < BOOK_STARTERS; page++) knows_a_job |= design_is_known(game, page);
    return knows_a_job && game->mode != MODE_LAB && !story_is_scripted(game);
}

void toolbox_describe(Toolbox *box, Json *json) {
    const View *view = box->hand.view;
    const Game *game = box->hand.game;
    const Tool *tool = tool_in_hand(box);
    json_text(json, "tool", tool == &MOULD_TOOL ? plant_tool_key(game, box->hand.design) : tool->key);
    json_float(json, "stirSpeed", min_float(box->hand.speed / 1.5f, 1));
    if (building_is_open(game)) describe_building(&box->hand, json);
    json_bool(json, "canDesign", can_design(game));
    json_open_array(json, "tools");
    // With only the hand there is nothing to choose, and so no toolbar.
    for (int i = 0; i < COUNT_OF(TOOLS) && (building_is_open(game) || FEED_TOOL.is_shown(game)); i++) {
        if (!TOOLS[i]->is_shown(game)) continue;
        const HabitatView *look = habitat_view_of(game_universe(game));
        bool renamed = TOOLS[i] == &DRAW_TOOL && look->current_name;
        open_tool(view, json, TOOLS[i]->key, renamed ? look->current_name : TOOLS[i]->name,
                  renamed ? look->current_tip : TOOLS[i]->tip);
        json_text(json, "group", "hand");
        json_bool(json, "enabled", true);
        json_close_object(json);
    }
    describe_moulds(box, json);
    json_close_array(json);
}
