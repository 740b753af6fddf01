#include "view/cells/cell_dots.h"

#include "view/cells/cell_fours.h"

#define LIES_ALIKE(in_cell, in_dot) (offsetof(Cell, in_cell) == offsetof(CellDot, in_dot))
static_assert(sizeof(CellDot) == sizeof(Cell) && LIES_ALIKE(id, id) && LIES_ALIKE(kind, kind_and_speed) &&
              LIES_ALIKE(flags, flags) && LIES_ALIKE(growth, growth) && LIES_ALIKE(age, age) &&
              LIES_ALIKE(doze, doze));
static_assert((u8)DOT_FED == CELL_FED && (u8)DOT_UNDER == CELL_UNDER && KIND_STEM == 0 && KIND_COUNT <= 8);

constexpr int RUN = 64; // bodies that are placed together, and passed over if none shows
static_assert(RUN <= LOOKS_PER_BATCH);
constexpr float WHOLE = 0x1.8p23f; // adding it leaves a float's nearest integer in its low bits
constexpr u8 HALOED = CELL_FOUNDER | CELL_KEPT;

static int add_table(Scene *scene, const void *rows, size_t bytes) {
    int first = scene->tints.count, count = (int)(bytes / sizeof(TintRow));
    SCENE_RESERVE(scene->tints, count + TINTS_PER_LINE); // the renderer reads whole lines
    memcpy(scene->tints.items + first, rows, bytes);
    scene->tints.count += count;
    return first;
}

static void add_tables(Scene *scene, const Looker *looker, int *firsts) {
    const Tints *tints = &looker->tints;
    const Creature *creature = looker->style.creature;
    firsts[TABLE_COHORTS] = add_table(scene, tints->cohorts, sizeof tints->cohorts);
    firsts[TABLE_QUIRKS] = add_table(scene, tints->quirks, sizeof tints->quirks);
    firsts[TABLE_SPEEDS] = add_table(scene, tints->speeds, sizeof tints->speeds);
    firsts[TABLE_DYES] = creature ? add_table(scene, creature->dyes, sizeof creature->dyes) : -1;
    firsts[TABLE_PULSES] = creature ? add_table(scene, creature->pulses, sizeof creature->pulses) : -1;
    firsts[TABLE_DOZES] = add_table(scene, tints->dozes, sizeof tints->dozes);
    firsts[TABLE_YOUTHS] = add_table(scene, tints->youths, sizeof tints->youths);
    firsts[TABLE_GROWTHS] = add_table(scene, tints->growths, sizeof tints->growths);
    firsts[TABLE_AGES] = add_table(scene, tints->ages, sizeof tints->ages);
}

// Every vector that the loops need. A browser's compiler would build a literal one anew on each pass.
typedef struct {
    f32x4 share, steps, origin; // from a place in the universe to one in the box
    f32x4 whole, radius_steps;
    f32x4 speed_weight, slant_weight, rush_speed2; // as in four_rows
    i32x4 kept_of_cell, speed_bits, extra_bits;
} Packing;

static Packing packing_for(const Looker *looker) {
    const CellStyle *style = &looker->style;
    Vec2 size = vec2_sub(looker->bounds.high, looker->bounds.low);
    Vec2 steps = {UINT16_MAX / size.x, UINT16_MAX / size.y};
    Vec2 origin = vec2_sub(looker->shift, looker->bounds.low);
    if (style->creature) origin = vec2_add(origin, style->creature->mood.shift);
    CellDot kept = {UINT32_MAX, 7, DOT_FED | DOT_UNDER, UINT8_MAX, .age = UINT8_MAX, .doze = UINT8_MAX};
    return (Packing){.share = f32x4_splat(style->share),
                     .steps = points_load(&steps, &steps),
                     .origin = points_load(&origin, &origin),
                     .whole = f32x4_splat(WHOLE),
                     .radius_steps = f32x4_splat(DOT_RADIUS_STEPS),
                     .speed_weight = f32x4_splat((TINT_SPEEDS - 1) * (style->iridescent ? 0.5f : 1)),
                     .slant_weight = f32x4_splat(style->iridescent ? TINT_SPEEDS - 1 : 0),
                     .rush_speed2 = f32x4_splat(looker->rush_speed2),
                     .kept_of_cell = i32x4_load(&kept),
                     .speed_bits = i32x4_splat((TINT_SPEEDS - 1) << 3),
                     .extra_bits = i32x4_splat(style->creature      ? 0xffff
                                               : style->shows_youth ? 0xff
                                                                    : 0)};
}

// Two and two points, in steps from the box's corner, as four pairs of u16. Any outside it stop at its edge.
static inline i32x4 narrowed(f32x4 low, f32x4 high, f32x4 whole) {
    return (i32x4)wasm_u16x8_narrow_i32x4(wasm_i32x4_sub((v128_t)(low + whole), (v128_t)whole),
                                          wasm_i32x4_sub((v128_t)(high + whole), (v128_t)whole));
}

static inline i32x4 off_the_edge(i32x4 places) {
    v128_t room = wasm_u16x8_min((v128_t)places, (v128_t)~places);
    return (i32x4)wasm_i16x8_eq(room, (v128_t){}) == 0;
}

