#include "world/cosmos/tree.h"

#include "base/memory.h"

constexpr float LEAST_EXTENT = 12; // so that even a lone cell is far smaller than the one that holds it

float cosmos_measure(const Universe *universe) {
    float extent = max_float(universe_extent(universe), LEAST_EXTENT);
    for (int i = 0; i < universe->terrain.count && universe->physics.water.dish_radius == 0; i++) {
        const Feature *feature = &universe->terrain.features[i];
        if (feature->kind == FEATURE_FOOD) continue;
        extent = max_float(extent, vec2_length(feature->disc.centre) + feature->disc.radius);
    }
    return extent;
}

Place *cosmos_add_founder(Cosmos *cosmos) {
    Place *inner = cosmos->founders[cosmos->scale];
    Place *founder = MEMORY_NEW(Place, 1);
    if (inner) {
        inner->parent = founder;
        cosmos->scale++;
        cosmos->stored++;
    }
    *founder =
        (Place){.inner_founder = inner, .cell = FOUNDER_CELL, .recipe.scale = cosmos->scale, .kept = true};
    cosmos->founders[cosmos->scale] = founder;
    return founder;
}

bool cosmos_imagine(const Place *parent, const Universe *universe, u64 cell, Place *child) {
    Microbe microbe = {};
    bool found = id_is_microbe(cell) ? microbes_find(universe, cell, 0, &microbe)
                                     : universe_find(universe, (u32)cell) >= 0;
    *child = place_imagine(parent, cell, id_is_microbe(cell) ? &microbe : nullptr);
    return found;
}

void cosmos_recount(Cosmos *cosmos, Place *place) {
    cosmos->spent = cost_plus(cosmos->spent, -1, place->cost);
    place->cost = cost_of(place->stored);
    cosmos->spent = cost_plus(cosmos->spent, 1, place->cost);
}

void cosmos_set_snapshot(Cosmos *cosmos, Place *founder, Universe *snapshot) {
    founder->snapshot = snapshot;
    cosmos->spent = cost_plus(cosmos->spent, 1, cost_of(snapshot));
}

void cosmos_mark_kept(Universe *universe, u64 cell, bool kept) {
    int body = id_is_microbe(cell) ? -1 : universe_find(universe, (u32)cell);
    if (body < 0) return;
    u8 *flags = &universe_cells(universe)[body].flags;
    *flags = kept ? *flags | CELL_KEPT : *flags & (u8)~CELL_KEPT;
}

void cosmos_forget(Cosmos *cosmos, Place *top) {
    for (Place *place = top; place;) {
        Place *leaf = place_first_leaf(place);
        place = leaf == top ? nullptr : leaf->parent;
        cosmos->stored -= leaf->stored != nullptr;
        cosmos->spent = cost_plus(cosmos->spent, -1, leaf->cost);
        cosmos->links -= leaf->kept;
        place_free(leaf);
    }
}
