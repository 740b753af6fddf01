// The second act. Kinds, rock and organisms: how do I route three products without sterilising a loop?
#include "game/acts/dish/dish_evolutions.h"
#include "game/progress/goals.h"
#include "game/reports/culture_report.h"
#include "world/habitats/culture/culture.h"
#include "world/lanes/factory_rules.h"
#include "world/organisms/design/starters.h"

// Each kind has two zones, and the gate needs both. No straight line from a spring crosses minerals.
static const Site SITES[] = {
    {FEATURE_NUCLEUS, {0, 0}, .radius = 19},
    {FEATURE_SPRING, {243, 84}, .radius = 7, .rate = 11},
    {FEATURE_SPRING, {207, 178}, .radius = 7, .rate = 11},
    {FEATURE_SPRING, {112, 172}, .radius = 7, .rate = 11},
    {FEATURE_SPRING, {300, 168}, .radius = 7, .rate = 11},
    {FEATURE_SPRING, {172, 184}, .radius = 7, .rate = 11},
    {FEATURE_SPRING, {252, 176}, .radius = 7, .rate = 11},
    {FEATURE_SPRING, {68, 112}, .radius = 7, .rate = 8},
    {FEATURE_SPRING, {142, 200}, .radius = 7, .rate = 8},
    {FEATURE_SPRING, {38, 178}, .radius = 7, .rate = 15, .buried = true},
    {FEATURE_SPRING, {352, 184}, .radius = 7, .rate = 15, .buried = true},
    {FEATURE_SPRING, {78, 188}, .radius = 7, .rate = 15, .buried = true},
    {FEATURE_LIGHT, {196, 108}, .radius = 24, .rate = 15},
    {FEATURE_LIGHT, {153, 116}, .radius = 24, .rate = 15},
    {FEATURE_VENT, {98, 98}, .radius = 12, .rate = 15},
    {FEATURE_VENT, {279, 112}, .radius = 12, .rate = 15},
    {FEATURE_MINERALS, {325, 96}, .radius = 18, .rate = 15},
    {FEATURE_MINERALS, {15, 116}, .radius = 18, .rate = 15},
};

static const Ridge RIDGES[] = {
    {{228, 132}, {230, 228}, 9}, {{126, 70}, {128, 150}, 7}, {{322, 146}, {326, 230}, 10},
    {{30, 58}, {56, 66}, 7},     {{56, 150}, {58, 230}, 8},  {{276, 200}, .radius = 14},
    {{172, 62}, .radius = 7},    {{12, 205}, .radius = 13},
};

static const Map MAP = {
    .habitat = &DISH_HABITAT,
    .radius = 235,
    .cell_limit = 6000,
    .base_length = 760,
    .driven_length = 250,
    .founder = {237, 97},
    MAP_SITES(SITES),
    MAP_RIDGES(RIDGES),
};

static Universe *make(u64 key) { return map_build(&MAP, key); }

static Progress regrow(const Game *, const Universe *universe) {
    Progress progress = goals_population(universe, 110);
    progress.target = (Disc){map_place(SITES[1].at), SITES[1].radius};
    progress.frame = (Disc){progress.target.centre, 24 + 0.12f * (float)universe_count(universe)};
    progress.tool = "stir";
    return progress;
}

static Progress first_loop(const Game *game, const Universe *universe) {
    Progress progress = goals_tapped_loops(game, universe, 1);
    progress.frame = (Disc){vec2_scale(map_place(SITES[1].at), 0.55f), 100};
    return progress;
}

// The first light, its spring and the nucleus: the rest of the dish can wait.
static Progress in_first_quarter(Progress progress) {
    progress.frame = (Disc){{-85, -35}, 125};
    return progress;
}

static Progress leaves(const Game *, const Universe *universe) {
    return in_first_quarter(goals_deliver(universe, KIND_LEAF, 100));
}

