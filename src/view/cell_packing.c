#include "view/cell_packing.h"

constexpr double SWAY_SECONDS = 19;
constexpr float CELL_REACH = 4; // units: a lobe and its glow, or a neighbour that flattens a cell on screen

static Tint tint_of(Colour colour) { return (Tint){colour.r, colour.g, colour.b, colour.a}; }

static Tint toward(Tint from, u32 hex, float share) {
    Tint change = (tint_of(COLOUR(hex)) - from) * share;
    change.w = 0;
    return change;
}

static KindTints tints_of(Colour colour) {
    Tint rest = tint_of(colour);
    Tint hue_step = (rest.zxyw - rest.yzxw) * 0.577f; // around the grey axis, for each radian
    return (KindTints){
        .rest = rest,
        .drift = hue_step * 0.36f,
        .warm = toward(rest, 0xff84c4, 0.72f),
        .flash = toward(rest, 0xffb478, 0.92f),
        .rush = toward(rest, 0x6ee8ff, 0.6f),
        .asleep = toward(rest, 0x1c2458, 0.55f),
    };
}

static float sway_phase(double seconds) { return (float)fmod(seconds / SWAY_SECONDS, 1); }

Vec2 cell_sway(Vec2 position, double seconds, float sway) {
    return vec2_scale(packing_sway(position, sway_phase(seconds)), sway);
}

// A ripe cell and a newborn look the same: all flash, with no warmth and no identity.
static void fill_phases(Packing *packing) {
    for (int i = 0; i < 256; i++) {
        float growth = (float)i, age = (float)i;
        float flash = smoothstep(150, 252, growth);
        packing->by_growth[i] = (Phase){.warmth = smoothstep(0, 40, growth) * (1 - flash),
                                        .flash = flash,
                                        .identity = smoothstep(248, 165, growth)};
        packing->by_age[i] = (Phase){.flash = smoothstep(CELL_SETTLE_TICKS, 0, age),
                                     .identity = smoothstep(1, CELL_SETTLE_TICKS, age)};
    }
}

// From afar the differences are stronger, since they are all the texture that a colony has.
static void fill_variations(Packing *packing, float distance) {
    for (int i = 0; i < COHORTS; i++) {
        float turns = (float)i / COHORTS;
        float rings = packing_wave(turns * 11) + packing_wave(turns * 29 + 0.5f) + packing_wave(turns * 47);
        packing->cohorts[i] =
            (Variation){.hue = 0.5f * packing_wave(turns * -2) + 0.25f * packing_wave(turns * 7),
                        .light = 0.06f * distance * rings};
    }
    packing->individuals[0] = (Variation){}; // a universe's first cell is true to its colour
    for (u64 i = 1; i < 256; i++) {
        float glint = square(square(square(hash_unit(hash_pair(i, 1)))));
        packing->individuals[i] =
            (Variation){.hue = hash_unit(hash_pair(i, 0)) - 0.5f, .light = distance * (0.75f * glint - 0.2f)};
    }
}

void packing_start(Packing *packing, const Scene *scene, const Bodies *bodies, CellStyle style) {
    const Layer *layer = &scene->layers[scene->layer_count - 1];
    float reach = CELL_REACH + 2 / layer->px_per_unit;
    packing->bodies = bodies;
    packing->cells = cells_of(bodies);
    packing->before = bodies->before ? bodies->before : bodies->position;
    packing->style = style;
    packing->shift = scene_place(scene, (Vec2){});
    packing->bounds = (Box){vec2_sub(layer->visible.low, (Vec2){reach, reach}),
                            vec2_add(layer->visible.high, (Vec2){reach, reach})};
    packing->sway_phase = sway_phase(scene->seconds);
    packing->liveliness = 1 - style.sway;
    for (int kind = 0; kind < KIND_COUNT; kind++) packing->kinds[kind] = tints_of(style.colours[kind]);
    fill_phases(packing);
    float distance = smoothstep(14, 2, layer->px_per_unit);
    packing->flare = 0.4f * distance;
    packing->rush_speed2 = lerp(400, 90, distance);
    fill_variations(packing, distance);
}
