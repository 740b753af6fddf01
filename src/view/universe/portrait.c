#include "view/universe/portrait.h"

#include "view/cells/cell_sprites.h"
#include "view/habitats/habitat_views.h"
#include "view/organisms/organism_view.h"
#include "view/universe/factory_view.h"
#include "view/universe/sector_view.h"
#include "view/universe/terrain_view.h"

#include <string.h>

constexpr int MOST_GATHERED = 50'000;

// Where nearly every cell is hidden within a body, the few that are not are far quicker to draw by
// themselves.
static Bodies gather_unveiled(Arena *scratch, const Bodies *all, const u16 *veiled_slots) {
    int *listed = arena_peek(scratch, (size_t)all->count * sizeof *listed), count = 0;
    for (int body = 0; body < all->count; body++) {
        const Cell *cell = &cells_of(all)[body];
        if (cell->slot >= veiled_slots[cell->mould] || cell_is_precious(cell)) listed[count++] = body;
    }
    arena_keep(scratch, (size_t)count * sizeof *listed);
    if (count > MOST_GATHERED) return *all;
    int room = count + 2 * LANES;
    Bodies few = {count,
                  room,
                  .position = ARENA_NEW(scratch, Vec2, room),
                  .before = ARENA_NEW(scratch, Vec2, room),
                  .velocity = ARENA_NEW(scratch, Vec2, room),
                  .radius = ARENA_NEW(scratch, float, room),
                  .cargo = ARENA_NEW(scratch, Cargo, room)};
    for (int i = 0; i < count; i++) {
        few.position[i] = all->position[listed[i]];
        few.before[i] = (all->before ? all->before : all->position)[listed[i]];
        few.velocity[i] = all->velocity[listed[i]];
        few.radius[i] = all->radius[listed[i]];
        few.cargo[i] = all->cargo[listed[i]];
    }
    return few;
}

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
    Bodies bodies = universe->physics.bodies;
    if (universe->fauna.count > FAUNA_MOST_PLANTED && style.veiled_slots && style.unveiled == 0 &&
        !bodies.extra) {
        bodies = gather_unveiled(scratch, &bodies, style.veiled_slots);
        style.kept_haze = nullptr;
    }
    scene_add_cells(scene, &bodies, style);
}
