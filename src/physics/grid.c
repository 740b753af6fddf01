#include "physics/grid.h"

#include "base/memory.h"

#include <string.h>

// A row is as high as the largest disc. Buckets are narrower than that, which keeps a run of them tight.
constexpr u32 BUCKETS_ACROSS = 2;
constexpr float LEAST_REACH = 0.125f;

void pairs_reserve(Pairs *pairs, int count) {
    // One body's candidates may be written before the limit is looked at again.
    int room = count + 4 * GRID_SPAN_LIMIT;
    MEMORY_RESIZE(pairs->a, room);
    MEMORY_RESIZE(pairs->b, room);
}

void pairs_free(Pairs *pairs) {
    memory_free(pairs->a);
    memory_free(pairs->b);
    *pairs = (Pairs){};
}

static u32 table_size(u32 wanted) { return wanted <= 64 ? 64 : 2u << (31 - __builtin_clz(wanted - 1)); }

void grid_reserve(Grid *grid, int capacity) {
    int room = capacity + COLUMN_PADDING;
    MEMORY_RESIZE(grid->x, room);
    MEMORY_RESIZE(grid->y, room);
    MEMORY_RESIZE(grid->reach, room);
    MEMORY_RESIZE(grid->key, room);
    MEMORY_RESIZE(grid->source, room);
    MEMORY_RESIZE(grid->start, table_size(2 * (u32)capacity) + COLUMN_PADDING);
}

void grid_free(Grid *grid) {
    void *columns[] = {grid->x, grid->y, grid->reach, grid->key, grid->source, grid->start};
    for (int i = 0; i < COUNT_OF(columns); i++) memory_free(columns[i]);
    *grid = (Grid){};
}

// The least and the greatest of a column's slots, as x and y.
static Vec2 range_of(const float *column, Span slots) {
    if (slots.first == slots.end) return (Vec2){};
    f32x4 low = f32x4_splat(column[slots.first]);
    f32x4 high = low;
    int i = slots.first;
    for (; i + LANES <= slots.end; i += LANES) {
        low = f32x4_min(low, f32x4_load(column + i));
        high = f32x4_max(high, f32x4_load(column + i));
    }
    Vec2 range = {f32x4_least(low), f32x4_most(high)};
    for (; i < slots.end; i++) range = (Vec2){min_float(range.x, column[i]), max_float(range.y, column[i])};
    return range;
}

// A crowd that fits the table gets a plain grid. Anything wider wraps, in about the shape of a square.
static void lay_out(Grid *grid) {
    Vec2 across = range_of(grid->x, grid->slots);
    Vec2 down = range_of(grid->y, grid->slots);
    grid->widest = max_float(range_of(grid->reach, grid->slots).y, LEAST_REACH);
    grid->origin = (Vec2){across.x, down.x};
    grid->buckets_per_unit = (Vec2){BUCKETS_ACROSS * 0.499f / grid->widest, 0.499f / grid->widest};

    u64 columns = (u64)((across.y - across.x) * grid->buckets_per_unit.x) + 2 * BUCKETS_ACROSS + 3;
    u64 rows = (u64)((down.y - down.x) * grid->buckets_per_unit.y) + 4;
    u32 size = table_size(2 * (u32)(grid->slots.end - grid->slots.first));
    if (columns * rows <= size) {
        size = table_size((u32)(columns * rows));
    } else {
        u32 square_width = (u32)sqrtf((float)(BUCKETS_ACROSS * size)) | 1;
        if (columns > square_width) columns = square_width;
    }
    grid->width = (u32)columns;
    grid->mask = size - 1;
}

static void find_keys(const Grid *grid, u32 *keys) {
    const Grid g = *grid;
    for (int i = g.slots.first; i < g.slots.end; i += LANES) {
        u32x4 column = (u32x4)f32x4_to_ints((f32x4_load(g.x + i) - g.origin.x) * g.buckets_per_unit.x);
        u32x4 row = (u32x4)f32x4_to_ints((f32x4_load(g.y + i) - g.origin.y) * g.buckets_per_unit.y);
        i32x4_store(keys + i, (i32x4)((row * g.width + column) & g.mask));
    }
}

// Turns counts into running totals, from `total` on.
static void accumulate(int *counts, u32 size, int total) {
    constexpr i32x4 ZERO = {};
    i32x4 carried = i32x4_splat(total);
    for (u32 i = 0; i < size; i += LANES) {
        i32x4 sums = i32x4_load(counts + i);
        sums += __builtin_shufflevector(ZERO, sums, 0, 4, 5, 6);
        sums += __builtin_shufflevector(ZERO, sums, 0, 1, 4, 5);
        i32x4_store(counts + i, sums + carried);
        carried += i32x4_splat(sums[3]);
    }
}

