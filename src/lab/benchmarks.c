#include "lab/benchmarks.h"

#include "world/habitats/benchmarks/benchmarks.h"

constexpr int MOST_CELLS = 1'000'000;
constexpr int USUAL_CELLS = 100'000;

static Game *make_colony(u32 seed, int count) {
    return game_new(seed, MODE_LAB, benchmark_colony(seed, count));
}
static Game *make_crush(u32 seed, int count) {
    return game_new(seed, MODE_LAB, benchmark_crush(seed, count));
}
static Game *make_bloom(u32 seed, int count) {
    return game_new(seed, MODE_LAB, benchmark_bloom(seed, count));
}
static Game *make_shoal(u32 seed, int count) {
    return game_new(seed, MODE_LAB, benchmark_shoal(seed, count));
}

const Stage COLONY_STAGE = {
    .name = "colony",
    .count_option = "cells",
    .least = 1,
    .most = MOST_CELLS,
    .usual = USUAL_CELLS,
    .make = make_colony,
};

const Stage CRUSH_STAGE = {
    .name = "crush",
    .count_option = "cells",
    .least = 1,
    .most = MOST_CELLS,
    .usual = USUAL_CELLS,
    .make = make_crush,
};

const Stage BLOOM_STAGE = {
    .name = "bloom",
    .count_option = "cells",
    .least = 1,
    .most = MOST_CELLS,
    .usual = USUAL_CELLS,
    .make = make_bloom,
};

const Stage SHOAL_STAGE = {
    .name = "shoal",
    .count_option = "cells",
    .least = 50,
    .most = MOST_CELLS / 2,
    .usual = USUAL_CELLS,
    .make = make_shoal,
};
