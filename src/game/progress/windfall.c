#include "game/progress/windfall.h"

#include "game/progress/story.h"
#include "world/core/nucleus.h"

constexpr int LEAST_GAP_SECONDS = 60;
constexpr int MOST_GAP_SECONDS = 90;
constexpr int DRIFT_SECONDS = 24;
constexpr double PRIZE_SECONDS = 19; // of income: a quarter of the mean gap
constexpr double LEAST_PRIZE_CELLS = 25;

static float water_radius(const Game *game) {
    return clamp(game->cosmos.outermost->physics.water.dish_radius, 100, PHYSICS_REACH);
}

Disc windfall_disc(const Game *game) {
    const Windfall *windfall = &game->story.windfall;
    if (windfall->ticks_left == 0 || game_universe(game) != game->cosmos.outermost) return (Disc){};
    return (Disc){windfall->position, 0.035f * water_radius(game)};
}

static void release(Game *game) {
    Windfall *windfall = &game->story.windfall;
    Random random = {hash_pair(~(u64)game->seed, windfall->released++)};
    float radius = water_radius(game);
    Vec2 side = random_direction(&random);
    Vec2 across = vec2_turn(side, vec2_polar(PI + random_between(&random, -0.9f, 0.9f), 0.8f * radius));
    windfall->position = vec2_scale(side, 0.85f * radius);
    windfall->velocity = vec2_scale(vec2_sub(across, windfall->position), 1.0f / DRIFT_SECONDS);
    windfall->ticks_left = DRIFT_SECONDS * TICKS_PER_SECOND;
    windfall->ticks_until =
        (LEAST_GAP_SECONDS + random_below(&random, MOST_GAP_SECONDS - LEAST_GAP_SECONDS + 1)) *
        TICKS_PER_SECOND;
    if (windfall->released == 1) {
        events_announce(&game->events, EVENT_DISCOVER, "Windfall",
                        "Something bright is drifting past. Touch it.");
    }
}

static void drift(Game *game, Disc mote) {
    Windfall *windfall = &game->story.windfall;
    const Universe *universe = game_universe(game);
    Hand hand = universe->hand;
    windfall->ticks_left--;
    Vec2 velocity = windfall->velocity;
    if (hand.reach > 0 && game->traits.of[TRAIT_WINDFALL_LURE] > 0) {
        velocity = vec2_scale(vec2_unit(vec2_sub(hand.position, mote.centre)), 0.8f * water_radius(game));
    }
    windfall->position = vec2_limit(vec2_along(mote.centre, velocity, TICK_SECONDS), water_radius(game));

    Vec2 came_from = vec2_along(hand.position, hand.velocity, -TICK_SECONDS);
    Vec2 nearest = vec2_lerp(came_from, hand.position, segment_share(came_from, hand.position, mote.centre));
    if (hand.reach == 0 || !vec2_within(nearest, mote.centre, hand.reach + mote.radius)) return;
    windfall->ticks_left = 0;
    windfall->caught++;
    windfall->last_prize = fmin(
        fmax(PRIZE_SECONDS * nucleus_income(universe), LEAST_PRIZE_CELLS * universe->worth), WORTH_LIMIT);
    story_earn(game, windfall->last_prize);
    events_add(&game->events, EVENT_WINDFALL, mote.centre);
}

void windfall_step(Game *game) {
    Story *story = &game->story;
    if (story->act >= act_count_scales() || game_universe(game) != game->cosmos.outermost) return;
    // The first waits until the player has a hand to spare.
    const char *from = ACTS[story->act]->windfalls_from;
    if (story->windfall.released == 0 && from && !story_has_reached(game, from)) return;
    Disc mote = windfall_disc(game);
    if (mote.radius > 0) drift(game, mote);
    if (story->windfall.ticks_until-- == 0) release(game);
}

void windfall_archive(Windfall *windfall, Archive *archive) {
    archive_int(archive, &windfall->ticks_until, 0, MOST_GAP_SECONDS * TICKS_PER_SECOND);
    archive_int(archive, &windfall->ticks_left, 0, DRIFT_SECONDS * TICKS_PER_SECOND);
    archive_vec2(archive, &windfall->position, 2 * PHYSICS_REACH);
    archive_vec2(archive, &windfall->velocity, PHYSICS_REACH);
    archive_u32(archive, &windfall->released);
    archive_u32(archive, &windfall->caught);
    archive_double(archive, &windfall->last_prize, 0, WORTH_LIMIT);
}
