// The fourth act. Cells stick, and grow only where vessels reach: how do I fill this creature's outline?
#include "base/text.h"
#include "game/acts/body/body_evolutions.h"
#include "game/acts/body/body_goals.h"
#include "game/acts/body/body_report.h"
#include "game/acts/body/choice.h"
#include "game/commands/organism_commands.h"
#include "game/progress/evolution.h"
#include "world/core/nucleus.h"

constexpr Disc FOUNDER_FRAME = {{-75, 108}, 60};
constexpr Disc CHEST_FRAME = {{-40, 115}, 190};
constexpr Disc FIRST_BRANCHES[] = {{{-235, 165}, 40}, {{190, 45}, 40}, {{-85, 280}, 40}};
constexpr float FINISHED_FILL = 0.99f; // the rest is chinks that open and close

static Disc place_of(const Universe *universe, FeatureKind kind) {
    const Feature *feature = terrain_first(&universe->terrain, kind);
    return feature ? feature->disc : (Disc){};
}

static Progress lacking(const Game *game, const Universe *universe, const char *evolution) {
    Progress progress = body_goals_advise(game, universe, (Progress){.wanted = 1});
    if (progress.hint) return progress;
    bool earns = nucleus_total_rate(universe, false) > 0;
    progress.hint = text_format(game->scratch, "Open Evolve and buy %s. %s", evolution_name(evolution),
                                earns ? "The more vessel flows, the more blood reaches the nucleus."
                                      : "For biomass, a vessel has to flow into the nucleus.");
    return progress;
}

static Progress settle(const Game *, const Universe *universe) {
    Progress progress = goals_population(universe, 150);
    progress.target = place_of(universe, FEATURE_SPRING);
    // While the first cells divide, the camera draws back to show what they will become.
    progress.frame = universe_count(universe) < 3 ? FOUNDER_FRAME : ANIMAL_FRAME;
    progress.tool = "stir";
    return progress;
}

static Progress first_vessel(const Game *game, const Universe *universe) {
    return body_goals_advise(game, universe,
                             (Progress){.done = (float)universe->factory.tally.carried,
                                        .wanted = 15,
                                        .unit = "delivered",
                                        .tool = "draw",
                                        .target = place_of(universe, FEATURE_NUCLEUS),
                                        .frame = CHEST_FRAME});
}

static bool guide_to_nucleus(const Universe *universe, Path *path) {
    return body_goals_guide(universe, place_of(universe, FEATURE_NUCLEUS), path);
}

static Progress branch(const Game *game, const Universe *universe) {
    Progress progress = goals_population(universe, 6000);
    progress.tool = "draw";
    progress.frame = CHEST_FRAME;
    return body_goals_advise(game, universe, progress);
}

static bool guide_branches(const Universe *universe, Path *path) {
    for (int i = 0; i < COUNT_OF(FIRST_BRANCHES); i++) {
        if (body_goals_guide(universe, FIRST_BRANCHES[i], path)) return true;
    }
    return false;
}

static Progress rub(const Game *, const Universe *universe) {
    Progress progress = {.done = (float)body_of(universe)->rubbed,
                         .wanted = 4,
                         .tool = "stir",
                         .target = body_goals_pinch(universe),
                         .frame = CHEST_FRAME};
    if (progress.target.radius == 0)
        progress.hint = "Draw a vessel from the spring, and let tissue grow around it.";
    return progress;
}

static Progress line(const Game *game, const Universe *universe) {
    if (!evolution_is_owned(game, "lining")) return lacking(game, universe, "lining");
    return body_goals_advise(game, universe,
                             (Progress){.done = PLOT_SIZE * (float)body_of(universe)->lined,
                                        .wanted = 300,
                                        .unit = "lined",
                                        .tool = "draw",
                                        .target = place_of(universe, FEATURE_MINERALS)});
}

static bool guide_to_minerals(const Universe *universe, Path *path) {
    return body_goals_guide(universe, place_of(universe, FEATURE_MINERALS), path);
}

static Progress heart(const Game *game, const Universe *universe) {
    if (!evolution_is_owned(game, "heart")) return lacking(game, universe, "heart");
    Progress progress = goals_wake(game, universe, JOB_PUMP, 1, "heart");
    progress.hint = progress.tool ? nullptr : "It takes its cells from the tissue around it.";
    progress.frame = ANIMAL_FRAME;
    if (progress.tool) progress.target = body_goals_heart_site(universe);
    return progress;
}

static Progress trunk(const Game *game, const Universe *universe) {
    return body_goals_fill(game, universe, PART_TRUNK, 0.8f);
}

static Progress legs(const Game *game, const Universe *universe) {
    return body_goals_fill(game, universe, PART_LEGS, 0.8f);
}

static Progress head(const Game *game, const Universe *universe) {
    Progress progress = body_goals_fill(game, universe, PART_HEAD, 0.85f);
    bool out_of_hearts = build_check_job(game, JOB_PUMP) && !evolution_is_owned(game, "chambers");
    if (!progress.hint && out_of_hearts)
        progress.hint = "Evolve Chambers for more Hearts. Plant one in the neck, and branch out from there.";
    return progress;
}

