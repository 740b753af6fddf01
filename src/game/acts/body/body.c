// The fourth act. Cells stick, and grow only where vessels reach: how do I fill this creature's outline?
#include "base/text.h"
#include "game/acts/body/body_evolutions.h"
#include "game/acts/body/body_goals.h"
#include "game/acts/body/body_report.h"
#include "game/acts/body/choice.h"
#include "game/progress/evolution.h"
#include "world/core/nucleus.h"
#include "world/organisms/design/starters.h"

constexpr float FOUNDER_SHOT_RADIUS = 60;
constexpr u32 FOUNDER_SHOT_TICKS = 3 * TICKS_PER_SECOND;
constexpr float PART_FILL = 0.65f;
constexpr float LEAST_PART = 8000;     // square units, to be worth a goal
constexpr float FINISHED_FILL = 0.99f; // the rest is chinks that open and close
constexpr int LEAST_SURGE_TICKS = 12 * TICKS_PER_SECOND, MOST_SURGE_TICKS = 35 * TICKS_PER_SECOND;

static Disc place_of(const Universe *universe, FeatureKind kind) {
    const Feature *feature = terrain_first(&universe->terrain, kind);
    return feature ? feature->disc : (Disc){};
}

static Progress lacking(const Game *game, const Universe *universe, const char *evolution) {
    Progress progress = {.wanted = 1};
    bool earns = nucleus_total_rate(universe, false) > 0;
    progress.hint = text_format(game->scratch, "Open Evolve and buy %s. %s", evolution_name(evolution),
                                earns ? "The more vessel flows, the more blood reaches the nucleus."
                                      : "For biomass, an open vessel has to flow into the nucleus.");
    return progress;
}

static Progress settle(const Game *game, const Universe *universe) {
    Progress progress = goals_population(universe, 150);
    progress.target = place_of(universe, FEATURE_SPRING);
    // The camera draws back once, to show what the founder will become, and is the player's from then on.
    Disc founder = {body_of(universe)->animal.landmarks.founder, FOUNDER_SHOT_RADIUS};
    progress.frame = game->story.goal_ticks < FOUNDER_SHOT_TICKS ? founder : ANIMAL_FRAME;
    progress.tool = "stir";
    if (universe_count(universe) > 1) progress.hint = "You can choose again until you draw the first vessel.";
    return progress;
}

static Progress first_vessel(const Game *game, const Universe *universe) {
    return body_goals_advise(game, universe,
                             (Progress){.done = (float)universe->factory.tally.carried,
                                        .wanted = 15,
                                        .unit = "delivered",
                                        .tool = "draw",
                                        .target = place_of(universe, FEATURE_NUCLEUS)});
}

static bool guide_to_nucleus(const Universe *universe, Path *path) {
    return body_goals_guide(universe, place_of(universe, FEATURE_NUCLEUS), path);
}

static Progress branch(const Game *game, const Universe *universe) {
    Progress progress = goals_population(universe, 8000);
    progress.tool = "draw";
    return body_goals_advise(game, universe, progress);
}

static bool guide_to_gap(const Universe *universe, Path *path) {
    Growth trunk = body_of(universe)->parts[PART_TRUNK];
    return trunk.starved && body_goals_guide(universe, (Disc){trunk.gap, 40}, path);
}

// A whole body has no more need of the means to that end.
static Progress until_whole(const Universe *universe, Progress progress) {
    if (body_of(universe)->whole) progress.done = progress.wanted;
    if (progress.scales_down == 0) progress.frame = ANIMAL_FRAME;
    return progress;
}

static Progress rub(const Game *, const Universe *universe) {
    Progress progress = {.done = (float)body_of(universe)->rubbed,
                         .wanted = 2,
                         .tool = "stir",
                         .target = body_goals_pinch(universe)};
    if (progress.target.radius == 0)
        progress.hint = "Draw a vessel from the spring, and let tissue grow around it.";
    return until_whole(universe, progress);
}

static Progress line(const Game *game, const Universe *universe) {
    Progress progress = {.done = PLOT_SIZE * (float)body_of(universe)->lined,
                         .wanted = 300,
                         .unit = "lined",
                         .tool = "draw",
                         .target = place_of(universe, FEATURE_MINERALS)};
    return until_whole(universe, evolution_is_owned(game, "lining")
                                     ? body_goals_advise(game, universe, progress)
                                     : lacking(game, universe, "lining"));
}

static bool guide_to_minerals(const Universe *universe, Path *path) {
    return body_goals_guide(universe, place_of(universe, FEATURE_MINERALS), path);
}

static Progress heart(const Game *game, const Universe *universe) {
    if (!evolution_is_owned(game, "heart")) return until_whole(universe, lacking(game, universe, "heart"));
    Progress progress = goals_wake(game, universe, JOB_PUMP, 1, "heart");
    progress.hint = progress.tool ? nullptr : "It takes its cells from the tissue around it.";
    if (progress.tool) progress.target = body_goals_heart_site(universe);
    return until_whole(universe, progress);
}

