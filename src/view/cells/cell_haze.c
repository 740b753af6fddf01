#include "view/cells/cell_haze.h"

#include "view/cells/haze_patches.h"

#include <string.h>

constexpr float LEAST_TEXEL_UNITS = 2; // any finer, and the gaps between packed cells would show as moire
constexpr float LEAST_TEXEL_PX = 1.8f;
constexpr int MOST_TEXELS = 2040;                       // along a side: every GPU has textures this large
constexpr f32x4 DOT_MEAN = {0.68f, 0.68f, 0.68f, 0.8f}; // what a crowd of dots averages to, as in haze.frag

constexpr int LEAST_KEPT_CELLS = 20'000;
constexpr u32 MOST_KEPT_TICKS = 8; // after more, a cell may have crossed a patch
constexpr float ZOOM_TOLERANCE = 0.01f;

struct KeptHaze {
    // What it shows, as of the last frame.
    const Vec2 *position;
    u64 key;
    u32 ticks;
    double seconds;
    Colour colours[KIND_COUNT];
    Box occupied; // in the universe's coordinates, as is the haze's box

    Haze haze;
    float texel;
    SCENE_LIST(Colour) texels;
    Patches patches;
};

static Box shifted(Box box, Vec2 shift) { return (Box){vec2_add(box.low, shift), vec2_add(box.high, shift)}; }

static Box occupied_box(const Bodies *bodies) {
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
    return (Box){{min_float(low[0], low[2]), min_float(low[1], low[3])},
                 {max_float(high[0], high[2]), max_float(high[1], high[3])}};
}

// The part of the looker's bounds that holds cells. It is inside out if there is none.
static Box shown_box(const Looker *looker, Box occupied) {
    constexpr float SLACK = BODY_MAX_SPEED * TICK_SECONDS + 1; // for interpolation and sway
    CreatureMood mood = looker->style.creature ? looker->style.creature->mood : (CreatureMood){};
    float slack = SLACK + creature_slack(mood);
    Box box = shifted(occupied, vec2_add(looker->shift, mood.shift)), bounds = looker->bounds;
    return (Box){vec2_max(glms_vec2_subs(box.low, slack), bounds.low),
                 vec2_min(glms_vec2_adds(box.high, slack), bounds.high)};
}

