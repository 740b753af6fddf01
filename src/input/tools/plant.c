#include "input/tools/plant.h"

#include "base/text.h"
#include "game/commands/organism_commands.h"
#include "game/designs/design_commands.h"
#include "view/habitats/habitat_views.h"
#include "view/organisms/organism_view.h"
#include "world/core/kinds.h"
#include "world/organisms/design/starters.h"
#include "world/organisms/organisms.h"
#include "world/organisms/wildlife.h"

#include <string.h>

static const char OWN_PREFIX[] = "design:";

const char *plant_tool_key(const Game *game, const char *design) {
    return starters_named(design) < JOB_COUNT ? design
                                              : text_format(game->scratch, "%s%s", OWN_PREFIX, design);
}

bool plant_is_shown(const Game *game, int page) {
    JobKind job = game->book.pages[page].job;
    if (wildlife_can_be_stocked(game_universe(game))) return true;
    return building_is_open(game) && organisms_craft(game_universe(game), job) &&
           game->traits.of[TRAIT_ALLOWS(job)] > 0;
}

int plant_find_tool(const Game *game, const char *key) {
    bool is_own = strncmp(key, OWN_PREFIX, strlen(OWN_PREFIX)) == 0;
    int page = book_find(&game->book, is_own ? key + strlen(OWN_PREFIX) : key);
    return page >= 0 && is_own != book_is_starter(page) && plant_is_shown(game, page) ? page : -1;
}

void plant_describe_tool(const Game *game, int page, Silhouette *icon, Json *json) {
    const Plan *plan = game->book.pages[page].plan;
    json_text(json, "group", "mould");
    json_text(json, "design", plan->name);
    json_text(json, "icon", silhouette_path(icon, plan));
    json_bool(json, "enabled", !build_check_job(game, game->book.pages[page].job));
    json_open_array(json, "needs");
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if (plan->needs[kind] == 0) continue;
        json_open_object(json, nullptr);
        json_text(json, "kind", KINDS[kind].key);
        json_int(json, "count", plan->needs[kind]);
        json_close_object(json);
    }
    json_close_array(json);
}

static void plant(ToolHand *hand) {
    Message *command = tool_command_at("plant", tool_place(hand));
    message_add_text(command, "kind", hand->design);
    hand->put_down = tool_send(hand, command) || book_find(&hand->game->book, hand->design) < 0;
}

static void compose(const ToolHand *hand, Scene *scene) {
    int index = book_find(&hand->game->book, hand->design);
    if (index < 0) return;
    Page page = hand->game->book.pages[index];
    Organism ghost = fauna_mould(page.plan, page.job, tool_place(hand), 0);
    Palette palette = palette_of(game_universe(hand->game), hand->view->colour_blind);
    organism_view_add_slots(scene, &ghost, nullptr, &palette,
                            build_check_plant(hand->game, page, tool_place(hand)) ? 0.2f : 0.7f);
}

static bool is_shown(const Game *game) {
    return building_is_open(game) || wildlife_can_be_stocked(game_universe(game));
}

const Tool MOULD_TOOL = {.is_shown = is_shown, .click = plant, .release = plant, .compose = compose};
