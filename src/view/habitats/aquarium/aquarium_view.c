// The aquarium's look: its streams, the food in its water, and each species in a colour of its own.
#include "view/habitats/aquarium/aquarium_view.h"

#include "view/organisms/figures.h"
#include "view/universe/factory_view.h"
#include "view/universe/terrain_view.h"
#include "world/habitats/aquarium/aquarium_state.h"

constexpr float FOOD_FROM_PX = 3, FOOD_WHOLE_PX = 4.5f; // a unit
constexpr float PLENTY = 16;                            // of food in a tile
// How far a species' colour hides those of its cells' kinds, from afar and from close by.
constexpr float FAR_DYE = 0.8f, CLOSE_DYE = 0.4f;

static void add_stream(Scene *scene, const Stream *stream, const Palette *palette) {
    constexpr int POINTS = 64;
    Ribbon ribbon = {
        .style = RIBBON_CURRENT, .closed = true, .travel = factory_view_travel(scene, STREAM_SPEED)};
    scene_add_ribbon(scene, ribbon);
    for (int i = 0; i < POINTS; i++) {
        Vec2 place = vec2_add(stream->ring.centre,
                              vec2_polar(stream->sense * TAU * (float)i / POINTS, stream->ring.radius));
        scene_add_ribbon_point(scene,
                               (RibbonPoint){place, STREAM_HALF_WIDTH, colour_fade(palette->current, 0.3f)});
    }
}

static void add_food(Scene *scene, const Waters *water, const Palette *palette) {
    const Layer *layer = scene_open_layer(scene);
    float opacity = 0.55f * smoothstep(FOOD_FROM_PX, FOOD_WHOLE_PX, layer->px_per_unit);
    if (opacity == 0) return;
    Vec2 focus = {(float)layer->focus_x, (float)layer->focus_y};
    int first = water_tile_at(water, glms_vec2_subs(vec2_add(focus, layer->visible.low), TILE_UNITS));
    int last = water_tile_at(water, glms_vec2_adds(vec2_add(focus, layer->visible.high), TILE_UNITS));
    int width = last % water->side - first % water->side;
    for (int row = first; row <= last; row += water->side) {
        for (int tile = row; tile <= row + width; tile++) {
            if (!water->climate[tile].is_open) continue;
            scene_add_ground(scene, (Shape){water_tile_middle(water, tile), 0.8f * TILE_UNITS,
                                            .amount = square(min_float(water->food[tile] / PLENTY, 1)),
                                            .colour = colour_fade(palette->food, opacity), .kind = SHAPE_FOOD,
                                            .variant = (u8)hash_u64((u64)tile)});
        }
    }
}

// The page's chart makes the same colour of a hue.
static vec3s colour_of_hue(float hue) {
    vec3s channels = {};
    for (int i = 0; i < 3; i++) {
        float away = fabsf(fmodf(hue + 1.5f - (float)i / 3, 1) - 0.5f);
        channels.raw[i] = lerp(90, 255, clamp(2 - 6 * away, 0, 1));
    }
    return channels;
}

static const Palette *dye_species(Arena *scratch, const Descent *descent, const Palette *palette, float dye) {
    Palette *liveries = ARENA_NEW(scratch, Palette, DESCENT_ROWS);
    for (int row = 0; row < DESCENT_ROWS; row++) {
        if (descent->taxa[row].count == 0) continue;
        vec3s own = colour_of_hue(descent->taxa[row].hue);
        liveries[row] = *palette;
        for (Kind kind = 0; kind < KIND_COUNT; kind++)
            liveries[row].kinds[kind] =
                colour_of_channels(glms_vec3_lerp(colour_channels(palette->kinds[kind]), own, dye), 0xff);
    }
    return liveries;
}

static void add(Arena *scratch, Scene *scene, const Universe *universe, const Palette *palette,
                CellStyle *style) {
    const Aquarium *aquarium = aquarium_of(universe);
    terrain_view_add(scene, universe, palette);
    add_food(scene, &aquarium->water, palette);
    for (int i = 0; i < aquarium->water.stream_count; i++)
        add_stream(scene, &aquarium->water.streams[i], palette);
    float dye = lerp(FAR_DYE, CLOSE_DYE, smoothstep(1.5f, 8, scene_open_layer(scene)->px_per_unit));
    figures_add(scratch, scene, universe,
                (Liveries){palette, dye_species(scratch, &aquarium->descent, palette, dye)}, style);
}

const HabitatView AQUARIUM_VIEW = {
    .water = {0x020a16, 0x1d5f8f, 0x58c8e8, 0x4f6a86, RIBBON_CURRENT}, .add = add, .adds_factory = true};
