#include "game/reports/survey.h"

#include "game/commands/organism_commands.h"
#include "game/reports/report.h"
#include "world/core/kinds.h"
#include "world/core/nucleus.h"
#include "world/habitats/wild/wild_state.h"
#include "world/lanes/factory_rules.h"
#include "world/lanes/riding.h"
#include "world/organisms/organisms.h"

static void describe_terrain(const Universe *universe, Json *json) {
    json_float(json, "radius", universe->physics.water.dish_radius);
    json_open_array(json, "features");
    for (int i = 0; i < universe->terrain.count; i++) {
        const Feature *feature = &universe->terrain.features[i];
        json_open_disc(json, nullptr, feature->disc);
        json_text(json, "kind", FEATURE_KEYS.key_of(feature->kind));
        json_float(json, "rate", feature->rate);
        json_float(json, "taken", feature->taken);
        json_bool(json, "buried", feature->kind == FEATURE_SPRING && map_is_buried(universe, feature));
        if (feature->kind == FEATURE_SPRING && terrain_is_in_rip(&universe->terrain, feature->disc.centre))
            json_bool(json, "inRip", true);
        json_close_object(json);
    }
    json_close_array(json);

    json_open_array(json, "rocks");
    for (int i = 0; i < universe->physics.obstacle_count; i++) {
        json_open_disc(json, nullptr, universe->physics.obstacles[i]);
        json_close_object(json);
    }
    json_close_array(json);
}

static void describe_current(const Factory *factory, const Current *current, Json *json) {
    json_open_object(json, nullptr);
    json_int(json, "id", current->serial);
    json_bool(json, "closed", current->path.closed);
    json_float(json, "length", current->length);
    json_float(json, "rate", current->rate);
    json_int(json, "stock", riding_stock(factory, current));
    json_int(json, "parent", current->parent < 0 ? 0 : factory->currents[current->parent].serial);
    json_int(json, "outlet", current->outlet < 0 ? 0 : factory->currents[current->outlet].serial);
    json_open_object(json, "riders");
    for (Kind kind = 0; kind < KIND_COUNT; kind++) json_int(json, KINDS[kind].key, current->riders[kind]);
    json_close_object(json);
    json_open_array(json, "points");
    for (int i = 0; i < current->path.count; i++) json_point(json, nullptr, current->path.points[i]);
    json_close_array(json);
    json_close_object(json);
}

static void describe_organism(const Universe *universe, const Organism *organism, Json *json) {
    const Orders *orders = &organism->orders;
    json_open_disc(json, nullptr, organism_intake(organism));
    json_int(json, "id", organism->serial);
    json_text(json, "kind", organism_design(organism)->name);
    json_text(json, "job", JOBS[orders->job].key);
    json_bool(json, "awake", organism->awake);
    json_bool(json, "employed", organism->labour.employed);
    json_bool(json, "working", organism->labour.working);
    json_bool(json, "refitting", organism->next_plan);
    json_int(json, "cells", organism->plan->count);
    json_int(json, "cargo", organism->cargo);
    json_float(json, "rate", organism->labour.rate);
    json_double(json, "done", organism->labour.done);
    json_text(json, "limit", organism->awake ? organisms_limit(universe, organism) : nullptr);
    json_open_array(json, "to");
    for (int end = 0; end < 2 && orders->has_route; end++) json_point(json, nullptr, orders->route[end]);
    if (JOBS[orders->job].places == 1) json_point(json, nullptr, orders->home);
    json_close_array(json);
    json_open_object(json, "lacks");
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if (organism->lacks[kind] > 0) json_int(json, KINDS[kind].key, organism->lacks[kind]);
    }
    json_close_object(json);
    json_close_object(json);
}

static void describe_factory(const Game *game, Json *json) {
    const Universe *universe = game_universe(game);
    const Factory *factory = &universe->factory;
    json_float(json, "laneHalfWidth", factory->half_width);
    json_float(json, "lengthLeft",
               factory_length_pool(universe, &game->traits) - factory_length_used(factory));
    json_open_array(json, "currents");
    for (int i = 0; i < factory->current_count; i++) describe_current(factory, &factory->currents[i], json);
    json_close_array(json);
    json_open_array(json, "moulds");
    EACH_ORGANISM(organism, &universe->fauna) {
        if (!organism->vitals.is_wild) describe_organism(universe, organism, json);
    }
    json_close_array(json);
    json_open_array(json, "plantable");
    for (const Page *page = game->book.pages; page < game->book.pages + game->book.count; page++) {
        Arena before = *game->scratch;
        if (!build_check_job(game, page->job)) json_text(json, nullptr, page->plan->name);
        *game->scratch = before;
    }
    json_close_array(json);
}

static void describe_flow(const Game *game, Json *json) {
    const Universe *universe = game_universe(game);
    json_open_object(json, "rates");
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        json_float(json, KINDS[kind].key, nucleus_rate(universe, kind));
    json_close_object(json);
    json_float(json, "ferried", nucleus_ferried_rate(universe));
    json_int(json, "delivered", nucleus_delivered(universe));

    Stall stalls[STALLS_MOST];
    json_open_array(json, "stalls");
    for (int i = 0, count = report_stalls(game, stalls); i < count; i++) {
        json_open_disc(json, nullptr, (Disc){stalls[i].position, 0});
        json_text(json, "cause", stalls[i].cause);
        json_close_object(json);
    }
    json_close_array(json);
}

static void describe_structure(const Wild *wild, Json *json) {
    if (wild->shore == 0) return;
    json_open_object(json, "structure");
    json_int(json, "cells", wild->home_count);
    json_float(json, "radius", wild->shore);
    json_close_object(json);
}

void survey_describe(const Game *game, Json *json) {
    if (game_universe(game)->habitat == HABITAT_WILD) describe_structure(game_universe(game)->state, json);
    describe_terrain(game_universe(game), json);
    describe_factory(game, json);
    describe_flow(game, json);
    report_survey(game, json);
    if (ACTS[game->story.act]->survey) ACTS[game->story.act]->survey(game, json);
    Disc windfall = windfall_disc(game);
    if (windfall.radius == 0) return;
    json_open_disc(json, "windfall", windfall);
    json_close_object(json);
}
