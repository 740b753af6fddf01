#include "view/cell_sprites.h"

#include "view/cell_packing.h"

constexpr float HALO_RADIUS = 1.62f;
constexpr float HALO_LEAST_PX = 7;

float cell_organelle_angle(u64 key, u32 id) { return TAU * hash_unit(hash_pair(key, id)); }

static void pack_dots(Scene *scene, const Packing *packing) {
    const Bodies *bodies = packing->bodies;
    SCENE_RESERVE(scene->dots, bodies->count);
    CellDot *next = scene->dots.items + scene->dots.count;
    for (int i = 0; i < bodies->count; i++) {
        Vec2 at = packing_place(packing, i);
        if (!packing_shows(packing, at)) continue;
        Tint tint = packing_tint(packing, i);
        tint.w = bodies->radius[i] * 128;
        Colour packed = tint_colour(tint);
        *next++ = (CellDot){at, packed.r, packed.g, packed.b, packed.a};
    }
    scene->dots.count = (int)(next - scene->dots.items);
}

// Halos are marks, so that a founder can be found in a colony of any size.
static void add_halos(Scene *scene, const Packing *packing, float px_per_unit) {
    float opacity = smoothstep(0.03f, 0.2f, px_per_unit) * smoothstep(500, 150, px_per_unit);
    if (opacity == 0) return;
    for (int i = 0; i < packing->bodies->count; i++) {
        const Cell *cell = &packing->cells[i];
        if (!(cell->flags & (CELL_FOUNDER | CELL_KEPT))) continue;
        bool founder = cell->flags & CELL_FOUNDER;
        float identity = packing_phase(packing, cell).identity;
        scene_add_mark(scene,
                       (Shape){
                           .kind = SHAPE_HALO,
                           .variant = founder,
                           .position = vec2_sub(packing_place(packing, i), packing->shift),
                           .radius = max_float(HALO_RADIUS, HALO_LEAST_PX / px_per_unit),
                           .colour = colour_fade(COLOUR(founder ? 0xffd98a : 0x9ff3e4), opacity * identity),
                       });
    }
}

static void add_organelles(Scene *scene, Layer *layer, const CellStyle *style) {
    int first = scene->strokes.count;
    for (int i = 0; i < style->organelle_count; i++) {
        Organelle line = style->organelles[i];
        for (int point = 0; point < line.point_count - !line.closed; point++) {
            Stroke stroke = {line.points[point], line.points[(point + 1) % line.point_count],
                             line.half_width};
            SCENE_PUSH(scene->strokes, stroke);
        }
    }
    layer->organelles = (Span){first, scene->strokes.count};
    layer->organelle_revision = style->organelle_revision;
}

void scene_add_cells(Scene *scene, const Bodies *bodies, CellStyle style) {
    if (bodies->count == 0) return;
    Layer *layer = scene_open_layer(scene);
    float px = layer->px_per_unit;
    Packing packing;
    packing_start(&packing, scene, bodies, style);
    if (px < HAZE_UNTIL_PX) pack_haze(scene, &packing, smoothstep(HAZE_UNTIL_PX, DOTS_FROM_PX, px));
    if (px >= SPRITES_FROM_PX) {
        pack_sprites(scene, &packing);
        add_organelles(scene, layer, &style);
    } else if (px > DOTS_FROM_PX) {
        pack_dots(scene, &packing);
    }
    add_halos(scene, &packing, px);
}
