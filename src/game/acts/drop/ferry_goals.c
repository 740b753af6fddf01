#include "game/acts/drop/ferry_goals.h"

#include "base/text.h"
#include "game/progress/goals.h"

constexpr float LARGER_LOAD = 1.5f; // of the starter's
constexpr float LANDING_REACH = 14; // from a ferry's rim to the end of its route

static Disc rip_of(const Universe *universe) {
    const Feature *rip = terrain_first(&universe->terrain, FEATURE_RIP);
    return rip ? rip->disc : (Disc){};
}

bool ferry_goals_are_posed(const Universe *universe) { return rip_of(universe).radius > 0; }

static Progress over_the_route(const Universe *universe, Progress progress) {
    progress.frame = (Disc){vec2_scale(rip_of(universe).centre, 0.6f), 48};
    return progress;
}

static bool is_ferry(const Organism *organism) {
    return organism->awake && organism->orders.job == JOB_FERRY;
}

// The waking ferry with the largest belly, or nullptr.
static const Organism *roomiest_ferry(const Universe *universe) {
    const Organism *roomiest = nullptr;
    EACH_ORGANISM(ferry, &universe->fauna) {
        if (is_ferry(ferry) &&
            (!roomiest || plan_room(organism_design(ferry)) > plan_room(organism_design(roomiest))))
            roomiest = ferry;
    }
    return roomiest;
}

Progress ferry_goals_wake(const Game *game, const Universe *universe) {
    Progress progress = goals_wake(game, universe, JOB_FERRY, 1, "ferry");
    if (progress.target.radius == 0) progress.target = rip_of(universe);
    return over_the_route(universe, progress);
}

// What to do about a ferry that is missing or has no route. Its hint is nullptr if neither is so.
static Progress get_under_way(const Game *game, const Universe *universe, const Organism *ferry) {
    if (!ferry) {
        Progress progress = ferry_goals_wake(game, universe);
        if (!progress.hint) progress.hint = "Plant a Ferry on the Stems inside the rip.";
        return progress;
    }
    if (ferry->orders.has_route) return over_the_route(universe, (Progress){.tool = "stir"});
    return over_the_route(universe,
                          (Progress){.hint = "With the hand, drag the Ferry to the nucleus, and let go.",
                                     .tool = "stir",
                                     .target = organism_disc(ferry)});
}

Progress ferry_goals_route(const Game *game, const Universe *universe) {
    const Organism *shown = roomiest_ferry(universe);
    Progress progress = get_under_way(game, universe, shown);
    if (!progress.hint && !terrain_near(&universe->terrain, FEATURE_RIP, shown->orders.route[0], 4)) {
        progress.hint = "It loads outside the rip. Drag it onto the spring in there, and it will load there.";
        progress.target = rip_of(universe);
    }
    progress.done = 0;
    EACH_ORGANISM(ferry, &universe->fauna) progress.done += is_ferry(ferry) ? (float)ferry->labour.done : 0;
    progress.wanted = (float)plan_room(game->book.pages[JOB_FERRY].plan);
    progress.unit = "landed";
    return progress;
}

static bool is_landing(const Organism *ferry, int load) {
    return is_ferry(ferry) && ferry->orders.has_route && ferry->cargo >= load &&
           vec2_within(ferry->posture.position, ferry->orders.route[1], ferry->plan->radius + LANDING_REACH);
}

static const char *advice_on(Arena *scratch, const Organism *ferry, int load) {
    int room = plan_room(organism_design(ferry));
    if (room < load)
        return text_format(
            scratch,
            "Its belly holds %d, and needs to hold %d. Open the Bench, and make its hollow larger: each empty "
            "place holds two cells.",
            room, load);
    return ferry->next_plan ? "It is gathering the cells for its new body."
                            : "That belly will do. Watch it work.";
}

Progress ferry_goals_redraw(const Game *game, const Universe *universe) {
    int load = (int)(LARGER_LOAD * (float)plan_room(game->book.pages[JOB_FERRY].plan));
    const Organism *roomiest = roomiest_ferry(universe);
    Progress progress = get_under_way(game, universe, roomiest);
    if (!progress.hint) {
        progress.hint = advice_on(game->scratch, roomiest, load);
        if (plan_room(organism_design(roomiest)) < load) progress.tool = "bench";
    }
    progress.wanted = (float)load;
    progress.done = roomiest ? min_float((float)roomiest->cargo, progress.wanted - 0.01f) : 0;
    progress.unit = roomiest && roomiest->cargo >= load ? nullptr : "aboard";
    EACH_ORGANISM(ferry, &universe->fauna) {
        if (is_landing(ferry, load)) progress.done = progress.wanted;
    }
    return progress;
}

bool ferry_goals_guide(const Universe *universe, Path *path) {
    const Organism *ferry = roomiest_ferry(universe);
    if (!ferry || ferry->orders.has_route) return false;
    Vec2 ends[] = {ferry->posture.position, {}};
    if (vec2_within(ends[0], ends[1], PATH_SHORTEST)) return false;
    path_resample(path, ends, COUNT_OF(ends), false);
    return true;
}
