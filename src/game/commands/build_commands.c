#include "game/commands/build_commands.h"

#include "base/text.h"
#include "game/commands/organism_commands.h"
#include "world/lanes/cut.h"
#include "world/lanes/edits.h"
#include "world/lanes/factory_rules.h"
#include "world/lanes/stroke.h"

static Refusal check_draft(const Game *game, const Draft *draft) {
    return draft->count > FACTORY_MAX_CURRENTS ? "There is no room for another current. Erase one first."
                                               : build_check_water(game);
}

// How much longer than the pool the currents would be.
static float overdraft(const Game *game, const Draft *draft) {
    return draft_length(draft) - factory_length_pool(game_universe(game), &game->traits);
}

static Refusal refuse_length(const Game *game, float lacking) {
    bool could_grow = !build_check_job(game, JOB_DRIVE);
    return text_format(game->scratch, "That is %.0f too long. %s", (double)ceilf(lacking),
                       could_grow ? "Erase a current, or wake an organism that drives the water."
                                  : "Erasing a current gives its length back.");
}

// A draft is large and a drag makes many, so it is given back before a refusal is worded.
Refusal build_check_draw(const Game *game, const Vec2 *points, int count, Sketch *gains) {
    const Universe *universe = game_universe(game);
    Arena scratch = *game->scratch;
    Draft *draft = draft_begin(&scratch, &universe->factory);
    Refusal refusal = stroke_draw(scratch, universe, points, count, draft);
    draft_sketch_gains(draft, &universe->factory, gains);
    if (!refusal) refusal = check_draft(game, draft);
    float lacking = overdraft(game, draft);
    return refusal || lacking <= 0 ? refusal : refuse_length(game, lacking);
}

Refusal build_check_cut(const Game *game, const Vec2 *points, int count, Sketch *losses) {
    const Universe *universe = game_universe(game);
    Arena scratch = *game->scratch;
    Draft *draft = draft_begin(&scratch, &universe->factory);
    Refusal refusal = cut_along(scratch, universe, points, count, draft);
    draft_sketch_losses(draft, &universe->factory, losses);
    return refusal ? refusal : check_draft(game, draft);
}

// What `draw` and `cut` each do with their points.
typedef struct {
    Refusal (*check)(const Game *game, const Vec2 *points, int count, Sketch *sketch);
    Refusal (*work)(Arena scratch, const Universe *universe, const Vec2 *points, int count, Draft *draft);
    EventKind event;
} Gesture;

static Refusal rebuild(Game *game, Message *message, Gesture gesture) {
    Vec2 points[STROKE_MAX_POINTS];
    int count = message_points(message, "points", points, STROKE_MAX_POINTS, ANY_DISTANCE);
    if (message->refusal) return message->refusal;
    Sketch sketch;
    Refusal refusal = gesture.check(game, points, count, &sketch);
    if (!refusal) refusal = cosmos_touch(game->scratch, &game->cosmos);
    if (refusal) return refusal;
    Universe *universe = game_universe(game);
    Arena scratch = *game->scratch;
    Draft *draft = draft_begin(&scratch, &universe->factory);
    (void)gesture.work(scratch, universe, points, count, draft);
    edits_rebuild(universe, draft);
    events_add(&game->events, gesture.event, vec2_limit(points[count - 1], PHYSICS_REACH));
    return REFUSAL_NONE;
}

Refusal command_draw(Game *game, Message *message) {
    return rebuild(game, message, (Gesture){build_check_draw, stroke_draw, EVENT_DRAW});
}

Refusal command_cut(Game *game, Message *message) {
    return rebuild(game, message, (Gesture){build_check_cut, cut_along, EVENT_ERASE});
}

Erasable build_erasable_at(const Universe *universe, Vec2 place) {
    const Factory *factory = &universe->factory;
    int mould = fauna_at(&universe->fauna, place);
    if (mould >= 0 && universe->fauna.organisms[mould].vitals.is_wild) mould = -1;
    PathPlace nearest;
    int current = mould >= 0 ? -1 : factory_nearest_current(factory, place, cut_reach(factory), -1, &nearest);
    return (Erasable){mould, current};
}

Refusal command_erase(Game *game, Message *message) {
    Vec2 place = message_vec2(message, "x", "y", ANY_DISTANCE);
    if (message->refusal) return message->refusal;
    Erasable found = build_erasable_at(game_universe(game), place);
    if (found.mould < 0 && found.current < 0)
        return fauna_at(&game_universe(game)->fauna, place) < 0 ? "There is nothing here to erase."
                                                                : "A wild organism is not yours to erase.";
    Refusal refusal = build_check_water(game);
    if (!refusal) refusal = cosmos_touch(game->scratch, &game->cosmos);
    if (refusal) return refusal;
    if (found.mould >= 0) {
        edits_erase_organism(game_universe(game), found.mould);
    } else {
        edits_erase_current(game_universe(game), found.current);
    }
    events_add(&game->events, EVENT_ERASE, place);
    return REFUSAL_NONE;
}

Refusal command_undo(Game *game, Message *) {
    if (!edits_can_undo(&game_universe(game)->factory)) return "There is nothing to undo here.";
    Refusal refusal = cosmos_touch(game->scratch, &game->cosmos);
    if (refusal) return refusal;
    events_add(&game->events, EVENT_ERASE, edits_undo(game_universe(game)));
    return REFUSAL_NONE;
}

Refusal command_redo(Game *game, Message *) {
    if (!edits_can_redo(&game_universe(game)->factory)) return "There is nothing to redo here.";
    Refusal refusal = cosmos_touch(game->scratch, &game->cosmos);
    if (refusal) return refusal;
    events_add(&game->events, EVENT_DRAW, edits_redo(game_universe(game)));
    return REFUSAL_NONE;
}