// An organism with this job that is at work. Waking one is the first half of the way.
static Progress put_to_work(const Game *game, const Universe *universe, JobKind job, const char *waking) {
    Progress progress = goals_wake(game, universe, job, 1, STARTERS[job].name);
    if (progress.done < 1) {
        progress.done /= 2;
        if (!progress.hint) progress.hint = waking;
        return progress;
    }
    progress = (Progress){.done = 0.5f, .wanted = 1, .tool = "draw"};
    EACH_ORGANISM(mould, &universe->fauna) {
        if (mould->orders.job != job || !mould->awake) continue;
        progress.done += mould->labour.working;
        progress.target = organism_intake(mould);
    }
    return progress;
}

static Progress amoeba(const Game *game, const Universe *universe) {
    constexpr float STRAYS = 5;
    Progress progress = put_to_work(game, universe, JOB_SWEEP, nullptr);
    if (progress.done < 0.5f) return in_first_quarter(progress);
    progress.done = 0.5f;
    progress.hint = "It looks for strays by itself. If there are none, stir some out of a current.";
    progress.tool = "stir";
    EACH_ORGANISM(sweeper, &universe->fauna) {
        if (sweeper->orders.job == JOB_SWEEP) progress.done += 0.5f * (float)sweeper->labour.done / STRAYS;
    }
    return in_first_quarter(progress);
}

static Progress muscles(const Game *, const Universe *universe) {
    return goals_deliver(universe, KIND_MUSCLE, 100);
}

static Progress bridge(const Game *game, const Universe *universe) {
    return put_to_work(game, universe, JOB_BRIDGE, "Plant a Worm on a current of Muscles.");
}

// The open lane that brings most of that kind to the nucleus, or nullptr.
static const Current *lane_of(const Universe *universe, Kind kind) {
    const Current *busiest = nullptr;
    for (int i = 0; i < universe->factory.current_count; i++) {
        const Current *lane = &universe->factory.currents[i];
        if (!terrain_near(&universe->terrain, FEATURE_NUCLEUS, path_last(&lane->path), 0)) continue;
        if (lane->riders[kind] > (busiest ? busiest->riders[kind] : 0)) busiest = lane;
    }
    return busiest;
}

static float bearing_at(const Path *lane, float radius) {
    int point = lane->count - 1;
    while (point > 0 && vec2_length(lane->points[point]) < radius) point--;
    return vec2_angle(lane->points[point]);
}

// Round the nucleus, inside the nearest rock: from the Leaves, across the Muscles, and home.
static bool guide_bridge(const Universe *universe, Path *path) {
    constexpr float RADIUS = 46, OVERSHOOT = 0.55f;
    const Current *leaves = lane_of(universe, KIND_LEAF), *muscles = lane_of(universe, KIND_MUSCLE);
    for (int i = 0; i < universe->factory.junction_count; i++) {
        if (universe->factory.junctions[i].is_crossing) return false;
    }
    if (!leaves || !muscles || leaves == muscles) return false;
    float from = bearing_at(&leaves->path, RADIUS);
    float turn = remainderf(bearing_at(&muscles->path, RADIUS) - from, TAU);
    turn += copysignf(OVERSHOOT, turn);
    Vec2 points[12] = {};
    for (int i = 0; i < COUNT_OF(points) - 1; i++)
        points[i] = vec2_polar(from + turn * (float)i / (COUNT_OF(points) - 2), RADIUS);
    path_resample(path, points, COUNT_OF(points), false);
    return true;
}

static Progress sort(const Game *game, const Universe *universe) {
    Progress progress =
        put_to_work(game, universe, JOB_SORT, "Plant a Sponge where Shells and Leaves can reach it.");
    const Factory *factory = &universe->factory;
    for (int i = 0; i < factory->junction_count && progress.done >= 0.5f; i++) {
        const Junction *fork = &factory->junctions[i];
        if (fork->is_crossing || factory->currents[fork->from].path.closed) continue;
        progress.hint = "Take the Hand, and drag the Sponge by its middle to where a branch begins.";
        progress.tool = "stir";
    }
    return progress;
}

