#include "world/tank/trial.h"

#include "world/lanes/factory_rules.h"
#include "world/lanes/riding.h"

static bool is_stray(const Cell *cell) { return !cell->mould && !cell->lane; }

int trial_count_strays(const Universe *universe) {
    int strays = 0;
    for (int body = 0; body < universe_count(universe); body++)
        strays += is_stray(&universe_cells(universe)[body]);
    return strays;
}

void trial_scatter(Universe *universe, Disc patch, int count, Kind kind, Random *random) {
    for (; count > 0 && universe_has_room(universe); count--)
        universe_add_cell(universe, kind, random_in_disc(random, patch), 0.95f);
}

void trial_thin_strays(Universe *universe, int most) {
    Cell *cells = universe_cells(universe);
    int eldest = -1;
    for (int body = 0; body < universe_count(universe); body++) {
        if (!is_stray(&cells[body]) || cell_is_precious(&cells[body])) continue;
        cells[body].doze = 0;
        most--;
        if (eldest < 0 || cells[body].id < cells[eldest].id) eldest = body;
    }
    if (most >= 0) return;
    physics_remove(&universe->physics, eldest);
    physics_compact(&universe->physics);
}

int trial_lay_lane(Universe *universe, Vec2 from, Vec2 to) {
    Path path;
    path_resample(&path, (Vec2[]){from, to}, 2, false);
    return factory_add_current(universe, &path, universe->factory.next_serial++);
}

void trial_feed_lane(Universe *universe, int lane, Kind kind, float per_second) {
    const Factory *factory = &universe->factory;
    if (lane >= factory->current_count) return;
    const Path *path = &factory->currents[lane].path;
    for (int due = trial_due(universe, per_second); due > 0 && universe_has_room(universe); due--) {
        // Steps of the golden ratio spread them over its width, so that none lands on another.
        Vec2 along = path_direction(path, 0);
        Vec2 place = vec2_along(path->points[0], vec2_perp(along),
                                (2 * hash_unit(universe->next_id * 0x9e3779b97f4a7c15) - 1) *
                                    (factory->half_width - 1));
        int body = universe_add_cell(universe, kind, place, 0.9f);
        universe->physics.bodies.velocity[body] = vec2_scale(along, factory->speed);
        riding_board(universe, body, lane, 0);
    }
}
