#include "view/cells/cell_dots.h"

#include "view/cells/cell_fours.h"

static_assert(offsetof(Cell, kind) == 4 && offsetof(Cell, flags) == 5 && offsetof(Cell, growth) == 6 &&
              offsetof(Cell, age) == 8 && offsetof(Cell, doze) == 9 && offsetof(Cell, mould) == 12);
static_assert(sizeof(CellDot) == sizeof(i32x4) && TINT_COHORTS == 256 && KIND_STEM == 0);

static int add_table(Scene *scene, const void *rows, size_t bytes) {
    int first = scene->tints.count, count = (int)(bytes / sizeof(TintRow));
    SCENE_RESERVE(scene->tints, count + TINTS_PER_LINE); // the renderer reads whole lines
    memcpy(scene->tints.items + first, rows, bytes);
    scene->tints.count += count;
    return first;
}

static void add_tables(Scene *scene, const Looker *looker, int *firsts) {
    static const f32x4 NO_PULSE[] = {{1, 1, 1, 1}};
    const Tints *tints = &looker->tints;
    const Creature *creature = looker->style.creature;
    firsts[TABLE_COHORTS] = add_table(scene, tints->cohorts, sizeof tints->cohorts);
    firsts[TABLE_QUIRKS] = add_table(scene, tints->quirks, sizeof tints->quirks);
    firsts[TABLE_SPEEDS] = add_table(scene, tints->speeds, sizeof tints->speeds);
    firsts[TABLE_DYES] = creature ? add_table(scene, creature->dyes, sizeof creature->dyes) : 0;
    firsts[TABLE_PULSES] = creature ? add_table(scene, creature->pulses, sizeof creature->pulses)
                                    : add_table(scene, NO_PULSE, sizeof NO_PULSE);
    firsts[TABLE_DOZES] = add_table(scene, tints->dozes, sizeof tints->dozes);
    firsts[TABLE_YOUTHS] = add_table(scene, tints->youths, sizeof tints->youths);
    firsts[TABLE_GROWTHS] = add_table(scene, tints->growths, sizeof tints->growths);
    firsts[TABLE_AGES] = add_table(scene, tints->ages, sizeof tints->ages);
}

// The words of four Cells, or of four CellDots, as columns.
typedef struct {
    i32x4 of[4];
} Words;

static inline Words transposed(Words words) {
    Quad quad = quad_transpose(
        (Quad){{(f32x4)words.of[0], (f32x4)words.of[1], (f32x4)words.of[2], (f32x4)words.of[3]}});
    return (Words){{(i32x4)quad.row[0], (i32x4)quad.row[1], (i32x4)quad.row[2], (i32x4)quad.row[3]}};
}

// The low 16 bits of each lane hold its nearest integer.
static inline i32x4 rounded(f32x4 value) { return (i32x4)(value + 0x1p23f); }

typedef struct {
    Vec2 steps; // of a dot's place, to a unit
    CellDot *next;
    int *haloed; // the next in the list of fours that have a halo
} Packer;

// For what few cells are: fed, young, passing under others, or veiled. It follows tint_four in cell_looks.c.
[[gnu::always_inline]] static inline void add_doings(const Looker *looker, Four four, Words cells,
                                                     i32x4 veiled, Words *dots) {
    i32x4 state = cells.of[1], is_stem = (state & 0xff) == 0, is_free = (cells.of[3] & 0xffff) == 0;
    i32x4 undyed = (dots->of[3] & 0xff) == 0;
    i32x4 growth = (state & 0xff0000 & is_stem) | (((state & CELL_FED << 8) != 0) & TINT_CHARGED << 16 & ~is_stem);
    dots->of[2] |= growth & undyed;
    if (looker->style.shows_youth) {
        v128_t youth = wasm_u8x16_min((v128_t)i32x4_load(four.extra), wasm_i32x4_splat(TINT_YOUTHS - 1));
        dots->of[1] |= ((i32x4)youth & is_stem & is_free) << 24;
    }
    i32x4 under = ((state & CELL_UNDER << 8) != 0) & is_free & undyed;
    f32x4 opacity = f32x4_select(under, f32x4_splat(TINT_UNDER_OPACITY), f32x4_splat(255));
    opacity = f32x4_select(veiled, opacity * looker->style.unveiled, opacity);
    dots->of[3] = (dots->of[3] & 0xffffff) | (i32x4)((u32x4)rounded(opacity) << 24);
}

