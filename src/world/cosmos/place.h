// A node of the tree of universes. The tree is endless, so only the places that matter exist: the founders,
// the stored universes, the links that lead to them, and the path to the open one. No walk recurses, because
// a branch may be thousands of levels long.
#pragma once

#include "world/cosmos/cost.h"
#include "world/generate/microbes.h"

constexpr int SCALE_GENERATED = -1;

// All that it takes to build an unchanged universe.
typedef struct {
    u64 key;
    int scale; // of the snapshot that it varies, or SCALE_GENERATED
    bool in_microbe;
    u8 species; // of that microbe
    ChallengeKind challenge;
} Recipe;

static inline bool recipes_match(Recipe a, Recipe b) { return a.key == b.key && a.scale == b.scale; }

typedef struct Place Place;
struct Place {
    Place *parent;
    Place *first_child, *next; // in order of `cell`
    Place *inner_founder;      // what a founder's FOUNDER_CELL holds; it is not among the children
    u64 cell;                  // the cell or microbe of the parent that holds it
    Recipe recipe;
    int levels;         // below the nearest founder; 0 for a founder, the outermost among them
    bool kept;          // whether it outlasts the visit
    Universe *stored;   // nullptr while it is as its recipe makes it
    Universe *snapshot; // an enclosed founder as it was then
    Cost cost;          // of `stored`, when last measured
    float extent;       // of `stored`, as it is fitted into its cell. Not saved
};

static inline bool place_is_founder(const Place *place) { return place->levels == 0; }

// The place in that cell, or nullptr if it does not exist.
[[nodiscard]] Place *place_child(const Place *parent, u64 cell);

// What the place in that cell would be. `microbe` is nullptr unless the id is a microbe's.
[[nodiscard]] Place place_imagine(const Place *parent, u64 cell, const Microbe *microbe);

// Makes an imagined place exist.
Place *place_add(Place *parent, Place child);

// Takes a place without children out of the tree, and frees it with its universes.
void place_free(Place *place);

// The next place below `top`, parents first; nullptr after the last. Start from `top`.
[[nodiscard]] Place *place_walk(const Place *top, const Place *place);

// The end of the chain of first children.
[[nodiscard]] Place *place_first_leaf(Place *place);
