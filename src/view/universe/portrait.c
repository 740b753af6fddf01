#include "view/universe/portrait.h"

#include "view/cells/cell_sprites.h"
#include "view/habitats/habitat_views.h"
#include "view/organisms/organism_view.h"
#include "view/universe/factory_view.h"
#include "view/universe/sector_view.h"
#include "view/universe/terrain_view.h"

#include <string.h>

void portrait_add(Arena *scratch, Scene *scene, const Place *place, const Universe *universe,
                  const Palette *palette, CellStyle style) {
    const HabitatView *look = habitat_view_of(universe);
    if (!look->adds_factory) {
        terrain_view_add(scene, universe, palette);
        factory_view_add(scene, universe, palette);
        organism_view_add(scratch, scene, universe, palette, &style);
    }
    sector_view_add(scene, place, universe, palette, style.share);
    if (look->add) look->add(scratch, scene, universe, palette, &style);
    style.key = universe->key;
    style.ticks = universe->ticks;
    style.awake = physics_awake(&universe->physics, &style.awake_count);
    memcpy(style.colours, palette->kinds, sizeof style.colours);
    scene_add_cells(scene, &universe->physics.bodies, style);
}