static Progress gills(const Game *game, const Universe *universe) {
    return body_goals_fill(game, universe, PART_GILLS, 0.8f);
}

static Progress tail(const Game *game, const Universe *universe) {
    return body_goals_fill(game, universe, PART_TAIL, 0.8f);
}

static Progress pacemaker(const Game *game, const Universe *) {
    const Universe *dish = cosmos_founder(&game->cosmos, ACT_DISH);
    Progress progress = goals_wake(game, dish, JOB_PUMP, 1, "heart");
    progress.scales_down = ACT_BODY - ACT_DISH;
    if (progress.done < 1) return progress;
    progress.done = 0.99f;
    EACH_ORGANISM(mould, &dish->fauna) {
        if (mould->orders.job != JOB_PUMP || !mould->awake) continue;
        progress.done += mould->labour.working;
        progress.target = organism_intake(mould);
        progress.tool = "stir";
        progress.hint = "Drag the Heart nearer to a spring or a zone.";
    }
    return progress;
}

static Progress whole(const Game *game, const Universe *universe) {
    Progress progress = body_goals_fill(game, universe, PART_COUNT, FINISHED_FILL);
    progress.wanted = 100;
    progress.done = min_float(progress.done / FINISHED_FILL, body_of(universe)->whole ? 100 : 99);
    return progress;
}

static const Goal GOALS[] = {
    {.key = "body_settle",
     .text = "Begin a body",
     .hint = "This one cell is your whole Pond. Drag it to the spring.",
     .progress = settle},
    {.key = "body_vessel",
     .text = "Draw a vessel to the nucleus",
     .hint = "Start at the spring. Blood that reaches the nucleus becomes biomass.",
     .news = "Vessels",
     .news_text = "Cells stick together now, and tissue grows wherever a vessel flows.",
     .progress = first_vessel,
     .guide = guide_to_nucleus},
    {.key = "body_branch",
     .text = "Branch out",
     .hint =
         "Draw from any vessel into bare water inside the outline. Pressure falls with length and at forks.",
     .progress = branch,
     .guide = guide_branches},
    {.key = "body_rub",
     .text = "Rub a vessel open",
     .hint = "Drag the hand along it, at the mark. Left alone, it would turn amber and shut.",
     .news = "The squeeze",
     .news_text = "Tissue presses on the vessel that feeds it, until nothing flows.",
     .progress = rub},
    {.key = "body_line",
     .text = "Line your vessels with Shell",
     .hint = "Draw a vessel into the minerals. The Shells will find their own way to bare walls.",
     .news = "Lining",
     .news_text = "A vessel that is lined with Shell never closes.",
     .progress = line,
     .guide = guide_to_minerals},
    {.key = "body_trunk",
     .text = "Fill the trunk",
     .hint = "Draw vessels into the gaps. Each feeds a band of tissue on both sides.",
     .progress = trunk},
    {.key = "body_heart",
     .text = "Wake a Heart",
     .hint = "Plant it on a flowing vessel, far from the spring.",
     .news = "Heart",
     .news_text = "The pressure starts afresh at each Heart, and each lets you draw more vessel.",
     .progress = heart},
    {.key = "body_legs",
     .text = "Grow four legs",
     .hint = "Run a vessel down each one, as far as the toes.",
     .progress = legs},
    {.key = "body_head",
     .text = "Give it a face",
     .hint =
         "Plant a Heart in the neck, and branch out from there. Run a vessel to the minerals in its brow.",
     .news = "A face",
     .news_text = "Tissue becomes whatever its place needs: Muscle in the legs, and Nerve in the eyes.",
     .progress = head},
    {.key = "body_pacemaker",
     .text = "Wake a Heart in the Dish",
     .hint = "Plant it on a busy current, near a spring or a zone.",
     .news = "A beat in every cell",
     .news_text =
         "A Heart works in your old factories too. Give the Dish one, and the whole body can keep time.",
     .progress = pacemaker},
    {.key = "body_gills",
     .text = "Unfurl the gills",
     .hint = "One vessel up the stalk of each. A Heart in each cheek will reach three of them.",
     .news = "Breath",
     .news_text = "The fuller its gills, the further every Heart pumps.",
     .progress = gills},
    {.key = "body_tail",
     .text = "Grow the tail",
     .hint = "It is a long way. Carry the pressure from Heart to Heart, and branch into the fin.",
     .news = "Lymph",
     .news_text = "Tissue that is full can learn to pass food on.",
     .progress = tail},
    {.key = "body_whole",
     .text = "Make the body whole",
     .hint = "The gaps that get no food glow green. Run a short vessel into each.",
     .news = "The last gaps",
     .news_text = "Once every part is nearly full, the body will finish itself.",
     .progress = whole},
};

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
};
