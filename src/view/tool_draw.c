// Drawing a current, with a preview of just what will be built.
#include "base/text.h"
#include "game/commands/build_commands.h"
#include "view/universe/factory_view.h"
#include "view/universe/palette.h"
#include "view/view.h"

constexpr float LEAST_STEP = 0.7f;

static void extend(View *view, Game *game) {
    Tools *tools = &view->tools;
    Vec2 place = tools_place(view);
    if (tools->stroke_count == 0) tools->stroke[tools->stroke_count++] = tools->hand;
    if (vec2_within(place, tools->stroke[tools->stroke_count - 1], LEAST_STEP)) return;
    if (tools->stroke_count == STROKE_MAX_POINTS) {
        tools->stroke_count /= 2;
        for (int i = 0; i < tools->stroke_count; i++) tools->stroke[i] = tools->stroke[2 * (ptrdiff_t)i];
    }
    tools->stroke[tools->stroke_count++] = place;
    Refusal refusal = build_check_draw(game, tools->stroke, tools->stroke_count, &tools->preview);
    bool just_begun = tools->preview.count < 5;
    text_copy(tools->preview_refusal, sizeof tools->preview_refusal, refusal && !just_begun ? refusal : "");
}

static void draw(View *view, Game *game) {
    Message *command = command_new("draw");
    message_add_points(command, "points");
    for (int i = 0; i < view->tools.stroke_count; i++) {
        message_add_point(command, (double)view->tools.stroke[i].x, (double)view->tools.stroke[i].y);
    }
    tools_send(view, game, command);
}

static void compose(const View *view, const Game *game, Scene *scene) {
    const Tools *tools = &view->tools;
    const Universe *universe = game_universe(game);
    float half_width = universe->factory.half_width;
    Colour colour = tools->preview_refusal[0] ? COLOUR(0xff6a5c) : palette_of(universe).current;
    if (tools->preview.count > 1) {
        factory_view_add_path(scene, &tools->preview,
                              (Ribbon){.style = RIBBON_PREVIEW, .travel = factory_view_travel(scene, 12)},
                              half_width, colour);
        return;
    }
    // Before a stroke begins, the ring shows where it would snap to.
    PathPlace place = {.position = tools_place(view)};
    bool snaps = factory_nearest_current(&universe->factory, place.position, half_width + 4, -1, &place) >= 0;
    scene_add_mark(scene, (Shape){.kind = SHAPE_RING,
                                  .position = place.position,
                                  .radius = half_width,
                                  .amount = 1,
                                  .colour = colour_fade(colour, snaps ? 0.9f : 0.4f)});
}

const Tool DRAW_TOOL = {
    .key = "draw",
    .name = "Current",
    .tip = "Drag to draw a current. A ring makes a loop; start on another current to make a branch.",
    .is_shown = tools_can_build,
    .click = tools_inspect,
    .drag = extend,
    .release = draw,
    .compose = compose,
};
