#include "input/tools/erase.h"

#include "game/commands/build_commands.h"
#include "view/universe/factory_view.h"
#include "world/organisms/mould.h"

static void erase(ToolHand *hand) { tool_send(hand, tool_command_at("erase", tool_place(hand))); }

// It acts on release, so a finger can slide onto the right thing first.
static void compose(const ToolHand *hand, Scene *scene) {
    const Factory *factory = &game_universe(hand->game)->factory;
    Erasable found = build_erasable_at(game_universe(hand->game), tool_place(hand));
    Colour warning = COLOUR(0xff6a5c);
    Disc ring = found.mould >= 0 ? mould_intake(&factory->moulds[found.mould]) : (Disc){tool_place(hand), 2};
    scene_add_mark(scene, (Shape){.kind = SHAPE_RING,
                                  .position = ring.centre,
                                  .radius = ring.radius,
                                  .amount = 1,
                                  .colour = warning});
    if (found.current < 0) return;
    factory_view_add_path(scene, &factory->currents[found.current].path, (Ribbon){.style = RIBBON_PREVIEW},
                          factory->half_width, warning);
}

const Tool ERASE_TOOL = {
    .key = "erase",
    .name = "Erase",
    .tip = "Click a current or a mould. You get its length and its cells back.",
    .is_shown = building_is_open,
    .click = erase,
    .release = erase,
    .compose = compose,
};
