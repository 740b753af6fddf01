#include "world/cosmos/shelf.h"

static Contents take_at(Shelf *shelf, int index) {
    Contents contents = shelf->items[index].contents;
    shelf->count--;
    for (int i = index; i < shelf->count; i++) shelf->items[i] = shelf->items[i + 1];
    return contents;
}

// The largest goes uncounted, or glimpses into its cells would push it off, to be built again in each frame.
static bool has_room(const Shelf *shelf, int cells) {
    int largest = cells;
    for (int i = 0; i < shelf->count; i++) {
        int count = universe_count(shelf->items[i].contents.universe);
        cells += count;
        largest = max_int(largest, count);
    }
    if (shelf->count < SHELF_LEAST_UNIVERSES) return true;
    return shelf->count < SHELF_MAX_UNIVERSES && cells - largest <= SHELF_MAX_CELLS;
}

void shelf_put(Shelf *shelf, Recipe recipe, Contents contents) {
    while (!has_room(shelf, universe_count(contents.universe))) universe_free(take_at(shelf, 0).universe);
    shelf->items[shelf->count++] = (Shelved){recipe, contents};
}

Contents shelf_take(Shelf *shelf, Recipe recipe) {
    for (int i = shelf->count - 1; i >= 0; i--) {
        if (recipes_match(shelf->items[i].recipe, recipe)) return take_at(shelf, i);
    }
    return (Contents){};
}

Contents shelf_find(Shelf *shelf, Recipe recipe) {
    Contents contents = shelf_take(shelf, recipe);
    if (contents.universe) shelf->items[shelf->count++] = (Shelved){recipe, contents};
    return contents;
}

void shelf_clear(Shelf *shelf) {
    while (shelf->count > 0) universe_free(take_at(shelf, shelf->count - 1).universe);
}
