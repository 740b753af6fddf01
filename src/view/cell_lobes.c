// Cells large enough to show every effect.
//
// A dividing cell is drawn as two lobes, which move to exactly where its daughters will be. Neighbours
// flatten against lobes as against any cell, so at the instant of division nothing on screen changes.
#include "view/cell_packing.h"
#include "view/cell_walls.h"

constexpr float PINCH_FROM = 128, PINCH_UNTIL = 252; // of growth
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
    return packing_wave(settled * 2.5f) * square(1 - settled);
}

static CellSprite whole_cell(const Packing *packing, int body, Vec2 at) {
    const Cell *cell = &packing->cells[body];
    Phase phase = packing_phase(packing, cell);
    Vec2 velocity = vec2_scale(packing->bodies->velocity[body], packing->liveliness);
    Vec2 motion = vec2_scale(velocity, 1 / (vec2_length(velocity) + HALF_STRETCH_SPEED));
    return (CellSprite){
        .position = at,
        .radius = packing->bodies->radius[body],
        .colour = tint_colour(packing_tint(packing, body)),
        .angle = unsigned_share(hash_unit(hash_pair(packing->style.key, cell->id))),
        .axis = (u16)(cell->axis << 8),
        .identity = unsigned_share(phase.identity),
        .motion_x = signed_share(motion.x),
        .motion_y = signed_share(motion.y),
        .jiggle = signed_share(jiggle(cell, packing->style.share)),
        .form = FORMS[cell->kind],
        .warmth = (u8)(255 * min_float(phase.warmth + phase.flash, 1)),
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

static bool effect_on(const Scene *scene, Effect effect) { return !(scene->effects_off >> effect & 1); }

void pack_sprites(Scene *scene, const Packing *packing) {
    float detail = smoothstep(SPRITES_FROM_PX, FULL_DETAIL_PX, scene_open_layer(scene)->px_per_unit);
    float most_pinch = effect_on(scene, EFFECT_MITOSIS) ? detail : 0;
    int first = scene->cells.count;
    for (int i = 0; i < packing->bodies->count; i++) {
        Vec2 at = packing_place(packing, i);
        if (!packing_shows(packing, at)) continue;
        SCENE_RESERVE(scene->cells, 2);
        CellSprite *sprite = &scene->cells.items[scene->cells.count++];
        *sprite = whole_cell(packing, i, at);
        float ripeness = ((float)packing->cells[i].growth - PINCH_FROM) / (PINCH_UNTIL - PINCH_FROM);
        float pinch = min_float(ripeness, 1) * most_pinch;
        if (pinch < 0.004f) continue;
        divide(sprite, pinch);
        scene->cells.count++;
    }
    float flattening = effect_on(scene, EFFECT_FLATTEN) ? detail : 0;
    cell_walls_find(scene, (Span){first, scene->cells.count}, packing->bounds, flattening);
}
