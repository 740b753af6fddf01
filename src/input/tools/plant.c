#include "input/tools/plant.h"

#include "game/commands/build_commands.h"
#include "view/habitats/habitat_views.h"
#include "view/universe/factory_view.h"
#include "world/organisms/organism.h"

static void plant(ToolHand *hand) {
    Message *command = tool_command_at("plant", tool_place(hand));
    message_add_text(command, "kind", ORGANISMS[hand->mould]->key);
    hand->put_down = tool_send(hand, command);
}

static void compose(const ToolHand *hand, Scene *scene) {
    Mould ghost = {.kind = hand->mould, .position = tool_place(hand)};
    Palette palette = palette_of(game_universe(hand->game), hand->view->colour_blind);
    factory_view_add_slots(scene, &ghost, &palette,
                           build_check_plant(hand->game, ghost.kind, ghost.position) ? 0.2f : 0.7f);
}

const Tool MOULD_TOOL = {.is_shown = building_is_open, .click = plant, .release = plant, .compose = compose};
