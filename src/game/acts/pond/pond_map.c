#include "game/acts/pond/pond_map.h"

#include "game/progress/story.h"
#include "world/habitats/pond/pond.h"

// The light and the vent lie in a row between the second bloom and the nucleus, so one trail makes Nerves.
static const Site SITES[] = {
    {FEATURE_NUCLEUS, {0, 0}, .radius = 28},
    {FEATURE_LIGHT, {345, 178}, .radius = 25, .rate = 6},
    {FEATURE_VENT, {345, 128}, .radius = 16, .rate = 6},
};

static const Ridge RIDGES[] = {
    {{131, 200}, .radius = 21}, {{124, 228}, .radius = 12}, {{14, 235}, .radius = 17},
    {{305, 150}, .radius = 13}, {{233, 262}, .radius = 15},
};

static const Map MAP = {
    .habitat = &POND_HABITAT,
    .radius = 400,
    .cell_limit = 25'000,
    .base_length = 560,
    .driven_length = 260,
    .districts = 4,
    .founder = {209, 238},
    MAP_SITES(SITES),
    MAP_RIDGES(RIDGES),
};

// Each rises with its goal. A trail to the middle of a small round keeps its Beacon always in reach; the
// last bloom goes round the whole pond, and no one trail can.
static const struct {
    const char *goal;
    Bearing centre;
    float round, degrees, speed, radius, rate;
} BLOOMS[] = {
    {"pond_regrow", {195, 185}, .round = 80, .degrees = 290, .speed = 4, .radius = 34, .rate = 33},
    {"pond_herd", {340, 275}, .round = 62, .degrees = 100, .speed = -4, .radius = 34, .rate = 33},
    {"pond_blooms", {62, 200}, .round = 100, .degrees = 180, .speed = 7, .radius = 36, .rate = 36},
    {"pond_blooms", {268, 240}, .round = 75, .degrees = 0, .speed = -8, .radius = 34, .rate = 33},
    {"pond_wanderer", {0, 0}, .round = 335, .degrees = 135, .speed = 13, .radius = 46, .rate = 60},
};

static const struct {
    const char *goal;
    int packs;
} GRAZERS[] = {{"pond_grazers", 5}, {"pond_blooms", 8}, {"pond_wanderer", 10}, {"pond_gate", 14}};

static void raise_bloom(Pond *pond, Placing placing) {
    auto row = BLOOMS[pond->bloom_count];
    float angle = (placing.turn + placing.sense * row.degrees) * (TAU / 360);
    pond->blooms[pond->bloom_count++] = (Bloom){.round = {map_place_by(placing, row.centre), row.round},
                                                .angle = remainderf(angle, TAU),
                                                .speed = placing.sense * row.speed,
                                                .radius = row.radius,
                                                .rate = row.rate};
}

Universe *pond_map_make(u64 key) {
    Universe *universe = map_build(&MAP, key);
    raise_bloom(pond_of(universe), map_placing(&MAP, key, BLOOMS[0].centre));
    return universe;
}

void pond_map_stage(Game *game, Universe *universe) {
    Pond *pond = pond_of(universe);
    if (pond->bloom_count < COUNT_OF(BLOOMS) && story_has_reached(game, BLOOMS[pond->bloom_count].goal))
        raise_bloom(pond, story_placing(game, ACT_POND, &MAP, BLOOMS[pond->bloom_count].centre));
    for (int i = 0; i < COUNT_OF(GRAZERS); i++) {
        if (pond->pack_count < GRAZERS[i].packs && story_has_reached(game, GRAZERS[i].goal))
            grazers_add_pack(universe);
    }
    if (story_has_reached(game, "pond_rival") && !story_has_old_map(game, ACT_POND) && !rival_of(universe))
        rival_rise(*game->scratch, universe, bloom_disc(&pond->blooms[0]).centre);
}
