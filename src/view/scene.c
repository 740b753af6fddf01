#include "view/scene.h"

// How far things shine beyond their radius, as multiples of it.
constexpr float SHAPE_REACH = 2.5f;
constexpr float BALL_REACH = 5;
constexpr float SPRITE_REACH = 1.42f;
constexpr float RIBBON_REACH = 4;

void scene_clear(Scene *scene) {
    scene->layer_count = 0;
    scene->plankton = (Plankton){};
    scene->ground.count = scene->marks.count = 0;
    scene->ribbons.count = scene->ribbon_points.count = 0;
    scene->balls.count = scene->sprites.count = 0;
    scene->haze.count = scene->dots.count = scene->cells.count = scene->strokes.count = 0;
    scene->tints.count = scene->blots.count = scene->skins.count = 0;
    scene->cilia.count = scene->strands.count = scene->organs.count = 0;
}

void scene_free(Scene *scene) {
    memory_free(scene->ground.items);
    memory_free(scene->marks.items);
    memory_free(scene->ribbons.items);
    memory_free(scene->ribbon_points.items);
    memory_free(scene->balls.items);
    memory_free(scene->sprites.items);
    memory_free(scene->haze.items);
    memory_free(scene->dots.items);
    memory_free(scene->tints.items);
    memory_free(scene->cells.items);
    memory_free(scene->strokes.items);
    memory_free(scene->blots.items);
    memory_free(scene->cilia.items);
    memory_free(scene->strands.items);
    memory_free(scene->skins.items);
    memory_free(scene->organs.items);
    memory_free(scene->scratch.items);
    *scene = (Scene){};
}

static Box visible_box(const Scene *scene, const Layer *layer) {
    Vec2 low = {}, high = {(float)scene->width_px, (float)scene->height_px};
    Disc window = layer->window_px;
    if (window.radius > 0) {
        low = vec2_max(low, glms_vec2_subs(window.centre, window.radius));
        high = vec2_min(high, glms_vec2_adds(window.centre, window.radius));
    }
    float unit_per_px = 1 / layer->px_per_unit;
    return (Box){vec2_scale(vec2_sub(low, layer->origin_px), unit_per_px),
                 vec2_scale(vec2_sub(high, layer->origin_px), unit_per_px)};
}

static Span empty_span(int at) { return (Span){at, at}; }

Layer *scene_begin_layer(Scene *scene, Layer layer) {
    assert(scene->layer_count < SCENE_MAX_LAYERS && layer.px_per_unit > 0);
    layer.visible = visible_box(scene, &layer);
    layer.ground = empty_span(scene->ground.count);
    layer.ribbons = empty_span(scene->ribbons.count);
    layer.balls = empty_span(scene->balls.count);
    layer.sprites = empty_span(scene->sprites.count);
    layer.dots = empty_span(scene->dots.count);
    layer.cells = empty_span(scene->cells.count);
    layer.marks = empty_span(scene->marks.count);
    layer.blots = empty_span(scene->blots.count);
    layer.cilia = empty_span(scene->cilia.count);
    layer.strands = empty_span(scene->strands.count);
    layer.skins = empty_span(scene->skins.count);
    layer.organs = empty_span(scene->organs.count);
    layer.skin_rows = 0;
    layer.haze = (Haze){};
    layer.organelles = (Span){};
    scene_set_offset(scene, 0, 0);
    scene->layers[scene->layer_count++] = layer;
    return scene_open_layer(scene);
}

Layer *scene_open_layer(Scene *scene) {
    assert(scene->layer_count > 0);
    return &scene->layers[scene->layer_count - 1];
}

static bool box_meets(Box a, Box b) {
    return a.low.x < b.high.x && a.high.x > b.low.x && a.low.y < b.high.y && a.high.y > b.low.y;
}

static Box box_around(Vec2 centre, float reach) {
    return (Box){glms_vec2_subs(centre, reach), glms_vec2_adds(centre, reach)};
}

static Box box_union(Box a, Box b) { return (Box){vec2_min(a.low, b.low), vec2_max(a.high, b.high)}; }

static bool ribbon_shows(const Scene *scene, const Layer *layer, Span points) {
    if (points.end - points.first < 2) return false;
    const RibbonPoint *point = scene->ribbon_points.items;
    Box bounds = box_around(point[points.first].position, 0);
    for (int i = points.first; i < points.end; i++) {
        bounds = box_union(bounds, box_around(point[i].position, point[i].half_width * RIBBON_REACH));
    }
    return box_meets(bounds, layer->visible);
}

