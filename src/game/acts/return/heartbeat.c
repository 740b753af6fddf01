#include "game/acts/return/heartbeat.h"

#include "base/text.h"
#include "game/progress/goals.h"
#include "world/organisms/room.h"

#include <string.h>

// Lengths are in spans and speeds in spans a second, so that every factory feels the same under the hand.
constexpr float SPEED = 0.2f;
constexpr float RACING_GAIN = 2.2f; // over a current
constexpr float CATCH_UP = 0.3f;    // the share of the line ahead that is added to its speed
constexpr float AHEAD_SPACING = 0.04f;
constexpr float LINE_SPACING = 0.025f;
constexpr float PULL_REACH = 0.2f; // from which its next stop draws it in
constexpr float AGILITY = 0.14f;   // a tick

constexpr float LEAST_SPAN = 40;
constexpr float FARTHEST = 2 * PHYSICS_REACH;
constexpr u32 TELLING_TICKS = 5 * TICKS_PER_SECOND; // the least between stops, so that their words are read

int heartbeat_scale(const Game *game) {
    if (game->mode != MODE_STORY || game->story.act != ACT_RETURN) return -1;
    return max_int(ACT_BODY - game->story.goal, 0);
}

bool heartbeat_is_here(const Game *game) {
    return heartbeat_scale(game) >= 0 && heartbeat_scale(game) == cosmos_open_founder(&game->cosmos);
}

bool heartbeat_is_home(const Game *game) {
    return heartbeat_scale(game) == 0 && heartbeat_of(game)->legs[0].stop == STOP_COUNT;
}

const Current *heartbeat_oldest_current(const Factory *factory) {
    const Current *oldest = nullptr;
    for (int i = 0; i < factory->current_count; i++) {
        if (!oldest || factory->currents[i].serial < oldest->serial) oldest = &factory->currents[i];
    }
    return oldest;
}

const Organism *heartbeat_oldest_organism(const Fauna *fauna) {
    const Organism *oldest = nullptr;
    EACH_ORGANISM(organism, fauna) {
        if (organism->awake && (!oldest || organism->ticks > oldest->ticks)) oldest = organism;
    }
    return oldest;
}

Disc heartbeat_find_stop(const Universe *universe, Stop stop) {
    const Factory *factory = &universe->factory;
    if (stop == STOP_CURRENT) {
        const Current *current = heartbeat_oldest_current(factory);
        return current ? (Disc){current->path.points[current->path.count / 2], factory->half_width}
                       : (Disc){};
    }
    if (stop == STOP_ORGANISM) {
        const Organism *organism = heartbeat_oldest_organism(&universe->fauna);
        if (!organism) return (Disc){};
        return (Disc){room_confine(universe, organism->plan, organism->posture.position),
                      organism_intake(organism).radius};
    }
    if (stop == STOP_NUCLEUS) {
        const Feature *nucleus = terrain_first(&universe->terrain, FEATURE_NUCLEUS);
        return nucleus ? nucleus->disc : (Disc){};
    }
    return goals_founder(universe);
}

// It comes in at the side that is farther from the founder, where no part of the interface lies.
static void arrive(Heartbeat *heartbeat, Leg *leg, const Universe *universe) {
    float span = clamp(universe_extent(universe), LEAST_SPAN, FARTHEST);
    Vec2 side = {goals_founder(universe).centre.x > 0 ? -0.85f : 0.85f, 0};
    *leg = (Leg){.span = span, .position = vec2_scale(side, span), .told = STOP_COUNT};
    leg->line.points[leg->line.count++] = leg->position;
    heartbeat->ahead_count = 0;
}

Refusal heartbeat_check_lead(const Game *game) {
    int scale = heartbeat_scale(game);
    if (scale < 0) return "There is no heartbeat to lead.";
    if (!heartbeat_is_here(game))
        return text_format(game->scratch, "The heartbeat is waiting in %s.", ACTS[scale]->place);
    return heartbeat_is_home(game) ? "The heartbeat is home." : REFUSAL_NONE;
}

void heartbeat_lead(Game *game, Vec2 place) {
    Heartbeat *heartbeat = heartbeat_of(game);
    Leg *leg = &heartbeat->legs[heartbeat_scale(game)];
    const Universe *universe = game_universe(game);
    if (leg->span == 0) arrive(heartbeat, leg, universe);
    // It stays with the factory, unless its next stop has strayed from there.
    float stop_distance = vec2_length(heartbeat_find_stop(universe, leg->stop).centre);
    place = vec2_limit(place, min_float(max_float(1.1f * leg->span, stop_distance), PHYSICS_REACH));
    int count = heartbeat->ahead_count;
    Vec2 last = count > 0 ? heartbeat->ahead[count - 1] : leg->position;
    if (vec2_within(place, last, AHEAD_SPACING * leg->span)) return;
    heartbeat->ahead_count = min_int(count + 1, HEARTBEAT_MOST_AHEAD);
    heartbeat->ahead[heartbeat->ahead_count - 1] = place;
}

