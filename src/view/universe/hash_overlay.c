#include "view/universe/hash_overlay.h"

constexpr float LEAST_GAP_PX = 9;  // lines that would lie closer than this are left out
constexpr float MAP_SHARE = 0.17f; // its radius, in screens
constexpr float MAP_MOST_REACH = 64 * PHYSICS_REGION_SIZE;
constexpr int MOST_REGIONS = 132 * 132;

static void add_line(Scene *scene, Vec2 from, Vec2 to, float half_width, Colour colour) {
    scene_add_ribbon(scene, (Ribbon){.style = RIBBON_LINE});
    scene_add_ribbon_point(scene, (RibbonPoint){from, half_width, colour});
    scene_add_ribbon_point(scene, (RibbonPoint){to, half_width, colour});
}

// Rules the screen with the lattice of which `cell` is one square.
static void add_lattice(Scene *scene, Box cell, Colour colour) {
    const Layer *layer = scene_open_layer(scene);
    Vec2 size = vec2_sub(cell.high, cell.low);
    Vec2 focus = {(float)layer->focus_x, (float)layer->focus_y};
    bool too_fine = min_float(size.x, size.y) * layer->px_per_unit < LEAST_GAP_PX;
    if (too_fine || !vec2_within(focus, (Vec2){}, PHYSICS_REACH)) return;
    Box seen = {vec2_add(focus, layer->visible.low), vec2_add(focus, layer->visible.high)};
    float half_width = 0.6f / layer->px_per_unit;
    for (int i = (int)ceilf((seen.low.x - cell.low.x) / size.x); cell.low.x + (float)i * size.x < seen.high.x;
         i++) {
        float x = cell.low.x + (float)i * size.x;
        add_line(scene, (Vec2){x, seen.low.y}, (Vec2){x, seen.high.y}, half_width, colour);
    }
    for (int i = (int)ceilf((seen.low.y - cell.low.y) / size.y); cell.low.y + (float)i * size.y < seen.high.y;
         i++) {
        float y = cell.low.y + (float)i * size.y;
        add_line(scene, (Vec2){seen.low.x, y}, (Vec2){seen.high.x, y}, half_width, colour);
    }
}

static void add_grid(Scene *scene, const Camera *camera, const Universe *universe) {
    Vec2 size = {(float)scene->width_px, (float)scene->height_px};
    scene_begin_layer(scene, (Layer){.focus_x = camera->x,
                                     .focus_y = camera->y,
                                     .origin_px = vec2_scale(size, 0.5f),
                                     .px_per_unit = camera->px_per_unit * size.x / camera->size_px.x,
                                     .opacity = 1});
    add_lattice(scene, physics_bucket(&universe->physics), colour_fade(COLOUR(0x9fd8ff), 0.35f));
    add_lattice(scene, (Box){{}, {PHYSICS_REGION_SIZE, PHYSICS_REGION_SIZE}},
                colour_fade(COLOUR(0x7dffb0), 0.7f));
    scene_end_layer(scene);
}

static void add_regions(Arena *scratch, Scene *scene, const Universe *universe, float reach) {
    Region *regions = ARENA_NEW(scratch, Region, MOST_REGIONS);
    int count = physics_regions(&universe->physics, (Disc){{}, reach}, regions, MOST_REGIONS);
    for (int i = 0; i < count; i++) {
        Vec2 middle = vec2_add(regions[i].corner, (Vec2){PHYSICS_REGION_SIZE / 2, PHYSICS_REGION_SIZE / 2});
        if (!vec2_within(middle, (Vec2){}, reach)) continue;
        Colour colour = regions[i].awake ? COLOUR(0x7dffb0) : colour_fade(COLOUR(0x5468c8), 0.45f);
        scene_add_mark(scene, (Shape){.kind = SHAPE_GLOW,
                                      .position = middle,
                                      .radius = 0.7f * PHYSICS_REGION_SIZE,
                                      .colour = colour});
    }
}

static void add_map(Arena *scratch, Scene *scene, const Universe *universe) {
    Vec2 size = {(float)scene->width_px, (float)scene->height_px};
    float radius_px = MAP_SHARE * min_float(size.x, size.y);
    Disc window = {{size.x - 1.15f * radius_px, size.y - 1.45f * radius_px}, radius_px};
    float reach =
        clamp(1.3f * sqrtf((float)universe_count(universe)), 8 * PHYSICS_REGION_SIZE, MAP_MOST_REACH);
    scene_begin_layer(scene, (Layer){.origin_px = window.centre,
                                     .px_per_unit = 0.85f * radius_px / reach,
                                     .opacity = 1,
                                     .window_px = window,
                                     .water = COLOUR(0x02030a)});
    add_regions(scratch, scene, universe, reach);
    Look look = universe->look;
    if (hypot(look.x, look.y) < (double)reach && look.radius < (double)reach) {
        scene_add_mark(scene, (Shape){.kind = SHAPE_RING,
                                      .position = {(float)look.x, (float)look.y},
                                      .radius = (float)look.radius,
                                      .amount = 1,
                                      .colour = COLOUR(0xffffff)});
    }
    scene_end_layer(scene);
}

void hash_overlay_compose(Arena *scratch, View *view, const Universe *universe) {
    if (view->scene.layer_count + 2 > SCENE_MAX_LAYERS) return;
    add_grid(&view->scene, &view->camera, universe);
    add_map(scratch, &view->scene, universe);
}
