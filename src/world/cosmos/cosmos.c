// Moving through the tree, and building what is not stored.
#include "world/cosmos/cosmos.h"

#include "base/text.h"
#include "world/generate/generate.h"

constexpr int MOST_IDLE_ROOM = 250000; // cells
constexpr float EXTENT_SLACK = 1.15f;

static Variation *variation_for(Cosmos *cosmos, Recipe recipe) {
    if (cosmos->underway && recipes_match(cosmos->underway_recipe, recipe)) return cosmos->underway;
    variation_abandon(cosmos->underway);
    cosmos->underway = variation_begin(cosmos_snapshot(cosmos, recipe.scale), recipe.key);
    cosmos->underway_recipe = recipe;
    return cosmos->underway;
}

static Universe *follow_recipe(Cosmos *cosmos, Recipe recipe, int levels) {
    if (recipe.scale != SCALE_GENERATED) {
        Universe *variation = variation_finish(variation_for(cosmos, recipe));
        cosmos->underway = nullptr;
        return variation;
    }
    Microbe microbe = {.species = recipe.species, .challenge = recipe.challenge};
    return recipe.in_microbe ? generate_inside_microbe(recipe.key, levels, &microbe)
                             : generate_universe(recipe.key, levels);
}

// A generated one comes open, which spares a dive the opening.
static Contents build(Cosmos *cosmos, const Place *place) {
    Universe *universe = follow_recipe(cosmos, place->recipe, place->levels);
    for (const Place *child = place->first_child; child; child = child->next) {
        if (child->kept) cosmos_mark_kept(universe, child->cell, true);
    }
    return (Contents){universe, cosmos_measure(universe)};
}

Contents cosmos_ready_contents(Cosmos *cosmos, const Place *place) {
    if (place->stored) return (Contents){place->stored, place->extent};
    if (place == cosmos->here) return (Contents){cosmos->open, place->extent};
    return shelf_find(&cosmos->shelf, place->recipe);
}

Contents cosmos_contents(Cosmos *cosmos, const Place *place) {
    Contents contents = cosmos_ready_contents(cosmos, place);
    if (contents.universe) return contents;
    contents = build(cosmos, place);
    if (place->recipe.scale == SCALE_GENERATED) universe_close(contents.universe);
    shelf_put(&cosmos->shelf, place->recipe, contents);
    return contents;
}

Contents cosmos_prepare_contents(Cosmos *cosmos, const Place *place, int most_cells) {
    Contents contents = cosmos_ready_contents(cosmos, place);
    if (contents.universe) return contents;
    bool complete = place->recipe.scale == SCALE_GENERATED ||
                    variation_build(variation_for(cosmos, place->recipe), most_cells);
    return complete ? cosmos_contents(cosmos, place) : (Contents){};
}

void cosmos_enter(Cosmos *cosmos, Place *place) {
    Contents contents = {place->stored, place->extent};
    if (!contents.universe) contents = shelf_take(&cosmos->shelf, place->recipe);
    if (!contents.universe) contents = build(cosmos, place);
    place->extent = contents.extent;
    cosmos->here = place;
    cosmos->open = contents.universe;
    cosmos->is_visiting = false;
    cosmos->seeded_ids = contents.universe->next_id;
}

Contents cosmos_left_visit(const Cosmos *cosmos, u64 key) {
    for (const Shelved *left = cosmos->left; left < cosmos->left + VISITS_REMEMBERED; left++) {
        if (left->contents.universe && left->recipe.key == key) return left->contents;
    }
    return (Contents){};
}

static void remember_visit(Cosmos *cosmos, Shelved visit) {
    universe_free(cosmos->left[VISITS_REMEMBERED - 1].contents.universe);
    for (int i = VISITS_REMEMBERED - 1; i > 0; i--) cosmos->left[i] = cosmos->left[i - 1];
    cosmos->left[0] = visit;
}

static void forget_visit(Cosmos *cosmos, u64 key) {
    for (Shelved *left = cosmos->left; left < cosmos->left + VISITS_REMEMBERED; left++) {
        if (left->recipe.key != key) continue;
        universe_free(left->contents.universe);
        *left = (Shelved){};
    }
}

static void open_place(Cosmos *cosmos, Place *place) {
    cosmos_enter(cosmos, place);
    universe_open(cosmos->open);
}

