#include "view/portrait.h"

#include "view/body_view.h"
#include "view/challenge_view.h"
#include "view/factory_view.h"
#include "view/pond_view.h"
#include "view/sector_view.h"
#include "view/terrain_view.h"

#include <string.h>

void portrait_add(Scene *scene, const Universe *universe, CellStyle style) {
    Palette palette = palette_of(universe);
    if (universe->habitat == HABITAT_BODY) {
        style.creature = body_view_add(scene, universe, &palette, style);
    } else {
        terrain_view_add(scene, universe, &palette);
        factory_view_add(scene, universe, &palette, style);
    }
    sector_view_add(scene, universe, &palette, style.share);
    challenge_view_add(scene, universe, &palette);
    pond_view_add(scene, universe, &palette, style);
    style.iridescent = universe->habitat == HABITAT_POND;
    style.key = universe->key;
    style.ticks = universe->ticks;
    style.awake = physics_awake(&universe->physics, &style.awake_count);
    memcpy(style.colours, palette.kinds, sizeof style.colours);
    scene_add_cells(scene, &universe->physics.bodies, style);
}
