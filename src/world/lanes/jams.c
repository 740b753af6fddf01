#include "world/lanes/jams.h"

constexpr int STRETCH_SEGMENTS = 4;
constexpr int STRETCHES = PATH_MAX_POINTS / STRETCH_SEGMENTS;
constexpr float PACKED = 0.18f;  // riders to a square unit
constexpr float CRAWLING = 0.4f; // of the lane's speed

typedef struct {
    int riders;
    float speeds; // along the lane, summed
} Stretch;

static Jam find_jam(const Factory *factory, const Path *path, const Stretch *stretches) {
    float full = PACKED * STRETCH_SEGMENTS * PATH_SPACING * 2 * factory->half_width;
    float slowest = CRAWLING * factory->speed;
    Jam jam = {};
    for (int i = 0; i < STRETCHES; i++) {
        if ((float)stretches[i].riders < full || stretches[i].speeds >= slowest * (float)stretches[i].riders)
            continue;
        slowest = stretches[i].speeds / (float)stretches[i].riders;
        jam =
            (Jam){true, path->points[min_int(i * STRETCH_SEGMENTS + STRETCH_SEGMENTS / 2, path->count - 1)]};
    }
    return jam;
}

const Jam *jams_find(Arena *scratch, const Universe *universe) {
    const Factory *factory = &universe->factory;
    Jam *jams = ARENA_NEW(scratch, Jam, factory->current_count);
    Arena inner = *scratch;
    Stretch *stretches = ARENA_NEW(&inner, Stretch, factory->current_count * STRETCHES);
    const Cell *cells = universe_cells(universe);
    Span all = {0, universe_count(universe)};
    EACH_CELL_WITH (body, cells, all, ANY_RIDER) {
        int lane = cells[body].lane - 1, segment = cells[body].point;
        Stretch *stretch = &stretches[lane * STRETCHES + segment / STRETCH_SEGMENTS];
        stretch->riders++;
        stretch->speeds += vec2_dot(universe->physics.bodies.velocity[body],
                                    path_direction(&factory->currents[lane].path, segment));
    }
    for (int i = 0; i < factory->current_count; i++)
        jams[i] = find_jam(factory, &factory->currents[i].path, &stretches[(ptrdiff_t)i * STRETCHES]);
    return jams;
}
