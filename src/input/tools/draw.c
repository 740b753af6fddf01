#include "input/tools/draw.h"

#include "base/text.h"
#include "game/commands/build_commands.h"
#include "game/commands/commands.h"
#include "view/habitats/habitat_views.h"
#include "view/universe/factory_view.h"
#include "world/lanes/factory_rules.h"

static void extend(ToolHand *hand) {
    if (!tool_extend_stroke(hand)) return;
    Refusal refusal = build_check_draw(hand->game, hand->stroke, hand->stroke_count, &hand->preview);
    if (!refusal) hand->drawable_count = hand->stroke_count;
    bool just_begun = hand->preview.count == 0 && vec2_within(tool_place(hand), hand->stroke[0], 15);
    text_copy(hand->preview_refusal, sizeof hand->preview_refusal, refusal && !just_begun ? refusal : "");
}

static bool outruns_the_pool(const ToolHand *hand) {
    const Universe *universe = game_universe(hand->game);
    return factory_length_used(&universe->factory) + hand->preview.length >
           factory_length_pool(universe, &hand->game->traits);
}

// A stroke that is too long is laid as far as the length went, so that a later one can finish it.
static void draw(ToolHand *hand) {
    if (tool_send(hand, tool_command_along("draw", hand)) || !outruns_the_pool(hand)) return;
    hand->stroke_count = hand->drawable_count;
    (void)command_apply(hand->game, tool_command_along("draw", hand));
}

static void compose(const ToolHand *hand, Scene *scene) {
    const Universe *universe = game_universe(hand->game);
    float half_width = universe->factory.half_width;
    Colour colour =
        hand->preview_refusal[0] ? COLOUR(0xff6a5c) : palette_of(universe, hand->view->colour_blind).current;
    Ribbon ribbon = {.style = RIBBON_PREVIEW, .travel = factory_view_travel(scene, 12)};
    for (int i = 0; i < hand->preview.count; i++)
        factory_view_add_path(scene, &hand->preview.paths[i], ribbon, half_width, colour);
    if (hand->preview.count > 0) return;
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
    } else if (hand->preview.count > 0) {
        const char *text =
            text_format(hand->game->scratch, "%s %.0f", hand->preview.has_loop ? "Loop, length" : "Length",
                        (double)ceilf(max_float(hand->preview.length, 0)));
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
