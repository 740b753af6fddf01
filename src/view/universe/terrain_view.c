#include "view/universe/terrain_view.h"

#include "view/universe/blobs.h"
#include "view/universe/factory_view.h"
#include "world/core/kinds.h"
#include "world/core/map.h"

static const ShapeKind SHAPES[FEATURE_KIND_COUNT] = {
    [FEATURE_SPRING] = SHAPE_SPRING, [FEATURE_NUCLEUS] = SHAPE_NUCLEUS,   [FEATURE_LIGHT] = SHAPE_LIGHT,
    [FEATURE_VENT] = SHAPE_VENT,     [FEATURE_MINERALS] = SHAPE_MINERALS, [FEATURE_FOOD] = SHAPE_FOOD,
};

// A zone has the colour of the kind that it makes.
static Colour colour_of(const Feature *feature, const Palette *palette) {
    if (feature->kind == FEATURE_NUCLEUS) return palette->nucleus;
    Kind made = kinds_made_by(feature->kind);
    return made == KIND_STEM ? palette->food : palette->kinds[made];
}

static float amount_of(const Feature *feature) {
    if (feature->kind == FEATURE_NUCLEUS) return 0; // the goal draws its arc
    if (feature->kind != FEATURE_FOOD)
        return clamp(1 - 0.6f * feature->taken / max_float(feature->rate, 1), 0.3f, 1);
    return min_float(feature->meals / max_float(0.5f * square(feature->disc.radius - 5), 4), 1);
}

// Streaks of white water that chase each other round its rim, the inner ones faster.
static void add_rip(Scene *scene, Disc rip) {
    constexpr int STREAKS = 12, POINTS = 14;
    for (int streak = 0; streak < STREAKS; streak++) {
        float depth = (float)(streak % 3) / 2;
        float head = (float)fmod(scene->seconds * (double)(0.7f + 0.5f * depth), (double)TAU) +
                     TAU * (float)streak / STREAKS;
        Path path = {.count = POINTS};
        for (int i = 0; i < POINTS; i++) {
            float along = (float)i / (POINTS - 1);
            float radius = rip.radius * (1.08f - 0.1f * depth - 0.12f * along);
            path.points[i] = vec2_add(rip.centre, vec2_polar(head + 1.25f * along, radius));
        }
        factory_view_add_path(scene, &path, (Ribbon){.style = RIBBON_LINE}, 0.35f,
                              colour_fade(COLOUR(0xbfe6ff), 0.75f - 0.35f * depth));
    }
}

void terrain_view_add_feature(Scene *scene, const Universe *universe, int index, const Palette *palette) {
    const Feature *feature = &universe->terrain.features[index];
    if (feature->kind == FEATURE_RIP) {
        add_rip(scene, feature->disc);
        return;
    }
    Shape shape = {.kind = SHAPES[feature->kind],
                   .position = feature->disc.centre,
                   .radius = feature->disc.radius,
                   .amount = amount_of(feature),
                   .colour = colour_of(feature, palette),
                   .variant = feature->kind == FEATURE_FOOD ? 0 : (u8)index};
    if (feature->kind == FEATURE_SPRING && map_is_buried(universe, feature)) {
        // It smoulders through the rock, so that the player knows what is there.
        shape.kind = SHAPE_GLOW;
        shape.radius *= 1.6f;
        shape.colour = colour_fade(shape.colour, 0.3f + 0.1f * (float)sin(1.3 * scene->seconds + index));
        scene_add_mark(scene, shape);
        return;
    }
    scene_add_ground(scene, shape);
    if (feature->kind != FEATURE_SPRING && feature->kind != FEATURE_VENT) return;
    Disc source = {feature->disc.centre, 0.55f * feature->disc.radius};
    blobs_add_rising(scene, source, colour_fade(shape.colour, 0.6f), hash_pair(universe->key, (u64)index));
}

void terrain_view_add(Scene *scene, const Universe *universe, const Palette *palette) {
    const Physics *physics = &universe->physics;
    if (physics->water.dish_radius > 0) {
        scene_add_ground(
            scene,
            (Shape){.kind = SHAPE_WALL, .radius = physics->water.dish_radius, .colour = palette->light});
    }
    for (int i = 0; i < universe->terrain.count; i++) terrain_view_add_feature(scene, universe, i, palette);
    for (int i = 0; i < physics->obstacle_count; i++) {
        Disc rock = physics->obstacles[i];
        scene_add_ground(scene, (Shape){.kind = SHAPE_ROCK,
                                        .position = rock.centre,
                                        .radius = rock.radius,
                                        .colour = palette->rock,
                                        .variant = (u8)i});
    }
}