static Progress more_current(const Game *game, const Universe *universe) {
    Progress progress = goals_wake(game, universe, JOB_DRIVE, 2, "rotifer_pair");
    // Only what organisms add counts.
    progress.done = factory_length_pool(universe, &BASE_TRAITS) - MAP.base_length;
    progress.wanted = 1.4f * MAP.driven_length;
    progress.unit = "more";
    return progress;
}

static Progress rich_spring(const Game *, const Universe *universe) {
    Progress progress = {.wanted = 1, .tool = "draw"};
    for (int i = 0; i < COUNT_OF(SITES) && i < universe->terrain.count; i++) {
        const Feature *spring = &universe->terrain.features[i];
        if (!SITES[i].buried || map_is_buried(universe, spring)) continue;
        float done = goals_loop_over(universe, spring) ? spring->taken / (0.8f * spring->rate) : 0;
        if (done < progress.done) continue;
        progress.done = done;
        progress.target = spring->disc;
        progress.hint =
            done > 0 ? "It is filling. Its branch should cross the other patch of minerals." : nullptr;
    }
    return progress;
}

static Progress shells(const Game *, const Universe *universe) {
    return goals_deliver(universe, KIND_SHELL, 100);
}

static Progress borer(const Game *game, const Universe *universe) {
    Progress progress = put_to_work(game, universe, JOB_DIG, nullptr);
    if (progress.done >= 0.5f)
        progress.hint = "Your Borer finds the rock by itself. More teeth in front would hurry it.";
    progress.done = min_float(progress.done, 0.75f);
    for (int i = 0; i < COUNT_OF(SITES) && i < universe->terrain.count; i++) {
        if (SITES[i].buried && !map_is_buried(universe, &universe->terrain.features[i])) progress.done = 1;
    }
    return progress;
}

static Progress nerves(const Game *, const Universe *universe) {
    return goals_deliver(universe, KIND_NERVE, 40);
}

static Progress improve_drop(const Game *game, const Universe *) {
    constexpr int SPRINGS = 4;
    Progress farms = goals_tapped_loops(game, cosmos_founder(&game->cosmos, ACT_DROP), SPRINGS);
    if (farms.done >= farms.wanted) return goals_improve_founder(game, 1, 1.4f);
    // Evolutions alone would raise the rate, and leave the player nothing to do here.
    farms.scales_down = 1;
    if (farms.done <= 0) farms.hint = nullptr;
    return farms;
}

