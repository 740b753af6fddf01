#include "physics/contacts.h"

#include "base/memory.h"

constexpr int RUN = 16;         // pairs that follow one another in the grid's order
constexpr int BLOCK = 64 * RUN; // pairs that are dealt out together, few enough to stay in the cache

// Added to every offset, so that coincident bodies part, each lane in its own direction.
constexpr f32x4 NUDGE_X = {1e-6f, -4e-7f, -8e-7f, 5e-7f};
constexpr f32x4 NUDGE_Y = {2e-7f, 9e-7f, -6e-7f, -9e-7f};

// Discs that do not overlap much have at most three contacts each.
static int limit_for(int body_count) { return 4 * body_count + 4096; }

void contacts_reserve(Contacts *contacts, int body_count) {
    int room = limit_for(body_count) + BLOCK + COLUMN_PADDING;
    MEMORY_RESIZE(contacts->a, room);
    MEMORY_RESIZE(contacts->b, room);
    MEMORY_RESIZE(contacts->touching, room);
}

void contacts_free(Contacts *contacts) {
    memory_free(contacts->a);
    memory_free(contacts->b);
    memory_free(contacts->touching);
    *contacts = (Contacts){};
}

void contacts_clear(Contacts *contacts, int body_count) {
    contacts->count = 0;
    contacts->limit = limit_for(body_count);
}

// Pairs come out of the grid in runs that share a body, and each would have to wait for the last one's square
// root. So this takes the first of every run, then the second of every run, and so on.
static void deal(int *items, int count, const Ball *balls) {
    i32x4 addresses[BLOCK / LANES];
    for (int i = 0; i < count; i += LANES) {
        addresses[i / LANES] =
            (i32x4)((u32x4)i32x4_load(items + i) * (u32)sizeof *balls + (u32)(uintptr_t)balls);
    }
    int runs = count / (LANES * RUN) * LANES;
    for (int run = 0; run < runs; run += LANES) {
        for (int at = 0; at < RUN; at += LANES) {
            Quad quad;
            for (int lane = 0; lane < LANES; lane++)
                quad.row[lane] = (f32x4)addresses[((run + lane) * RUN + at) / LANES];
            quad = quad_transpose(quad);
            for (int lane = 0; lane < LANES; lane++)
                f32x4_store(items + (at + lane) * runs + run, quad.row[lane]);
        }
    }
    for (int i = runs * RUN; i < count; i += LANES) i32x4_store(items + i, addresses[i / LANES]);
}

// Fills up the last vector of a list with copies of its first item.
static void pad(void *items, int count) {
    if (count > 0) i32x4_store((i32 *)items + count, i32x4_splat(i32x4_load(items)[0]));
}

Candidates contacts_prepare(Pairs pairs, const Ball *balls) {
    for (int first = 0; first < pairs.count; first += BLOCK) {
        deal(pairs.a + first, min_int(pairs.count - first, BLOCK), balls);
        deal(pairs.b + first, min_int(pairs.count - first, BLOCK), balls);
    }
    pad(pairs.a, pairs.count);
    pad(pairs.b, pairs.count);
    return (Candidates){(const Ball **)pairs.a, (const Ball **)pairs.b, pairs.count};
}

// Keeps those of four candidates that `lanes` names and whose balls overlap. A ball is twice as large as a
// position, so half of its address, plus `shift`, is its position's.
[[gnu::always_inline]] static inline void select_four(Contacts *to, Candidates from, int i, u32 shift,
                                                      u32 lanes) {
    Quad sums; // each row: the offset between two balls, and the sums of their reaches and of their radii
    for (int lane = 0; lane < LANES; lane++) {
        sums.row[lane] = f32x4_load(from.a[i + lane]) + f32x4_load(from.b[i + lane]) * (f32x4){-1, -1, 1, 1};
    }
    sums = quad_transpose(sums);
    u32 bits =
        lanes & mask_bits(sums.row[0] * sums.row[0] + sums.row[1] * sums.row[1] < sums.row[2] * sums.row[2]);
    i32x4_store((void *)(to->a + to->count),
                mask_pack((i32x4)((u32x4)i32x4_load((void *)(from.a + i)) / 2 + shift), bits));
    i32x4_store((void *)(to->b + to->count),
                mask_pack((i32x4)((u32x4)i32x4_load((void *)(from.b + i)) / 2 + shift), bits));
    i32x4_store(to->touching + to->count, mask_pack((i32x4)sums.row[3], bits));
    to->count += __builtin_popcount(bits);
}

