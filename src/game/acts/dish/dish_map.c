#include "game/acts/dish/dish_map.h"

#include "world/habitats/culture/culture.h"

// The gate needs both lights and both patches of minerals, and the Leaves have to feed the Nerves as well.
static const Site SITES[] = {
    {FEATURE_NUCLEUS, {0, 0}, .radius = 19},
    // Home.
    {FEATURE_SPRING, {-20, 80}, .radius = 7, .rate = 11},
    {FEATURE_SPRING, {-8, 208}, .radius = 7, .rate = 11},
    {FEATURE_LIGHT, {12, 150}, .radius = 24, .rate = 16},
    // The cleft has no room for a loop.
    {FEATURE_SPRING, {90, 226}, .radius = 6, .rate = 12},
    {FEATURE_SPRING, {118, 190}, .radius = 7, .rate = 8},
    {FEATURE_LIGHT, {90, 148}, .radius = 24, .rate = 16},
    // The quarry.
    {FEATURE_SPRING, {154, 196}, .radius = 7, .rate = 11},
    {FEATURE_SPRING, {196, 202}, .radius = 7, .rate = 15, .buried = true},
    {FEATURE_MINERALS, {162, 142}, .radius = 18, .rate = 12},
    {FEATURE_MINERALS, {200, 144}, .radius = 18, .rate = 12},
    // The lagoon has the only vent, and one way in.
    {FEATURE_SPRING, {288, 214}, .radius = 7, .rate = 7},
    {FEATURE_VENT, {269, 168}, .radius = 12, .rate = 15},
};

static const Ridge RIDGES[] = {
    {{36, 214}, .radius = 13},
    {{85, 196}, {86, 246}, 8, .is_even = true},
    {{95, 196}, {94, 246}, 8, .is_even = true},
    {{58, 186}, {56, 240}, .radius = 9},
    {{179, 108}, {178, 150}, .radius = 6},
    {{236, 250}, {240, 160}, .radius = 9},
    {{240, 160}, {262.5f, 142}, 8, .is_even = true},
    {{300, 160}, {277.5f, 142}, 8, .is_even = true},
    {{304, 250}, {300, 160}, .radius = 9},
};

const Map DISH_MAP = {
    .habitat = &DISH_HABITAT,
    .radius = 250,
    .cell_limit = 6000,
    .base_length = 680,
    .driven_length = 170,
    .districts = 4,
    .founder = {-14, 88},
    .sites = SITES,
    .site_count = COUNT_OF(SITES),
    .ridges = RIDGES,
    .ridge_count = COUNT_OF(RIDGES),
};