[[gnu::always_inline]] static inline void pack(const Looker *restrict looker, Four four, int first,
                                               Packer *restrict packer) {
    Vec2x4 at = four_place(looker, four);
    i32x4 shows = four_inside(looker->bounds, at);
    if (!mask_any(shows)) return;
    Words cells = transposed((Words){{i32x4_load(four.cells), i32x4_load(four.cells + 1),
                                      i32x4_load(four.cells + 2), i32x4_load(four.cells + 3)}});
    i32x4 youths = looker->style.shows_youth ? i32x4_load(four.extra) & 0xff : (i32x4){};
    bool is_busy = mask_any((cells.of[1] & 0xffff00) | (cells.of[3] & 0xffff) | youths);
    i32x4 veiled = is_busy ? four_veiled(looker->style.veiled_slots, four.cells) : (i32x4){};
    if (looker->style.unveiled == 0) shows &= ~veiled;
    if (is_busy && !mask_any(shows)) return;

    Rows rows = four_rows(looker, four, cells.of[0]);
    u32x4 x = (u32x4)rounded((at.x - looker->bounds.low.x) * packer->steps.x);
    u32x4 y = (u32x4)rounded((at.y - looker->bounds.low.y) * packer->steps.y);
    i32x4 radius = rounded(f32x4_load(four.radius) * DOT_RADIUS_STEPS) & 0xff & shows;
    i32x4 staining = looker->style.creature ? i32x4_load(four.extra) & 0xffff : (i32x4){};
    Words dots = {{(i32x4)((x & 0xffff) | y << 16), rows.cohort | (cells.of[1] & 0xff) << 8 | rows.quirk << 16,
                   (cells.of[2] & 0xffff) | rows.speed << 24, staining | radius << 16 | ~0xffffff}};
    if (is_busy) {
        add_doings(looker, four, cells, veiled, &dots);
        *packer->haloed = first;
        packer->haloed += mask_any(cells.of[1] & (CELL_FOUNDER | CELL_KEPT) << 8);
    }
    dots = transposed(dots);
    for (int lane = 0; lane < LANES; lane++) i32x4_store(packer->next + lane, dots.of[lane]);
    packer->next += LANES;
}

[[gnu::noinline]] static Packer pack_whole_fours(const Looker *restrict looker, Packer packer) {
    const Bodies bodies = *looker->bodies;
    const Vec2 *before = looker->before;
    for (int i = 0; i + LANES <= bodies.count; i += LANES) pack(looker, four_at(&bodies, before, i), i, &packer);
    return packer;
}

void dots_add(Scene *scene, Looker *looker) {
    const Bodies *bodies = looker->bodies;
    Layer *layer = scene_open_layer(scene);
    layer->dot_box = looker->bounds;
    add_tables(scene, looker, layer->dot_tables);
    SCENE_RESERVE(scene->dots, bodies->count + LANES);
    int *haloed = scene_scratch(scene, (size_t)(looker->four_count + 1) * sizeof *haloed);
    Vec2 size = vec2_sub(looker->bounds.high, looker->bounds.low);
    Packer packer = {{UINT16_MAX / size.x, UINT16_MAX / size.y}, scene->dots.items + scene->dots.count, haloed};

    packer = pack_whole_fours(looker, packer);
    int last = bodies->count / LANES * LANES;
    if (last < bodies->count) {
        Four four = four_at(bodies, looker->before, last);
        pack(looker, four_pad(&(PaddedFour){}, four, bodies->count - last), last, &packer);
    }
    scene->dots.count = (int)(packer.next - scene->dots.items);
    looker->fours = haloed;
    looker->four_count = (int)(packer.haloed - haloed);
}