static const Goal GOALS[] = {
    {.key = "regrow",
     .text = "Grow a new colony",
     .hint = "This one cell is your whole Drop. Drag it to the spring, and stir.",
     .progress = regrow},
    {.key = "dish_loop",
     .text = "Farm the spring",
     .hint = "A loop and a branch, as before. Scroll or pinch to zoom; right-drag or use two fingers to pan.",
     .progress = first_loop,
     .guide = goals_guide_loop},
    {.key = "leaves",
     .text = "Deliver Leaves",
     .hint =
         "Lead a branch through the light and on to the nucleus. Keep loops out of it: only Stems divide.",
     .news = "Leaf",
     .news_text = "A Stem that lingers in light becomes a Leaf.",
     .progress = leaves,
     .after = {"dish_loop"},
     .is_puzzle = true},
    {.key = "amoeba",
     .text = "Have a creature tidy up strays",
     .hint = "Plant an Amoeba where both Stems and Leaves pass, such as beside the nucleus.",
     .news = "Amoeba",
     .news_text = "A creature that tidies up strays for you.",
     .progress = amoeba,
     .after = {"leaves"},
     .is_puzzle = true},
    {.key = "muscles",
     .text = "Deliver Muscles",
     .hint = "Farm another spring, and lead its branch over a vent.",
     .news = "Muscle",
     .news_text = "A hot vent turns Stems into Muscles, which speed up their lane.",
     .progress = muscles,
     .after = {"dish_loop"},
     .is_puzzle = true},
    {.key = "more_current",
     .text = "Make room for more current",
     .hint = "Each Rotifer adds to the current that you can draw, and a better body adds more.",
     .progress = more_current,
     .after = {"muscles"},
     .is_puzzle = true},
    {.key = "bridge",
     .text = "Cross two currents without mixing",
     .hint = "Draw a branch across another current, and on to the nucleus. The Worm keeps the two apart.",
     .news = "Worm",
     .news_text = "Currents that cross mix their cells, unless a Worm carries one under the other.",
     .progress = bridge,
     .guide = guide_bridge,
     .after = {"leaves", "muscles"},
     .is_puzzle = true},
    {.key = "shells",
     .text = "Deliver Shells",
     .hint = "Lead a branch through the minerals.",
     .news = "Shell",
     .news_text = "Minerals give a Stem a heavy Shell.",
     .progress = shells,
     .after = {"dish_loop"},
     .is_puzzle = true},
    {.key = "borer",
     .text = "Unearth a buried spring",
     .hint =
         "Plant a Borer on the Shells, and draw it a branch from a current of each other kind that it needs.",
     .news = "Borer",
     .news_text = "Richer springs lie under the rock, and a Borer's teeth can grind it away.",
     .progress = borer,
     .after = {"muscles", "shells"},
     .is_puzzle = true},
    {.key = "rich_spring",
     .text = "Take most of what that spring gives",
     .hint = "Draw a loop over it, and lead its branch through the other patch of minerals.",
     .news = "Rich springs",
     .news_text = "A spring that was buried gives over a third more than any other.",
     .progress = rich_spring,
     .after = {"borer"},
     .is_puzzle = true},
    {.key = "nerves",
     .text = "Deliver Nerves",
     .hint = "Draw a branch from a current of Leaves into a current of Muscles.",
     .news = "Nerve",
     .news_text = "A Leaf and a Muscle that are squeezed together both become Nerves.",
     .progress = nerves,
     .after = {"leaves", "muscles"},
     .is_puzzle = true},
    {.key = "sort",
     .text = "Sort one kind out of a mixed current",
     .hint = "Draw a branch off a current that carries two kinds, such as the one that makes Nerves.",
     .news = "Sponge",
     .news_text = "At a fork, a Sponge sends one kind down the branch. It is made of Shells and Leaves.",
     .progress = sort,
     .after = {"shells", "nerves"},
     .is_puzzle = true},
    {.key = "improve_drop",
     .text = "Go back and improve the Drop",
     .hint = "Your new evolutions work there too. Plant another Rotifer, and farm the fourth spring.",
     .news = "Your Drop is still in there",
     .news_text =
         "The ringed cell, your founder, holds it. A better rate in there makes every spring out here give more.",
     .progress = improve_drop,
     .holds = true,
     .after = {"more_current", "borer"},
     .is_puzzle = true},
    {.key = "dish_gate",
     .text = "Hold 30 a second of three kinds",
     .hint = "Each light, vent and patch of minerals converts only so many, so you will need them all.",
     .news = "The gate",
     .news_text = "Leaves, Muscles and Shells, all at once, for 20 seconds.",
     .progress = goals_gate,
     .holds = true,
     .is_puzzle = true},
};

const Act DISH_ACT = {
    .key = "dish",
    .name = "The Dish",
    .place = "the Dish",
    .motto = "Your whole Drop is one cell now, and every descendant carries it.",
    .make = make,
    ACT_GOALS(GOALS),
    .body_budget = 100,
    .evolutions = &DISH_EVOLUTIONS,
    .habitat = &DISH_HABITAT,
    .report = &CULTURE_REPORT,
    .gate = {{KIND_LEAF, 30}, {KIND_MUSCLE, 30}, {KIND_SHELL, 30}},
    .bequest = TRAIT_LENGTH,
    .bequest_name = "Reach",
    .bequest_text = "The Dish's best rate multiplies the current that you can draw at every larger scale.",
};
