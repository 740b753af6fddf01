#include "game/acts/body/body_goals.h"

#include "game/acts/body/body_report.h"
#include "game/progress/evolution.h"
#include "world/habitats/body/vessels.h"
#include "world/lanes/factory_rules.h"

constexpr float TARGET_RADIUS = 22;
constexpr int HEART_SITE_PRESSURE = 60;
constexpr float LOW_LENGTH = 60;
constexpr u32 READING_TICKS = 8 * TICKS_PER_SECOND; // for which a goal's own hint gives way to no advice

// One in `part`, or in the trunk on the way there; PART_COUNT for one anywhere.
static Blockage first_blockage(const Universe *universe, FlowTrouble trouble, Part part) {
    for (int i = 0; i < universe->factory.current_count; i++) {
        Blockage blockage = body_report_blockage(body_of(universe), &universe->factory.currents[i].path);
        Part where = animal_at(&body_of(universe)->animal, blockage.place).part;
        bool matters = part == PART_COUNT || where == part || where == PART_TRUNK ||
                       (where == PART_HEAD && part == PART_GILLS);
        if (blockage.trouble == trouble && matters) return blockage;
    }
    return (Blockage){};
}

static Progress point_at(Progress progress, Vec2 place, const char *tool, const char *hint) {
    progress.target = (Disc){place, TARGET_RADIUS};
    progress.tool = tool;
    progress.hint = hint;
    return progress;
}

static Progress advise(const Game *game, const Universe *universe, Part part, Progress progress) {
    const Factory *factory = &universe->factory;
    if (progress.frame.radius == 0) progress.frame = ANIMAL_FRAME;
    if (progress.hint || body_of(universe)->whole || game->story.goal_ticks < READING_TICKS) return progress;
    Blockage shut = first_blockage(universe, FLOW_SHUT, part);
    if (shut.trouble)
        return point_at(progress, shut.place, "stir",
                        "The tissue has squeezed this vessel shut. Rub along it with the hand.");
    int hearts = fauna_count(&universe->fauna, JOB_PUMP, false);
    bool has_spare = fauna_allows_another(&universe->fauna, JOB_PUMP, &game->traits);
    bool may_plant = has_spare && hearts == fauna_count(&universe->fauna, JOB_PUMP, true);
    Blockage spent = first_blockage(universe, FLOW_SPENT, part);
    if (spent.trouble && may_plant)
        return point_at(progress, spent.place, "heart",
                        "The pressure runs out here. Plant a Heart just before this place.");
    if (spent.trouble && hearts > 0 && !has_spare) {
        return point_at(
            progress, spent.place, "erase",
            evolution_is_owned(game, "chambers") || !story_has_reached(game, "body_whole")
                ? "The pressure runs out here. Erase a Heart whose tissue has grown, and plant it again."
                : "The pressure runs out here. Evolve Chambers, or move a Heart whose tissue has grown.");
    }
    if (factory_length_pool(universe, &game->traits) - factory_length_used(factory) < LOW_LENGTH) {
        progress.hint = may_plant
                            ? "You are out of vessel. Each Heart lets you draw more."
                            : "You are out of vessel. Erase one whose tissue has grown: the tissue stays.";
    }
    return progress;
}

Progress body_goals_advise(const Game *game, const Universe *universe, Progress progress) {
    return advise(game, universe, PART_COUNT, progress);
}

static Part emptiest_part(const Body *body) {
    Part emptiest = 0;
    float most = 0;
    for (Part part = 0; part < PART_COUNT; part++) {
        float bare = body->animal.areas[part] * (1 - body->parts[part].filled);
        if (bare <= most) continue;
        most = bare;
        emptiest = part;
    }
    return emptiest;
}

Progress body_goals_fill(const Game *game, const Universe *universe, Part part, float share) {
    const Body *body = body_of(universe);
    Part wanting = part < PART_COUNT ? part : emptiest_part(body);
    Growth growth = body->parts[wanting];
    Progress progress = {.done = 100 * (part < PART_COUNT ? growth.filled : body->filled),
                         .wanted = roundf(100 * share),
                         .unit = "%",
                         .tool = "draw",
                         .target = {growth.gap, growth.starved ? TARGET_RADIUS : 0}};
    return advise(game, universe, wanting, progress);
}

// The point of a vessel whose plot has the highest score, if any is above 0.
static Disc best_point(const Universe *universe, int (*score)(const Plot *)) {
    Disc best = {};
    int highest = 0;
    for (int i = 0; i < universe->factory.current_count; i++) {
        const Path *path = &universe->factory.currents[i].path;
        for (int point = 0; point < path->count; point++) {
            int value = score(&body_of(universe)->plots[plot_at(path->points[point])]);
            if (value <= highest) continue;
            highest = value;
            best = (Disc){path->points[point], TARGET_RADIUS};
        }
    }
    return best;
}

static int score_pinch(const Plot *plot) { return plot->pressure ? plot->squeeze : 0; }

static int score_heart_site(const Plot *plot) {
    bool suits = vessels_flow(plot) && plot->room > 0;
    return suits ? UINT8_MAX -
                       max_int(plot->pressure - HEART_SITE_PRESSURE, HEART_SITE_PRESSURE - plot->pressure)
                 : 0;
}

Disc body_goals_pinch(const Universe *universe) { return best_point(universe, score_pinch); }
Disc body_goals_heart_site(const Universe *universe) { return best_point(universe, score_heart_site); }

bool body_goals_guide(const Universe *universe, Disc goal, Path *path) {
    Vec2 from = terrain_first(&universe->terrain, FEATURE_SPRING)->disc.centre;
    for (int i = 0; i < universe->factory.current_count; i++) {
        Vec2 place = path_nearest(&universe->factory.currents[i].path, goal.centre).position;
        bool nearer = vec2_distance2(place, goal.centre) < vec2_distance2(from, goal.centre);
        if (nearer && body_of(universe)->plots[plot_at(place)].pressure > 0) from = place;
    }
    if (disc_holds(goal, from)) return false;
    Vec2 ends[] = {from, goal.centre};
    path_resample(path, ends, COUNT_OF(ends), false);
    return true;
}
