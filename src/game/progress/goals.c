#include "game/progress/goals.h"

#include "base/text.h"
#include "game/progress/evolution.h"
#include "world/core/kinds.h"
#include "world/core/nucleus.h"
#include "world/generate/microbes.h"
#include "world/lanes/keepers.h"
#include "world/lanes/riding.h"
#include "world/organisms/design/starters.h"

constexpr float FLOWING = 1; // cells a second

Disc goals_founder(const Universe *universe) {
    int body = universe_find(universe, 1);
    return body < 0 ? (Disc){} : (Disc){universe->physics.bodies.position[body], 1.5f};
}

Progress goals_population(const Universe *universe, int wanted) {
    return (Progress){.done = (float)universe_count(universe), .wanted = (float)wanted, .unit = "cells"};
}

Progress goals_deliver(const Universe *universe, Kind kind, int wanted) {
    Progress progress = {.done = (float)universe->factory.tally.delivered[kind],
                         .wanted = (float)wanted,
                         .unit = KINDS[kind].plural,
                         .tool = "draw"};
    for (int i = 0; i < universe->terrain.count && progress.done == 0; i++) {
        const Feature *feature = &universe->terrain.features[i];
        if (kind == KIND_STEM || kinds_made_by(feature->kind) != kind) continue;
        progress.target = feature->disc;
        break;
    }
    return progress;
}

Progress goals_genes(const Game *game, const Universe *universe, ChallengeKind puzzle, int wanted) {
    Progress progress = {.done = (float)(genes_count(game->genome.owned) >= wanted), .wanted = 1};
    Microbe residents[MICROBES_MAX_RESIDENTS];
    int count = microbes_resident(universe, microbes_time(universe, 0), residents, MICROBES_MAX_RESIDENTS);
    for (int i = 0; i < count; i++) {
        if (residents[i].challenge != puzzle) continue;
        progress.target = (Disc){{(float)residents[i].x, (float)residents[i].y}, residents[i].radius};
        progress.dive_into = residents[i].id;
    }
    progress.frame = (Disc){.radius = 1.2f * universe->physics.water.dish_radius};
    return progress;
}

Progress goals_ferried(const Universe *universe, float wanted) {
    return (Progress){.done = nucleus_ferried_rate(universe), .wanted = wanted, .unit = "a second"};
}

Disc goals_feature(const Universe *universe, FeatureKind kind, int number) {
    for (int i = 0; i < universe->terrain.count; i++) {
        if (universe->terrain.features[i].kind == kind && number-- == 0)
            return universe->terrain.features[i].disc;
    }
    return (Disc){};
}

const Current *goals_loop_over(const Universe *universe, const Feature *spring) {
    const Factory *factory = &universe->factory;
    for (int i = 0; i < factory->current_count; i++) {
        const Path *path = &factory->currents[i].path;
        if (path->closed && path_nearest(path, spring->disc.centre).distance < spring->disc.radius + 1) {
            return &factory->currents[i];
        }
    }
    return nullptr;
}

// Its branch with the most flow, or nullptr.
static const Current *branch_of(const Factory *factory, const Current *loop) {
    const Current *busiest = nullptr;
    for (int i = 0; i < factory->current_count; i++) {
        const Current *current = &factory->currents[i];
        if (current->parent == loop - factory->currents && (!busiest || current->rate > busiest->rate))
            busiest = current;
    }
    return busiest;
}

static bool is_open_spring(const Universe *universe, const Feature *feature) {
    return feature->kind == FEATURE_SPRING && !map_is_buried(universe, feature) &&
           !terrain_is_in_rip(&universe->terrain, feature->disc.centre);
}

bool goals_is_farmed(const Universe *universe, const Feature *spring) {
    const Current *loop = goals_loop_over(universe, spring);
    const Current *branch = loop ? branch_of(&universe->factory, loop) : nullptr;
    if (branch && branch->rate >= FLOWING) return true;
    Vec2 place = spring->disc.centre;
    return spring->taken >= FLOWING &&
           (keepers_nurse_at(universe, place) || keepers_load_at(universe, place));
}

// The first open spring that is not yet farmed, preferring one that has a loop.
static const Feature *next_spring(const Universe *universe, int *working) {
    const Feature *bare = nullptr;
    const Feature *begun = nullptr;
    for (int i = 0; i < universe->terrain.count; i++) {
        const Feature *spring = &universe->terrain.features[i];
        if (!is_open_spring(universe, spring)) continue;
        const Current *loop = goals_loop_over(universe, spring);
        if (goals_is_farmed(universe, spring)) {
            (*working)++;
        } else if (loop && !begun) {
            begun = spring;
        } else if (!loop && !bare) {
            bare = spring;
        }
    }
    return begun ? begun : bare;
}