void grid_sort(Grid *grid, void *scratch) {
    lay_out(grid);
    find_keys(grid, grid->key);
    const Grid g = *grid;
    memset(g.start, 0, (g.mask + 1) * sizeof *g.start);
    for (int i = g.slots.first; i < g.slots.end; i++) g.start[g.key[i]]++;
    accumulate(g.start, g.mask + 1, g.slots.first);
    g.start[g.mask + 1] = g.slots.end;
    for (int i = g.slots.end - 1; i >= g.slots.first; i--) g.source[--g.start[g.key[i]]] = i;
    GRID_REORDER(grid, g.x, scratch);
    GRID_REORDER(grid, g.y, scratch);
    GRID_REORDER(grid, g.reach, scratch);
    find_keys(grid, grid->key);
}

[[gnu::always_inline]] static inline void gather(u8 *to, const u8 *from, const int *source, size_t count,
                                                 size_t width) {
#pragma clang loop vectorize(disable) unroll_count(4)
    for (size_t i = 0; i < count; i++) memcpy(to + i * width, from + (size_t)source[i] * width, width);
}

void grid_reorder(const Grid *grid, void *column, size_t width, void *scratch) {
    const int *source = grid->source + grid->slots.first;
    size_t count = (size_t)(grid->slots.end - grid->slots.first);
    if (width == 4) {
        gather(scratch, column, source, count, 4);
    } else if (width == 8) {
        gather(scratch, column, source, count, 8);
    } else {
        assert(width == 16);
        gather(scratch, column, source, count, 16);
    }
    memcpy((u8 *)column + (size_t)grid->slots.first * width, scratch, count * width);
}

// Tries the first four of a run.
[[gnu::always_inline]] static inline void pair_four(const Grid *grid, Pairs *pairs, int slot, Disc disc,
                                                    Span run) {
    pairs_add(pairs, slot, run.first,
              grid_overlaps(grid, run.first, disc) & (LANE_INDEX + run.first < run.end));
}

static Pairs pair_run(const Grid *grid, Pairs pairs, int slot, Span run) {
    run.end = min_int(run.end, run.first + GRID_SPAN_LIMIT);
    for (; run.first < run.end; run.first += LANES) pair_four(grid, &pairs, slot, grid_disc(grid, slot), run);
    return pairs;
}

// `length` buckets from `key` on, which may pass the table's end.
static Pairs pair_buckets(const Grid *grid, Pairs pairs, int slot, int first_slot, u32 key, u32 length) {
    u32 size = grid->mask + 1;
    u32 wrapped = key + length > size ? key + length - size : 0;
    pairs = pair_run(grid, pairs, slot, (Span){first_slot, grid->start[key + length - wrapped]});
    return pair_run(grid, pairs, slot, (Span){grid->start[0], grid->start[wrapped]});
}

// A disc's partners are in the rest of its row and in the row below.
static Pairs pair_anywhere(const Grid *grid, Pairs pairs, int slot) {
    if (grid->reach[slot] == 0) return pairs; // a stream of points may be as dense as it likes
    u32 key = grid->key[slot];
    u32 below = (key + grid->width - BUCKETS_ACROSS) & grid->mask;
    pairs = pair_buckets(grid, pairs, slot, slot + 1, key, BUCKETS_ACROSS + 1);
    pairs = pair_buckets(grid, pairs, slot, grid->start[below], below, 2 * BUCKETS_ACROSS + 1);
    // The limit grows with the slot, so that one pile cannot use up the room of the discs after it.
    pairs.count = min_int(pairs.count, pairs_limit(slot - grid->slots.first) - 3 * LANES);
    return pairs;
}

// Nearly always, one vector covers the rest of the row and two cover the row below. Goes on for as long as
// that holds, and returns the slot at which it stopped.
[[gnu::noinline]] static int pair_usual(const Grid *grid, Pairs *pairs, int slot) {
    const Grid g = *grid;
    Pairs found = *pairs;
    int limit = pairs_limit(slot - g.slots.first) - 3 * LANES;
    for (; slot < g.slots.end && found.count < limit; slot++) {
        u32 below = g.key[slot] + g.width;
        if (below + BUCKETS_ACROSS > g.mask) break;
        int row_end = g.start[g.key[slot] + BUCKETS_ACROSS + 1];
        Span run = {g.start[below - BUCKETS_ACROSS], g.start[below + BUCKETS_ACROSS + 1]};
        if (row_end - slot > LANES + 1 || run.end - run.first > 2 * LANES) break;
        Disc disc = grid_disc(&g, slot);
        pair_four(&g, &found, slot, disc, (Span){slot + 1, row_end});
        pair_four(&g, &found, slot, disc, run);
        pair_four(&g, &found, slot, disc, (Span){run.first + LANES, run.end});
    }
    pairs->count = found.count;
    return slot;
}

void grid_pair(const Grid *grid, Pairs *pairs) {
    pairs->count = 0;
    for (int slot = grid->slots.first; (slot = pair_usual(grid, pairs, slot)) < grid->slots.end; slot++) {
        *pairs = pair_anywhere(grid, *pairs, slot);
    }
}
