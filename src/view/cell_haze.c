#include "view/cell_haze.h"

#include <string.h>

constexpr float LEAST_TEXEL_UNITS = 2; // any finer, and the gaps between packed cells would show as moire
constexpr float LEAST_TEXEL_PX = 1.8f;
constexpr int MOST_TEXELS = 2040;   // along a side: every GPU has textures this large
constexpr float SOLID_COVER = 0.6f; // the share of a texel that cells must cover to fill it
constexpr f32x4 DOT_MEAN = {0.68f, 0.68f, 0.68f, 0.8f}; // what a crowd of dots averages to

// The part of the looker's bounds that holds cells. It is inside out if there is none.
static Box occupied_box(const Looker *looker) {
    const Bodies *bodies = looker->bodies;
    f32x4 low = points_load(bodies->position, bodies->position + bodies->count - 1), high = low;
    for (int i = 0; i + 4 <= bodies->count; i += 4) {
        f32x4 a = f32x4_load(bodies->position + i), b = f32x4_load(bodies->position + i + 2);
        low = f32x4_min(low, f32x4_min(a, b));
        high = f32x4_max(high, f32x4_max(a, b));
    }
    for (int i = bodies->count / 4 * 4; i < bodies->count; i++) {
        f32x4 point = points_load(bodies->position + i, bodies->position + i);
        low = f32x4_min(low, point);
        high = f32x4_max(high, point);
    }
    constexpr float SLACK = BODY_MAX_SPEED * TICK_SECONDS + 1; // for interpolation and sway
    Vec2 least = {min_float(low[0], low[2]) - SLACK, min_float(low[1], low[3]) - SLACK};
    Vec2 most = {max_float(high[0], high[2]) + SLACK, max_float(high[1], high[3]) + SLACK};
    least = vec2_add(least, looker->shift);
    most = vec2_add(most, looker->shift);
    Box bounds = looker->bounds;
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

HazeSums haze_begin(Scene *scene, const Looker *looker) {
    Box box = occupied_box(looker);
    Vec2 size = vec2_sub(box.high, box.low);
    if (size.x <= 0 || size.y <= 0) return (HazeSums){};
    float texel = max_float(LEAST_TEXEL_UNITS, LEAST_TEXEL_PX / scene_open_layer(scene)->px_per_unit);
    texel = max_float(texel, max_float(size.x, size.y) / MOST_TEXELS);
    Haze haze = frame_haze(box, looker->shift, texel);
    size_t bytes = (size_t)haze.width * (size_t)haze.height * sizeof(f32x4);
    return (HazeSums){haze, texel, memset(scene_scratch(scene, bytes), 0, bytes)};
}

// For each cell of a batch: the first of its four texels, and its share of each.
typedef struct {
    int texel[LOOKS_PER_BATCH];
    float shares[4][LOOKS_PER_BATCH];
} Splats;

static void aim(Splats *restrict splats, const HazeSums *sums, const Looks *looks) {
    Haze haze = sums->haze;
    float per_unit = 1 / sums->texel;
    for (int i = 0; i < looks->count; i += LANES) {
        f32x4 x = (f32x4_load(looks->x + i) - haze.box.low.x) * per_unit - 0.5f;
        f32x4 y = (f32x4_load(looks->y + i) - haze.box.low.y) * per_unit - 0.5f;
        x = f32x4_min(f32x4_max(x, f32x4_splat(0.5f)), f32x4_splat((float)haze.width - 1.5f));
        y = f32x4_min(f32x4_max(y, f32x4_splat(0.5f)), f32x4_splat((float)haze.height - 1.5f));
        f32x4 column = f32x4_ceil(x) - 1, row = f32x4_ceil(y) - 1, radius = f32x4_load(looks->radius + i);
        f32x4 lower = radius * radius * (y - row), upper = radius * radius - lower, right = x - column;
        i32x4_store(splats->texel + i, f32x4_to_ints(row * (float)haze.width + column));
        f32x4_store(splats->shares[0] + i, upper - upper * right);
        f32x4_store(splats->shares[1] + i, upper * right);
        f32x4_store(splats->shares[2] + i, lower - lower * right);
        f32x4_store(splats->shares[3] + i, lower * right);
    }
}

void haze_add(const HazeSums *sums, const Looks *looks) {
    if (sums->haze.width == 0) return;
    static Splats splats;
    aim(&splats, sums, looks);
    f32x4 *upper = sums->sums, *lower = upper + sums->haze.width;
    // Neighbours in a batch share texels, and each would wait for the last. So it is read as four streams.
    int stride = looks->count / LANES;
    for (int first = 0; first < stride; first++) {
#pragma unroll
        for (int stream = 0; stream < LANES; stream++) {
            int i = first + stream * stride, texel = splats.texel[i];
            f32x4 light = looks->tint[i];
            upper[texel] += light * splats.shares[0][i];
            upper[texel + 1] += light * splats.shares[1][i];
            lower[texel] += light * splats.shares[2][i];
            lower[texel + 1] += light * splats.shares[3][i];
        }
    }
}

// Where cells fill a texel it takes their mean colour, so that the way they are packed does not show.
static Colour resolve(f32x4 sum, float solid) {
    f32x4 cover = f32x4_max(__builtin_shufflevector(sum, sum, 3, 3, 3, 3), f32x4_splat(solid));
    return tint_colour(sum * (DOT_MEAN * 255) / cover);
}

void haze_end(Scene *scene, const HazeSums *sums, float opacity) {
    Haze haze = sums->haze;
    int count = haze.width * haze.height;
    SCENE_RESERVE(scene->haze, count);
    Colour *texels = scene->haze.items + scene->haze.count;
    const f32x4 *sum = sums->sums;
    float solid = 255 * SOLID_COVER * square(sums->texel) / PI;
    for (int i = 0; i < count; i++) texels[i] = resolve(sum[i], solid);
    haze.first_texel = scene->haze.count;
    haze.opacity = opacity;
    scene->haze.count += count;
    scene_open_layer(scene)->haze = haze;
}
