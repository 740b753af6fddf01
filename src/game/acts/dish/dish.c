// The second act. Kinds, rock and organisms: how do I bring three products home, on too little current?
#include "game/acts/dish/dish_evolutions.h"
#include "game/acts/dish/dish_map.h"
#include "game/progress/goals.h"
#include "game/progress/outpour.h"
#include "game/reports/culture_report.h"
#include "world/habitats/culture/culture.h"
#include "world/lanes/factory_rules.h"
#include "world/lanes/keepers.h"
#include "world/organisms/design/starters.h"

constexpr int FIRST_COLONY = 110;

static Universe *make(u64 key) { return map_build(&DISH_MAP, key); }

static void step(Game *game) {
    if (game_universe(game)->factory.current_count > 0) outpour_step(game, 2 * FIRST_COLONY);
}

static Progress regrow(const Game *game, const Universe *universe) {
    Progress progress = goals_population(universe, FIRST_COLONY);
    progress.target = goals_feature(universe, FEATURE_SPRING, 0);
    progress.frame = (Disc){progress.target.centre, 56};
    progress.tool = "draw";
    if (!story_has_old_map(game, ACT_DISH)) return progress;
    progress.frame.radius = 24 + 0.12f * (float)universe_count(universe);
    progress.hint = "This one cell is your whole Drop. Drag it to the spring, and stir.";
    progress.tool = "stir";
    return progress;
}

static Progress first_loop(const Game *game, const Universe *universe) {
    Progress progress = goals_tapped_loops(game, universe, 1);
    progress.frame = (Disc){vec2_scale(goals_feature(universe, FEATURE_SPRING, 0).centre, 0.55f), 100};
    return progress;
}

static Progress leaves(const Game *, const Universe *universe) {
    Progress progress = goals_deliver(universe, KIND_LEAF, 100);
    if (fauna_count(&universe->fauna, JOB_FERRY, true) > 0)
        progress.hint =
            "Cargo does not change in a Ferry. Lead a short current through the light, and drag a Ferry to its end.";
    return progress;
}

static Progress cleft(const Game *game, const Universe *universe) {
    constexpr float WANTED = 8; // which is more than the starter nurse can bud
    Disc spring = goals_feature(universe, FEATURE_SPRING, DISH_CLEFT_SPRING);
    const Feature *found = terrain_near(&universe->terrain, FEATURE_SPRING, spring.centre, 0);
    Progress progress = goals_wake(game, universe, JOB_NURSE, 1, "nurse");
    if (keepers_nurse_at(universe, spring.centre)) {
        progress =
            (Progress){.hint = "A better body would take more. On the Bench, try Leaves among its Stems.",
                       .tool = "bench"};
    } else if (progress.done >= 1) {
        progress = (Progress){.hint = "With the hand, drag a Nurse into the cleft.", .tool = "stir"};
    }
    if (progress.target.radius == 0) progress.target = spring;
    progress.done = found ? found->taken : WANTED;
    progress.wanted = WANTED;
    progress.unit = "meals a second";
    return progress;
}

static Progress fleet(const Game *, const Universe *universe) { return goals_ferried(universe, 10); }

static Progress gene(const Game *game, const Universe *universe) {
    return goals_genes(game, universe, CHALLENGE_UNJAM, 1);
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
    if (progress.done < 0.5f) return progress;
    progress.done = 0.5f;
    progress.hint = "It looks for strays by itself. If there are none, stir some out of a current.";
    progress.tool = "stir";
    EACH_ORGANISM(sweeper, &universe->fauna) {
        if (sweeper->orders.job == JOB_SWEEP) progress.done += 0.5f * (float)sweeper->labour.done / STRAYS;
    }
    return progress;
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
    progress.done = factory_length_pool(universe, &BASE_TRAITS) - universe->factory.base_length;
    progress.wanted = 350;
    progress.unit = "more";
    return progress;
}

// Those that lay under rock are the richest.
static bool is_unearthed(const Universe *universe, const Feature *spring) {
    constexpr float RICH = 15;
    return spring->kind == FEATURE_SPRING && spring->rate >= RICH && !map_is_buried(universe, spring);
}

