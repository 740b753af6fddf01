// The third act. Cells flock, and their food drifts: how do I farm a moving target?
#include "world/habitats/pond/pond.h"
#include "game/acts/pond/pond_evolutions.h"
#include "game/acts/pond/pond_goals.h"
#include "game/acts/pond/pond_map.h"
#include "game/acts/pond/pond_report.h"
#include "game/progress/outpour.h"
#include "world/core/nucleus.h"

constexpr int GATE_CELLS = 15'000;
constexpr double BILLION = 1e9;
constexpr u32 STAGING_TICKS = 20;
constexpr u32 SOWN_CELLS = 600;

static void step(Game *game) {
    Universe *universe = game_universe(game);
    Pond *pond = pond_of(universe);
    if (!pond || universe != game->cosmos.outermost) return;
    if (universe->hand.reach > 0) outpour_step(game, SOWN_CELLS);
    if (universe->ticks % STAGING_TICKS != 0) return;
    pond_map_stage(game, universe);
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

static Progress regrow(const Game *game, const Universe *universe) {
    Progress progress = goals_population(universe, 1500);
    progress.target = pond_goals_bloom(universe, 0);
    progress.tool = "stir";
    if (story_has_old_map(game, ACT_POND))
        progress.hint = "This one cell is your whole Dish. Drag it into the green bloom.";
    if (universe_count(universe) > (story_has_old_map(game, ACT_POND) ? 1 : (int)SOWN_CELLS / 2))
        progress.hint =
            "The bloom drifts along its dots. Keep the flock over it: the more they cover, the faster they breed.";
    float grown = smoothstep(1, 40, progress.done);
    Vec2 between = vec2_lerp(goals_founder(universe).centre, progress.target.centre, lerp(0.6f, 1, grown));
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
    const Pond *pond = pond_of(universe);
    return framed(progress, (Disc){pond ? vec2_scale(pond->blooms[0].round.centre, 0.75f) : (Vec2){}, 195});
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

static bool has_warm_trail(const Universe *universe) {
    Disc vent = goals_feature(universe, FEATURE_VENT, 0);
    return scent_find_way_home(universe, vent.centre, vent.radius, &(Vec2){});
}

static Progress nerves(const Game *, const Universe *universe) {
    Progress progress = goals_deliver(universe, KIND_NERVE, 60);
    bool has_trail = has_warm_trail(universe);
    progress.target = has_trail ? pond_goals_bloom(universe, 1) : goals_feature(universe, FEATURE_LIGHT, 0);
    if (has_trail) {
        progress.hint = pond_goals_is_uneaten(universe, 1)
                            ? "That trail needs fry. Herd a flock to this bloom."
                            : "Keep that trail busy: sweep this bloom's fry to it.";
        progress.tool = "stir";
    }
    return framed(progress, WHOLE_POND);
}

static bool guide_nerves(const Universe *universe, Path *path) {
    if (has_warm_trail(universe)) return false;
    Vec2 light = goals_feature(universe, FEATURE_LIGHT, 0).centre;
    Vec2 points[] = {vec2_scale(light, 1.8f), light, goals_feature(universe, FEATURE_VENT, 0).centre, {}};
    path_resample(path, points, COUNT_OF(points), false);
    return true;
}

// Before the mould is planted, it points at where the trail of Nerves carries every kind.
static Progress plant_past_the_vent(const Universe *universe, Progress progress) {
    if (progress.tool && progress.target.radius == 0)
        progress.target = (Disc){vec2_scale(goals_feature(universe, FEATURE_VENT, 0).centre, 0.5f), 14};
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
                         .target = goals_feature(universe, FEATURE_NUCLEUS, 0)};
    return framed(progress, WHOLE_POND);
}

static Progress beacons(const Game *game, const Universe *universe) {
    return plant_past_the_vent(universe, pond_goals_farmed(game, universe, 2));
}

static Progress shoo(const Game *, const Universe *universe) {
    const Pond *pond = pond_of(universe);
    Progress progress = {
        .done = pond ? (float)pond->packs_shooed : 0, .wanted = 6, .unit = "packs", .tool = "stir"};
    for (int i = 0; pond && i < pond->pack_count; i++) {
        const Pack *pack = &pond->packs[i];
        if (pack->fright_ticks == 0 && (pack->bloom >= 0 || progress.target.radius == 0))
            progress.target = (Disc){pack->position, PACK_RADIUS};
    }
    return framed(progress, WHOLE_POND);
}

static Progress hydra(const Game *game, const Universe *universe) {
    return plant_past_the_vent(universe, goals_wake(game, universe, JOB_GUARD, 2, "hydra"));
}

static Progress four_blooms(const Game *game, const Universe *universe) {
    return plant_past_the_vent(universe, pond_goals_farmed(game, universe, 4));
}

static Progress wanderer(const Game *game, const Universe *universe) {
    const Pond *pond = pond_of(universe);
    Progress progress = {.wanted = 1000, .unit = "cells", .target = pond_goals_bloom(universe, 4)};
    if (pond && pond->bloom_count > 4) progress.done = (float)pond->blooms[4].catch_count;
    if (fauna_count(&universe->fauna, JOB_CALL, false) >= 5)
        progress = pond_goals_advise(game, universe, progress);
    return framed(progress, WHOLE_POND);
}

static Progress rival(const Game *, const Universe *universe) {
    Progress progress = {.wanted = 100, .unit = "% wounded"};
    const Organism *glutton = rival_of(universe);
    if (glutton) {
        progress.done = 100 * glutton->vitals.wounds;
        progress.target = organism_disc(glutton);
    }
    return framed(progress, WHOLE_POND);
}

static Progress trawl(const Game *, const Universe *universe) {
    return framed(goals_ferried(universe, 40), WHOLE_POND);
}

static Progress gene(const Game *game, const Universe *universe) {
    // A Dish that began in a format 1 game asked for none.
    return goals_genes(game, universe, CHALLENGE_HERD, story_has_old_map(game, ACT_DISH) ? 1 : 2);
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
     .hint =
         "Your whole Dish is in this one cell. It pours out a flock while you stir, so lead it to the green bloom.",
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
    {.key = "pond_trawl",
     .text = "Land 40 cells a second by ferry",
     .hint = "Plant a Ferry on a bloom. Here a body can have 250 cells, and a round one holds hundreds.",
     .news = "Trawling",
     .news_text = "A Ferry keeps up with the nearest bloom, and swallows young and old alike.",
     .progress = trawl,
     .after = {"pond_herd"},
     .is_optional = true,
     .is_puzzle = true},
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
     .text = "Cash in 1,500 grown cells",
     .hint = "Lead a flock to the nucleus, and keep your hand inside it, or they will shy away.",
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
     .text = "Drive off the grazers",
     .hint = "Swipe your hand through a red pack.",
     .news = "Grazers",
     .news_text = "They harm nobody, but cells that they startle stop feeding, and fry forget the scent.",
     .progress = shoo,
     .after = {"pond_beacons"}},
    {.key = "pond_hydra",
     .text = "Have two blooms guarded",
     .hint = "A Hydra needs Leaves and Muscles, so plant it just past the vent.",
     .news = "Hydra",
     .news_text = "It guards a bloom, and stings every pack that comes near.",
     .progress = hydra,
     .after = {"pond_beacons"},
     .is_puzzle = true},
    {.key = "pond_blooms",
     .text = "Farm four blooms at once",
     .hint = "Each needs a Ferry, or a Beacon and a trail to the middle of its round.",
     .news = "The pond comes into bloom",
     .news_text = "Two more blooms, on wider and faster rounds.",
     .progress = four_blooms,
     .after = {"pond_grazers"},
     .is_puzzle = true},
    {.key = "pond_gene",
     .text = "Win a new gene",
     .hint = "Dive into a microbe with a gold ring, and solve its puzzle.",
     .news = "Shoals",
     .news_text = "Another neighbour holds a gene, for whoever can net its shy Muscles.",
     .progress = gene,
     .after = {"pond_hydra"},
     .needs_new_map = true},
    {.key = "pond_unearth",
     .text = "Open the Drop's buried spring",
     .hint = "The Drop has no Shells or Muscles, but now Stems will do. Plant a Borer on a branch.",
     .news = "Unfinished business",
     .news_text = "Two scales down, a spring has lain under rock since your first minute.",
     .progress = pond_goals_unearth,
     .after = {"pond_hydra"}},
    {.key = "pond_improve_drop",
     .text = "Farm that spring, and beat the Drop's best",
     .hint = "Keep all five springs flowing to the nucleus.",
     .news = "A fifth spring",
     .news_text = "What the Drop gains, every bloom in the Pond gains too.",
     .progress = pond_goals_farm_unearthed,
     .holds = true,
     .after = {"pond_unearth"},
     .is_puzzle = true},
    {.key = "pond_wanderer",
     .text = "Farm the great bloom",
     .hint = "Give it a Beacon. Then reach trails out toward the shore, or send swift Ferries after it.",
     .news = "The great bloom",
     .news_text = "The richest of all circles the whole pond. No one trail can keep up with it.",
     .progress = wanderer,
     .after = {"pond_blooms"},
     .is_puzzle = true},
    {.key = "pond_rival",
     .text = "Beat the Glutton",
     .hint = "On the bench, paint five Shells or more on a guard's rim, and spare its eyes. Then drag the "
             "Glutton to that guard's bloom.",
     .news = "The Glutton",
     .news_text = "It drinks blooms dry. Only a guard with five teeth or more can crack its shell.",
     .progress = rival,
     .after = {"pond_wanderer"},
     .is_puzzle = true,
     .needs_new_map = true},
    {.key = "pond_gate",
     .text = "Hold the harvest of five blooms",
     .hint = "Every bloom needs a flock, a way home, and no grazers.",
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
    .make = pond_map_make,
    ACT_GOALS(GOALS),
    .body_budget = 250,
    .evolutions = &POND_EVOLUTIONS,
    .habitat = &POND_HABITAT,
    .report = &POND_REPORT,
    .gate = {{KIND_COUNT, 420}},
    .old_gate = {{KIND_COUNT, 330}},
    .bequest = TRAIT_LANE_SPEED,
    .bequest_name = "Vigour",
    .bequest_text = "The Pond's best rate multiplies the speed of all that flows at every larger scale.",
    .step = step,
};
