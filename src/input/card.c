#include "input/card.h"

#include "base/text.h"
#include "game/commands/commands.h"
#include "world/cosmos/specimen.h"
#include "world/organisms/members.h"

constexpr float POINTER_REACH_PX = 5, FINGER_REACH_PX = 12;
constexpr float RING_PX = 4; // from a ringed cell's rim to its ring, from afar

static u64 nearest_ringed_cell(const Universe *universe, Disc reach, float share) {
    constexpr Cell ANY_RINGED = {.flags = CELL_KEPT | CELL_FOUNDER};
    const Bodies *bodies = &universe->physics.bodies;
    Span all = {0, bodies->count};
    u64 nearest = 0;
    EACH_CELL_WITH (body, cells_of(bodies), all, ANY_RINGED) {
        Vec2 position = vec2_lerp(bodies->before[body], bodies->position[body], share);
        float gap = vec2_distance(position, reach.centre) - bodies->radius[body];
        if (gap > reach.radius) continue;
        reach.radius = gap;
        nearest = cells_of(bodies)[body].id;
    }
    return nearest;
}

// A belly is hollow, and full of other cells, but a click on it is meant for the body.
static u64 owner_of_belly(const Game *game, Vec2 place) {
    const Universe *universe = game_universe(game);
    int index = fauna_at(&universe->fauna, place);
    const Organism *organism = index >= 0 ? &universe->fauna.organisms[index] : nullptr;
    if (!organism || !organism->awake || organism_site(organism, place) != SITE_BELLY) return 0;
    Arena scratch = *game->scratch;
    Muster muster = members_muster(&scratch, universe);
    return members_heart(universe, &muster, index);
}

u64 card_pick(const View *view, const Game *game, Vec2 px, bool by_finger) {
    const Universe *universe = game_universe(game);
    const Camera *camera = &view->camera;
    float reach_px = by_finger ? FINGER_REACH_PX : POINTER_REACH_PX;
    Disc around = {camera_to_world(camera, px), (reach_px + RING_PX) / camera->px_per_unit};
    u64 ringed = nearest_ringed_cell(universe, around, view->share);
    if (ringed) return ringed;
    u64 owner = owner_of_belly(game, around.centre);
    if (owner) return owner;
    Shot reach = camera_disc_to_world(camera, (Disc){px, reach_px});
    return specimen_at(game->scratch, universe, (Look){reach.x, reach.y, reach.radius}, view->share);
}

void card_show(View *view, Game *game, u64 id) {
    card_settle(view, game);
    view->inspection = (Inspection){.id = id, .universe = game_universe(game)->key};
    if (!id) return;
    Message *discover = command_new("discover");
    message_add_number(discover, "id", (double)id);
    (void)command_apply(game, discover);
}

Refusal card_draft_name(View *view, const Game *game, const char *name) {
    Inspection *card = &view->inspection;
    card->has_draft = false;
    if (!name) return REFUSAL_NONE;
    if (!card->id || card->universe != game_universe(game)->key) return "Nothing is being inspected.";
    Refusal refusal = names_check(game->scratch, &game_universe(game)->names, card->id, name);
    if (refusal) return refusal;
    card->has_draft = true;
    text_copy(card->draft, sizeof card->draft, name);
    return REFUSAL_NONE;
}

void card_settle(View *view, Game *game) {
    Inspection *card = &view->inspection;
    if (!card->has_draft || card->universe != game_universe(game)->key) return;
    card->has_draft = false;
    Message *name = command_new("name");
    message_add_number(name, "cell", (double)card->id);
    message_add_text(name, "name", card->draft);
    Refusal refusal = command_apply(game, name);
    if (refusal) events_announce(&game->events, EVENT_REFUSE, "Not renamed", refusal);
}

static void describe_wild(const Organism *organism, bool is_followed, Json *json) {
    Drawing drawing;
    plan_drawing(organism->plan, &drawing);
    json_open_object(json, "wildBody");
    json_text(json, "name", organism->plan->name);
    drawing_describe(&drawing, json, "drawing");
    json_bool(json, "followed", is_followed);
    json_close_object(json);
}

void card_describe_organism(const View *view, const Game *game, u32 followed, Json *json) {
    const Universe *universe = game_universe(game);
    if (!view->inspection.id || view->inspection.universe != universe->key) return;
    Specimen specimen = specimen_find(universe, view->inspection.id, view->share);
    int mould = specimen.kind == SPECIMEN_CELL ? universe_cells(universe)[specimen.body].mould : 0;
    if (!mould) return;
    const Organism *organism = &universe->fauna.organisms[mould - 1];
    if (organism->vitals.is_wild) {
        describe_wild(organism, organism->serial == followed, json);
        return;
    }
    json_open_object(json, "organism");
    json_text(json, "design", organism_design(organism)->name);
    json_text(json, "job", JOBS[organism->orders.job].key);
    if (book_find(&game->book, organism_design(organism)->name) < 0) {
        Drawing drawing;
        plan_drawing(organism_design(organism), &drawing);
        drawing_describe(&drawing, json, "drawing");
    }
    json_bool(json, "hasRoute", organism->orders.has_route);
    json_double(json, "x", specimen.x); // and not its middle, which may be open water
    json_double(json, "y", specimen.y);
    json_close_object(json);
}