// A ribbon's extent is known only once it has all its points.
static void cull_last_ribbon(Scene *scene) {
    const Layer *layer = scene_open_layer(scene);
    if (scene->ribbons.count == layer->ribbons.first) return;
    Span points = scene->ribbons.items[scene->ribbons.count - 1].points;
    if (ribbon_shows(scene, layer, points)) return;
    scene->ribbons.count--;
    scene->ribbon_points.count = points.first;
}

Layer *scene_begin_overlay(Scene *scene, Colour water) {
    const Layer *under = &scene->layers[scene->layer_count - 1];
    return scene_begin_layer(scene, (Layer){.focus_x = under->focus_x,
                                            .focus_y = under->focus_y,
                                            .origin_px = under->origin_px,
                                            .px_per_unit = under->px_per_unit,
                                            .opacity = under->opacity,
                                            .window_px = under->window_px,
                                            .water = water});
}

void scene_end_layer(Scene *scene) {
    cull_last_ribbon(scene);
    Layer *layer = scene_open_layer(scene);
    layer->ground.end = scene->ground.count;
    layer->ribbons.end = scene->ribbons.count;
    layer->balls.end = scene->balls.count;
    layer->sprites.end = scene->sprites.count;
    layer->dots.end = scene->dots.count;
    layer->cells.end = scene->cells.count;
    layer->marks.end = scene->marks.count;
    layer->blots.end = scene->blots.count;
    layer->cilia.end = scene->cilia.count;
    layer->strands.end = scene->strands.count;
    layer->skins.end = scene->skins.count;
    layer->organs.end = scene->organs.count;
}

void scene_set_offset(Scene *scene, double x, double y) {
    scene->offset_x = x;
    scene->offset_y = y;
}

Vec2 scene_place(const Scene *scene, Vec2 position) {
    assert(scene->layer_count > 0);
    const Layer *layer = &scene->layers[scene->layer_count - 1];
    return (Vec2){(float)(scene->offset_x - layer->focus_x + (double)position.x),
                  (float)(scene->offset_y - layer->focus_y + (double)position.y)};
}

bool scene_sees(const Scene *scene, Disc disc) {
    Box bounds = box_around(scene_place(scene, disc.centre), disc.radius);
    return box_meets(bounds, scene->layers[scene->layer_count - 1].visible);
}

void *scene_scratch(Scene *scene, size_t bytes) {
    constexpr size_t ALIGNMENT = 16;
    SCENE_RESERVE(scene->scratch, (int)(bytes + ALIGNMENT));
    return scene->scratch.items + -(uintptr_t)scene->scratch.items % ALIGNMENT;
}

// Moves `position` into the layer's frame, and says whether anything within `reach` of it may show.
static bool admit(const Scene *scene, Vec2 *position, float reach) {
    bool shows = reach > 0 && scene_sees(scene, (Disc){*position, reach});
    *position = scene_place(scene, *position);
    return shows;
}

void scene_add_ground(Scene *scene, Shape shape) {
    // A wall darkens all that lies outside it, however far.
    bool shows = admit(scene, &shape.position, shape.radius * SHAPE_REACH) || shape.kind == SHAPE_WALL;
    if (shows) SCENE_PUSH(scene->ground, shape);
}

void scene_add_mark(Scene *scene, Shape shape) {
    if (admit(scene, &shape.position, shape.radius * SHAPE_REACH)) SCENE_PUSH(scene->marks, shape);
}

void scene_add_ball(Scene *scene, Ball ball) {
    if (admit(scene, &ball.position, ball.radius * BALL_REACH)) SCENE_PUSH(scene->balls, ball);
}

void scene_add_sprite(Scene *scene, Sprite sprite) {
    if (admit(scene, &sprite.position, sprite.radius * SPRITE_REACH)) SCENE_PUSH(scene->sprites, sprite);
}

void scene_add_ribbon(Scene *scene, Ribbon ribbon) {
    cull_last_ribbon(scene);
    ribbon.points = empty_span(scene->ribbon_points.count);
    SCENE_PUSH(scene->ribbons, ribbon);
}

void scene_add_ribbon_point(Scene *scene, RibbonPoint point) {
    assert(scene->ribbons.count > scene_open_layer(scene)->ribbons.first);
    point.position = scene_place(scene, point.position);
    SCENE_PUSH(scene->ribbon_points, point);
    scene->ribbons.items[scene->ribbons.count - 1].points.end++;
}
