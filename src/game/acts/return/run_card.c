#include "game/acts/return/run_card.h"

#include "base/text.h"
#include "game/acts/body/choice.h"
#include "game/acts/return/return_state.h"
#include "game/progress/evolution.h"
#include "world/organisms/design/starters.h"

constexpr int MOST_DOTS = 8000; // of one factory's cells
constexpr int CREATURES_A_SCALE = 2;

static void describe_path(Json *json, const char *key, const Path *path, float extent) {
    json_open_object(json, key);
    json_bool(json, "closed", path->closed);
    json_open_array(json, "points");
    for (int i = 0; i < path->count; i++)
        json_point(json, nullptr, vec2_limit(vec2_scale(path->points[i], 1 / extent), 1));
    json_close_array(json);
    json_close_object(json);
}

static void describe_act(const Game *game, int scale, Json *json) {
    const Universe *universe = cosmos_founder(&game->cosmos, scale);
    float extent = universe_extent(universe);
    json_open_object(json, nullptr);
    json_text(json, "name", ACTS[scale]->name);
    json_int(json, "seconds", game->story.act_ticks[scale] / TICKS_PER_SECOND);
    json_open_array(json, "lanes");
    for (int i = 0; i < universe->factory.current_count; i++)
        describe_path(json, nullptr, &universe->factory.currents[i].path, extent);
    json_close_array(json);
    describe_path(json, "heartbeat", &heartbeat_of(game)->legs[scale].line, extent);

    // By id, because bodies lie in the order of their places, and a stride through those makes stripes.
    u64 one_in = (u64)universe_count(universe) / MOST_DOTS + 1;
    json_open_array(json, "cells");
    for (int body = 0; body < universe_count(universe); body++) {
        if (hash_pair(universe->key, universe_cells(universe)[body].id) % one_in != 0) continue;
        json_point(json, nullptr, vec2_scale(universe->physics.bodies.position[body], 1 / extent));
    }
    json_close_array(json);
    json_close_object(json);
}

static void describe_fact(Json *json, const char *name, double value) {
    json_open_object(json, nullptr);
    json_text(json, "name", name);
    json_double(json, "value", value);
    json_close_object(json);
}

static void describe_facts(const Game *game, int scales, Json *json) {
    double births = 0, currents = 0, organisms = 0, achievements = 0;
    for (int scale = 0; scale < scales; scale++) {
        const Universe *universe = cosmos_founder(&game->cosmos, scale);
        births += universe->next_id - 2;
        currents += universe->factory.current_count;
        EACH_ORGANISM(organism, &universe->fauna) organisms += organism_serves_player(organism);
    }
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) achievements += game->achievements.earned[i];
    json_open_array(json, "facts");
    describe_fact(json, "Divisions", births);
    describe_fact(json, "Currents", currents);
    describe_fact(json, "Organisms woken", organisms);
    describe_fact(json, "Evolutions", evolution_count_owned(game));
    describe_fact(json, "Wild species", guide_count_found(&game->guide, GUIDE_SPECIES));
    describe_fact(json, "Achievements", achievements);
    json_close_array(json);
}

// The creatures of a run, from the first to the animal.
typedef struct {
    const Plan *plans[CREATURES_A_SCALE * HEARTBEAT_LEGS];
    int count;
} Line;

static bool is_in_line(const Line *line, const char *name) {
    for (int i = 0; i < line->count; i++) {
        if (text_equals(line->plans[i]->name, name)) return true;
    }
    return false;
}

// The player's own come before any starter, and elders first.
static u64 rank_of(const Organism *organism) {
    return (u64)(starters_named(organism->plan->name) != JOB_COUNT) << 32 | organism->serial;
}

static void extend_line(Line *line, const Fauna *fauna, const char *ancestor) {
    const Organism *best = nullptr;
    EACH_ORGANISM(organism, fauna) {
        const char *name = organism->plan->name;
        if (!organism_serves_player(organism) || is_in_line(line, name) || text_equals(name, ancestor))
            continue;
        if (!best || rank_of(organism) < rank_of(best)) best = organism;
    }
    if (best) line->plans[line->count++] = best->plan;
}

static void describe_creature(const char *name, const Drawing *drawing, Json *json) {
    json_open_object(json, nullptr);
    json_text(json, "name", starters_title(name));
    drawing_describe(drawing, json, "drawing");
    json_close_object(json);
}

// The design that the animal grew from comes last.
static void describe_line(const Game *game, int scales, Json *json) {
    const Animal *animal = choice_animal(game);
    Line line = {};
    for (int turn = 0; turn < CREATURES_A_SCALE * scales; turn++)
        extend_line(&line, &cosmos_founder(&game->cosmos, turn / CREATURES_A_SCALE)->fauna,
                    animal ? animal->name : "");
    json_open_array(json, "creatures");
    for (int i = 0; i < line.count; i++) {
        Drawing drawing;
        plan_drawing(line.plans[i], &drawing);
        describe_creature(line.plans[i]->name, &drawing, json);
    }
    if (animal && !animal_is_axolotl(animal)) describe_creature(animal->name, &animal->drawing, json);
    json_close_array(json);
    json_text(json, "animal", animal ? choice_title(animal) : nullptr);
}

void run_card_describe(const Game *game, Json *json) {
    const Cosmos *cosmos = &game->cosmos;
    int scales = min_int(cosmos_scale(cosmos), ACT_BODY) + 1;
    u64 ticks = 0;
    for (ActKind act = 0; act < ACT_FREE; act++) ticks += game->story.act_ticks[act];
    // What the story ended with, however much free play has added since.
    double total =
        scales <= cosmos_scale(cosmos) ? cosmos_founder(cosmos, scales)->worth : cosmos_total(cosmos);
    json_text(json, "name", universe_name_of(game->scratch, cosmos_founder(cosmos, ACT_DROP), FOUNDER_CELL));
    json_int(json, "seed", game->seed);
    json_int(json, "seconds", (i64)(ticks / TICKS_PER_SECOND));
    json_double(json, "totalCells", total);
    describe_facts(game, scales, json);
    describe_line(game, scales, json);
    json_open_array(json, "acts");
    for (int scale = 0; scale < scales; scale++) describe_act(game, scale, json);
    json_close_array(json);
}
