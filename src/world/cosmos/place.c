#include "world/cosmos/place.h"

#include "base/memory.h"

Place *place_child(const Place *parent, u64 cell) {
    if (parent->inner_founder && cell == FOUNDER_CELL) return parent->inner_founder;
    Place *child = parent->first_child;
    while (child && child->cell < cell) child = child->next;
    return child && child->cell == cell ? child : nullptr;
}

Place place_imagine(const Place *parent, u64 cell, const Microbe *microbe) {
    Recipe recipe = {.key = hash_pair(parent->recipe.key, cell), .scale = SCALE_GENERATED};
    if (microbe) {
        recipe.in_microbe = true;
        recipe.species = (u8)microbe->species;
        recipe.challenge = microbe->challenge;
    } else if (parent->recipe.scale > 0) {
        recipe.scale = parent->recipe.scale - 1;
    }
    return (Place){.cell = cell, .recipe = recipe, .levels = parent->levels + 1};
}

// The pointer that leads, or would lead, to that cell's place.
static Place **link_to(Place *parent, u64 cell) {
    Place **link = &parent->first_child;
    while (*link && (*link)->cell < cell) link = &(*link)->next;
    return link;
}

Place *place_add(Place *parent, Place child) {
    Place **link = link_to(parent, child.cell);
    child.parent = parent;
    child.next = *link;
    *link = MEMORY_NEW(Place, 1);
    **link = child;
    return *link;
}

void place_free(Place *place) {
    assert(!place->first_child);
    if (!place_is_founder(place)) *link_to(place->parent, place->cell) = place->next;
    universe_free(place->stored);
    universe_free(place->snapshot);
    memory_free(place);
}

Place *place_walk(const Place *top, const Place *place) {
    if (place->first_child) return place->first_child;
    while (place != top && !place->next) place = place->parent;
    return place == top ? nullptr : place->next;
}

Place *place_first_leaf(Place *place) {
    while (place->first_child) place = place->first_child;
    return place;
}
