// The hand in the Return: it leads the heartbeat without stirring the water, and touches the first cell.
#include "game/commands/commands.h"
#include "game/progress/goals.h"
#include "view/view.h"

constexpr float TOUCH_SLACK_PX = 30;

static void lead(View *view, Game *game) {
    if (!heartbeat_check_lead(game)) tools_send(view, game, tools_command_at("lead", tools_place(view)));
}

static bool is_on_first_cell(const View *view, const Game *game, Vec2 px) {
    Disc cell = camera_disc_to_screen(&view->camera, shot_of(goals_founder(game_universe(game))));
    return vec2_within(px, cell.centre, cell.radius + TOUCH_SLACK_PX);
}

// Letting go of the drag that brought the heartbeat home is no touch.
static void finish(View *view, Game *game) {
    lead(view, game);
    if (finale_is_playing(game) || finale_check_touch(game) || view->tools.led) return;
    if (is_on_first_cell(view, game, view->tools.press_px) ||
        is_on_first_cell(view, game, view->tools.pointer_px))
        tools_send(view, game, command_new("touch"));
}

static void hold(View *view, Game *game) {
    view->tools.led |= !heartbeat_is_home(game);
    lead(view, game);
}

static bool is_shown(const Game *game) { return heartbeat_is_here(game) || finale_is_playing(game); }

const Tool LEAD_TOOL = {
    .key = "lead",
    .name = "Heartbeat",
    .tip = "Drag a line, or click a place, and the heartbeat follows.",
    .is_shown = is_shown,
    .click = finish,
    .drag = hold,
    .release = finish,
    .tick = hold,
};
