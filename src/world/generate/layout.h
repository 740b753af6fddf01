// A universe being laid out. A structure offers cells wherever its pattern wants them, and the layout takes
// each one that fits, so no structure has to think about overlap, rock or the wall.
#pragma once

#include "world/habitats/wild/wild_state.h"

constexpr float LAYOUT_MAX_RADIUS = 64;
constexpr float LAYOUT_BUCKET = 2.5f; // wider than any two cells that touch
constexpr int LAYOUT_BUCKETS = 56;    // along each axis
constexpr int LAYOUT_MAX_CLEARINGS = 96;

typedef struct {
    Universe *universe; // receives rocks and features at once, and the cells at the end
    Random random;
    float radius; // of the wall
    Vec2 turn;    // everything offered is turned by this, and mirrored if `mirrored`
    bool mirrored;
    Kind kinds[KIND_COUNT]; // for each of a structure's tones
    int count;
    Disc cells[WILD_MAX_CELLS];
    Kind cell_kinds[WILD_MAX_CELLS];
    i16 next[WILD_MAX_CELLS];                   // 1 + the cell after this one in its bucket
    i16 first[LAYOUT_BUCKETS * LAYOUT_BUCKETS]; // 1 + a bucket's first cell
    u8 piece; // of the Wild's, which the cells that are offered now belong to

    int clearing_count;
    Disc clearings[LAYOUT_MAX_CLEARINGS]; // rocks and microbes' haunts, which cells keep out of
} Layout;

// Starts on an empty universe.
[[nodiscard]] Layout *layout_begin(u64 key, const Habitat *habitat);

// Comes first. It also picks how the layout is mirrored and, unless it is `upright`, turned.
void layout_set_wall(Layout *layout, float radius, bool upright);

// Gives the cells the ids 1 and up, in the order that they were taken, frees the layout, and returns the open
// universe.
[[nodiscard]] Universe *layout_finish(Layout *layout, int room_for_births);

// Where in the universe an offered disc ends up.
[[nodiscard]] Disc layout_orient(const Layout *layout, Disc disc);

// Offers a cell, and says whether it fitted. Cells of one `tone`, any whole number from 0, share a kind.
bool layout_cell(Layout *layout, Vec2 place, float radius, int tone);

// Offers cells along a line, tapering from one radius to the other.
void layout_line(Layout *layout, Disc from, Disc to, int tone);

// Offers `count` cells evenly around a circle, or as many as fit if `count` is 0.
void layout_ring(Layout *layout, Disc circle, int count, float radius, int tone);

// Places exactly `count` cells of the usual size in the patch, or as near to it as they fit.
void layout_scatter(Layout *layout, Disc patch, int count, int tone);

// The cells that are offered from now on move together, in this way. It changes nothing in how they lie.
void layout_begin_piece(Layout *layout, Piece piece);

// These three come before the cells around them. Rocks and haunts that do not fit are left out.
bool layout_rock(Layout *layout, Disc rock);
bool layout_haunt(Layout *layout, Disc haunt); // one microbe if it is small, else two or three that circle
void layout_feature(Layout *layout, FeatureKind kind, Disc disc);

// Whether a disc is inside the wall, and clear of everything so far.
[[nodiscard]] bool layout_is_clear(const Layout *layout, Disc disc);

static inline float layout_between(Layout *layout, float low, float high) {
    return random_between(&layout->random, low, high);
}

// Both ends included.
static inline int layout_pick(Layout *layout, int low, int high) {
    return low + random_below(&layout->random, high - low + 1);
}