// Each of these two writes `count` places, and returns whether any of them shows.
[[gnu::noinline]] static bool place_plainly(const Packing *packing, const Four *run, int count,
                                            i32x4 *places) {
    const f32x4 share = packing->share, steps = packing->steps, origin = packing->origin,
                whole = packing->whole;
    const Vec2 *before = run->before, *position = run->position;
    i32x4 shows = {};
    for (int i = 0; i < count; i += LANES) {
        f32x4 two[2];
        for (int k = 0; k < 2; k++) {
            f32x4 from = f32x4_load(before + i + 2 * k);
            two[k] = (from + (f32x4_load(position + i + 2 * k) - from) * share + origin) * steps;
        }
        shows |= off_the_edge(*places++ = narrowed(two[0], two[1], whole));
    }
    return mask_any(shows);
}

static bool place_bent(const Looker *looker, const Packing *packing, Four run, int count, i32x4 *places) {
    i32x4 shows = {};
    for (int i = 0; i < count; i += LANES) {
        Vec2x4 at = four_place(looker, (Four){.position = run.position + i, .before = run.before + i});
        f32x4 x = (at.x - looker->bounds.low.x) * packing->steps[0];
        f32x4 y = (at.y - looker->bounds.low.y) * packing->steps[1];
        shows |=
            off_the_edge(*places++ = narrowed(__builtin_shufflevector(x, y, 0, 4, 1, 5),
                                              __builtin_shufflevector(x, y, 2, 6, 3, 7), packing->whole));
    }
    return mask_any(shows);
}

// Returns every bit that any of the cells has.
[[gnu::noinline]] static i32x4 fill(const Packing *packing, const Four *columns, int count,
                                    const i32x4 *places, CellDot *dots) {
    const Packing p = *packing;
    const Four run = *columns;
    i32x4 any = {};
    for (int i = 0; i < count; i += LANES) {
        Vec2x4 velocity = vec2x4_load(run.velocity + i);
        f32x4 speed2 = velocity.x * velocity.x + velocity.y * velocity.y;
        f32x4 shine2 = speed2 * p.speed_weight - velocity.x * velocity.y * p.slant_weight;
        u32x4 speed = (u32x4)(shine2 / (speed2 + p.rush_speed2) + p.whole) << 3 & (u32x4)p.speed_bits;
        u32x4 radius = (u32x4)(f32x4_load(run.radius + i) * p.radius_steps + p.whole) << 24;
        u32x4 extra = (u32x4)(i32x4_load(run.extra + i) & p.extra_bits) << 16;
        Quad added = quad_transpose((Quad){{{}, (f32x4)(speed | radius), (f32x4)extra, (f32x4)*places++}});
        for (int lane = 0; lane < LANES; lane++) {
            i32x4 cell = i32x4_load(run.cells + i + lane);
            any |= cell;
            i32x4_store(dots + i + lane, (cell & p.kept_of_cell) | (i32x4)added.row[lane]);
        }
    }
    return any;
}

// A member of a body is never young, nor beneath others, and may be veiled: see four_veiled.
static void mark_members(const CellStyle *style, const Cell *cells, int count, CellDot *dots) {
    for (int i = 0; i < count; i++) {
        const Cell *cell = &cells[i];
        if (!cell->mould) continue;
        dots[i].flags &= (u8)~DOT_UNDER;
        if (!style->creature) dots[i].dye = 0;
        bool is_covered = style->veiled_slots && cell->slot < style->veiled_slots[cell->mould];
        if (!is_covered || (cell->flags & CELL_KEPT)) continue;
        dots[i].flags |= DOT_VEILED;
        if (style->unveiled == 0) dots[i].radius = 0;
    }
}

typedef struct {
    const Looker *looker;
    Packing packing;
    bool is_plain; // nothing sways or bends
    CellDot *next;
    int *haloed; // the next in the list of fours that have a halo
} Packer;

static void pack(Packer *packer, Four run, int first, int count) {
    i32x4 places[RUN / LANES];
    bool shows = packer->is_plain ? place_plainly(&packer->packing, &run, count, places)
                                  : place_bent(packer->looker, &packer->packing, run, count, places);
    if (!shows) return;
    Cell any;
    i32x4_store(&any, fill(&packer->packing, &run, count, places, packer->next));
    if (any.mould) mark_members(&packer->looker->style, run.cells, count, packer->next);
    for (int i = 0; i < count && (any.flags & HALOED); i += LANES) *packer->haloed++ = first + i;
    packer->next += count;
}

void dots_add(Scene *scene, Looker *looker) {
    const Bodies *bodies = looker->bodies;
    const Creature *creature = looker->style.creature;
    Layer *layer = scene_open_layer(scene);
    layer->dot_box = looker->bounds;
    layer->dot_veil = looker->style.unveiled;
    add_tables(scene, looker, layer->dot_tables);
    SCENE_RESERVE(scene->dots, bodies->count + LANES);
    int *haloed = scene_scratch(scene, (size_t)looker->four_count * sizeof *haloed);
    bool is_plain = looker->style.sway == 0 && !(creature && creature->mood.swim > 0);
    Packer packer = {looker, packing_for(looker), is_plain, scene->dots.items + scene->dots.count, haloed};

    int last = bodies->count / LANES * LANES;
    for (int first = 0; first < last; first += RUN)
        pack(&packer, four_at(bodies, looker->before, first), first, min_int(last - first, RUN));
    if (last < bodies->count) {
        Four four = four_at(bodies, looker->before, last);
        pack(&packer, four_pad(&(PaddedFour){}, four, bodies->count - last), last, LANES);
    }
    scene->dots.count = (int)(packer.next - scene->dots.items);
    looker->fours = haloed;
    looker->four_count = (int)(packer.haloed - haloed);
}
