#include "world/lanes/factory_rules.h"

#include "base/memory.h"
#include "world/lanes/junctions.h"
#include "world/lanes/riding.h"
#include "world/organisms/organisms.h"

#include <string.h>

Factory factory_copy(const Factory *factory) {
    Factory copy = *factory;
    copy.currents = MEMORY_COPY(factory->currents, factory->current_count);
    copy.junctions = nullptr;
    copy.edits = nullptr;
    copy.junction_count = copy.edit_count = copy.edits_done = 0;
    junctions_find(&copy);
    return copy;
}

float factory_length_pool(const Universe *universe, const Traits *traits) {
    constexpr float FADING = 0.94f; // each further driver adds less
    const Factory *factory = &universe->factory;
    float drivers = fauna_power(&universe->fauna, JOB_DRIVE, FADING);
    return (factory->base_length + drivers * factory->driven_length) * traits->of[TRAIT_LENGTH];
}

void factory_step(Universe *universe, Tick tick) {
    Factory *factory = &universe->factory;
    factory->half_width = tick.traits->of[TRAIT_LANE_HALF_WIDTH];
    factory->speed = tick.traits->of[TRAIT_LANE_SPEED];
    organisms_step(universe, tick);
    if (factory->current_count > 0) riding_step(universe, tick);
}

void factory_insert_current(Universe *universe, int index, const Path *path, u32 serial) {
    Factory *factory = &universe->factory;
    assert(factory->current_count < FACTORY_MAX_CURRENTS);
    Cell *cells = universe_cells(universe);
    Span all = {0, universe_count(universe)};
    EACH_CELL_WITH (body, cells, all, ANY_RIDER) cells[body].lane += cells[body].lane > index;
    MEMORY_RESIZE(factory->currents, factory->current_count + 1);
    Current *added = &factory->currents[index];
    memmove(added + 1, added, (size_t)(factory->current_count++ - index) * sizeof *added);
    *added = (Current){.serial = serial, .path = *path};
    junctions_find(factory);
}

int factory_add_current(Universe *universe, const Path *path, u32 serial) {
    factory_insert_current(universe, universe->factory.current_count, path, serial);
    return universe->factory.current_count - 1;
}

void factory_remove_current(Universe *universe, int index) {
    Factory *factory = &universe->factory;
    for (int body = 0; body < universe_count(universe); body++) {
        Cell *cell = &universe_cells(universe)[body];
        if (cell->lane == index + 1) riding_leave(universe, body, 0);
        if (cell->lane > index + 1) cell->lane--;
    }
    Current *gone = &factory->currents[index];
    memmove(gone, gone + 1, (size_t)(--factory->current_count - index) * sizeof *gone);
    junctions_find(factory);
}

void factory_transform(Factory *factory, Vec2 (*place)(Vec2 point, const void *context),
                       const void *context) {
    for (int i = 0; i < factory->current_count; i++) {
        Path *path = &factory->currents[i].path;
        for (int point = 0; point < path->count; point++)
            path->points[point] = place(path->points[point], context);
    }
    factory_drop_edits(factory, 0);
    junctions_find(factory);
}
