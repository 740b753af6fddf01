#include "physics/regions.h"

#include "base/random.h"

static Span words_of(Span columns) { return (Span){columns.first / 64, (columns.end + 63) / 64}; }

static Span span_join(Span a, Span b) {
    return a.first == a.end ? b : (Span){min_int(a.first, b.first), max_int(a.end, b.end)};
}

static Span span_grow(Span span) {
    return (Span){max_int(span.first - 1, 0), min_int(span.end + 1, REGIONS_ACROSS)};
}

void regions_clear(Regions *regions) {
    Span words = words_of(regions->columns);
    for (int word = words.first; word < words.end; word++) {
        for (int row = regions->rows.first; row < regions->rows.end; row++) regions->bits[row][word] = 0;
    }
    regions->rows = regions->columns = (Span){};
}

static void add_run(Regions *regions, int row, Span columns) {
    Span words = words_of(columns);
    for (int word = words.first; word < words.end; word++) {
        u64 from_first = ~0ull << max_int(columns.first - 64 * word, 0);
        u64 up_to_end = ~0ull >> max_int(64 * (word + 1) - columns.end, 0);
        regions->bits[row][word] |= from_first & up_to_end;
    }
    regions->rows = span_join(regions->rows, (Span){row, row + 1});
    regions->columns = span_join(regions->columns, columns);
}

void regions_add_disc(Regions *regions, Disc disc) {
    Vec2 centre = disc.centre;
    int last = region_of(centre.y + disc.radius);
    for (int row = region_of(centre.y - disc.radius); row <= last; row++) {
        float away = centre.y - clamp(centre.y, region_edge(row), region_edge(row + 1));
        float half = sqrtf(max_float(square(disc.radius) - square(away), 0));
        add_run(regions, row, (Span){region_of(centre.x - half), region_of(centre.x + half) + 1});
    }
}

void regions_grow(Regions *grown, const Regions *regions) {
    regions_clear(grown);
    grown->rows = span_grow(regions->rows);
    grown->columns = span_grow(regions->columns);
    Span words = words_of(grown->columns);
    for (int row = regions->rows.first; row < regions->rows.end; row++) {
        const u64 *bits = regions->bits[row];
        Span rows = span_grow((Span){row, row + 1});
        for (int word = words.first; word < words.end; word++) {
            u64 wide = bits[word] | bits[word] << 1 | bits[word] >> 1;
            if (word > 0) wide |= bits[word - 1] >> 63;
            if (word + 1 < REGION_WORDS) wide |= bits[word + 1] << 63;
            for (int near = rows.first; near < rows.end; near++) grown->bits[near][word] |= wide;
        }
    }
}

bool regions_cover(const Regions *regions, Box box) {
    Span columns = {region_of(box.low.x), region_of(box.high.x) + 1};
    for (int row = region_of(box.low.y); row <= region_of(box.high.y); row++) {
        for (int column = columns.first; column < columns.end; column++) {
            if (!regions_have(regions, column, row)) return false;
        }
    }
    return true;
}

Box regions_bounds(const Regions *regions) {
    return (Box){{region_edge(regions->columns.first), region_edge(regions->rows.first)},
                 {region_edge(regions->columns.end), region_edge(regions->rows.end)}};
}

u64 regions_digest(const Regions *regions) {
    u64 digest = 0;
    Span words = words_of(regions->columns);
    for (int row = regions->rows.first; row < regions->rows.end; row++) {
        for (int word = words.first; word < words.end; word++) {
            digest += hash_pair(regions->bits[row][word], (u64)row * REGION_WORDS + (u64)word);
        }
    }
    return digest | 1;
}
