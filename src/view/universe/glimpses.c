#include "view/universe/glimpses.h"

#include "world/generate/generate.h"

// The first of each frame is always allowed, however large.
constexpr int MOST_CELLS_DRAWN = 120000;
constexpr int MOST_CELLS_BUILT = 4000;
constexpr int CELLS_IN_A_PART = 60000; // a larger variation is built over several frames, while there is time
constexpr float FADE_SECONDS = 0.35f;

void glimpses_begin(Glimpses *glimpses, float seconds) {
    int count = 0;
    for (int i = 0; i < glimpses->count; i++) {
        Glimpse glimpse = glimpses->items[i];
        if (glimpse.seen && glimpse.presence > 0)
            glimpses->items[count++] = (Glimpse){glimpse.key, glimpse.presence, false};
    }
    glimpses->count = count;
    glimpses->step = seconds / FADE_SECONDS;
    glimpses->admitted = glimpses->cells_drawn = glimpses->cells_built = 0;
}

static Glimpse *find_or_add(Glimpses *glimpses, u64 key, bool add) {
    for (int i = 0; i < glimpses->count; i++) {
        if (glimpses->items[i].key == key) return &glimpses->items[i];
    }
    if (!add || glimpses->count == GLIMPSES_REMEMBERED) return nullptr;
    glimpses->items[glimpses->count] = (Glimpse){.key = key};
    return &glimpses->items[glimpses->count++];
}

static int most_cells_in(const Cosmos *cosmos, const Place *place) {
    const Universe *like = place->stored ? place->stored : cosmos_snapshot(cosmos, place->recipe.scale);
    return like ? universe_count(like) : WILD_MAX_CELLS;
}

static bool fits(int spent, int cost, int budget) { return spent == 0 || spent + cost <= budget; }

float glimpses_admit(Glimpses *glimpses, const Cosmos *cosmos, Supplier supplier, const Place *place,
                     Need need, Contents *contents) {
    int cells = most_cells_in(cosmos, place);
    bool essential = need.least > 0;
    bool admitted = essential || (glimpses->admitted < GLIMPSES_MOST &&
                                  fits(glimpses->cells_drawn, cells, MOST_CELLS_DRAWN));
    if (admitted) {
        glimpses->admitted++;
        glimpses->cells_drawn += cells;
    }

    *contents = supplier_ask(supplier, place, SUPPLY_READY);
    bool urgent = essential || isinf(glimpses->step);
    if (!contents->universe && admitted && (urgent || fits(glimpses->cells_built, cells, MOST_CELLS_BUILT))) {
        *contents = supplier_ask(supplier, place, urgent ? cells : CELLS_IN_A_PART);
        glimpses->cells_built += cells;
    }
    Glimpse *glimpse = contents->universe ? find_or_add(glimpses, place->recipe.key, admitted) : nullptr;
    if (!glimpse) return smoothstep(0, 1, need.least);

    float step = need.shows ? glimpses->step : 1;
    glimpse->presence = clamp(glimpse->presence + (admitted ? step : -step), need.least, 1);
    glimpse->seen = true;
    return smoothstep(0, 1, glimpse->presence);
}
