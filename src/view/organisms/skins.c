#include "view/organisms/skins.h"

constexpr float FLESH_REACH = 3.3f, BELLY_REACH = 2.7f; // units; skins.frag's levels go by these
constexpr float TEXELS_A_PX = 0.7f, LEAST_DENSITY = 1, MOST_DENSITY = 12;
constexpr int GUTTER = 1;          // texels, so that a tile which is cut short does not bleed into the next
constexpr float SHELF_FILL = 0.3f; // of the atlas, which tiles of mixed heights can count on

static float visible_radius(const Layer *layer) {
    return vec2_distance(layer->visible.low, layer->visible.high) / 2 + FLESH_REACH;
}

float skins_area(const Plan *plan, const Layer *layer) {
    Vec2 size = glms_vec2_adds(vec2_sub(plan->bounds.high, plan->bounds.low), 2 * FLESH_REACH + 2);
    float most = 2 * visible_radius(layer);
    return min_float(size.x, most) * min_float(size.y, most);
}

SkinAtlas skins_begin(Scene *scene, float area) {
    float wanted = clamp(TEXELS_A_PX * scene_open_layer(scene)->px_per_unit, LEAST_DENSITY, MOST_DENSITY);
    return (SkinAtlas){.density = min_float(wanted, SKIN_ATLAS_TEXELS * sqrtf(SHELF_FILL / area))};
}

static Vec2 own_place(const Figure *figure, int slot) {
    return figure->places ? figure_inward(figure, figure->places[slot]) : figure->plan->organs[slot].place;
}

// A tile that is this body's alone holds only what can be on screen.
static Box box_of(const Layer *layer, const Figure *figure) {
    Box box = figure->plan->bounds;
    for (int slot = 0; figure->places && slot < figure->plan->count; slot++) {
        Vec2 place = own_place(figure, slot);
        box = (Box){vec2_min(box.low, place), vec2_max(box.high, place)};
    }
    box = (Box){glms_vec2_subs(box.low, FLESH_REACH), glms_vec2_adds(box.high, FLESH_REACH)};
    if (!figure->places) return box;
    Vec2 middle = figure_inward(figure, vec2_lerp(layer->visible.low, layer->visible.high, 0.5f));
    return (Box){vec2_max(box.low, glms_vec2_subs(middle, visible_radius(layer))),
                 vec2_min(box.high, glms_vec2_adds(middle, visible_radius(layer)))};
}

// The tile is empty if the atlas is full.
static Tile take_tile(Layer *layer, SkinAtlas *atlas, int width, int height) {
    if (atlas->left + width > SKIN_ATLAS_TEXELS) {
        atlas->left = 0;
        atlas->top = layer->skin_rows;
    }
    if (atlas->top + height > SKIN_ATLAS_TEXELS) return (Tile){};
    Tile tile = {(u16)atlas->left, (u16)atlas->top, (u16)(atlas->left + width), (u16)(atlas->top + height)};
    atlas->left = tile.right + GUTTER;
    layer->skin_rows = max_int(layer->skin_rows, min_int(tile.bottom + GUTTER, SKIN_ATLAS_TEXELS));
    return tile;
}

// A site of the belly moves with the cells nearest to it, and so rides the swimming wave.
static Vec2 belly_place(const Figure *figure, Vec2 site) {
    if (!figure->places) return site;
    const Plan *plan = figure->plan;
    Vec2 moved = {};
    float weights = 0;
    for (int slot = 0; slot < plan->count; slot += 1 + plan->count / 48) {
        float weight = 1 / square(vec2_distance2(site, plan->organs[slot].place));
        moved = vec2_along(moved, vec2_sub(own_place(figure, slot), plan->organs[slot].place), weight);
        weights += weight;
    }
    return vec2_along(site, moved, 1 / weights);
}

static void add_blots(Scene *scene, const Figure *figure, Skin skin, float density) {
    const Plan *plan = figure->plan;
    Vec2 origin = vec2_along((Vec2){skin.tile.left, skin.tile.top}, skin.box.low, -density);
    SCENE_RESERVE(scene->blots, plan->count + plan->belly_sites);
    Blot *next = scene->blots.items + scene->blots.count;
    for (int slot = 0; slot < plan->count; slot++) {
        *next++ = (Blot){vec2_along(origin, own_place(figure, slot), density), FLESH_REACH * density,
                         figure_colour(figure, slot), skin.tile};
    }
    // Of a wider hollow only a part is listed, and it is left clear.
    for (int site = 0; site < plan->belly_sites && plan->belly_sites < BELLY_MOST_SITES; site++) {
        *next++ = (Blot){vec2_along(origin, belly_place(figure, plan->belly[site]), density),
                         BELLY_REACH * density, .tile = skin.tile};
    }
    scene->blots.count = (int)(next - scene->blots.items);
}

Skin skins_blot(Scene *scene, SkinAtlas *atlas, const Figure *figure) {
    Layer *layer = scene_open_layer(scene);
    Box box = box_of(layer, figure);
    Vec2 size = vec2_sub(box.high, box.low);
    if (size.x <= 0 || size.y <= 0) return (Skin){};
    float density = min_float(atlas->density, (SKIN_ATLAS_TEXELS - 4) / max_float(size.x, size.y));
    // Texels lie on a lattice through the body's middle, so the skin does not shimmer as its box changes.
    Vec2 low = {floorf(box.low.x * density), floorf(box.low.y * density)};
    Vec2 high = {ceilf(box.high.x * density), ceilf(box.high.y * density)};
    Skin skin = {.box = {vec2_scale(low, 1 / density), vec2_scale(high, 1 / density)},
                 .tile = take_tile(layer, atlas, (int)(high.x - low.x), (int)(high.y - low.y))};
    if (skin.tile.right > 0) add_blots(scene, figure, skin, density);
    return skin;
}

void skins_add(Scene *scene, const Figure *figure, Skin blotted, float opacity) {
    if (blotted.tile.right == 0) return;
    blotted.position = figure->position;
    blotted.axis = vec2_scale(figure->heading, figure->size);
    blotted.seed = (float)(figure->organism->serial % 64) / 64;
    blotted.opacity = opacity;
    SCENE_PUSH(scene->skins, blotted);
}
