// Cells smaller than a pixel or two, summed into a picture. It costs the GPU one quad however many there
// are, and each cell's light is shared between four texels, so that nothing shimmers as it moves.
#include "view/cell_packing.h"

#include <string.h>

constexpr float LEAST_TEXEL_UNITS = 2; // any finer, and the gaps between packed cells would show as moire
constexpr float LEAST_TEXEL_PX = 1.5f;
constexpr int MOST_TEXELS = 2040;   // along a side: every GPU has textures this large
constexpr float SOLID_COVER = 0.6f; // the share of a texel that cells must cover to fill it
constexpr float BRIGHTNESS = 0.68f; // a dot's mean, as a share of its colour

// The part of the layer's bounds that holds cells. It is inside out if there is none.
static Box occupied_box(const Packing *packing) {
    const Bodies *bodies = packing->bodies;
    v128_t low = wasm_v128_load64_splat(bodies->position), high = low;
    for (int i = 1; i < bodies->count; i++) {
        v128_t position = wasm_v128_load64_splat(bodies->position + i);
        low = wasm_f32x4_pmin(low, position);
        high = wasm_f32x4_pmax(high, position);
    }
    constexpr float SLACK = BODY_MAX_SPEED * TICK_SECONDS + 1; // for interpolation and sway
    Vec2 least = vec2_add((Vec2){((Tint)low).x - SLACK, ((Tint)low).y - SLACK}, packing->shift);
    Vec2 most = vec2_add((Vec2){((Tint)high).x + SLACK, ((Tint)high).y + SLACK}, packing->shift);
    Box bounds = packing->bounds;
    return (Box){{max_float(least.x, bounds.low.x), max_float(least.y, bounds.low.y)},
                 {min_float(most.x, bounds.high.x), min_float(most.y, bounds.high.y)}};
}

// Texels lie on a lattice through the universe's origin, so panning does not resample the colony.
static Haze frame_haze(Box box, Vec2 origin, float texel) {
    Vec2 low = {origin.x + (floorf((box.low.x - origin.x) / texel) - 2) * texel,
                origin.y + (floorf((box.low.y - origin.y) / texel) - 2) * texel};
    int width = (int)((box.high.x - low.x) / texel) + 3, height = (int)((box.high.y - low.y) / texel) + 3;
    return (Haze){.box = {low, vec2_along(low, (Vec2){(float)width, (float)height}, texel)},
                  .width = width,
                  .height = height};
}

// Sums colour times area in x, y and z, and 255 times area in w.
static void splat(Tint *restrict sums, const Packing *packing, Haze haze, float texel) {
    const Bodies *bodies = packing->bodies;
    float per_unit = 1 / texel;
    Vec2 first_centre = vec2_add(haze.box.low, (Vec2){texel / 2, texel / 2});
    Vec2 limit = {(float)(haze.width - 1), (float)(haze.height - 1)};
    for (int i = 0; i < bodies->count; i++) {
        Vec2 at = vec2_scale(vec2_sub(packing_place(packing, i), first_centre), per_unit);
        if (!(at.x >= 0 && at.x < limit.x && at.y >= 0 && at.y < limit.y)) continue;
        float column = floorf(at.x), row = floorf(at.y);
        Tint light = packing_tint(packing, i) * square(bodies->radius[i]);
        Tint lower = light * (at.y - row), upper = light - lower;
        Tint upper_right = upper * (at.x - column), lower_right = lower * (at.x - column);
        Tint *sum = sums + (int)row * haze.width + (int)column;
        sum[0] += upper - upper_right;
        sum[1] += upper_right;
        sum[haze.width] += lower - lower_right;
        sum[haze.width + 1] += lower_right;
    }
}

void pack_haze(Scene *scene, const Packing *packing, float opacity) {
    Layer *layer = scene_open_layer(scene);
    Box box = occupied_box(packing);
    Vec2 size = vec2_sub(box.high, box.low);
    if (size.x <= 0 || size.y <= 0) return;
    float texel = max_float(LEAST_TEXEL_UNITS, LEAST_TEXEL_PX / layer->px_per_unit);
    texel = max_float(texel, max_float(size.x, size.y) / MOST_TEXELS);
    Haze haze = frame_haze(box, packing->shift, texel);
    int count = haze.width * haze.height;

    Tint *sums = scene_scratch(scene, (size_t)count * sizeof(Tint));
    memset(sums, 0, (size_t)count * sizeof(Tint));
    splat(sums, packing, haze, texel);

    SCENE_RESERVE(scene->haze, count);
    Colour *texels = scene->haze.items + scene->haze.count;
    float solid = 255 * SOLID_COVER * square(texel) / PI;
    Tint shade = (Tint){BRIGHTNESS, BRIGHTNESS, BRIGHTNESS, 0.8f} * 255;
    for (int i = 0; i < count; i++) texels[i] = tint_colour(sums[i] * shade / max_float(sums[i].w, solid));
    haze.first_texel = scene->haze.count;
    haze.opacity = opacity;
    scene->haze.count += count;
    layer->haze = haze;
}
