#include "view/portrait.h"

#include "view/challenge_view.h"
#include "view/palette.h"
#include "view/sector_view.h"

#include <string.h>

static void add_terrain(Scene *scene, const Universe *universe, const Palette *palette) {
    const Physics *physics = &universe->physics;
    if (physics->water.dish_radius > 0) {
        scene_add_ground(
            scene,
            (Shape){.kind = SHAPE_WALL, .radius = physics->water.dish_radius, .colour = palette->light});
    }
    for (int i = 0; i < universe->terrain.count; i++) {
        const Feature *feature = &universe->terrain.features[i];
        static const ShapeKind SHAPES[FEATURE_KIND_COUNT] = {
            [FEATURE_SPRING] = SHAPE_SPRING,     [FEATURE_NUCLEUS] = SHAPE_NUCLEUS,
            [FEATURE_LIGHT] = SHAPE_LIGHT,       [FEATURE_VENT] = SHAPE_VENT,
            [FEATURE_MINERALS] = SHAPE_MINERALS, [FEATURE_FOOD] = SHAPE_FOOD};
        scene_add_ground(scene, (Shape){.kind = SHAPES[feature->kind],
                                        .position = feature->disc.centre,
                                        .radius = feature->disc.radius,
                                        .amount = 1,
                                        .colour = palette->food});
    }
    for (int i = 0; i < physics->obstacle_count; i++) {
        Disc rock = physics->obstacles[i];
        scene_add_ground(scene, (Shape){.kind = SHAPE_ROCK,
                                        .position = rock.centre,
                                        .radius = rock.radius,
                                        .colour = palette->rock,
                                        .variant = (u8)i});
    }
}

void portrait_add(Scene *scene, const Universe *universe, CellStyle style) {
    Palette palette = palette_of(universe);
    add_terrain(scene, universe, &palette);
    sector_view_add(scene, universe, &palette, style.share);
    challenge_view_add(scene, universe, &palette);
    style.key = universe->key;
    memcpy(style.colours, palette.kinds, sizeof style.colours);
    scene_add_cells(scene, &universe->physics.bodies, style);
}
