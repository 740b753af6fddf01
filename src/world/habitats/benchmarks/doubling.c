// The `bloom` scene: growth far faster than any in the story.
#include "world/core/life.h"
#include "world/habitats/benchmarks/benchmarks.h"

constexpr float GROWTH = CELL_RIPE_RADIUS - CELL_NEWBORN_RADIUS;
constexpr int PINCH_STARTS = 128;

static void grow(Universe *universe, int body, Tick tick) {
    Cell *cell = &universe_cells(universe)[body];
    float *radius = &universe->physics.bodies.radius[body];
    float period_seconds = lerp(0.75f, 1.25f, hash_unit(hash_u64(universe->key + cell->id)));
    *radius += GROWTH * TICK_SECONDS / period_seconds;
    u8 growth = (u8)clamp((*radius - CELL_NEWBORN_RADIUS) * (CELL_RIPE / GROWTH), 0, CELL_RIPE);
    if (cell->growth < PINCH_STARTS && growth >= PINCH_STARTS)
        cell->axis = (u8)random_below(&universe->random, 256);
    cell->growth = growth;
    if (*radius >= CELL_RIPE_RADIUS) life_divide(universe, body, tick);
}

static void bloom_step(Universe *universe, Tick tick) {
    Cell *cells = universe_cells(universe);
    for (int body = 0, elders = universe_count(universe); body < elders; body++) {
        if (cells[body].age < UINT8_MAX) cells[body].age++;
        if (universe_has_room(universe)) {
            grow(universe, body, tick);
        } else {
            cells[body].growth = (u8)max_int(cells[body].growth - 4, 0); // a waist that had begun lets go
        }
    }
}

const Habitat BLOOM_HABITAT = {
    .kind = HABITAT_BLOOM, .key = "bloom", .step = bloom_step, .never_throttled = true};

Universe *benchmark_bloom(u32 seed, int count) {
    Universe *universe = universe_new(hash_pair(seed, 0), &BLOOM_HABITAT, count);
    universe_add_cell(universe, KIND_STEM, (Vec2){}, CELL_NEWBORN_RADIUS);
    return universe;
}
