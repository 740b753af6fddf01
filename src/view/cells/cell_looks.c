#include "view/cells/cell_looks.h"

#include "view/cells/cell_fours.h"

constexpr double SWAY_SECONDS = 19;
constexpr float CELL_REACH = 4; // units: a lobe and its glow, or a neighbour that flattens a cell on screen
constexpr float MOST_DISPLACEMENT = 8; // of a cell from its body's position, by a tick's motion and by sway

static float sway_phase(double seconds) { return (float)fmod(seconds / SWAY_SECONDS, 1); }

Vec2 cell_sway(Vec2 position, double seconds, float sway) {
    Vec2x4 moved = four_sway((Vec2x4){f32x4_splat(position.x), f32x4_splat(position.y)}, sway_phase(seconds));
    return (Vec2){moved.x[0] * sway, moved.y[0] * sway};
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
    Rows rows = four_rows(looker, four, id);
    rows.cohort += (state & 0xff) * TINT_COHORTS;
    rows.quirk += (state & 0xff) * TINT_QUIRKS;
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
            if ((cell->flags & CELL_UNDER) && !cell->mould) tint[3] = TINT_UNDER_OPACITY;
            looks->flags |= cell->flags;
        }
        looks->tint[looks->count + lane] = tint;
    }
}

static void look_at(const Looker *restrict looker, Four four, int first, Looks *restrict looks) {
    i32x4 veiled = four_veiled(looker->style.veiled_slots, four.cells);
    i32x4 drawn = looker->style.unveiled > 0 ? ~(i32x4){} : ~veiled;
    if (!mask_any(drawn)) return;
    Vec2x4 at = four_place(looker, four);
    i32x4 shows = four_inside(looker->bounds, at) & drawn;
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

bool looker_next(Looker *looker, Looks *looks) {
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
        if (i + LANES <= bodies.count && !mask_any(four_inside(catchment, vec2x4_load(bodies.position + i))))
            continue;
        Four four = four_at(&bodies, before, i);
        if (i + LANES > bodies.count)
            look_at(looker, four_pad(&(PaddedFour){}, four, bodies.count - i), i, looks);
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