static Progress rich_spring(const Game *, const Universe *universe) {
    Progress progress = {.wanted = 1, .tool = "draw"};
    for (int i = 0; i < universe->terrain.count; i++) {
        const Feature *spring = &universe->terrain.features[i];
        float done = spring->taken / (0.8f * spring->rate);
        if (!is_unearthed(universe, spring) || done < progress.done) continue;
        progress.done = done;
        progress.target = spring->disc;
    }
    return progress;
}

static Progress shells(const Game *, const Universe *universe) {
    return goals_deliver(universe, KIND_SHELL, 100);
}

static Progress borer(const Game *game, const Universe *universe) {
    Progress progress = put_to_work(game, universe, JOB_DIG, nullptr);
    if (progress.done < 0.5f && progress.target.radius > 0)
        progress.hint =
            "Lead each kind to it by a branch. Or redraw any waking body as a digger: a refit calls its cells from afar.";
    if (progress.done >= 0.5f)
        progress.hint = "Your Borer finds the rock by itself. More teeth in front would hurry it.";
    progress.done = min_float(progress.done, 0.75f);
    for (int i = 0; i < universe->terrain.count; i++) {
        if (is_unearthed(universe, &universe->terrain.features[i])) progress.done = 1;
    }
    return progress;
}

static Progress nerves(const Game *, const Universe *universe) {
    return goals_deliver(universe, KIND_NERVE, 300);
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

static Progress gate(const Game *game, const Universe *universe) {
    Progress progress = goals_gate(game, universe);
    const Quota *quotas = gate_quotas(game, ACT_DISH);
    bool lacks_only_nerves = true;
    for (int i = 0; i < GATE_MOST_QUOTAS && quotas[i].rate > 0; i++) {
        bool is_short = gate_quota_rate(game, ACT_DISH, universe, i) < quotas[i].rate;
        lacks_only_nerves &= is_short == (quotas[i].kind == KIND_NERVE);
    }
    if (lacks_only_nerves && !story_has_old_map(game, ACT_DISH))
        progress.hint =
            "A Nerve takes a Leaf and a Muscle that touch. Join their currents early, so that they share "
            "a long ride.";
    return progress;
}

static const Goal GOALS[] = {
    {.key = "regrow",
     .text = "Grow a new colony",
     .hint =
         "Your whole Drop is in this one cell, and it is still at work. Draw a loop, and it will pour its cells into it.",
     .progress = regrow,
     .guide = goals_guide_loop},
    {.key = "dish_loop",
     .text = "Feed the nucleus",
     .hint = "A loop and a branch, as before. Scroll or pinch to zoom; right-drag or use two fingers to pan.",
     .progress = first_loop,
     .guide = goals_guide_loop},
    {.key = "leaves",
     .text = "Deliver Leaves",
     .hint =
         "Lead a branch through the light and on to the nucleus. Keep loops out of it: only Stems divide.",
     .news = "Leaf",
     .news_text =
         "A Stem that lingers in light becomes a Leaf. On a body's rim, it doubles the cells that it touches.",
     .progress = leaves,
     .after = {"dish_loop"},
     .is_puzzle = true},
    {.key = "fleet",
     .text = "Land 10 cells a second by ferry",
     .hint = "End a current in open water, and plant a Ferry. A large belly, tails and Leaves all help.",
     .news = "Ferries need no current",
     .news_text =
         "One with no route finds a current that stops short, and takes its cells on to the nucleus.",
     .progress = fleet,
     .after = {"leaves"},
     .is_optional = true,
     .is_puzzle = true},
    {.key = "amoeba",
     .text = "Have a creature tidy up strays",
     .hint = "Plant an Amoeba where both Stems and Leaves pass, such as beside the nucleus.",
     .news = "Amoeba",
     .news_text = "A creature that tidies up strays for you.",
     .progress = amoeba,
     .after = {"leaves"},
     .is_optional = true,
     .is_puzzle = true},
    {.key = "muscles",
     .text = "Deliver Muscles",
     .hint = "Farm the spring that is nearest to a vent, and lead its branch over the vent and home.",
     .news = "Muscle",
     .news_text = "A hot vent turns Stems into Muscles. On a body's rim, a Muscle is a tail.",
     .progress = muscles,
     .after = {"dish_loop"},
     .is_puzzle = true},
    {.key = "more_current",
     .text = "Make room for more current",
     .hint = "Each Rotifer adds to the current that you can draw, and a better body adds more.",
     .progress = more_current,
     .after = {"muscles"},
     .is_optional = true,
     .is_puzzle = true},
    {.key = "bridge",
     .text = "Cross two currents without mixing",
     .hint = "Draw a branch across another current, and on to the nucleus. The Worm keeps the two apart.",
     .news = "Worm",
     .news_text = "Currents that cross mix their cells, unless a Worm carries one under the other.",
     .progress = bridge,
     .guide = guide_bridge,
     .after = {"leaves", "muscles"},
     .is_optional = true,
     .is_puzzle = true},
    {.key = "shells",
     .text = "Deliver Shells",
     .hint = "Lead a branch through the minerals.",
     .news = "Shell",
     .news_text = "Minerals give a Stem a heavy Shell. On a body's rim, a Shell is a tooth.",
     .progress = shells,
     .after = {"dish_loop"},
     .is_puzzle = true},
    {.key = "cleft",
     .text = "Farm the spring in the cleft",
     .hint = "Plant a Nurse on a current of Stems.",
     .news = "The cleft",
     .news_text = "No loop fits in there, but a Nurse does. A current that starts beside it takes its buds.",
     .progress = cleft,
     .after = {"leaves"},
     .needs_new_map = true,
     .is_puzzle = true},
    {.key = "borer",
     .text = "Unearth a buried spring",
     .hint =
         "Plant a Borer on the Shells, and draw it a branch from a current of each other kind that it needs.",
     .news = "Borer",
     .news_text =
         "A richer spring lies under the rock, and a Borer's teeth can grind it away. Any other rock too.",
     .progress = borer,
     .after = {"muscles", "shells"},
     .is_puzzle = true},
    {.key = "rich_spring",
     .text = "Take most of what that spring gives",
     .hint = "Give it a loop or a Nurse, and lead its cells through the other patch of minerals.",
     .news = "A rich spring",
     .news_text = "The spring that was buried gives more than any other.",
     .progress = rich_spring,
     .after = {"borer"},
     .is_puzzle = true},
    {.key = "nerves",
     .text = "Deliver Nerves",
     .hint = "Lead a current of Leaves into a current of Muscles, well before the nucleus.",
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
     .is_optional = true,
     .is_puzzle = true},
    {.key = "dish_gene",
     .text = "Win a gene",
     .hint = "Dive into a microbe with a gold ring, and solve its puzzle.",
     .news = "Genes",
     .news_text = "A gene bends a rule for all your cells. The neighbours with gold rings each hold one.",
     .progress = gene,
     .after = {"shells", "nerves"},
     .needs_new_map = true},
    {.key = "improve_drop",
     .text = "Make every spring give more",
     .hint = "Your new evolutions work there too. Plant another Rotifer, and farm the fourth spring.",
     .news = "Your Drop is still in there",
     .news_text =
         "The ringed cell, your founder, holds it. A better rate in there makes every spring out here give more.",
     .progress = improve_drop,
     .holds = true,
     .after = {"borer"},
     .is_puzzle = true},
    {.key = "dish_gate",
     .text = "Hold all three rates at once",
     .hint = "Each light, vent and patch of minerals converts only so many, so you will need them all.",
     .news = "The gate",
     .news_text = "Three kinds, all at once, for 20 seconds. Currents and ferries both count.",
     .progress = gate,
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
    .gate = {{KIND_LEAF, 20}, {KIND_SHELL, 20}, {KIND_NERVE, 12}},
    .old_gate = {{KIND_LEAF, 30}, {KIND_MUSCLE, 30}, {KIND_SHELL, 30}},
    .bequest = TRAIT_LENGTH,
    .bequest_name = "Reach",
    .bequest_text = "The Dish's best rate multiplies the current that you can draw at every larger scale.",
    .step = step,
};