static Progress fill(const Game *game, const Universe *universe, Part part) {
    return until_whole(universe, body_goals_fill(game, universe, part, PART_FILL));
}

static Progress trunk(const Game *game, const Universe *universe) { return fill(game, universe, PART_TRUNK); }
static Progress legs(const Game *game, const Universe *universe) { return fill(game, universe, PART_LEGS); }
static Progress head(const Game *game, const Universe *universe) { return fill(game, universe, PART_HEAD); }
static Progress gills(const Game *game, const Universe *universe) { return fill(game, universe, PART_GILLS); }
static Progress tail(const Game *game, const Universe *universe) { return fill(game, universe, PART_TAIL); }

static bool has_part(const Universe *universe, Part part) {
    return body_of(universe)->animal.areas[part] > LEAST_PART;
}

static bool has_trunk(const Universe *universe) { return has_part(universe, PART_TRUNK); }
static bool has_legs(const Universe *universe) { return has_part(universe, PART_LEGS); }
static bool has_head(const Universe *universe) { return has_part(universe, PART_HEAD); }
static bool has_gills(const Universe *universe) { return has_part(universe, PART_GILLS); }
static bool has_tail(const Universe *universe) { return has_part(universe, PART_TAIL); }

static Progress nursery(const Game *game, const Universe *universe) {
    if (game->traits.of[TRAIT_ALLOWS(JOB_NURSE)] == 0)
        return until_whole(universe, lacking(game, universe, "wet_nurses"));
    Progress progress = {.done = (float)body_of(universe)->seeded, .wanted = 100, .unit = "budded"};
    if (fauna_count(&universe->fauna, JOB_NURSE, false) == 0) progress.tool = STARTERS[JOB_NURSE].name;
    return until_whole(universe, progress);
}

static bool has_working_pump(const Universe *universe) {
    EACH_ORGANISM(organism, &universe->fauna) {
        if (organism->orders.job == JOB_PUMP && organism->labour.working) return true;
    }
    return false;
}

static Progress pacemaker(const Game *game, const Universe *universe) {
    const Universe *dish = cosmos_founder(&game->cosmos, ACT_DISH);
    Progress progress = goals_wake(game, dish, JOB_PUMP, 1, "heart");
    progress.scales_down = ACT_BODY - ACT_DISH;
    if (progress.done < 1) return until_whole(universe, progress);
    progress.done = has_working_pump(dish) ? 1 : 0.99f;
    EACH_ORGANISM(mould, &dish->fauna) {
        if (mould->orders.job != JOB_PUMP || !mould->awake) continue;
        progress.target = organism_intake(mould);
        progress.tool = "stir";
        progress.hint = "Drag the Heart nearer to a spring or a zone.";
    }
    return until_whole(universe, progress);
}

// Once it is whole, the goal stays until the surge has been seen to fill it.
static Progress whole(const Game *game, const Universe *universe) {
    const Body *body = body_of(universe);
    Progress progress = body_goals_fill(game, universe, PART_COUNT, 1);
    progress.done = (float)min_int(universe_count(universe), BODY_WHOLE_CELLS - 1);
    progress.wanted = BODY_WHOLE_CELLS;
    progress.unit = "cells";
    if (!body->whole) return progress;
    bool is_full = body->filled >= FINISHED_FILL && universe_count(universe) >= BODY_WHOLE_CELLS;
    bool is_over = body->whole_ticks >= (is_full ? LEAST_SURGE_TICKS : MOST_SURGE_TICKS);
    return (Progress){.done = is_over ? 1 : min_float(body->filled, FINISHED_FILL),
                      .wanted = 1,
                      .hint =
                          "It is alive. Skin closes over its workers, and its last gaps fill by themselves.",
                      .frame = ANIMAL_FRAME};
}

