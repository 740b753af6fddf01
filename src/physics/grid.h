// The spatial hash: discs sorted by bucket, row after row, so that a run of buckets is a run of slots.
// The table wraps, so it covers unbounded water in memory that follows the number of discs. Far places may
// then share a bucket, which costs only a failed distance test.
#pragma once

#include "base/simd.h"

constexpr int COLUMN_PADDING = 2 * LANES; // vector loops may touch this many items past a column's end
constexpr int GRID_SPAN_LIMIT = 64;       // candidates tried in one run of buckets, so no pile is quadratic

static inline Box box_around(Vec2 centre, float reach) {
    return (Box){{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}

// Candidates for contact. A pair that does not touch is harmless, and so is one that is listed twice.
typedef struct {
    int *a, *b;
    int count;
} Pairs;

// The room that grid_pair needs for that many discs.
static inline int pairs_limit(int discs) { return 5 * discs + 2048; }

void pairs_reserve(Pairs *pairs, int count);
void pairs_free(Pairs *pairs);

// Pairs `body` with `first` + k for each lane k of `mask`.
static inline void pairs_add(Pairs *pairs, int body, int first, i32x4 mask) {
    u32 bits = mask_bits(mask);
    i32x4_store(pairs->a + pairs->count, i32x4_splat(body));
    i32x4_store(pairs->b + pairs->count, mask_lanes(bits) + first);
    pairs->count += __builtin_popcount(bits);
}

typedef struct {
    Span slots;
    float *x, *y, *reach; // each slot's disc, which the caller writes before grid_sort
    u32 *key;             // each slot's bucket
    int *source;          // after grid_sort: the slot that each slot's disc came from
    int *start;           // each bucket's first slot, and one more entry for the end
    Vec2 origin, buckets_per_unit;
    u32 width, mask; // buckets in a row; buckets in the table, less one
    float widest;    // the largest reach
} Grid;

void grid_reserve(Grid *grid, int capacity); // keeps the discs, which then need grid_sort
void grid_free(Grid *grid);

// Puts the discs in bucket order. That order depends on the discs alone, and sorting twice changes nothing.
// `scratch` has room for a float for each slot.
void grid_sort(Grid *grid, void *scratch);

// Puts another column in the order of the last grid_sort. `scratch` has room for its slots.
void grid_reorder(const Grid *grid, void *column, size_t width, void *scratch);
#define GRID_REORDER(grid, column, scratch) grid_reorder((grid), (column), sizeof *(column), (scratch))

// Lists each two discs that overlap, once. A point, whose reach is 0, may be left out.
void grid_pair(const Grid *grid, Pairs *pairs);

// Which of the four discs from `slot` on overlap this one.
static inline i32x4 grid_overlaps(const Grid *grid, int slot, Disc disc) {
    f32x4 dx = f32x4_load(grid->x + slot) - disc.centre.x;
    f32x4 dy = f32x4_load(grid->y + slot) - disc.centre.y;
    f32x4 reach = f32x4_load(grid->reach + slot) + disc.radius;
    return dx * dx + dy * dy < reach * reach;
}

static inline Disc grid_disc(const Grid *grid, int slot) {
    return (Disc){{grid->x[slot], grid->y[slot]}, grid->reach[slot]};
}

// A walk over the slots whose centres may lie in a box. In a small table, a slot may come more than once.
typedef struct {
    u32 key, length; // the next row's run of buckets
    u32 wrapped;     // buckets of the last run that lie past the table's end
    int rows;
} GridWalk;

static inline GridWalk grid_walk(const Grid *grid, Box box) {
    f32x4 corners = {box.low.x, box.low.y, box.high.x, box.high.y};
    f32x4 scale = points_load(&grid->buckets_per_unit, &grid->buckets_per_unit);
    i32x4 at = f32x4_to_ints((corners - points_load(&grid->origin, &grid->origin)) * scale);
    return (GridWalk){.key = (u32)at[1] * grid->width + (u32)at[0],
                      .length = (u32)min_int(at[2] - at[0], (int)grid->mask) + 1,
                      .rows = at[3] - at[1] + 1};
}

static inline bool grid_next(const Grid *grid, GridWalk *walk, Span *slots) {
    if (walk->wrapped) {
        *slots = (Span){grid->start[0], grid->start[walk->wrapped]};
        walk->wrapped = 0;
        return true;
    }
    if (walk->rows-- <= 0) return false;
    u32 first = walk->key & grid->mask;
    u32 end = first + walk->length;
    if (end > grid->mask + 1) walk->wrapped = end - (grid->mask + 1);
    *slots = (Span){grid->start[first], grid->start[end - walk->wrapped]};
    walk->key += grid->width;
    return true;
}