static Vec2 follow_line(Heartbeat *heartbeat, const Leg *leg, const Factory *factory) {
    // The faster it goes the wider it turns, so it lets go of a point sooner.
    float near = max_float(AHEAD_SPACING * leg->span, 0.12f * vec2_length(leg->velocity));
    while (heartbeat->ahead_count > 0 && vec2_within(leg->position, heartbeat->ahead[0], near))
        memmove(heartbeat->ahead, heartbeat->ahead + 1, (size_t)--heartbeat->ahead_count * sizeof(Vec2));
    if (heartbeat->ahead_count == 0) return (Vec2){};

    float left = 0;
    for (int i = 0; i < heartbeat->ahead_count; i++)
        left += vec2_distance(i ? heartbeat->ahead[i - 1] : leg->position, heartbeat->ahead[i]);
    PathPlace place;
    bool racing = factory_nearest_current(factory, leg->position, heartbeat_reach(leg) / 2, -1, &place) >= 0;
    float speed = (racing ? RACING_GAIN : 1) * SPEED * leg->span + CATCH_UP * min_float(left, 4 * leg->span);
    return vec2_scale(vec2_unit(vec2_sub(heartbeat->ahead[0], leg->position)), speed);
}

// A line that is full gives up every other point.
static void extend_line(Leg *leg) {
    Path *line = &leg->line;
    if (vec2_within(leg->position, path_last(line), LINE_SPACING * leg->span)) return;
    if (line->count == PATH_MAX_POINTS) {
        line->count /= 2;
        for (int i = 0; i < line->count; i++) line->points[i] = line->points[2 * i];
    }
    line->points[line->count++] = leg->position;
}

static void move(Heartbeat *heartbeat, Leg *leg, const Universe *universe, Disc stop) {
    // Once it has touched the founder it holds on, however the founder swims.
    if (leg->touched[STOP_FOUNDER]) heartbeat->ahead_count = 0;
    Vec2 wanted = follow_line(heartbeat, leg, &universe->factory);
    bool drawn = leg->line.count > 1 && vec2_within(leg->position, stop.centre, PULL_REACH * leg->span);
    if (heartbeat->ahead_count == 0 && (drawn || leg->touched[STOP_FOUNDER])) {
        wanted = vec2_limit(vec2_scale(vec2_sub(stop.centre, leg->position), 5), 4 * SPEED * leg->span);
    }
    leg->velocity = vec2_lerp(leg->velocity, wanted, AGILITY);
    leg->position = vec2_limit(vec2_along(leg->position, leg->velocity, TICK_SECONDS), 0.99f * FARTHEST);
    if (!leg->touched[STOP_FOUNDER] || !vec2_within(leg->position, stop.centre, heartbeat_reach(leg)))
        extend_line(leg);
}

static void make_stops(Game *game, Leg *leg) {
    const Universe *universe = game_universe(game);
    while (leg->stop < STOP_FOUNDER && heartbeat_find_stop(universe, leg->stop).radius == 0) leg->stop++;
    // The founder takes it only when nothing else is left.
    Stop last = leg->stop == STOP_FOUNDER ? STOP_FOUNDER : STOP_FOUNDER - 1;
    for (Stop stop = leg->stop; stop <= last && leg->line.count > 1; stop++) {
        Disc disc = heartbeat_find_stop(universe, stop);
        leg->touched[stop] |=
            disc.radius > 0 && vec2_within(leg->position, disc.centre, disc.radius + heartbeat_reach(leg));
    }
    if (!leg->touched[leg->stop] || leg->stop_ticks < TELLING_TICKS) return;
    events_add(&game->events, EVENT_WAKE, heartbeat_find_stop(universe, leg->stop).centre);
    leg->told = leg->stop++;
    leg->stop_ticks = 0;
}

void heartbeat_step(Game *game) {
    Heartbeat *heartbeat = heartbeat_of(game);
    int scale = heartbeat_scale(game);
    Leg *leg = &heartbeat->legs[scale];
    const Universe *universe = cosmos_founder(&game->cosmos, scale);
    if (leg->span == 0) arrive(heartbeat, leg, universe);
    // Its last words run their course even if the player has dived after it already.
    if (leg->stop == STOP_COUNT) leg->stop_ticks += leg->stop_ticks < UINT32_MAX;
    if (!heartbeat_is_here(game) || leg->stop == STOP_COUNT) return;
    leg->stop_ticks += leg->stop_ticks < UINT32_MAX;
    move(heartbeat, leg, universe, heartbeat_find_stop(universe, leg->stop));
    make_stops(game, leg);
}

static void archive_leg(Leg *leg, Archive *archive) {
    archive_float(archive, &leg->span, 0, FARTHEST);
    if (leg->span == 0) return;
    archive_require(archive, leg->span >= LEAST_SPAN);
    archive_vec2(archive, &leg->position, FARTHEST);
    archive_vec2(archive, &leg->velocity, 2 * FARTHEST);
    archive_int(archive, &leg->line.count, 1, PATH_MAX_POINTS);
    for (int i = 0; i < leg->line.count; i++) archive_vec2(archive, &leg->line.points[i], FARTHEST);
    archive_u8(archive, &leg->stop, STOP_COUNT + 1);
    archive_u8(archive, &leg->told, STOP_COUNT + 1);
    for (int stop = 0, stops = archive_count(archive, STOP_COUNT); stop < stops; stop++)
        archive_bool(archive, &leg->touched[stop]);
    archive_u32(archive, &leg->stop_ticks);
}

void heartbeat_archive(Heartbeat *heartbeat, Archive *archive) {
    for (int scale = 0, legs = archive_count(archive, HEARTBEAT_LEGS); scale < legs; scale++)
        archive_leg(&heartbeat->legs[scale], archive);
    archive_int(archive, &heartbeat->ahead_count, 0, HEARTBEAT_MOST_AHEAD);
    for (int i = 0; i < heartbeat->ahead_count; i++) archive_vec2(archive, &heartbeat->ahead[i], FARTHEST);
}
