// The third act. Cells flock, and their food drifts: how do I farm a moving target?
#include "world/habitats/pond/pond.h"
#include "game/acts/pond/pond_evolutions.h"
#include "game/acts/pond/pond_goals.h"
#include "game/acts/pond/pond_report.h"
#include "world/core/nucleus.h"

constexpr int GATE_CELLS = 15'000;
constexpr double BILLION = 1e9;
constexpr u32 STAGING_TICKS = 20;

// The light and the vent lie in a row between the second bloom and the nucleus, so one trail makes Nerves.
enum { NUCLEUS, LIGHT, VENT };
static const Site SITES[] = {
    [NUCLEUS] = {FEATURE_NUCLEUS, {0, 0}, .radius = 28},
    [LIGHT] = {FEATURE_LIGHT, {345, 178}, .radius = 25, .rate = 6},
    [VENT] = {FEATURE_VENT, {345, 128}, .radius = 16, .rate = 6},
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

static void raise_bloom(Pond *pond) {
    auto row = BLOOMS[pond->bloom_count];
    pond->blooms[pond->bloom_count++] = (Bloom){.round = {map_place(row.centre), row.round},
                                                .angle = row.degrees * (TAU / 360),
                                                .speed = row.speed,
                                                .radius = row.radius,
                                                .rate = row.rate};
}

static Universe *make(u64 key) {
    Universe *universe = map_build(&MAP, key);
    raise_bloom(pond_of(universe));
    return universe;
}

static void step(Game *game) {
    Universe *universe = game_universe(game);
    Pond *pond = pond_of(universe);
    if (!pond || universe != game->cosmos.outermost || universe->ticks % STAGING_TICKS != 0) return;
    if (pond->bloom_count < COUNT_OF(BLOOMS) && story_has_reached(game, BLOOMS[pond->bloom_count].goal))
        raise_bloom(pond);
    for (int i = 0; i < COUNT_OF(GRAZERS); i++) {
        if (pond->pack_count < GRAZERS[i].packs && story_has_reached(game, GRAZERS[i].goal))
            grazers_add_pack(universe);
    }
    if (pond->passed_billion || cosmos_total(&game->cosmos) < BILLION) return;
    pond->passed_billion = true;
    events_announce(&game->events, EVENT_MILESTONE, "One billion",
                    "Counted at the first scale, your one cell has become a billion.");
}

static Progress framed(Progress progress, Disc frame) {
    progress.frame = frame;
    return progress;
}

static const Disc WHOLE_POND = {{0, 14}, 420};

static Progress regrow(const Game *, const Universe *universe) {
    Progress progress = goals_population(universe, 1500);
    progress.target = pond_goals_bloom(universe, 0);
    progress.tool = "stir";
    if (universe_count(universe) > 1)
        progress.hint =
            "The bloom drifts along its dots. Keep the flock over it: the more they cover, the faster they breed.";
    float grown = smoothstep(1, 40, progress.done);
    Vec2 between = vec2_lerp(map_place(MAP.founder), progress.target.centre, lerp(0.6f, 1, grown));
    float holds_bloom = vec2_distance(between, progress.target.centre) + 1.3f * progress.target.radius;
    return framed(progress, (Disc){between, max_float(58 + 0.045f * progress.done, holds_bloom)});
}

static Progress first_trail(const Game *, const Universe *universe) {
    Progress progress = {.done = (float)universe->factory.tally.carried,
                         .wanted = 1200,
                         .unit = "fry",
                         .tool = "draw",
                         .target = pond_goals_bloom(universe, 0)};
    if (universe->factory.current_count > 0) {
        progress.hint = "The bloom moves on. Sweep its golden fry to the trail by hand, or draw ahead of it.";
        progress.tool = "stir";
        if (pond_goals_is_uneaten(universe, 0))
            progress.hint = "The flock has wandered off. Drag it back to the bloom.";
    }
    return framed(progress, (Disc){vec2_scale(map_place(BLOOMS[0].centre), 0.75f), 195});
}

// From the stretch of its round that the bloom is coming to.
static bool guide_first_trail(const Universe *universe, Path *path) {
    const Pond *pond = pond_of(universe);
    if (!pond || pond->bloom_count == 0 || universe->factory.current_count > 0) return false;
    Bloom ahead = pond->blooms[0];
    ahead.angle += copysignf(0.5f, ahead.speed);
    Vec2 ends[] = {bloom_disc(&ahead).centre, {}};
    path_resample(path, ends, COUNT_OF(ends), false);
    return true;
}

static Progress herd(const Game *, const Universe *universe) {
    const Pond *pond = pond_of(universe);
    float born = pond && pond->bloom_count > 1 ? (float)pond->blooms[1].served : 0;
    Progress progress = {
        .done = born, .wanted = 1000, .unit = "fed", .tool = "stir", .target = pond_goals_bloom(universe, 1)};
    return framed(progress, WHOLE_POND);
}

static Progress nerves(const Game *, const Universe *universe) {
    Progress progress = goals_deliver(universe, KIND_NERVE, 60);
    Vec2 place = {};
    bool has_trail = scent_find_way_home(universe, map_place(SITES[VENT].at), SITES[VENT].radius, &place);
    progress.target =
        has_trail ? pond_goals_bloom(universe, 1) : (Disc){map_place(SITES[LIGHT].at), SITES[LIGHT].radius};
    if (has_trail) {
        progress.hint = pond_goals_is_uneaten(universe, 1)
                            ? "That trail needs fry. Herd a flock to this bloom."
                            : "Keep that trail busy: sweep this bloom's fry to it.";
        progress.tool = "stir";
    }
    return framed(progress, WHOLE_POND);
}

static bool guide_nerves(const Universe *universe, Path *path) {
    Vec2 place = {};
    if (scent_find_way_home(universe, map_place(SITES[VENT].at), SITES[VENT].radius, &place)) return false;
    Vec2 points[] = {
        map_place((Bearing){338, 330}), map_place(SITES[LIGHT].at), map_place(SITES[VENT].at), {}};
    path_resample(path, points, COUNT_OF(points), false);
    return true;
}

// Before the mould is planted, it points at where the trail of Nerves carries every kind.
static Progress plant_past_the_vent(Progress progress) {
    if (progress.tool && progress.target.radius == 0)
        progress.target = (Disc){map_place((Bearing){345, 66}), 14};
    else if (!progress.tool && progress.target.radius > 0)
        progress.hint =
            "It fills from the trail that crosses the light and the vent. Keep fry flowing down it.";
    return framed(progress, WHOLE_POND);
}

static Progress harvest(const Game *, const Universe *universe) {
    Progress progress = {.done = (float)(nucleus_delivered(universe) - universe->factory.tally.carried),
                         .wanted = 1500,
                         .unit = "cells",
                         .tool = "stir",
                         .target = {{}, SITES[NUCLEUS].radius}};
    return framed(progress, WHOLE_POND);
}

static Progress beacons(const Game *game, const Universe *universe) {
    return plant_past_the_vent(pond_goals_beamed(game, universe, 2));
}

static Progress shoo(const Game *, const Universe *universe) {
    const Pond *pond = pond_of(universe);
    Progress progress = {
        .done = pond ? (float)pond->packs_shooed : 0, .wanted = 12, .unit = "packs", .tool = "stir"};
    for (int i = 0; pond && i < pond->pack_count; i++) {
        const Pack *pack = &pond->packs[i];
        if (pack->fright_ticks == 0 && (pack->bloom >= 0 || progress.target.radius == 0))
            progress.target = (Disc){pack->position, PACK_RADIUS};
    }
    return framed(progress, WHOLE_POND);
}

static Progress hydra(const Game *game, const Universe *universe) {
    return plant_past_the_vent(goals_wake(game, universe, JOB_GUARD, 2, "hydra"));
}

static Progress four_blooms(const Game *game, const Universe *universe) {
    return plant_past_the_vent(pond_goals_beamed(game, universe, 4));
}

static Progress wanderer(const Game *game, const Universe *universe) {
    const Pond *pond = pond_of(universe);
    Progress progress = {.wanted = 4000, .unit = "fry", .target = pond_goals_bloom(universe, 4)};
    if (pond && pond->bloom_count > 4) progress.done = (float)pond->blooms[4].catch_count;
    if (fauna_count(&universe->fauna, JOB_CALL, false) >= 5)
        progress = pond_goals_advise(game, universe, progress);
    return framed(progress, WHOLE_POND);
}

static Progress gate(const Game *game, const Universe *universe) {
    Progress progress = goals_gate(game, universe);
    if (universe_count(universe) >= GATE_CELLS)
        return framed(pond_goals_advise(game, universe, progress), WHOLE_POND);
    progress = goals_population(universe, GATE_CELLS);
    progress.hint = "The flock is still too thin to close over. It grows with every bloom that it feeds on.";
    return framed(progress, WHOLE_POND);
}

static const Goal GOALS[] = {
    {.key = "pond_regrow",
     .text = "Raise a flock",
     .hint = "This one cell is your whole Dish. Drag it into the green bloom.",
     .progress = regrow},
    {.key = "pond_trail",
     .text = "Lead fry to the nucleus",
     .hint = "Fry are the golden newborn. Draw them a trail from the bloom to the nucleus. It needs no loop.",
     .news = "Fry and trails",
     .news_text = "Here a current is only a scent. The newborn, in gold, follow it. Their elders never do.",
     .progress = first_trail,
     .guide = guide_first_trail},
    {.key = "pond_herd",
     .text = "Get the new bloom eaten",
     .hint = "Drag through a flock, and let go over the bloom. They follow, and stay for a while.",
     .news = "A second bloom",
     .news_text = "It has risen on the far side, and nobody is eating it.",
     .progress = herd,
     .after = {"pond_trail"}},
    {.key = "pond_nerves",
     .text = "Deliver Nerves",
     .hint = "Draw one trail through the light, over the vent, and on to the nucleus.",
     .news = "Warm shallows",
     .news_text = "Leaves and Muscles that share a trail jostle each other into Nerves.",
     .progress = nerves,
     .guide = guide_nerves,
     .after = {"pond_trail"},
     .is_puzzle = true},
    {.key = "pond_harvest",
     .text = "Drive a flock into the nucleus",
     .hint =
         "They shy away from it, unless your hand is there. Lead a flock to it, and keep your hand inside.",
     .news = "The flock is a granary",
     .news_text = "Grown cells are biomass too, whenever you are short.",
     .progress = harvest,
     .after = {"pond_trail"}},
    {.key = "pond_beacons",
     .text = "Farm two blooms with no hand on them",
     .hint =
         "Plant a Beacon on the trail of Nerves, just short of the nucleus. It swims to a bloom by itself.",
     .news = "Beacon",
     .news_text = "It rides a bloom, gathers the flock and beams the fry to a trail, as your hand did.",
     .progress = beacons,
     .after = {"pond_herd", "pond_nerves"},
     .is_puzzle = true},
    {.key = "pond_grazers",
     .text = "Shoo the grazers",
     .hint = "Swipe your hand through a red pack.",
     .news = "Grazers",
     .news_text = "They harm nobody, but cells that they startle stop feeding, and fry forget the scent.",
     .progress = shoo,
     .after = {"pond_beacons"}},
    {.key = "pond_hydra",
     .text = "Keep a guard for each bloom",
     .hint = "A Hydra needs Leaves and Muscles, so plant it just past the vent.",
     .news = "Hydra",
     .news_text = "It guards a bloom, and stings every pack that comes near.",
     .progress = hydra,
     .after = {"pond_beacons"},
     .is_puzzle = true},
    {.key = "pond_blooms",
     .text = "Farm four blooms at once",
     .hint = "Each needs a Beacon, and a trail to the middle of its round. Rotifers give you the length.",
     .news = "The pond comes into bloom",
     .news_text = "Two more blooms, on wider and faster rounds.",
     .progress = four_blooms,
     .after = {"pond_grazers"},
     .is_puzzle = true},
    {.key = "pond_unearth",
     .text = "Open the Drop's buried spring",
     .hint = "The Drop has no Shells or Muscles, but now Stems will do. Plant a Borer on a branch.",
     .news = "Unfinished business",
     .news_text = "Two scales down, a spring has lain under rock since your first minute.",
     .progress = pond_goals_unearth,
     .after = {"pond_hydra"}},
    {.key = "pond_improve_drop",
     .text = "Beat the Drop's best with that spring",
     .hint = "Keep all five springs flowing to the nucleus.",
     .news = "A fifth spring",
     .news_text = "What the Drop gains, every bloom in the Pond gains too.",
     .progress = pond_goals_farm_unearthed,
     .holds = true,
     .after = {"pond_unearth"},
     .is_puzzle = true},
    {.key = "pond_wanderer",
     .text = "Farm the great bloom",
     .hint = "Give it a Beacon, and reach trails out toward the shore ahead of it.",
     .news = "The great bloom",
     .news_text = "The richest of all circles the whole pond. No one trail can keep up with it.",
     .progress = wanderer,
     .after = {"pond_blooms"},
     .is_puzzle = true},
    {.key = "pond_gate",
     .text = "Hold 330 fry a second",
     .hint = "Every bloom needs a flock, a trail in reach, and no grazers.",
     .news = "The gate",
     .news_text = "The grazers come in force. Keep the nucleus fed for 20 seconds, with 15,000 cells alive.",
     .progress = gate,
     .holds = true,
     .is_puzzle = true},
};

const Act POND_ACT = {
    .key = "pond",
    .name = "The Pond",
    .place = "the Pond",
    .motto = "Out here nothing holds still: not your cells, and not their food.",
    .make = make,
    ACT_GOALS(GOALS),
    .body_budget = 250,
    .evolutions = &POND_EVOLUTIONS,
    .habitat = &POND_HABITAT,
    .report = &POND_REPORT,
    .gate = {{KIND_COUNT, 330}},
    .bequest = TRAIT_LANE_SPEED,
    .bequest_name = "Vigour",
    .bequest_text = "The Pond's best rate multiplies the speed of all that flows at every larger scale.",
    .step = step,
};
