#include "view/cells/cell_sprites.h"

#include "view/cells/cell_dots.h"
#include "view/cells/cell_haze.h"
#include "view/cells/cell_lobes.h"
#include "view/cells/cell_walls.h"

// Pixels to a unit. Each way of drawing fades into the next.
constexpr float DOTS_FROM_PX = 1.05f, HAZE_UNTIL_PX = 1.25f;
constexpr float SPRITES_FROM_PX = 4, FULL_DETAIL_PX = 7.5f;

constexpr float MOST_SPRITES = 16'000; // that a screen full of cells is drawn with
constexpr float PACKED_CELL_AREA = 4;
constexpr float WALLS_FROM_DETAIL = 0.15f; // before this sprites are many, and too small to show them

constexpr u8 MARKED = CELL_FOUNDER | CELL_KEPT;
constexpr float HALO_RADIUS = 1.62f;
constexpr float HALO_LEAST_PX = 7;

// Halos are marks, so that a founder can be found in a colony of any size.
static void add_halos(Scene *scene, const Looker *looker, const Looks *looks) {
    if (!(looks->flags & MARKED)) return;
    float px_per_unit = scene_open_layer(scene)->px_per_unit;
    float opacity = smoothstep(0.03f, 0.2f, px_per_unit) * smoothstep(260, 90, px_per_unit);
    for (int i = 0; i < looks->count && opacity > 0; i++) {
        if (looks->radius[i] == 0) continue;
        const Cell *cell = &cells_of(looker->bodies)[looks_body(looks, i)];
        bool founder = (cell->flags & CELL_FOUNDER) && !cell->mould;
        if (!founder && !(cell->flags & CELL_KEPT)) continue;
        Shape halo = {.kind = SHAPE_HALO,
                      .variant = founder,
                      .position = vec2_sub((Vec2){looks->x[i], looks->y[i]}, looker->shift),
                      .radius = max_float(HALO_RADIUS, HALO_LEAST_PX / px_per_unit),
                      .colour =
                          colour_fade(COLOUR(founder ? 0xffd98a : 0x9ff3e4), opacity * cell_identity(cell))};
        scene_add_mark(scene, halo);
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

// A colony that is too small to cost much, or to show moire, keeps each way of drawing down to a smaller
// size.
static float apparent_px(const Layer *layer, int count) {
    return layer->px_per_unit * lerp(2, 1, smoothstep(10'000, 50'000, (float)count));
}

// From 0, for dots, to 1. A crowd that could fill a large screen waits until fewer of its cells fit.
static float detail_at(const Scene *scene, float px, int count) {
    float fitting_px =
        sqrtf((float)scene->width_px * (float)scene->height_px / (MOST_SPRITES * PACKED_CELL_AREA));
    float wait =
        max_float(fitting_px - SPRITES_FROM_PX, 0) * smoothstep(MOST_SPRITES, 3 * MOST_SPRITES, (float)count);
    return smoothstep(SPRITES_FROM_PX + wait, FULL_DETAIL_PX + wait, px);
}

static float strength(const Scene *scene, Effect effect, float detail) {
    return scene->effects_off >> effect & 1 ? 0 : detail;
}

static void add_in_full(Scene *scene, Looker *looker, float detail) {
    Layer *layer = scene_open_layer(scene);
    for (Looks looks; looker_next(looker, &looks);) {
        lobes_add(scene, looker, &looks, strength(scene, EFFECT_MITOSIS, detail));
        add_halos(scene, looker, &looks);
    }
    Span sprites = {layer->cells.first, scene->cells.count};
    float flattening = max_float(detail - WALLS_FROM_DETAIL, 0) / (1 - WALLS_FROM_DETAIL);
    cell_walls_find(scene, sprites, looker->bounds, strength(scene, EFFECT_FLATTEN, flattening));
    add_organelles(scene, layer, &looker->style);
}

static void add_as_dots(Scene *scene, Looker *looker, float haziness) {
    if (haziness > 0) haze_add_from_dots(scene, looker, haziness);
    dots_add(scene, looker);
    for (Looks looks; looker_next(looker, &looks);) add_halos(scene, looker, &looks);
}

static void add_as_haze(Scene *scene, Looker *looker) {
    HazeSums haze = haze_begin(scene, looker);
    for (Looks looks; looker_next(looker, &looks);) {
        haze_add(&haze, &looks);
        add_halos(scene, looker, &looks);
    }
    if (haze.sums) haze_end(scene, &haze);
}

void scene_add_cells(Scene *scene, const Bodies *bodies, CellStyle style) {
    if (bodies->count == 0) return;
    Layer *layer = scene_open_layer(scene);
    float px = apparent_px(layer, bodies->count);
    layer->detail = detail_at(scene, px, bodies->count);
    // A creature keeps its dots for longer, since its face needs their sharpness.
    float haziness = smoothstep(HAZE_UNTIL_PX, DOTS_FROM_PX, style.creature ? px * 4 / 3 : px);
    Looker looker;
    looker_start(&looker, scene, bodies, style);
    if (layer->detail > 0) {
        add_in_full(scene, &looker, layer->detail);
    } else if (haziness < 1 || style.creature) { // whose pulse leaves nothing of a haze to keep
        add_as_dots(scene, &looker, haziness);
    } else {
        add_as_haze(scene, &looker);
    }
}
