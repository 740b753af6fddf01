#include "game/acts/return/heartbeat.h"

#include "base/text.h"
#include "game/progress/goals.h"
#include "world/habitats/body/plots.h"

// In spans.
constexpr float AHEAD_SPACING = 0.04f;
constexpr float LINE_SPACING = 0.025f;
constexpr float PULL_REACH = 0.15f; // from which the founder draws it in
constexpr float PULL_SPEED = 0.8f;  // a second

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

Stop heartbeat_next_stop(const Game *game, int scale) {
    const Leg *leg = &heartbeat_of(game)->legs[scale];
    Stop stop = leg->stop;
    while (stop < STOP_FOUNDER &&
           (leg->touched[stop] || !WAYS[scale].has(cosmos_founder(&game->cosmos, scale), stop)))
        stop++;
    return stop;
}

Disc heartbeat_aim(const Game *game, int scale) {
    const Universe *universe = cosmos_founder(&game->cosmos, scale);
    const Leg *leg = &heartbeat_of(game)->legs[scale];
    Stop next = heartbeat_next_stop(game, scale);
    if (next >= STOP_FOUNDER) return goals_founder(universe);
    return leg->span > 0 ? WAYS[scale].aim(leg, universe, next) : (Disc){};
}

// It begins at the animal's face. Into a factory it comes at the side that is farther from the founder, where
// no part of the interface lies.
static void arrive(Heartbeat *heartbeat, Leg *leg, const Universe *universe) {
    float span = clamp(universe_extent(universe), LEAST_SPAN, FARTHEST);
    Vec2 side = {goals_founder(universe).centre.x > 0 ? -0.85f : 0.85f, 0};
    *leg = (Leg){.span = span,
                 .position =
                     body_of(universe) ? body_of(universe)->animal.landmarks.face : vec2_scale(side, span),
                 .told = STOP_COUNT};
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
    float stop_distance = vec2_length(heartbeat_aim(game, heartbeat_scale(game)).centre);
    place = vec2_limit(place, min_float(max_float(1.1f * leg->span, stop_distance), PHYSICS_REACH));
    int count = heartbeat->ahead_count;
    if (count > 0 && vec2_within(place, heartbeat->ahead[count - 1], AHEAD_SPACING * leg->span)) return;
    heartbeat->ahead_count = min_int(count + 1, HEARTBEAT_MOST_AHEAD);
    heartbeat->ahead[heartbeat->ahead_count - 1] = place;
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

// Once the founder is all that is left, it draws the heartbeat in, and holds it however it swims.
static void draw_in(Stride *stride) {
    Leg *leg = stride->leg;
    Disc founder = goals_founder(stride->universe);
    if (stride->next != STOP_FOUNDER || (leg->line.count == 1 && stride->heartbeat->ahead_count == 0)) return;
    leg->touched[STOP_FOUNDER] |=
        vec2_within(leg->position, founder.centre, founder.radius + heartbeat_reach(leg));
    if (leg->touched[STOP_FOUNDER]) stride->heartbeat->ahead_count = 0;
    bool is_near = vec2_within(leg->position, founder.centre, PULL_REACH * leg->span);
    if (!leg->touched[STOP_FOUNDER] && (!is_near || stride->heartbeat->ahead_count > 0)) return;
    leg->velocity =
        vec2_limit(vec2_scale(vec2_sub(founder.centre, leg->position), 5), PULL_SPEED * leg->span);
}

static void move(Stride *stride, const Way *way) {
    Leg *leg = stride->leg;
    way->step(stride);
    draw_in(stride);
    leg->position = vec2_limit(vec2_along(leg->position, leg->velocity, TICK_SECONDS), 0.99f * FARTHEST);
    if (!leg->touched[STOP_FOUNDER]) extend_line(leg);
    if (fabsf(leg->feat) < 1) return;
    leg->touched[stride->next] |= stride->next != STOP_FOUNDER;
    leg->feat = copysignf(fmodf(leg->feat, 1), leg->feat);
    events_add(stride->tick.events, EVENT_WAKE, leg->position);
}

// The words follow at a reader's pace, however quick the hand.
static void tell(Stride *stride, const Way *way) {
    Leg *leg = stride->leg;
    while (leg->stop < STOP_FOUNDER && !way->has(stride->universe, leg->stop)) leg->stop++;
    if (!leg->touched[leg->stop] || leg->stop_ticks < TELLING_TICKS) return;
    if (leg->stop == STOP_FOUNDER) events_add(stride->tick.events, EVENT_WAKE, leg->position);
    leg->told = leg->stop++;
    leg->stop_ticks = 0;
}

void heartbeat_step(Game *game) {
    Heartbeat *heartbeat = heartbeat_of(game);
    int scale = heartbeat_scale(game);
    Leg *leg = &heartbeat->legs[scale];
    if (leg->span == 0) arrive(heartbeat, leg, cosmos_founder(&game->cosmos, scale));
    // Its last words run their course even if the player has dived after it already.
    if (leg->stop == STOP_COUNT) leg->stop_ticks += leg->stop_ticks < UINT32_MAX;
    if (!heartbeat_is_here(game) || leg->stop == STOP_COUNT) return;
    leg->stop_ticks += leg->stop_ticks < UINT32_MAX;
    Stride stride = {heartbeat, leg, game_universe(game), heartbeat_next_stop(game, scale), game_tick(game)};
    move(&stride, &WAYS[scale]);
    tell(&stride, &WAYS[scale]);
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
    archive_float(archive, &leg->feat, -1, 1);
    archive_vec2(archive, &leg->mark, FARTHEST);
    archive_int(archive, &leg->carrier_count, 0, HEARTBEAT_MOST_CARRIERS);
    for (int i = 0; i < leg->carrier_count; i++) archive_u32(archive, &leg->carriers[i]);
    archive_bool(archive, &leg->is_thrown);
}

void heartbeat_archive(Heartbeat *heartbeat, Archive *archive) {
    for (int scale = 0, legs = archive_count(archive, HEARTBEAT_LEGS); scale < legs; scale++)
        archive_leg(&heartbeat->legs[scale], archive);
    archive_int(archive, &heartbeat->ahead_count, 0, HEARTBEAT_MOST_AHEAD);
    for (int i = 0; i < heartbeat->ahead_count; i++) archive_vec2(archive, &heartbeat->ahead[i], FARTHEST);
}
