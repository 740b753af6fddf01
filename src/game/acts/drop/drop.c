// The first act. Crowding stops growth: how do I keep them moving?
#include "game/acts/drop/circling.h"
#include "game/acts/drop/drop_evolutions.h"
#include "game/acts/drop/ferry_goals.h"
#include "game/progress/evolution.h"
#include "game/progress/goals.h"
#include "game/reports/culture_report.h"
#include "world/habitats/culture/culture.h"

static const Site SITES[] = {
    {FEATURE_NUCLEUS, {0, 0}, .radius = 9},
    {FEATURE_SPRING, {170, 46}, .radius = 5.5f, .rate = 8},
    {FEATURE_SPRING, {262, 54}, .radius = 5.5f, .rate = 8},
    {FEATURE_SPRING, {20, 62}, .radius = 5.5f, .rate = 8},
    {FEATURE_SPRING, {98, 66}, .radius = 5.5f, .rate = 9},
    {FEATURE_SPRING, {217, 50}, .radius = 5.5f, .rate = 9},
    {FEATURE_SPRING, {318, 72}, .radius = 5.5f, .rate = 9, .buried = true},
    {FEATURE_RIP, {217, 50}, .radius = 15},
};

static const Ridge RIDGES[] = {
    {{352, 36}, {48, 38}, .radius = 5},
    {{72, 42}, {122, 44}, .radius = 4.5f},
    {{215, 72}, {216, 98}, .radius = 7},
    {{60, 88}, .radius = 9},
    {{135, 92}, .radius = 6},
};

static const Map MAP = {
    .habitat = &DROP_HABITAT,
    .radius = 105,
    .cell_limit = 1700,
    .base_length = 310,
    .driven_length = 190,
    .districts = 1,
    .founder = {162, 59},
    MAP_SITES(SITES),
    MAP_RIDGES(RIDGES),
};

static Universe *make(u64 key) { return map_build(&MAP, key); }

static Disc first_spring(const Universe *universe) { return goals_feature(universe, FEATURE_SPRING, 0); }

static Progress near_first_spring(const Universe *universe, Progress progress, float view_radius) {
    progress.frame = (Disc){first_spring(universe).centre, view_radius};
    progress.tool = "stir";
    return progress;
}

// The story also ends on this shot, in a drop that has a layout of its own.
static Progress feed(const Game *game, const Universe *universe) {
    Placing placing = universe == cosmos_founder(&game->cosmos, ACT_DROP)
                          ? story_placing(game, ACT_DROP, &MAP, MAP.founder)
                          : map_placing(&MAP, universe->key, MAP.founder);
    Vec2 founder = map_place_by(placing, MAP.founder);
    Vec2 between = vec2_lerp(first_spring(universe).centre, founder, 0.45f);
    return (Progress){.done = (float)universe_count(universe) - 1,
                      .wanted = 1,
                      .target = first_spring(universe),
                      .frame = {between, 13},
                      .tool = "stir"};
}

static Progress multiply(const Game *, const Universe *universe) {
    return near_first_spring(universe, goals_population(universe, 50),
                             14 + 0.16f * (float)universe_count(universe));
}

static Progress loosen(const Game *, const Universe *universe) {
    Progress progress = near_first_spring(universe, goals_population(universe, 180), 32);
    progress.target = first_spring(universe);
    return progress;
}

static int count_loops(const Universe *universe) {
    int loops = 0;
    for (int i = 0; i < universe->factory.current_count; i++)
        loops += universe->factory.currents[i].path.closed;
    return loops;
}

static Progress circle(const Game *game, const Universe *universe) {
    float done = count_loops(universe) ? 1 : 0.95f * circling_progress(circling_of(game));
    Disc loop = goals_loop_at(&(Feature){.disc = first_spring(universe)}, first_spring(universe).centre);
    return (Progress){.done = done,
                      .wanted = 1,
                      .frame = {vec2_lerp(loop.centre, first_spring(universe).centre, 0.4f), 34},
                      .tool = "stir"};
}

static Progress tap(const Game *game, const Universe *universe) {
    Progress progress = goals_tapped_loops(game, universe, 1);
    progress.done = (float)universe->factory.tally.carried;
    progress.wanted = 25;
    progress.unit = "delivered";
    progress.target = (Disc){{}, SITES[0].radius};
    progress.frame = (Disc){vec2_scale(first_spring(universe).centre, 0.7f), 52};
    return progress;
}

static Progress evolve(const Game *game, const Universe *universe) {
    return (Progress){.done = (float)evolution_count_owned(game),
                      .wanted = 1,
                      .frame = {vec2_scale(first_spring(universe).centre, 0.7f), 52}};
}

static Progress second_spring(const Game *game, const Universe *universe) {
    return goals_tapped_loops(game, universe, 2);
}

static Progress rotifer(const Game *game, const Universe *universe) {
    return goals_wake(game, universe, JOB_DRIVE, 1, "rotifer");
}

static Progress dive(const Game *game, const Universe *universe) {
    return (Progress){.done = game->story.has_dived,
                      .wanted = 1,
                      .target = goals_founder(universe),
                      .dive_into = FOUNDER_CELL};
}

