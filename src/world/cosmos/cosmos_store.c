// What is stored, and its limits: starting, touching, releasing and enclosing.
#include "base/text.h"
#include "world/core/universe_archive.h"
#include "world/cosmos/cosmos.h"
#include "world/generate/generation.h"
#include "world/lanes/factory_rules.h"

// What storing the open universe takes, unless it is stored already.
static Request storing(const Cosmos *cosmos) {
    Request request = {.universes = !cosmos->here->stored};
    for (const Place *place = cosmos->here; !place->kept; place = place->parent) request.links++;
    return request;
}

Refusal cosmos_check_growth(Arena *scratch, const Cosmos *cosmos, int cells) {
    Request request = storing(cosmos);
    request.cells = cells;
    return cells > 0 ? budget_check(scratch, cosmos, request) : REFUSAL_NONE;
}

Refusal cosmos_touch_lightly(Arena *scratch, Cosmos *cosmos) {
    return cosmos->here->stored && cosmos_is_running(cosmos) ? REFUSAL_NONE : cosmos_touch(scratch, cosmos);
}

Refusal cosmos_secure_dive(Arena *scratch, Cosmos *cosmos, u64 cell) {
    bool is_newborn = cosmos->is_visiting && !id_is_microbe(cell) && cell >= cosmos->seeded_ids;
    return is_newborn ? cosmos_touch(scratch, cosmos) : REFUSAL_NONE;
}

Refusal cosmos_touch(Arena *scratch, Cosmos *cosmos) {
    Place *here = cosmos->here;
    Request request = storing(cosmos);
    Refusal refusal = budget_check(scratch, cosmos, request);
    if (refusal || here->stored) return refusal;

    here->stored = cosmos->open;
    cosmos->is_visiting = false;
    cosmos->stored++;
    cosmos->links += request.links;
    // The universes on the way are unchanged but for this mark, so a link is all that they need.
    for (Place *place = here; !place->kept; place = place->parent) {
        place->kept = true;
        Universe *around = cosmos_ready_contents(cosmos, place->parent).universe;
        if (around) cosmos_mark_kept(around, place->cell, true);
    }
    return REFUSAL_NONE;
}

bool cosmos_keeps(const Cosmos *cosmos, u64 cell) { return place_child(cosmos->here, cell); }

Refusal cosmos_check_release(Arena *scratch, const Cosmos *cosmos, u64 cell) {
    const Place *inside = place_child(cosmos->here, cell);
    if (inside) return place_is_founder(inside) ? "A founder is kept for good." : REFUSAL_NONE;
    if (names_given(&cosmos->open->names, cell)) return REFUSAL_NONE;
    int body = id_is_microbe(cell) ? -1 : universe_find(cosmos->open, (u32)cell);
    if (body >= 0 && (universe_cells(cosmos->open)[body].flags & CELL_KEPT)) return REFUSAL_NONE;
    return text_format(scratch, "There is no kept cell %llu here.", (unsigned long long)cell);
}

void cosmos_release(Cosmos *cosmos, u64 cell) {
    cosmos_mark_kept(cosmos->open, cell, false);
    names_give(&cosmos->open->names, cell, "");
    Place *inside = place_child(cosmos->here, cell);
    if (inside) cosmos_forget(cosmos, inside);
    shelf_clear(&cosmos->shelf); // some of its universes may bear the marks of what has gone
}

static void make_outermost(Cosmos *cosmos, Universe *universe) {
    int first = universe_find(universe, FOUNDER_CELL);
    assert(first >= 0);
    universe_cells(universe)[first].flags |= CELL_FOUNDER;
    Place *founder = cosmos_add_founder(cosmos);
    founder->recipe.key = universe->key;
    founder->stored = cosmos->outermost = cosmos->open = universe;
    cosmos->here = founder;
}

void cosmos_start(Cosmos *cosmos, Universe *outermost) {
    *cosmos = (Cosmos){.generation = GENERATION};
    make_outermost(cosmos, outermost);
}

Refusal cosmos_check_enclose(Arena *scratch, const Cosmos *cosmos) {
    if (cosmos->depth > 0) return "Rise to the outermost water first.";
    // The next has a cell at least. Its births stop wherever the budget does.
    return budget_check(scratch, cosmos, (Request){.universes = 1, .cells = 1, .snapshot = true});
}

// Variations have no use for its names or its undo history.
static Universe *take_snapshot(const Universe *colony) {
    Universe likeness = *colony;
    likeness.names = (Names){};
    likeness.factory = factory_copy(&colony->factory);
    Universe *snapshot = universe_copy(&likeness);
    factory_free(&likeness.factory);
    return snapshot;
}

void cosmos_enclose(Cosmos *cosmos, Universe *next) {
    assert(cosmos->depth == 0);
    Place *enclosed = cosmos->here;
    next->worth = cosmos_total(cosmos);
    universe_close(enclosed->stored);
    cosmos_set_snapshot(cosmos, enclosed, take_snapshot(enclosed->stored));
    enclosed->extent = cosmos_measure(enclosed->stored);
    make_outermost(cosmos, next);
    cosmos_recount(cosmos, enclosed);
}