// Dealt pairs hop about, which the processor cannot foresee. Reading their bodies in order first brings them
// into its cache together, since WebAssembly has no way to ask for that.
static inline void warm(const void *first, const void *last) {
    constexpr int CACHE_LINE = 64;
    if ((const u8 *)last - (const u8 *)first > BLOCK * (int)sizeof(Ball)) return;
    for (const volatile u8 *at = first; at < (const u8 *)last; at += CACHE_LINE) (void)*at;
}

void contacts_close(const Contacts *contacts) {
    pad((void *)contacts->a, contacts->count);
    pad((void *)contacts->b, contacts->count);
    // The padding neither pushes nor clings.
    f32x4_store(contacts->touching + contacts->count, f32x4_splat(-CLING_GAP));
}

void contacts_select(Contacts *contacts, Candidates candidates, const Ball *balls, Vec2 *position) {
    static_assert(sizeof(Ball) == 2 * sizeof(Vec2) && sizeof(Ball *) == sizeof(i32));
    u32 shift = (uintptr_t)position - (uintptr_t)balls / 2;
    Contacts to = *contacts;
    int i = 0;
    int whole = candidates.count / LANES * LANES;
    while (i < whole && to.count < to.limit) {
        int end = min_int(i + BLOCK, whole);
        warm(candidates.b[i], candidates.b[end - 1]);
        for (; i < end; i += LANES) select_four(&to, candidates, i, shift, 15);
    }
    if (i < candidates.count && to.count < to.limit)
        select_four(&to, candidates, i, shift, (1u << (candidates.count - i)) - 1);
    *contacts = to;
    contacts_close(contacts);
}

static inline f32x4 point_load(const Vec2 *point) { return (f32x4)wasm_v128_load64_zero(point); }

// Reads the points again, so that nothing is lost when two lanes share a body.
static inline void part(Vec2 *a, Vec2 *b, f32x4 push) {
    wasm_v128_store64_lane(a, (v128_t)(point_load(a) + push), 0);
    wasm_v128_store64_lane(b, (v128_t)(point_load(b) - push), 0);
}

// Solves the four contacts from `i` on, and returns how deep they were.
[[gnu::always_inline]] static inline f32x4 solve_four(const Contacts *c, int i, Material material,
                                                      bool sticky) {
    Vec2 *a[LANES];
    Vec2 *b[LANES];
    Quad offsets;
    for (int lane = 0; lane < LANES; lane++) {
        a[lane] = c->a[i + lane];
        b[lane] = c->b[i + lane];
        offsets.row[lane] = point_load(a[lane]) - point_load(b[lane]);
    }
    offsets = quad_transpose(offsets);
    f32x4 dx = offsets.row[0] + NUDGE_X;
    f32x4 dy = offsets.row[1] + NUDGE_Y;
    f32x4 distance = f32x4_sqrt(dx * dx + dy * dy + 1e-18f);
    f32x4 overlap = f32x4_load(c->touching + i) - distance;
    f32x4 depth = f32x4_max(overlap, (f32x4){});
    f32x4 push = depth * (material.stiffness / 2);
    if (sticky) push -= f32x4_max(f32x4_min(-overlap, CLING_GAP + overlap), (f32x4){}) * (material.cling / 2);
    push /= distance;
    f32x4 low = __builtin_shufflevector(dx * push, dy * push, 0, 4, 1, 5);
    f32x4 high = __builtin_shufflevector(dx * push, dy * push, 2, 6, 3, 7);
    part(a[0], b[0], low);
    part(a[1], b[1], __builtin_shufflevector(low, low, 2, 3, 2, 3));
    part(a[2], b[2], high);
    part(a[3], b[3], __builtin_shufflevector(high, high, 2, 3, 2, 3));
    return depth;
}

[[gnu::always_inline]] static inline Strain solve(Contacts contacts, Material material, bool sticky) {
    f32x4 squares = {};
    f32x4 fourths = {};
    for (int first = 0; first < contacts.count; first += BLOCK) {
        int end = min_int(first + BLOCK, contacts.count);
        warm(contacts.b[first], contacts.b[end - 1]);
        for (int i = first; i < end; i += LANES) {
            f32x4 depth = solve_four(&contacts, i, material, sticky);
            squares += depth * depth;
            fourths += depth * depth * (depth * depth);
        }
    }
    return (Strain){f32x4_sum(squares), f32x4_sum(fourths)};
}

Strain contacts_solve(const Contacts *contacts, Material material) {
    return material.cling > 0 ? solve(*contacts, material, true) : solve(*contacts, material, false);
}
