#include "input/tools/erase.h"

#include "base/text.h"
#include "game/commands/build_commands.h"
#include "view/universe/factory_view.h"

constexpr float SLIP_PX = 12;

static void erase(ToolHand *hand) { tool_send(hand, tool_command_at("erase", tool_place(hand))); }

// A finger slips as it taps, and that must still take the whole lane.
static bool is_cutting(const ToolHand *hand) {
    float slip =
        max_float(game_universe(hand->game)->factory.half_width, SLIP_PX / hand->view->camera.px_per_unit);
    for (int i = 1; i < hand->stroke_count; i++) {
        if (!vec2_within(hand->stroke[i], hand->stroke[0], slip)) return true;
    }
    return false;
}

static void extend(ToolHand *hand) {
    if (!tool_extend_stroke(hand) || !is_cutting(hand)) return;
    if (build_check_cut(hand->game, hand->stroke, hand->stroke_count, &hand->preview))
        hand->preview.count = 0;
}

// A drag that cuts nothing may have slid onto a mould.
static void release(ToolHand *hand) {
    bool on_mould = build_erasable_at(game_universe(hand->game), tool_place(hand)).mould >= 0;
    if (is_cutting(hand) && (hand->preview.count > 0 || !on_mould)) {
        tool_send(hand, tool_command_along("cut", hand));
    } else {
        erase(hand);
    }
}

static void label(const ToolHand *hand, Sheet *sheet) {
    if (hand->preview.count == 0) return;
    const char *text =
        text_format(hand->game->scratch, "%.0f back", (double)max_float(-hand->preview.length, 0));
    sheet_pin(sheet, tool_place(hand), -2, text, TONE_NEED, KIND_COUNT);
}

// A ribbon lies under the riders, where a full lane hides it.
static void glow_over(Scene *scene, const Path *path, float half_width, Colour colour) {
    Shape glow = {
        .kind = SHAPE_GLOW, .radius = 1.5f * half_width, .amount = 1, .colour = colour_fade(colour, 0.45f)};
    for (int i = 0; i < path->count; i++) {
        glow.position = path->points[i];
        scene_add_mark(scene, glow);
    }
}

// What would go is lit up first.
static void compose(const ToolHand *hand, Scene *scene) {
    const Factory *factory = &game_universe(hand->game)->factory;
    Erasable found = build_erasable_at(game_universe(hand->game), tool_place(hand));
    if (hand->preview.count > 0) found = (Erasable){-1, -1};
    Colour warning = COLOUR(0xff6a5c);
    Ribbon ribbon = {.style = RIBBON_PREVIEW};
    for (int i = 0; i < hand->preview.count; i++)
        factory_view_add_path(scene, &hand->preview.paths[i], ribbon, factory->half_width, warning);
    Disc ring = found.mould >= 0 ? organism_intake(&game_universe(hand->game)->fauna.organisms[found.mould])
                                 : (Disc){tool_place(hand), 2};
    scene_add_mark(scene, (Shape){.kind = SHAPE_RING,
                                  .position = ring.centre,
                                  .radius = ring.radius,
                                  .amount = 1,
                                  .colour = warning});
    for (int i = 0; i < hand->preview.count; i++)
        glow_over(scene, &hand->preview.paths[i], factory->half_width, warning);
    if (found.current < 0) return;
    glow_over(scene, &factory->currents[found.current].path, factory->half_width, warning);
    factory_view_add_path(scene, &factory->currents[found.current].path, ribbon, factory->half_width,
                          warning);
}

const Tool ERASE_TOOL = {
    .key = "erase",
    .name = "Erase",
    .tip = "Click a current or a mould, or drag along a stretch. You get the length and the cells back.",
    .is_shown = building_is_open,
    .click = erase,
    .drag = extend,
    .release = release,
    .label = label,
    .compose = compose,
};
