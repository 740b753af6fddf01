// What is stored, and its limits: starting, touching, releasing and enclosing.
#include "base/text.h"
#include "world/core/universe_archive.h"
#include "world/cosmos/cosmos.h"
#include "world/generate/generation.h"

static Refusal check_room(Arena *scratch, const Cosmos *cosmos, int universes, int cells, int links) {
    const char *remedy = "Release a kept cell to make room.";
    if (cosmos->stored + universes > COSMOS_MAX_STORED) {
        return text_format(scratch, "At most %d universes can be stored. %s", COSMOS_MAX_STORED, remedy);
    }
    if (cosmos->stored_cells + cosmos->outermost->cell_limit + cells > COSMOS_MAX_CELLS && cells > 0) {
        return text_format(scratch, "All universes together can store at most %d cells. %s", COSMOS_MAX_CELLS,
                           remedy);
    }
    if (cosmos->links + links > COSMOS_MAX_LINKS) {
        return text_format(scratch, "At most %d cells can lead to stored universes. %s", COSMOS_MAX_LINKS,
                           remedy);
    }
    return REFUSAL_NONE;
}

Refusal cosmos_check_growth(Arena *scratch, const Cosmos *cosmos, int cells) {
    return check_room(scratch, cosmos, 0, cells, 0);
}

Refusal cosmos_touch(Arena *scratch, Cosmos *cosmos) {
    Place *here = cosmos->here;
    if (here->stored) return cosmos_is_overfull(cosmos) ? check_room(scratch, cosmos, 0, 1, 0) : REFUSAL_NONE;

    int links = 0;
    for (const Place *place = here; !place->kept; place = place->parent) links++;
    Refusal refusal = check_room(scratch, cosmos, 1, universe_count(cosmos->open), links);
    if (refusal) return refusal;

    here->stored = cosmos->open;
    cosmos->stored++;
    cosmos->links += links;
    cosmos_recount(cosmos, here);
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
    // The colony and its snapshot take the place of the outermost's room, and the next has a cell at least.
    const Universe *colony = cosmos->outermost;
    return check_room(scratch, cosmos, 1, 2 * universe_count(colony) - colony->cell_limit + 1, 0);
}

void cosmos_enclose(Cosmos *cosmos, Universe *next) {
    assert(cosmos->depth == 0);
    Place *enclosed = cosmos->here;
    next->worth = cosmos_total(cosmos);
    universe_close(enclosed->stored);
    enclosed->snapshot = universe_copy(enclosed->stored);
    enclosed->extent = cosmos_measure(enclosed->stored);
    make_outermost(cosmos, next);
    cosmos_recount(cosmos, enclosed);
}
