#include "view/cells/haze_patches.h"

#include <string.h>

// In which the band comes round. It takes longer where few cells are awake, and those are always redrawn.
constexpr int BAND_FRAMES = 4, THROTTLED_BAND_FRAMES = 16;
constexpr int FEW_AWAKE = 8; // one in so many

void patches_lay_out(Patches *patches, Vec2 low, float texel, int width, int height) {
    patches->low = low;
    patches->per_unit = 1 / (texel * PATCH_TEXELS);
    patches->columns = (width + PATCH_TEXELS - 1) / PATCH_TEXELS;
    patches->rows = (height + PATCH_TEXELS - 1) / PATCH_TEXELS;
    patches->band = patches->states.count = 0;
    SCENE_RESERVE(patches->states, patches->columns * patches->rows);
    patches->states.count = patches->columns * patches->rows;
    memset(patches->states.items, PATCH_DUE, (size_t)patches->states.count);
}

void patches_free(Patches *patches) {
    memory_free(patches->states.items);
    memory_free(patches->fours.items);
    *patches = (Patches){};
}

// Points beyond the picture count as in the patch at its edge.
static inline i32x4 patches_at(const Patches *patches, Vec2x4 at) {
    f32x4 column = f32x4_max((at.x - patches->low.x) * patches->per_unit, (f32x4){});
    f32x4 row = f32x4_max((at.y - patches->low.y) * patches->per_unit, (f32x4){});
    column = f32x4_floor(f32x4_min(column, f32x4_splat((float)patches->columns - 1)));
    row = f32x4_floor(f32x4_min(row, f32x4_splat((float)patches->rows - 1)));
    return f32x4_to_ints(row * (float)patches->columns + column);
}

void patches_watch(Patches *patches, const Looks *looks, Vec2 shift) {
    for (u32 fours = looks->lively; fours; fours &= fours - 1) {
        int i = __builtin_ctz(fours) * LANES;
        Vec2x4 at = {f32x4_load(looks->x + i) - shift.x, f32x4_load(looks->y + i) - shift.y};
        i32x4 patch = patches_at(patches, at);
        for (int lane = 0; lane < LANES; lane++) patches->states.items[patch[lane]] |= PATCH_LIVELY;
    }
}

static bool few_are_awake(const Bodies *bodies, const CellStyle *style) {
    int awake = 0;
    for (int s = 0; s < style->awake_count; s++) awake += style->awake[s].end - style->awake[s].first;
    return awake * FEW_AWAKE < bodies->count;
}

static void mark_awake(Patches *patches, const Bodies *bodies, const CellStyle *style) {
    for (int s = 0; s < style->awake_count; s++) {
        for (int body = style->awake[s].first; body < style->awake[s].end; body++) {
            Vec2 at = bodies->position[body];
            int patch = patches_at(patches, (Vec2x4){f32x4_splat(at.x), f32x4_splat(at.y)})[0];
            patches->states.items[patch] |= PATCH_LIVELY;
        }
    }
}

// Gives the state `to` to each patch that has `from`, and to the eight around it.
static void spread(Patches *patches, u8 from, u8 to) {
    u8 *states = patches->states.items;
    int columns = patches->columns, rows = patches->rows;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (!(states[row * columns + column] & from)) continue;
            for (int y = max_int(row - 1, 0); y <= min_int(row + 1, rows - 1); y++) {
                for (int x = max_int(column - 1, 0); x <= min_int(column + 1, columns - 1); x++)
                    states[y * columns + x] |= to;
            }
        }
    }
}

static void roll_band(Patches *patches, int frames) {
    int end = min_int(patches->band + (patches->rows + frames - 1) / frames, patches->rows);
    for (int i = patches->band * patches->columns; i < end * patches->columns; i++)
        patches->states.items[i] |= PATCH_DUE;
    patches->band = end < patches->rows ? end : 0;
}

// This is the one pass over every body, and it reads only their positions.
static Box list_fours(Patches *patches, const Bodies *bodies) {
    patches->fours.count = 0;
    SCENE_RESERVE(patches->fours, bodies->count / LANES + 1);
    const Patches map = *patches;
    const Vec2 *position = bodies->position;
    int count = 0, whole = bodies->count / LANES * LANES;
    Vec2x4 low = vec2x4_load(position + bodies->count - LANES), high = low;
    for (int i = 0; i < whole; i += LANES) {
        Vec2x4 at = vec2x4_load(position + i);
        low = (Vec2x4){f32x4_min(low.x, at.x), f32x4_min(low.y, at.y)};
        high = (Vec2x4){f32x4_max(high.x, at.x), f32x4_max(high.y, at.y)};
        i32x4 patch = patches_at(&map, at);
        const u8 *states = map.states.items;
        map.fours.items[count] = i;
        count +=
            ((states[patch[0]] | states[patch[1]] | states[patch[2]] | states[patch[3]]) & PATCH_NEAR) != 0;
    }
    if (whole < bodies->count) map.fours.items[count++] = whole;
    patches->fours.count = count;
    return (Box){{f32x4_least(low.x), f32x4_least(low.y)}, {f32x4_most(high.x), f32x4_most(high.y)}};
}

Box patches_choose(Patches *patches, const Bodies *bodies, const CellStyle *style) {
    assert(bodies->count >= LANES);
    u8 *states = patches->states.items;
    for (int i = 0; i < patches->states.count; i++) states[i] &= PATCH_LIVELY;
    bool throttled = few_are_awake(bodies, style);
    if (throttled) mark_awake(patches, bodies, style);
    spread(patches, PATCH_LIVELY, PATCH_DUE);
    for (int i = 0; i < patches->states.count; i++) states[i] &= PATCH_DUE;
    roll_band(patches, throttled ? THROTTLED_BAND_FRAMES : BAND_FRAMES);
    spread(patches, PATCH_DUE, PATCH_NEAR);
    return list_fours(patches, bodies);
}

Span patches_next_due(const Patches *patches, int row, int from) {
    const u8 *states = patches->states.items + row * patches->columns;
    while (from < patches->columns && !(states[from] & PATCH_DUE)) from++;
    int end = from;
    while (end < patches->columns && (states[end] & PATCH_DUE)) end++;
    return (Span){from, end};
}
