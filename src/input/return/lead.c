#include "input/return/lead.h"

#include "game/acts/return/finale.h"
#include "game/commands/commands.h"
#include "game/progress/goals.h"
#include "view/hud/goal_marks.h"

constexpr float TOUCH_SLACK_PX = 30;
constexpr float FOLLOWING_PACE = 1.7f;

static void lead(ToolHand *hand) {
    const Game *game = hand->game;
    if (finale_is_playing(game) ? finale_is_swimming(game) : !heartbeat_check_lead(game))
        tool_send(hand, tool_command_at("lead", tool_place(hand)));
}

static bool is_on_first_cell(const ToolHand *hand, Vec2 px) {
    Disc cell = camera_disc_to_screen(&hand->view->camera, shot_of(goals_founder(game_universe(hand->game))));
    return vec2_within(px, cell.centre, cell.radius + TOUCH_SLACK_PX);
}

// Letting go of the drag that brought the heartbeat home is no touch.
static void finish(ToolHand *hand) {
    lead(hand);
    if (finale_is_playing(hand->game) || finale_check_touch(hand->game) || hand->acted) return;
    if (is_on_first_cell(hand, hand->press_px) || is_on_first_cell(hand, hand->pointer_px))
        tool_send(hand, command_new("touch"));
}

static void hold(ToolHand *hand) {
    hand->acted |= !heartbeat_is_home(hand->game);
    lead(hand);
}

static bool is_shown(const Game *game) { return heartbeat_is_here(game) || finale_is_playing(game); }

static const Tool LEAD_TOOL = {
    .key = "lead",
    .name = "Heartbeat",
    .tip = "Drag a line, or click a place, and the heartbeat follows.",
    .is_shown = is_shown,
    .click = finish,
    .drag = hold,
    .release = finish,
    .tick = hold,
};

// A player who is watching the heartbeat go into a founder is taken along. One who is elsewhere is left be.
static bool follow_inward(const View *view, const Game *game, Flight *flight) {
    *flight = (Flight){.depth = game->cosmos.depth, .pace = FOLLOWING_PACE};
    if (heartbeat_is_home(game) && heartbeat_is_here(game)) {
        flight->shot = shot_of(goal_marks_shot(view, game));
        return true;
    }
    flight->into = FOUNDER_CELL;
    return cosmos_open_founder(&game->cosmos) == heartbeat_scale(game) + 1;
}

const ActInput RETURN_INPUT = {.tool = &LEAD_TOOL, .flight_to_next_goal = follow_inward};
