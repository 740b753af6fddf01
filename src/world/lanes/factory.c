#include "world/lanes/factory.h"

#include "base/memory.h"
#include "world/lanes/junctions.h"
#include "world/lanes/riding.h"
#include "world/organisms/mould.h"

#include <string.h>

constexpr float OPEN_WATER_LENGTH = 6000; // the pool wherever no act sets one
constexpr int POINTS_IN_WORK_DISC = 16;

void factory_start(Factory *factory) {
    *factory = (Factory){
        .next_serial = 1,
        .base_length = OPEN_WATER_LENGTH,
        .rotifer_length = 200,
        .half_width = BASE_TRAITS.of[TRAIT_LANE_HALF_WIDTH],
        .speed = BASE_TRAITS.of[TRAIT_LANE_SPEED],
    };
}

void factory_free(Factory *factory) {
    memory_free(factory->currents);
    memory_free(factory->junctions);
    memory_free(factory->moulds);
    memory_free(factory->edits);
}

Factory factory_copy(const Factory *factory) {
    Factory copy = *factory;
    copy.currents = MEMORY_COPY(factory->currents, factory->current_count);
    copy.moulds = MEMORY_COPY(factory->moulds, factory->mould_count);
    copy.junctions = nullptr;
    copy.edits = nullptr;
    copy.junction_count = copy.edit_count = copy.edits_done = 0;
    junctions_find(&copy);
    return copy;
}

void factory_step(Universe *universe, Tick tick) {
    Factory *factory = &universe->factory;
    factory->half_width = tick.traits->of[TRAIT_LANE_HALF_WIDTH];
    factory->speed = tick.traits->of[TRAIT_LANE_SPEED];
    if (factory->mould_count > 0) moulds_step(universe, tick);
    if (factory->current_count > 0) riding_step(universe, tick);
}

int factory_add_current(Universe *universe, const Path *path, u32 serial) {
    Factory *factory = &universe->factory;
    assert(factory->current_count < FACTORY_MAX_CURRENTS);
    MEMORY_RESIZE(factory->currents, factory->current_count + 1);
    factory->currents[factory->current_count++] = (Current){.serial = serial, .path = *path};
    junctions_find(factory);
    return factory->current_count - 1;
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

int factory_add_mould(Universe *universe, OrganismKind kind, Vec2 home, u32 serial) {
    Factory *factory = &universe->factory;
    assert(factory->mould_count < FACTORY_MAX_MOULDS);
    MEMORY_RESIZE(factory->moulds, factory->mould_count + 1);
    factory->moulds[factory->mould_count] = (Mould){
        .serial = serial, .kind = kind, .home = home, .position = home, .target = home, .errand = home};
    return factory->mould_count++;
}

void factory_remove_mould(Universe *universe, int index) {
    Factory *factory = &universe->factory;
    for (int body = 0; body < universe_count(universe); body++) {
        Cell *cell = &universe_cells(universe)[body];
        if (cell->mould == index + 1) {
            cell->mould = cell->slot = 0;
            physics_set_ghost(&universe->physics, body, false);
        }
        if (cell->mould > index + 1) cell->mould--;
    }
    Mould *gone = &factory->moulds[index];
    memmove(gone, gone + 1, (size_t)(--factory->mould_count - index) * sizeof *gone);
    junctions_find_keepers(factory);
}

float factory_length_used(const Factory *factory) {
    float used = 0;
    for (int i = 0; i < factory->current_count; i++) used += factory->currents[i].length;
    return used;
}

float factory_length_pool(const Factory *factory, const Traits *traits) {
    float rotifers = (float)factory_count_moulds(factory, ORGANISM_ROTIFER, true);
    return (factory->base_length + rotifers * factory->rotifer_length) * traits->of[TRAIT_LENGTH];
}

int factory_count_moulds(const Factory *factory, OrganismKind kind, bool awake_only) {
    int count = 0;
    for (int i = 0; i < factory->mould_count; i++) {
        count += factory->moulds[i].kind == kind && (factory->moulds[i].awake || !awake_only);
    }
    return count;
}

bool factory_allows_another(const Factory *factory, OrganismKind kind, const Traits *traits) {
    return (float)factory_count_moulds(factory, kind, false) < traits->of[TRAIT_ALLOWS(kind)];
}

int factory_nearest_current(const Factory *factory, Vec2 point, float reach, int skipped, PathPlace *place) {
    int nearest = -1;
    for (int i = 0; i < factory->current_count; i++) {
        const Current *current = &factory->currents[i];
        if (i == skipped || !vec2_within(point, current->path.points[0], current->length + reach)) continue;
        PathPlace found = path_nearest(&current->path, point);
        if (found.distance >= reach) continue;
        reach = found.distance;
        nearest = i;
        *place = found;
    }
    return nearest;
}

int factory_list_work(const Factory *factory, Disc *discs, int most) {
    int count = 0;
    for (int i = 0; i < factory->mould_count && count < most; i++) {
        discs[count++] = (Disc){factory->moulds[i].position, MOULD_WORK_REACH};
    }
    for (int i = 0; i < factory->current_count; i++) {
        const Current *current = &factory->currents[i];
        float spacing = current->length / (float)path_segments(&current->path);
        float reach = spacing * (POINTS_IN_WORK_DISC / 2.0f) + 2 * factory->half_width;
        for (int first = 0; first < current->path.count && count < most; first += POINTS_IN_WORK_DISC) {
            int middle = min_int(first + POINTS_IN_WORK_DISC / 2, current->path.count - 1);
            discs[count++] = (Disc){current->path.points[middle], reach};
        }
    }
    return count;
}

void factory_transform(Factory *factory, Vec2 (*place)(Vec2 point, const void *context),
                       const void *context) {
    for (int i = 0; i < factory->current_count; i++) {
        Path *path = &factory->currents[i].path;
        for (int point = 0; point < path->count; point++)
            path->points[point] = place(path->points[point], context);
    }
    for (int i = 0; i < factory->mould_count; i++) {
        Mould *mould = &factory->moulds[i];
        Vec2 ahead = place(vec2_add(mould->position, vec2_polar(mould->angle, 1)), context);
        mould->home = place(mould->home, context);
        mould->position = place(mould->position, context);
        mould->target = place(mould->target, context);
        mould->errand = place(mould->errand, context);
        mould->angle = vec2_angle(vec2_sub(ahead, mould->position));
    }
    factory->edit_count = factory->edits_done = 0;
    junctions_find(factory);
}
