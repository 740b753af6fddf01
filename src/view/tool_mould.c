// Planting the mould of the chosen organism.
#include "game/commands/build_commands.h"
#include "view/universe/factory_view.h"
#include "view/view.h"
#include "world/organisms/organism.h"

static void plant(View *view, Game *game) {
    Message *command = tools_command_at("plant", tools_place(view));
    message_add_text(command, "kind", ORGANISMS[view->tools.mould]->key);
    // Not the eraser, or the next click would undo the planting.
    const Tool *before = view->tools.before_mould;
    if (tools_send(view, game, command)) view->tools.tool = before == &ERASE_TOOL ? &DRAW_TOOL : before;
}

static void compose(const View *view, const Game *game, Scene *scene) {
    Mould ghost = {.kind = view->tools.mould, .position = tools_place(view)};
    Palette palette = palette_of(game_universe(game));
    factory_view_add_slots(scene, &ghost, &palette,
                           build_check_plant(game, ghost.kind, ghost.position) ? 0.2f : 0.7f);
}

const Tool MOULD_TOOL = {.is_shown = tools_can_build, .click = plant, .release = plant, .compose = compose};