static const Goal GOALS[] = {
    {.key = "body_settle",
     .text = "Choose what to become",
     .hint = "This one cell is your whole Pond. It can grow into anything that you have drawn. Choose an "
             "animal, or drag the cell to the spring to keep this one.",
     .progress = settle},
    {.key = "body_vessel",
     .text = "Draw a vessel to the nucleus",
     .hint = "Start at the spring. Blood that reaches the nucleus becomes biomass. This settles your animal.",
     .news = "Vessels",
     .news_text = "Cells stick together now, and tissue grows wherever a vessel flows.",
     .progress = first_vessel,
     .guide = guide_to_nucleus},
    {.key = "body_branch",
     .text = "Grow to 8,000 cells",
     .hint =
         "Draw from any vessel into bare water inside the outline. Pressure falls with length and at forks.",
     .progress = branch,
     .guide = guide_to_gap},
    {.key = "body_rub",
     .text = "Rub a vessel open",
     .hint = "This one is being squeezed. Once it turns amber, drag the hand along it.",
     .news = "The squeeze",
     .news_text = "Tissue presses on the vessel that feeds it, until nothing flows.",
     .progress = rub},
    {.key = "body_line",
     .text = "Keep your vessels open",
     .hint = "Draw a vessel into the minerals, whose Shells find bare walls. A digger bores them open too.",
     .news = "Lining",
     .news_text = "A bare vessel narrows, and wastes pressure. One that is lined stays wide.",
     .progress = line,
     .guide = guide_to_minerals},
    {.key = "body_heart",
     .text = "Wake a Heart",
     .hint = "Plant it on a flowing vessel, far from the spring.",
     .news = "Heart",
     .news_text = "The pressure starts afresh at each Heart, and each lets you draw more vessel.",
     .progress = heart,
     .after = {"body_line"}},
    {.key = "body_trunk",
     .text = "Fill its middle",
     .hint = "Draw vessels into the gaps. Each feeds a band of tissue on both sides.",
     .news = "Vessels, or workers",
     .news_text = "Evolve has a fork for you: pressure that lasts further, or organisms that work faster.",
     .progress = trunk,
     .after = {"body_line"},
     .is_posed = has_trunk,
     .is_puzzle = true},
    {.key = "body_nursery",
     .text = "Grow flesh where no vessel goes",
     .hint = "Plant a nurse in tissue, near a bare part. It fills the gaps around wherever you drag it.",
     .news = "Work inside",
     .news_text = "Your organisms can live in the flesh. A nurse seeds and feeds the bare parts around it.",
     .progress = nursery,
     .after = {"body_heart"}},
    {.key = "body_legs",
     .text = "Grow its limbs",
     .hint = "Run a vessel down each one, or leave the far ones to a nurse.",
     .news = "More hands",
     .news_text = "A digger bores narrow vessels open for good, and a ferry carries tissue to the nucleus.",
     .progress = legs,
     .after = {"body_heart"},
     .is_posed = has_legs,
     .is_puzzle = true},
    {.key = "body_pacemaker",
     .text = "Give every cell a beat",
     .hint = "Wake a Heart here. Plant it on a busy current, near a spring or a zone.",
     .news = "Out of step",
     .news_text = "Pressure is lost because no two cells keep time. Each holds your Dish: give that a Heart.",
     .progress = pacemaker,
     .after = {"body_trunk", "body_nursery"}},
    {.key = "body_head",
     .text = "Give it a face",
     .hint = "Plant a Heart near the head, and branch out from there.",
     .news = "A face",
     .news_text = "Tissue becomes whatever its place needs: Muscle in a limb, and Nerve in an eye.",
     .progress = head,
     .after = {"body_heart"},
     .is_posed = has_head,
     .is_puzzle = true},
    {.key = "body_gills",
     .text = "Unfurl the gills",
     .hint = "One vessel up the stalk of each, or a nurse among them.",
     .news = "Breath",
     .news_text = "The fuller its gills, the further every Heart pumps.",
     .progress = gills,
     .after = {"body_head"},
     .is_posed = has_gills,
     .is_puzzle = true},
    {.key = "body_tail",
     .text = "Grow the tail",
     .hint = "It is a long way. Carry the pressure from Heart to Heart, and branch into the fin.",
     .news = "Lymph",
     .news_text = "Tissue that is full can learn to pass food on.",
     .progress = tail,
     .after = {"body_trunk", "body_head"},
     .is_posed = has_tail,
     .is_puzzle = true},
    {.key = "body_whole",
     .text = "Make it whole, with 100,000 cells",
     .hint = "The gaps that get no food glow green. Run a vessel into each, or drag a nurse there.",
     .news = "The last gaps",
     .news_text = "Any flesh counts. At 100,000 cells the animal will finish itself.",
     .progress = whole,
     .after = {"body_heart"}},
};

// What the story does to the Body, whose own rules know of no goal and of no other universe.
static void step(Game *game) {
    Body *body = body_of(game_universe(game));
    if (!body || cosmos_open_founder(&game->cosmos) != ACT_BODY) return;
    body->is_pressing = body->is_pressing || story_has_reached(game, "body_rub");
    if (body->paced_ticks > 0 || !has_working_pump(cosmos_founder(&game->cosmos, ACT_DISH))) return;
    body->paced_ticks = 1;
    events_announce(&game->events, EVENT_MILESTONE, "A beat in every cell",
                    "They all keep your Dish's time, and the pressure lasts a fifth further.");
}

static const Command COMMANDS[] = {{"grow", command_grow}, {}};

const Act BODY_ACT = {
    .key = "body",
    .name = "The Body",
    .place = "the Body",
    .motto = "Something is waiting to be grown.",
    .make = body_new,
    ACT_GOALS(GOALS),
    .evolutions = &BODY_EVOLUTIONS,
    .commands = COMMANDS,
    .habitat = &BODY_HABITAT,
    .report = &BODY_REPORT,
    .step = step,
};