Progress goals_tapped_loops(const Game *game, const Universe *universe, int wanted) {
    int working = 0;
    const Feature *spring = next_spring(universe, &working);
    Progress progress = {.done = (float)working, .wanted = (float)wanted, .tool = "draw"};
    // The bar shows the way from the springs that were farmed before to this one.
    progress.done -= progress.wanted - 1;
    progress.wanted = 1;
    if (!spring || working >= wanted) return progress;

    progress.target = spring->disc;
    const Current *loop = goals_loop_over(universe, spring);
    if (!loop) {
        progress.hint = "Draw a loop that passes over the spring.";
    } else if (!branch_of(&universe->factory, loop)) {
        progress.hint = "Draw a branch from the loop toward the nucleus.";
        progress.done += 0.25f;
    } else if (!riding_leads_somewhere(universe, branch_of(&universe->factory, loop))) {
        progress.hint = "The branch stops short. Drag on from its end to the nucleus.";
        progress.done += 0.25f;
    } else if (loop->riders[KIND_STEM] == 0 && game->traits.of[TRAIT_SPORES] == 0) {
        progress.hint = "The loop is empty. With the hand, drag a few Stems into it from another loop.";
        progress.tool = "stir";
        progress.done += 0.5f;
    } else {
        progress.hint = "The branch takes only overflow, so the loop fills first. Sweep any strays into it.";
        progress.tool = "stir";
        progress.done +=
            0.5f + 0.45f * min_float((float)current_riders(loop) /
                                         (float)max_int(riding_stock(&universe->factory, loop), 1),
                                     1);
    }
    return progress;
}

Disc goals_loop_at(const Feature *spring, Vec2 side) {
    float radius = 2.6f * spring->disc.radius;
    return (Disc){vec2_along(spring->disc.centre, vec2_unit(side), radius), radius};
}

bool goals_guide_loop(const Universe *universe, Path *path) {
    int working = 0;
    const Feature *spring = next_spring(universe, &working);
    if (!spring || goals_loop_over(universe, spring)) return false;
    path_circle(path, goals_loop_at(spring, spring->disc.centre), true);
    return true;
}

bool goals_guide_branch(const Universe *universe, Path *path) {
    int working = 0;
    const Feature *spring = next_spring(universe, &working);
    const Feature *nucleus = terrain_first(&universe->terrain, FEATURE_NUCLEUS);
    const Current *loop = spring ? goals_loop_over(universe, spring) : nullptr;
    if (!loop || !nucleus || branch_of(&universe->factory, loop)) return false;
    Vec2 ends[] = {path_nearest(&loop->path, nucleus->disc.centre).position, nucleus->disc.centre};
    path_resample(path, ends, COUNT_OF(ends), false);
    return true;
}

Progress goals_wake(const Game *game, const Universe *universe, JobKind job, int wanted,
                    const char *evolution) {
    Progress progress = {.done = (float)fauna_count(&universe->fauna, job, true), .wanted = (float)wanted};
    if (!evolution_is_owned(game, evolution)) {
        progress.hint = text_format(game->scratch, "Open Evolve and buy %s.", evolution_name(evolution));
        return progress;
    }
    progress.tool = STARTERS[job].name;
    if (wanted > 1) progress.unit = "awake";
    EACH_ORGANISM(mould, &universe->fauna) {
        if (mould->orders.job != job || mould->awake) continue;
        int lacks = 0;
        for (Kind cell = 0; cell < KIND_COUNT; cell++) lacks += mould->lacks[cell];
        progress.done += 0.99f * (1 - (float)lacks / (float)mould->plan->count);
        progress.target = organism_intake(mould);
        progress.hint = "Bring it the cells that it lacks: by a current that passes through it, or by hand.";
        progress.tool = nullptr;
        break;
    }
    return progress;
}

static Progress hold(const Game *game, ActKind act, float rate) {
    const Universe *universe = cosmos_founder(&game->cosmos, act);
    int held = lineage_held_seconds(&game->story.lineage[act], rate);
    if (held > 0) {
        return (Progress){.done = (float)held,
                          .wanted = GATE_HOLD_SECONDS,
                          .unit = "s held",
                          .gate = rate,
                          .hint = "That is enough. Anything more that you hold is inherited."};
    }
    Progress short_of_it = {
        .done = min_float(gate_rate(game, act, universe) / rate, 0.99f), .wanted = 1, .gate = rate};
    float relayed = gate_relayed_rate(game, act, universe);
    if (relayed >= 1 && story_goal(game)) {
        short_of_it.hint = text_format(game->scratch, "%s These figures include %.0f Nerves a second.",
                                       story_goal(game)->hint, (double)relayed);
    }
    return short_of_it;
}

Progress goals_hold_in_founder(const Game *game, int scales_down, float rate) {
    Progress progress = hold(game, (ActKind)(game->story.act - scales_down), rate);
    progress.scales_down = scales_down;
    return progress;
}

Progress goals_improve_founder(const Game *game, int scales_down, float factor) {
    // A player who has already wrung most of it out is not asked for the impossible.
    constexpr float MOST_ASKED = 1.6f;
    float rate = min_float(max_float(game->story.goal_baseline, 1) * factor, MOST_ASKED);
    return goals_hold_in_founder(game, scales_down, rate);
}

Progress goals_gate(const Game *game, const Universe *) { return hold(game, game->story.act, 1); }
