#include "game/reports/culture_report.h"

#include "game/progress/goals.h"
#include "world/core/kinds.h"
#include "world/core/nearby.h"
#include "world/lanes/jams.h"
#include "world/lanes/keepers.h"
#include "world/lanes/riding.h"

static bool crosses_a_spring(const Universe *universe, const Path *path) {
    for (int i = 0; i < universe->terrain.count; i++) {
        const Feature *spring = &universe->terrain.features[i];
        float reach = spring->disc.radius + 0.5f * universe->factory.half_width;
        if (spring->kind == FEATURE_SPRING && path_nearest(path, spring->disc.centre).distance < reach)
            return true;
    }
    return false;
}

static bool has_branch(const Factory *factory, const Current *current) {
    for (int i = 0; i < factory->current_count; i++) {
        if (factory->currents[i].parent == current - factory->currents) return true;
    }
    return false;
}

static bool is_fed(const Factory *factory, const Current *current) {
    for (int i = 0; i < factory->current_count; i++) {
        if (factory->currents[i].outlet == current - factory->currents) return true;
    }
    return current->parent >= 0;
}

static Stall examine_loop(const Universe *universe, const Current *loop) {
    const Factory *factory = &universe->factory;
    Vec2 middle = path_middle(&loop->path);
    int riders = current_riders(loop);
    const Feature *nucleus = terrain_first(&universe->terrain, FEATURE_NUCLEUS);
    if (nucleus) {
        PathPlace place = path_nearest(&loop->path, nucleus->disc.centre);
        if (place.distance < nucleus->disc.radius + 1 && riders < riding_stock(factory, loop))
            return (Stall){place.position, "empty", "The nucleus empties this loop"};
    }
    if (!crosses_a_spring(universe, &loop->path))
        return (Stall){middle, "hungry", "Hungry: it misses the spring"};
    if (riders == 0) return (Stall){middle, "empty", "Empty: needs a Stem"};
    if (2 * loop->riders[KIND_STEM] < riders)
        return (Stall){middle, "wrong-kind", "Wrong kind: only Stems divide"};
    if (10 * riders > 14 * riding_stock(factory, loop) && !has_branch(factory, loop))
        return (Stall){middle, "crowded", "Crowded: needs a branch"};
    return (Stall){};
}

static Stall examine_lane(const Universe *universe, const Current *lane) {
    Vec2 start = lane->path.points[0];
    if (!riding_leads_somewhere(universe, lane))
        return (Stall){path_last(&lane->path), "dead-end", "Dead end: extend it, or send a ferry"};
    if (lane->parent >= 0) return (Stall){};
    if (keepers_nurse_at(universe, start)) return (Stall){};
    if (crosses_a_spring(universe, &lane->path) && (lane->rate < 1 || !is_fed(&universe->factory, lane)))
        return (Stall){start, "empty", "Washed out: a spring needs a loop"};
    if (lane->rate < 1 && !is_fed(&universe->factory, lane))
        return (Stall){start, "loose-end", "Loose end: join it to a loop"};
    return (Stall){};
}

static Stall examine_current(const Universe *universe, const Current *current, Jam jam) {
    Stall stall = current->path.closed ? examine_loop(universe, current) : examine_lane(universe, current);
    if (stall.cause || !jam.is_jammed) return stall;
    return (Stall){jam.position, "jammed",
                   keepers_load_at(universe, jam.position) ? "Piling up: add a ferry, or a better one"
                                                           : "Jammed: ease the bend, or split the flow"};
}

static Stall examine_spring(Arena scratch, const Universe *universe, const Feature *spring) {
    if (spring->taken > 0.3f * spring->rate || goals_loop_over(universe, spring)) return (Stall){};
    if (terrain_is_in_rip(&universe->terrain, spring->disc.centre)) return (Stall){}; // it waits for a ferry
    Nearby nearby = nearby_cells(&scratch, universe, spring->disc);
    int crowded = 0;
    for (int i = 0; i < nearby.count; i++)
        crowded += (universe_cells(universe)[nearby.bodies[i]].flags & CELL_CROWDED) != 0;
    if (crowded < 8 || 2 * crowded < nearby.count) return (Stall){};
    return (Stall){spring->disc.centre, "crowded", "Crowded"};
}

static Stall examine_feature(const Game *game, const Feature *feature) {
    if (feature->kind == FEATURE_SPRING) return examine_spring(*game->scratch, game_universe(game), feature);
    if (feature->meals >= 2 || !kinds_is_at_limit(feature, &game->traits)) return (Stall){};
    return (Stall){feature->disc.centre, "limit", nullptr}; // the zone's own label shows it
}

static void note(Stall *stalls, int *count, Stall stall) {
    if (stall.cause && *count < STALLS_MOST) stalls[(*count)++] = stall;
}

static int find_stalls(const Game *game, Stall *stalls) {
    const Universe *universe = game_universe(game);
    const Factory *factory = &universe->factory;
    int count = 0;
    for (int i = 0; i < universe->terrain.count; i++)
        note(stalls, &count, examine_feature(game, &universe->terrain.features[i]));
    Arena scratch = *game->scratch;
    const Jam *jams = jams_find(&scratch, universe);
    for (int i = 0; i < factory->current_count; i++)
        note(stalls, &count, examine_current(universe, &factory->currents[i], jams[i]));
    for (int i = 0; i < factory->junction_count; i++) {
        const Junction *junction = &factory->junctions[i];
        if (junction->is_crossing && junction->from > junction->to &&
            !keepers_have_bridged(universe, junction)) {
            note(stalls, &count, (Stall){junction->position, "mixing", "Lanes mix here"});
        }
    }
    return count;
}

const Report CULTURE_REPORT = {.find_stalls = find_stalls};
