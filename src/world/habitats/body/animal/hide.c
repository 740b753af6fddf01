#include "world/habitats/body/animal/hide.h"

#include "base/random.h"

// One of the tiles that scattered seeds divide the plane into.
typedef struct {
    Vec2 offset; // from its seed
    float seam;  // how far it is to the next tile
    float luck;  // its own number, from 0 to 1
} Scale;

// Seeds lie like bricks, and stray from their places by `disorder` of their spacing.
static Scale scale_at(Vec2 place, float spacing, float disorder) {
    Vec2 at = glms_vec2_adds(vec2_scale(place, 1 / spacing), 100);
    Scale nearest = {};
    float least = INFINITY, next = INFINITY;
    for (int i = 0; i < 9; i++) {
        int column = (int)at.x + i % 3 - 1, row = (int)at.y + i / 3 - 1;
        u64 hash = hash_u64((u64)column << 32 | (u64)row);
        Vec2 stray = {(float)(hash & 255) / 255 - 0.5f, (float)(hash >> 8 & 255) / 255 - 0.5f};
        Vec2 seed = {(float)column + 0.5f, (float)row + (column % 2 ? 0.25f : 0.75f)};
        Vec2 offset = vec2_scale(vec2_sub(at, vec2_along(seed, stray, disorder)), spacing);
        float distance = vec2_length(offset);
        next = min_float(next, max_float(distance, least));
        if (distance >= least) continue;
        least = distance;
        nearest = (Scale){offset, .luck = hash_unit(hash)};
    }
    nearest.seam = (next - least) / 2;
    return nearest;
}

// Pale beneath, and freckled along the back.
static Marking skin(const Study *study, Vec2 place, Vec2 lean, float dice) {
    float behind = smoothstep(1, 1.7f, vec2_distance(place, study->head.centre) / study->head.radius);
    float saddle = sinf(0.06f * place.x + 1.5f * lean.y) * behind - 0.75f * lean.y;
    if (study->has_saddles && saddle > 0.72f + 0.2f * dice) return (Marking){PIGMENT_FRECKLE, 0.1f};
    Scale freckle = scale_at(place, 34, 0.8f);
    float size = 11 * freckle.luck * smoothstep(0.15f, -0.55f, lean.y);
    if (size > 3 && vec2_length(freckle.offset) < size) return (Marking){PIGMENT_FRECKLE, 0};
    return (Marking){lean.y > 0.25f + 0.3f * dice ? PIGMENT_BELLY : PIGMENT_SKIN, 0};
}

static Marking veins(Vec2 place) {
    Scale blade = scale_at(place, 52, 0.7f);
    return (Marking){PIGMENT_GILL, 0.26f * smoothstep(4, 1, blade.seam) + 0.1f * blade.luck - 0.14f};
}

// Chevrons, like a fish's.
static Marking fibres(Vec2 place, Vec2 lean) {
    float band = sinf(0.13f * (place.x + 70 * fabsf(lean.y)));
    return (Marking){PIGMENT_LIMB, 0.2f * smoothstep(0.45f, 0.95f, band) - 0.08f};
}

static Marking plates(Vec2 place) {
    Scale plate = scale_at(place, 56, 0.2f);
    return (Marking){PIGMENT_TOE, 0.06f - 0.4f * smoothstep(5, 0.5f, plate.seam) - 0.005f * plate.offset.y};
}

// Lanterns, in the dark.
static Marking lanterns(Vec2 place) {
    Scale lantern = scale_at(place, 46, 0.45f);
    float out = vec2_length(lantern.offset) / (7 + 8 * lantern.luck);
    if (out < 1) return (Marking){PIGMENT_BLOOD, 0.5f - out};
    return (Marking){PIGMENT_FRECKLE, 0.3f * smoothstep(1.9f, 1, out) - 0.15f};
}

Marking hide_of_flesh(const Study *study, Vec2 place, Vec2 lean, float dice) {
    constexpr float STIPPLE = 0.16f;
    Kind first = KIND_STEM, second = KIND_STEM;
    float covers[KIND_COUNT];
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        covers[kind] = clay_cover(&study->kinds[kind], place);
        if (covers[kind] > covers[first]) {
            second = first;
            first = kind;
        } else if (second == first || covers[kind] > covers[second]) {
            second = kind;
        }
    }
    float lead = (covers[first] - covers[second]) / (covers[first] + 1e-6f);
    switch (lead < STIPPLE * (2 * dice - 1) ? second : first) {
    case KIND_LEAF: return veins(place);
    case KIND_MUSCLE: return fibres(place, lean);
    case KIND_SHELL: return plates(place);
    case KIND_NERVE: return lanterns(place);
    default: return skin(study, place, lean, dice);
    }
}

// A window with a bright rim, a coil behind it, and the last meal afloat.
Marking hide_of_gut(const Study *study, Vec2 place, Vec2 lean) {
    float depth = clay_depth(&study->gut, place);
    Scale morsel = scale_at(place, 44, 0.7f);
    float out = vec2_length(morsel.offset) / (16 * morsel.luck);
    if (morsel.luck > 0.4f && out < 1 && depth > 10)
        return (Marking){morsel.luck > 0.75f ? PIGMENT_BLOOD : PIGMENT_BLUSH, 1 - 0.7f * out};
    float coil = smoothstep(0.2f, 1, sinf(0.17f * depth - 2));
    float gleam = smoothstep(0.3f, 0.05f, vec2_distance(lean, (Vec2){-0.25f, -0.62f}));
    return (Marking){PIGMENT_FIN, 0.08f + 0.75f * square(vec2_length2(lean)) + 0.13f * coil + 0.45f * gleam};
}
