#include "view/cells/cell_looks.h"

#include <string.h>

constexpr double SWAY_SECONDS = 19;
constexpr float CELL_REACH = 4; // units: a lobe and its glow, or a neighbour that flattens a cell on screen
constexpr float MOST_DISPLACEMENT = 8; // of a cell from its body's position, by a tick's motion and by sway

// Close to sin(TAU * turns).
static inline f32x4 wave(f32x4 turns) {
    f32x4 x = turns - f32x4_round(turns);
    return x * (8 - 16 * (f32x4)wasm_f32x4_abs((v128_t)x));
}

static inline Vec2x4 sway_at(Vec2x4 at, float phase) {
    return (Vec2x4){0.3f * wave(at.y * 0.031f + phase) + 0.15f * wave((at.x + at.y) * 0.047f - 2 * phase),
                    0.3f * wave(at.x * 0.027f - phase) + 0.15f * wave((at.x - at.y) * 0.053f + 3 * phase)};
}

static float sway_phase(double seconds) { return (float)fmod(seconds / SWAY_SECONDS, 1); }

Vec2 cell_sway(Vec2 position, double seconds, float sway) {
    Vec2x4 moved = sway_at((Vec2x4){f32x4_splat(position.x), f32x4_splat(position.y)}, sway_phase(seconds));
    return (Vec2){moved.x[0] * sway, moved.y[0] * sway};
}

// Where four bodies' columns start.
typedef struct {
    const Vec2 *position, *before, *velocity;
    const float *radius;
    const Cell *cells;
    const Extra *extra;
} Four;