static float texel_for(Scene *scene, Box box) {
    Vec2 size = vec2_sub(box.high, box.low);
    float texel = max_float(LEAST_TEXEL_UNITS, LEAST_TEXEL_PX / scene_open_layer(scene)->px_per_unit);
    return max_float(texel, max_float(size.x, size.y) / MOST_TEXELS);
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

static size_t sums_size(Haze haze) { return (size_t)haze.width * (size_t)haze.height * sizeof(f32x4); }

// Whether the kept picture is of this colony, a moment ago. A second drawing of one moment is made whole,
// since a script may have changed anything in between.
static bool is_recent(const Scene *scene, const KeptHaze *kept, const Looker *looker) {
    const CellStyle *style = &looker->style;
    return kept->position == looker->bodies->position && kept->key == style->key &&
           kept->seconds < scene->seconds && style->ticks - kept->ticks <= MOST_KEPT_TICKS &&
           memcmp(kept->colours, style->colours, sizeof kept->colours) == 0;
}

static bool suits_view(Scene *scene, const KeptHaze *kept, const Looker *looker) {
    Box wanted = shown_box(looker, kept->occupied), has = shifted(kept->haze.box, looker->shift);
    float edge = kept->texel / 2;
    return fabsf(texel_for(scene, wanted) / kept->texel - 1) < ZOOM_TOLERANCE &&
           wanted.low.x > has.low.x + edge && wanted.low.y > has.low.y + edge &&
           wanted.high.x < has.high.x - edge && wanted.high.y < has.high.y - edge;
}

static void clear_sums(const HazeSums *sums, Span texels) {
    memset(sums->sums + texels.first, 0, (size_t)(texels.end - texels.first) * sizeof *sums->sums);
}

// Visits each run of texels that lies in due patches.
static void visit_due(const HazeSums *sums, void (*visit)(const HazeSums *sums, Span texels)) {
    const Patches *patches = &sums->kept->patches;
    int width = sums->haze.width;
    for (int row = 0; row < patches->rows; row++) {
        int bottom = min_int((row + 1) * PATCH_TEXELS, sums->haze.height);
        for (Span run = {}; run = patches_next_due(patches, row, run.end), run.first < run.end;) {
            int left = run.first * PATCH_TEXELS, right = min_int(run.end * PATCH_TEXELS, width);
            for (int y = row * PATCH_TEXELS; y < bottom; y++)
                visit(sums, (Span){y * width + left, y * width + right});
        }
    }
}

// The sums outside the due patches are never read, so they need no clearing.
static HazeSums begin_patches(Scene *scene, KeptHaze *kept, Looker *looker) {
    kept->occupied = patches_choose(&kept->patches, looker->bodies, &looker->style);
    looker->fours = kept->patches.fours.items;
    looker->four_count = kept->patches.fours.count;
    HazeSums sums = {kept->haze, kept->texel, scene_scratch(scene, sums_size(kept->haze)), looker->shift,
                     kept};
    sums.haze.box = shifted(kept->haze.box, looker->shift);
    visit_due(&sums, clear_sums);
    return sums;
}

static HazeSums begin_whole(Scene *scene, KeptHaze *kept, const Looker *looker) {
    Box occupied = occupied_box(looker->bodies), box = shown_box(looker, occupied);
    if (box.high.x <= box.low.x || box.high.y <= box.low.y) return (HazeSums){};
    float texel = texel_for(scene, box);
    Haze haze = frame_haze(box, looker->shift, texel);
    HazeSums sums = {haze, texel, scene_scratch(scene, sums_size(haze)), looker->shift, kept};
    clear_sums(&sums, (Span){0, haze.width * haze.height});
    if (!kept) return sums;
    kept->occupied = occupied;
    kept->haze = haze;
    kept->haze.box = shifted(haze.box, vec2_scale(looker->shift, -1));
    kept->texel = texel;
    SCENE_RESERVE(kept->texels, haze.width * haze.height);
    patches_lay_out(&kept->patches, kept->haze.box.low, texel, haze.width, haze.height);
    return sums;
}

void haze_add_from_dots(Scene *scene, const Looker *looker, float opacity) {
    Box box = shown_box(looker, occupied_box(looker->bodies));
    if (box.high.x <= box.low.x || box.high.y <= box.low.y) return;
    Haze *haze = &scene_open_layer(scene)->haze;
    *haze = frame_haze(box, looker->shift, texel_for(scene, box));
    haze->opacity = opacity;
    haze->of_dots = true;
}

HazeSums haze_begin(Scene *scene, Looker *looker) {
    KeptHaze *kept = looker->bodies->count >= LEAST_KEPT_CELLS ? looker->style.kept_haze : nullptr;
    bool holds = kept && is_recent(scene, kept, looker) && suits_view(scene, kept, looker);
    HazeSums sums = holds ? begin_patches(scene, kept, looker) : begin_whole(scene, kept, looker);
    sums.haze.opacity = 1;
    if (!sums.kept) return sums;
    kept->position = looker->bodies->position;
    kept->key = looker->style.key;
    kept->ticks = looker->style.ticks;
    kept->seconds = scene->seconds;
    memcpy(kept->colours, looker->style.colours, sizeof kept->colours);
    return sums;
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
    if (sums->haze.width == 0 || looks->count <= 0) return;
    Splats splats;
    aim(&splats, sums, looks);
    if (sums->kept) patches_watch(&sums->kept->patches, looks, sums->shift);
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
static void resolve(const HazeSums *sums, Span span, Colour *texels) {
    f32x4 solid = f32x4_splat(255 * HAZE_SOLID_COVER * square(sums->texel) / PI);
    const f32x4 *sum = sums->sums;
    for (int i = span.first; i < span.end; i++) {
        f32x4 cover = f32x4_max(__builtin_shufflevector(sum[i], sum[i], 3, 3, 3, 3), solid);
        texels[i] = tint_colour(sum[i] * (DOT_MEAN * 255) / cover);
    }
}

static void resolve_kept(const HazeSums *sums, Span span) { resolve(sums, span, sums->kept->texels.items); }

void haze_end(Scene *scene, const HazeSums *sums) {
    Haze haze = sums->haze;
    int count = haze.width * haze.height;
    SCENE_RESERVE(scene->haze, count);
    Colour *texels = scene->haze.items + scene->haze.count;
    if (sums->kept) {
        visit_due(sums, resolve_kept);
        memcpy(texels, sums->kept->texels.items, (size_t)count * sizeof *texels);
    } else {
        resolve(sums, (Span){0, count}, texels);
    }
    haze.first_texel = scene->haze.count;
    scene->haze.count += count;
    scene_open_layer(scene)->haze = haze;
}

KeptHaze *haze_new_kept(void) { return MEMORY_NEW(KeptHaze, 1); }

void haze_free_kept(KeptHaze *kept) {
    if (!kept) return;
    memory_free(kept->texels.items);
    patches_free(&kept->patches);
    memory_free(kept);
}
