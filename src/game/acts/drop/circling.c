#include "game/acts/drop/circling.h"

#include "base/text.h"
#include "game/progress/goals.h"
#include "world/lanes/edits.h"
#include "world/lanes/stroke.h"

constexpr float TURNS_NEEDED = 1.8f;
constexpr float NOTE_SPACING = 2;
constexpr u32 LIFTED_TICKS = 6;  // a longer rest begins a new stroke
constexpr float SHARPEST = 2.2f; // a sharper turn is a scribble, not a circle
constexpr float SPRING_REACH = 45;
constexpr int MEMORY_PLACES = 60;

float circling_progress(const Circling *circling) {
    return min_float(fabsf(circling->turned) / (TURNS_NEEDED * TAU), 1);
}

// Wherever the player circled, the loop that stays is one that works.
static bool lay_loop(Game *game, const Feature *spring, Vec2 side) {
    Universe *universe = game_universe(game);
    Circling *circling = circling_of(game);
    Path circle;
    path_circle(&circle, goals_loop_at(spring, side), circling->turned > 0);
    Arena scratch = *game->scratch;
    Draft *draft = draft_begin(&scratch, &universe->factory);
    if (stroke_draw(scratch, universe, circle.points, circle.count, draft) ||
        draft->count > FACTORY_MAX_CURRENTS)
        return false;
    edits_rebuild(universe, draft);
    events_add(&game->events, EVENT_DRAW, spring->disc.centre);
    return true;
}

void circling_note_hand(Game *game, Vec2 position) {
    const Goal *goal = story_goal(game);
    const Universe *universe = game_universe(game);
    if (!goal || !text_equals(goal->key, "circle") || universe != game->cosmos.outermost) return;
    const Feature *spring = terrain_near(&universe->terrain, FEATURE_SPRING, position, SPRING_REACH);
    if (!spring || universe->factory.current_count > 0) return;

    Circling *circling = circling_of(game);
    if (universe->ticks - circling->last_tick > LIFTED_TICKS) {
        circling->last = position;
        circling->heading = (Vec2){};
    }
    circling->last_tick = universe->ticks;
    Vec2 step = vec2_sub(position, circling->last);
    if (vec2_length(step) < NOTE_SPACING) return;
    float turn = atan2f(vec2_cross(circling->heading, step), vec2_dot(circling->heading, step));
    if (vec2_length2(circling->heading) > 0 && fabsf(turn) < SHARPEST) circling->turned += turn;
    circling->places = min_int(circling->places + 1, MEMORY_PLACES);
    circling->middle = vec2_lerp(circling->middle, position, 1 / (float)circling->places);
    circling->last = position;
    circling->heading = vec2_unit(step);
    if (circling_progress(circling) < 1) return;
    if (terrain_is_in_rip(&universe->terrain, spring->disc.centre))
        spring = terrain_first(&universe->terrain, FEATURE_SPRING);
    Vec2 outward = vec2_scale(vec2_unit(spring->disc.centre), 4);
    Vec2 side = vec2_add(vec2_sub(circling->middle, spring->disc.centre), outward);
    if (!lay_loop(game, spring, side)) (void)lay_loop(game, spring, outward);
    *circling = (Circling){};
}

void circling_archive(Game *game, Archive *archive) {
    Circling *circling = circling_of(game);
    archive_u32(archive, &circling->last_tick);
    archive_vec2(archive, &circling->last, PHYSICS_REACH);
    archive_vec2(archive, &circling->heading, 2);
    archive_vec2(archive, &circling->middle, PHYSICS_REACH);
    archive_int(archive, &circling->places, 0, MEMORY_PLACES);
    archive_float(archive, &circling->turned, -3 * TAU, 3 * TAU);
}
