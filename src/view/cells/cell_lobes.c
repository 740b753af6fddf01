#include "view/cells/cell_lobes.h"

#include "base/random.h"

constexpr float PINCH_FROM = 128, PINCH_UNTIL = 252; // of growth
constexpr float LEAST_PINCH = 0.02f;                 // before which the lobes are too close to tell apart
constexpr float HALF_STRETCH_SPEED = 11;             // units a second

static const CellForm FORMS[KIND_COUNT] = {
    [KIND_STEM] = FORM_ROUND,   [KIND_LEAF] = FORM_LEAF,  [KIND_MUSCLE] = FORM_SPINDLE,
    [KIND_SHELL] = FORM_PLATED, [KIND_NERVE] = FORM_STAR,
};

static u16 unsigned_share(float share) { return (u16)(share * UINT16_MAX); }
static i16 signed_share(float share) { return (i16)(share * INT16_MAX); }

// A newborn rings like a struck jelly, starting from rest.
static float jiggle(const Cell *cell, float share) {
    if (cell->age >= CELL_SETTLE_TICKS) return 0;
    float settled = ((float)cell->age + share) / CELL_SETTLE_TICKS;
    return sinf(settled * 2.5f * TAU) * square(1 - settled);
}

static CellSprite whole_cell(const Looker *looker, const Looks *looks, int index) {
    int body = looks_body(looks, index);
    const Cell *cell = &cells_of(looker->bodies)[body];
    Vec2 velocity = vec2_scale(looker->bodies->velocity[body], 1 - looker->style.sway);
    Vec2 motion = vec2_scale(velocity, 1 / (vec2_length(velocity) + HALF_STRETCH_SPEED));
    return (CellSprite){
        .position = {looks->x[index], looks->y[index]},
        .radius = looks->radius[index],
        .colour = tint_colour(looks->tint[index]),
        // A founder holds the colony itself, which is not turned as its variations are.
        .angle = cell->flags & CELL_FOUNDER
                     ? 0
                     : unsigned_share(hash_unit(hash_pair(looker->style.key, cell->id))),
        .axis = (u16)(cell->axis << 8),
        .identity = unsigned_share(cell_identity(cell)),
        .motion_x = signed_share(motion.x),
        .motion_y = signed_share(motion.y),
        .jiggle = signed_share(jiggle(cell, looker->style.share)),
        .form = FORMS[cell->kind],
        .warmth = (u8)(255 * cell_warmth(cell)),
        .doze = cell->doze,
    };
}

// Makes lobes[0], a whole cell, into two.
static void divide(CellSprite lobes[2], float pinch) {
    CellSprite lobe = lobes[0];
    lobe.pinch = unsigned_share(pinch);
    lobe.offset = CELL_NEWBORN_RADIUS * smoothstep(0, 1, pinch);
    lobe.radius = lerp(lobe.radius, CELL_NEWBORN_RADIUS, smoothstep(0, 0.9f, pinch));
    Vec2 step = vec2_polar((float)lobe.axis * (TAU / 0x10000), lobe.offset);
    lobes[0] = lobes[1] = lobe;
    lobes[0].position = vec2_sub(lobe.position, step);
    lobes[1].position = vec2_add(lobe.position, step);
    lobes[1].axis += 0x8000;
}

static float ripeness_of(const Cell *cell) {
    return clamp(((float)cell->growth - PINCH_FROM) / (PINCH_UNTIL - PINCH_FROM), 0, 1);
}

Disc cell_heir(const Cell *cell, Disc whole) {
    CellSprite lobes[2] = {
        {.position = whole.centre, .radius = whole.radius, .axis = (u16)(cell->axis << 8)}};
    divide(lobes, ripeness_of(cell));
    return (Disc){lobes[0].position, lobes[0].radius};
}

void lobes_add(Scene *scene, const Looker *looker, const Looks *looks, float mitosis) {
    SCENE_RESERVE(scene->cells, 2 * looks->count);
    for (int i = 0; i < looks->count; i++) {
        if (looks->radius[i] == 0) continue;
        CellSprite *sprite = &scene->cells.items[scene->cells.count++];
        *sprite = whole_cell(looker, looks, i);
        float pinch = ripeness_of(&cells_of(looker->bodies)[looks_body(looks, i)]) * mitosis;
        if (pinch < LEAST_PINCH) continue;
        divide(sprite, pinch);
        scene->cells.count++;
    }
}
