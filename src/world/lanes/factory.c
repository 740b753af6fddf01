#include "world/lanes/factory.h"

#include "base/memory.h"

constexpr float OPEN_WATER_LENGTH = 6000; // the pool wherever no act sets one
constexpr int POINTS_IN_WORK_DISC = 16;

void factory_start(Factory *factory) {
    *factory = (Factory){
        .next_serial = 1,
        .base_length = OPEN_WATER_LENGTH,
        .driven_length = 200,
        .half_width = BASE_TRAITS.of[TRAIT_LANE_HALF_WIDTH],
        .speed = BASE_TRAITS.of[TRAIT_LANE_SPEED],
    };
}

void factory_drop_edits(Factory *factory, int first) {
    while (factory->edit_count > first) memento_free(factory->edits[--factory->edit_count].memento);
    factory->edits_done = min_int(factory->edits_done, first);
}

void factory_free(Factory *factory) {
    factory_drop_edits(factory, 0);
    memory_free(factory->currents);
    memory_free(factory->junctions);
    memory_free(factory->edits);
}

float factory_length_used(const Factory *factory) {
    float used = 0;
    for (int i = 0; i < factory->current_count; i++) used += factory->currents[i].length;
    return used;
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