static inline Vec2x4 place(const Looker *looker, Four four) {
    Vec2x4 from = vec2x4_load(four.before), to = vec2x4_load(four.position);
    float share = looker->style.share, sway = looker->style.sway;
    Vec2x4 at = {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
    if (sway > 0) {
        Vec2x4 moved = sway_at(at, looker->sway_phase);
        at = (Vec2x4){at.x + moved.x * sway, at.y + moved.y * sway};
    }
    if (looker->style.creature) at = creature_bend_four(looker->style.creature, at);
    return (Vec2x4){at.x + looker->shift.x, at.y + looker->shift.y};
}

// Rows of the tables, for four cells.
typedef struct {
    i32x4 cohort, quirk, speed;
} Rows;

static inline Rows rows_of(const Looker *looker, Four four, i32x4 id, i32x4 kind) {
    // Adding 2^23 leaves a float's nearest integer in its low bits.
    i32x4 cohort = (i32x4)(f32x4_sqrt((f32x4)wasm_f32x4_abs((v128_t)f32x4_from_ints(id))) + 0x1p23f);
    u32x4 bits = ((u32x4)id - 1) * 0x9e3779b1u;
    Vec2x4 velocity = vec2x4_load(four.velocity);
    f32x4 speed2 = velocity.x * velocity.x + velocity.y * velocity.y;
    f32x4 slant = velocity.x - velocity.y;
    f32x4 shine2 = looker->style.iridescent ? slant * slant / 2 : speed2;
    i32x4 speed = (i32x4)(shine2 * (TINT_SPEEDS - 1) / (speed2 + looker->rush_speed2) + 0x1p23f);
    return (Rows){kind * TINT_COHORTS + (cohort & (TINT_COHORTS - 1)),
                  kind * TINT_QUIRKS + (i32x4)(bits * bits / (UINT32_MAX / TINT_QUIRKS + 1)),
                  speed & (TINT_SPEEDS - 1)};
}

static_assert(offsetof(Cell, kind) == 4 && offsetof(Cell, flags) == 5 && offsetof(Cell, growth) == 6 &&
              offsetof(Cell, age) == 8);

// Most cells are still, and neither fed nor newborn, so those washes are skipped for a whole four.
[[gnu::always_inline]] static inline void tint_four(const Looker *restrict looker, Four four,
                                                    Looks *restrict looks) {
    const Cell *cells = four.cells;
    const Tints *tints = &looker->tints;
    const Creature *creature = looker->style.creature;
    i32x4 a = i32x4_load(cells), b = i32x4_load(cells + 1), c = i32x4_load(cells + 2),
          d = i32x4_load(cells + 3);
    i32x4 ab = __builtin_shufflevector(a, b, 0, 4, 1, 5), cd = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    i32x4 id = __builtin_shufflevector(ab, cd, 0, 1, 4, 5),
          state = __builtin_shufflevector(ab, cd, 2, 3, 6, 7);
    Rows rows = rows_of(looker, four, id, state & 0xff);
    bool moving = mask_any(rows.speed);
    i32x4 youths = looker->style.shows_youth ? i32x4_load(four.extra) & 0xff : (i32x4){};
    bool busy = mask_any((state & 0xffff00) | youths) || (u8)(a & b & c & d)[2] != UINT8_MAX;
    looks->lively |= (u32)(moving | busy) << looks->count / LANES;
#pragma unroll
    for (int lane = 0; lane < LANES; lane++) {
        const Cell *cell = &cells[lane];
        f32x4 tint = tints->cohorts[rows.cohort[lane]] + tints->quirks[rows.quirk[lane]];
        if (moving) tint = wash_apply(&tints->speeds[rows.speed[lane]], tint);
        const Staining *dyed = (const Staining *)((const Extra *)four.extra + lane);
        if (creature) tint = creature_tint(creature, dyed, tint);
        tint = wash_apply(&tints->dozes[cell->doze], tint);
        if (busy && !(creature && dyed->dye)) {
            tint = wash_apply(&tints->youths[tints_youth_row(cell, youths[lane])], tint);
            tint = wash_apply(&tints->growths[tints_growth_row(cell)], tint);
            tint = wash_apply(&tints->ages[cell->age], tint);
            if ((cell->flags & CELL_UNDER) && !cell->mould) tint[3] = 100;
            looks->flags |= cell->flags;
        }
        looks->tint[looks->count + lane] = tint;
    }
}

static inline i32x4 inside(Box box, Vec2x4 at) {
    return (at.x > box.low.x) & (at.x < box.high.x) & (at.y > box.low.y) & (at.y < box.high.y);
}

// A kept cell is never veiled, so that it can be found.
static inline i32x4 veiled_of(const u16 *slots, const Cell *cells) {
    if (!slots || !(cells[0].mould | cells[1].mould | cells[2].mould | cells[3].mould)) return (i32x4){};
    i32x4 veiled = {};
#pragma unroll
    for (int lane = 0; lane < LANES; lane++)
        veiled[lane] = -((cells[lane].slot < slots[cells[lane].mould]) & !(cells[lane].flags & CELL_KEPT));
    return veiled;
}

static void look_at(const Looker *restrict looker, Four four, int first, Looks *restrict looks) {
    i32x4 veiled = veiled_of(looker->style.veiled_slots, four.cells);
    i32x4 drawn = looker->style.unveiled > 0 ? ~(i32x4){} : ~veiled;
    if (!mask_any(drawn)) return;
    Vec2x4 at = place(looker, four);
    i32x4 shows = inside(looker->bounds, at) & drawn;
    if (!mask_any(shows)) return;
    int slot = looks->count;
    looks->first_body[slot / LANES] = first;
    f32x4_store(looks->x + slot, at.x);
    f32x4_store(looks->y + slot, at.y);
    i32x4_store(looks->radius + slot, i32x4_load(four.radius) & shows);
    tint_four(looker, four, looks);
    for (int lane = 0; lane < LANES && mask_any(veiled & shows); lane++) {
        if (veiled[lane]) looks->tint[slot + lane][3] *= looker->style.unveiled;
    }
    looks->count += LANES;
}

// The columns need not be padded, so the last few bodies are read from a copy that is.
static void look_at_last(const Looker *looker, Four four, int count, Looks *looks) {
    Vec2 position[LANES] = {}, before[LANES] = {}, velocity[LANES] = {};
    float radius[LANES] = {};
    Cell cells[LANES] = {};
    Extra extra[LANES] = {};
    memcpy(position, four.position, (size_t)count * sizeof(Vec2));
    memcpy(before, four.before, (size_t)count * sizeof(Vec2));
    memcpy(velocity, four.velocity, (size_t)count * sizeof(Vec2));
    memcpy(radius, four.radius, (size_t)count * sizeof(float));
    memcpy(cells, four.cells, (size_t)count * sizeof(Cell));
    memcpy(extra, four.extra, (size_t)count * sizeof(Extra));
    look_at(looker, (Four){position, before, velocity, radius, cells, extra}, looker->bodies->count - count,
            looks);
}

bool looker_next(Looker *looker, Looks *looks) {
    static const Extra NO_EXTRA[LANES] = {};
    const Bodies bodies = *looker->bodies;
    const Vec2 *before = looker->before;
    looks->count = 0;
    looks->flags = 0;
    looks->lively = 0;
    const int *fours = looker->fours;
    const Box catchment = looker->catchment;
    int next = looker->next, four_count = looker->four_count;
    for (; next < four_count && looks->count < LOOKS_PER_BATCH; next++) {
        int i = fours ? fours[next] : next * LANES;
        if (i + LANES <= bodies.count && !mask_any(inside(catchment, vec2x4_load(bodies.position + i))))
            continue;
        Four four = {bodies.position + i,   before + i,
                     bodies.velocity + i,   bodies.radius + i,
                     cells_of(&bodies) + i, bodies.extra ? bodies.extra + i : NO_EXTRA};
        if (i + LANES > bodies.count)
            look_at_last(looker, four, bodies.count - i, looks);
        else [[clang::always_inline]]
            look_at(looker, four, i, looks);
    }
    looker->next = next;
    return looks->count > 0;
}

// Where a body must lie to be drawn within `bounds`. A swimming creature bends too far to tell.
static Box catchment_of(const Looker *looker) {
    const Creature *creature = looker->style.creature;
    float slack = creature && creature->mood.swim > 0 ? INFINITY : MOST_DISPLACEMENT;
    Vec2 shift = creature ? vec2_add(looker->shift, creature->mood.shift) : looker->shift;
    return (Box){vec2_sub(vec2_sub(looker->bounds.low, shift), (Vec2){slack, slack}),
                 vec2_add(vec2_sub(looker->bounds.high, shift), (Vec2){slack, slack})};
}

void looker_start(Looker *looker, Scene *scene, const Bodies *bodies, CellStyle style) {
    const Layer *layer = scene_open_layer(scene);
    float reach = CELL_REACH + 2 / layer->px_per_unit, distance = smoothstep(14, 2, layer->px_per_unit);
    looker->bodies = bodies;
    // Where even the fastest body moves under two pixels in a tick, a whole column can go unread.
    bool interpolates = bodies->before && layer->px_per_unit * BODY_MAX_SPEED * TICK_SECONDS > 2;
    looker->before = interpolates ? bodies->before : bodies->position;
    looker->style = style;
    looker->fours = nullptr;
    looker->four_count = (bodies->count + LANES - 1) / LANES;
    looker->next = 0;
    looker->shift = scene_place(scene, (Vec2){});
    looker->bounds = (Box){vec2_sub(layer->visible.low, (Vec2){reach, reach}),
                           vec2_add(layer->visible.high, (Vec2){reach, reach})};
    looker->catchment = catchment_of(looker);
    looker->sway_phase = sway_phase(scene->seconds);
    // A universe that stands still has kept its velocities, but nothing in it rushes.
    looker->rush_speed2 = lerp(700, 350, distance) / max_float(1 - style.sway, 1e-6f);
    tints_fill(&looker->tints, style.colours, distance);
    if (style.iridescent) tints_make_iridescent(&looker->tints);
}