static void close_open(Cosmos *cosmos) {
    Place *here = cosmos->here;
    cosmos_recount(cosmos, here);
    // Every journey comes back to the outermost, so it keeps its working memory unless that is huge.
    if (here->parent || cosmos->open->cell_limit > MOST_IDLE_ROOM) universe_close(cosmos->open);
    forget_visit(cosmos, here->recipe.key);
    if (here->stored) return;
    cosmos->open->look = (Look){};
    Contents contents = {cosmos->open, here->extent};
    if (cosmos->is_visiting)
        remember_visit(cosmos, (Shelved){here->recipe, contents});
    else
        shelf_put(&cosmos->shelf, here->recipe, contents);
}

void cosmos_free(Cosmos *cosmos) {
    if (cosmos->here && !cosmos->here->stored) universe_free(cosmos->open);
    for (int scale = 0; scale <= cosmos->scale && cosmos->founders[scale]; scale++) {
        cosmos_forget(cosmos, cosmos->founders[scale]);
    }
    for (int i = 0; i < VISITS_REMEMBERED; i++) universe_free(cosmos->left[i].contents.universe);
    shelf_clear(&cosmos->shelf);
    variation_abandon(cosmos->underway);
}

bool cosmos_is_running(const Cosmos *cosmos) {
    return (cosmos->here->stored || !cosmos->open->rules->waits_for_touch) && !budget_is_overdrawn(cosmos);
}

void cosmos_step(Cosmos *cosmos, Tick tick) {
    Place *here = cosmos->here;
    if (!cosmos_is_running(cosmos)) return;
    cosmos->is_visiting = !here->stored;
    cosmos->open->room_withheld = budget_withheld(cosmos);
    universe_step(cosmos->open, tick);
    cosmos->open->room_withheld = 0;
    if (!here->parent) return;
    // The membrane gives way to a colony that presses on it, smoothly and in one direction only.
    float needed = cosmos_measure(cosmos->open) / EXTENT_SLACK;
    here->extent = max_float(here->extent, lerp(here->extent, needed, 0.06f));
}

Refusal cosmos_check_dive(Arena *scratch, const Cosmos *cosmos, u64 cell) {
    Place child = {};
    if (!cosmos_imagine(cosmos->here, cosmos->open, cell, &child)) {
        return text_format(scratch, "There is no cell %llu here.", (unsigned long long)cell);
    }
    if (child.levels > COSMOS_MAX_LEVELS) {
        return text_format(scratch, "This is as deep as a dive can go: %d levels.", COSMOS_MAX_LEVELS);
    }
    return REFUSAL_NONE;
}

void cosmos_dive(Cosmos *cosmos, u64 cell) {
    Place *child = place_child(cosmos->here, cell);
    Place imagined = {};
    if (!child && cosmos_imagine(cosmos->here, cosmos->open, cell, &imagined)) {
        child = place_add(cosmos->here, imagined);
    }
    assert(child);
    // Taken first, so that shelving the universe around it cannot push it off.
    Contents glimpsed = child->stored ? (Contents){} : shelf_take(&cosmos->shelf, child->recipe);
    close_open(cosmos);
    if (glimpsed.universe) shelf_put(&cosmos->shelf, child->recipe, glimpsed);
    cosmos->depth++;
    open_place(cosmos, child);
}

// Closes the open universe and returns the place `levels` above it, dropping those that were only visited.
static Place *climb(Cosmos *cosmos, int levels) {
    close_open(cosmos);
    Place *place = cosmos->here;
    for (; levels > 0; levels--) {
        Place *left = place;
        place = place->parent;
        if (!left->kept) place_free(left);
    }
    return place;
}

void cosmos_rise(Cosmos *cosmos, int depth) {
    assert(depth >= 0 && depth < cosmos->depth);
    open_place(cosmos, climb(cosmos, cosmos->depth - depth));
    cosmos->depth = depth;
}

void cosmos_visit_place(Cosmos *cosmos, Place *place) {
    assert(place->stored);
    climb(cosmos, cosmos->here->levels);
    open_place(cosmos, place);
    cosmos->depth = 0;
    for (; place->parent; place = place->parent) cosmos->depth++;
}

void cosmos_visit(Cosmos *cosmos, int scale) {
    assert(scale >= 0 && scale <= cosmos->scale);
    cosmos_visit_place(cosmos, cosmos->founders[scale]);
}

Place *cosmos_next_stored(const Cosmos *cosmos, const Place *after) {
    if (!after) return cosmos->founders[cosmos->scale];
    const Place *founder = after;
    while (!place_is_founder(founder)) founder = founder->parent;
    Place *next = place_walk(founder, after);
    while (next && !next->stored) next = place_walk(founder, next);
    return next ? next : founder->inner_founder;
}

double cosmos_total(const Cosmos *cosmos) {
    return fmin(universe_count(cosmos->outermost) * cosmos->outermost->worth, WORTH_LIMIT);
}