static Progress third_spring(const Game *game, const Universe *universe) {
    return goals_tapped_loops(game, universe, 3);
}

static Progress neighbour(const Game *game, const Universe *universe) {
    Progress progress = {
        .done = (float)guide_count_found(&game->guide, GUIDE_SPECIES), .wanted = 1, .tool = "stir"};
    progress.frame = (Disc){{}, 1.3f * MAP.radius};
    Microbe microbe;
    if (microbes_resident(universe, microbes_time(universe, 0), &microbe, 1) > 0) {
        progress.target = (Disc){{(float)microbe.x, (float)microbe.y}, microbe.radius};
    }
    return progress;
}

static bool guide_loop_then_branch(const Universe *universe, Path *path) {
    return goals_guide_loop(universe, path) || goals_guide_branch(universe, path);
}

static const Goal GOALS[] = {
    {.key = "feed", .text = "Drag your cell to the spring", .hint = "It is hungry.", .progress = feed},
    {.key = "multiply",
     .text = "Let them multiply",
     .hint = "These are Stem cells. One that has eaten glows, and then divides.",
     .progress = multiply},
    {.key = "loosen",
     .text = "Stir the crowd apart",
     .hint = "A cell needs room to divide, and dozes without it. Stir right through the middle.",
     .progress = loosen},
    {.key = "circle",
     .text = "Stir round and round",
     .hint = "Follow the ring, and keep going.",
     .progress = circle,
     .guide = goals_guide_loop},
    {.key = "tap",
     .text = "Draw a current to the nucleus",
     .hint = "Cells that reach the nucleus become biomass.",
     .news = "Currents",
     .news_text = "The water remembers your circle. Now you can draw currents of your own.",
     .progress = tap,
     .guide = goals_guide_branch},
    {.key = "evolve",
     .text = "Buy an evolution",
     .hint = "Open Evolve, and spend your biomass.",
     .progress = evolve},
    {.key = "ferry",
     .text = "Wake a Ferry inside the rip",
     .hint = "Plant its mould on the Stems in there. They become its body.",
     .news = "Organisms",
     .news_text = "No current crosses the rip. But cells can build a creature that swims through it.",
     .progress = ferry_goals_wake,
     .is_posed = ferry_goals_are_posed},
    {.key = "ferry_route",
     .text = "Ferry a load to the nucleus",
     .hint = "It knows the way now: it swallows, swims and lets them out.",
     .progress = ferry_goals_route,
     .guide = ferry_goals_guide,
     .is_posed = ferry_goals_are_posed},
    {.key = "redraw",
     .text = "Land a bigger load in one trip",
     .hint = "Redraw the Ferry with a larger belly.",
     .news = "A body is a drawing",
     .news_text = "What a creature can do follows from its shape, and its shape is yours to change.",
     .progress = ferry_goals_redraw,
     .is_posed = ferry_goals_are_posed},
    {.key = "second_spring",
     .text = "Farm a second spring",
     .hint = "A loop breeds, and a branch takes its overflow.",
     .progress = second_spring,
     .guide = guide_loop_then_branch,
     .after = {"ferry_route"}},
    {.key = "rotifer",
     .text = "Wake a Rotifer",
     .hint = "Plant its mould on a current that carries Stems.",
     .news = "Rotifer",
     .news_text = "You are running short of current. A creature that drives the water makes more.",
     .progress = rotifer},
    {.key = "dive",
     .text = "Look inside your first cell",
     .hint = "Zoom in on it, and keep zooming.",
     .news = "Every cell holds a universe",
     .news_text = "Zoom into any cell, as deep as you like. The world outside waits for you.",
     .progress = dive},
    {.key = "third_spring",
     .text = "Farm a third spring",
     .hint = "Currents bend around rock.",
     .progress = third_spring,
     .guide = goals_guide_loop},
    {.key = "neighbour",
     .text = "Meet a neighbour",
     .hint = "Click a wild microbe with the hand.",
     .news = "The wild",
     .news_text = "The water goes on for ever. A microbe with a gold ring holds a puzzle, and a gene.",
     .progress = neighbour},
    {.key = "drop_gate",
     .text = "Hold 26 cells a second",
     .hint = "Currents and ferries count, and your hand does not. Evolve, or farm another spring.",
     .news = "The gate",
     .news_text = "Keep the nucleus fed for 20 seconds, and this whole drop can become one cell.",
     .progress = goals_gate,
     .holds = true},
};

const Act DROP_ACT = {
    .key = "drop",
    .name = "The Drop",
    .place = "the Drop",
    .motto = "One cell, in one drop of water.",
    .make = make,
    ACT_GOALS(GOALS),
    .body_budget = 40,
    .evolutions = &DROP_EVOLUTIONS,
    .habitat = &DROP_HABITAT,
    .report = &CULTURE_REPORT,
    .gate = {{KIND_COUNT, 26}},
    .bequest = TRAIT_MEALS,
    .bequest_name = "Appetite",
    .bequest_text = "The Drop's best rate multiplies the meals of every larger scale.",
    .windfalls_from = "rotifer",
    .state_size = sizeof(Circling),
    .archive = circling_archive,
    .note_hand = circling_note_hand,
};
