#include "input/tools/draw.h"

#include "base/text.h"
#include "game/commands/build_commands.h"
#include "game/commands/commands.h"
#include "view/habitats/habitat_views.h"
#include "view/universe/factory_view.h"

constexpr float LEAST_STEP = 0.7f;

static void extend(ToolHand *hand) {
    Vec2 place = tool_place(hand);
    if (hand->stroke_count == 0) hand->stroke[hand->stroke_count++] = hand->trail;
    if (vec2_within(place, hand->stroke[hand->stroke_count - 1], LEAST_STEP)) return;
    if (hand->stroke_count == STROKE_MAX_POINTS) {
        hand->stroke_count /= 2;
        for (int i = 0; i < hand->stroke_count; i++) hand->stroke[i] = hand->stroke[2 * (ptrdiff_t)i];
    }
    hand->stroke[hand->stroke_count++] = place;
    Refusal refusal = build_check_draw(hand->game, hand->stroke, hand->stroke_count, &hand->preview);
    bool just_begun = hand->preview.count < 5;
    text_copy(hand->preview_refusal, sizeof hand->preview_refusal, refusal && !just_begun ? refusal : "");
}

static void draw(ToolHand *hand) {
    Message *command = command_new("draw");
    message_add_points(command, "points");
    for (int i = 0; i < hand->stroke_count; i++) {
        message_add_point(command, (double)hand->stroke[i].x, (double)hand->stroke[i].y);
    }
    tool_send(hand, command);
}

static void compose(const ToolHand *hand, Scene *scene) {
    const Universe *universe = game_universe(hand->game);
    float half_width = universe->factory.half_width;
    Colour colour =
        hand->preview_refusal[0] ? COLOUR(0xff6a5c) : palette_of(universe, hand->view->colour_blind).current;
    if (hand->preview.count > 1) {
        factory_view_add_path(scene, &hand->preview,
                              (Ribbon){.style = RIBBON_PREVIEW, .travel = factory_view_travel(scene, 12)},
                              half_width, colour);
        return;
    }
    // Before a stroke begins, the ring shows where it would snap to.
    PathPlace place = {.position = tool_place(hand)};
    bool snaps = factory_nearest_current(&universe->factory, place.position, half_width + 4, -1, &place) >= 0;
    scene_add_mark(scene, (Shape){.kind = SHAPE_RING,
                                  .position = place.position,
                                  .radius = half_width,
                                  .amount = 1,
                                  .colour = colour_fade(colour, snaps ? 0.9f : 0.4f)});
}

static void label(const ToolHand *hand, Sheet *sheet) {
    if (hand->preview_refusal[0]) {
        sheet_pin(sheet, tool_place(hand), -2, hand->preview_refusal, TONE_REFUSAL, KIND_COUNT);
    } else if (hand->preview.count > 1) {
        const char *text =
            text_format(hand->game->scratch, "%s %.0f", hand->preview.closed ? "Loop, length" : "Length",
                        (double)path_length(&hand->preview));
        sheet_pin(sheet, tool_place(hand), -2, text, TONE_NEED, KIND_COUNT);
    }
}

const Tool DRAW_TOOL = {
    .key = "draw",
    .name = "Current",
    .tip = "Drag to draw a current. A ring makes a loop; start on another current to make a branch.",
    .is_shown = building_is_open,
    .click = tool_inspect,
    .drag = extend,
    .release = draw,
    .compose = compose,
    .label = label,
};
