#include "game/commands/hand_commands.h"

#include "world/habitats/sandbox/sandbox.h"
#include "world/lanes/edits.h"
#include "world/organisms/grip.h"
#include "world/organisms/wildlife.h"

static bool is_within_reach(Vec2 place) {
    return fabsf(place.x) < PHYSICS_REACH && fabsf(place.y) < PHYSICS_REACH;
}

Refusal command_look(Game *game, Message *message) {
    Look look = {};
    look.x = message_double(message, "x", -LOOK_REACH, LOOK_REACH);
    look.y = message_double(message, "y", -LOOK_REACH, LOOK_REACH);
    look.radius = message_double(message, "radius", 1e-6, LOOK_REACH);
    if (message->refusal) return message->refusal;
    game_universe(game)->look = look;
    return REFUSAL_NONE;
}

float hand_reach(const Game *game) {
    const Habitat *habitat = game_universe(game)->rules;
    if (habitat->hand_reach > 0) return habitat->hand_reach;
    float reach = game->traits.of[TRAIT_HAND_REACH] * max_float(habitat->hand_scale, 1);
    if (game->mode == MODE_STORY) return reach;
    return clamp((float)game_universe(game)->look.radius * 0.07f, reach, HAND_MAX_REACH);
}

Refusal command_stir(Game *game, Message *message) {
    Vec2 position = message_vec2(message, "x", "y", ANY_DISTANCE);
    Vec2 velocity = message_vec2(message, "dx", "dy", ANY_DISTANCE);
    if (message->refusal) return message->refusal;
    if (!is_within_reach(position)) return "No cell of yours can be this far out.";
    Refusal refusal = cosmos_touch_lightly(game->scratch, &game->cosmos);
    if (refusal) return refusal;
    game_universe(game)->hand =
        (Hand){position, vec2_limit(velocity, 0.99f * HAND_MAX_SPEED), hand_reach(game)};
    if (ACTS[game->story.act]->note_hand) ACTS[game->story.act]->note_hand(game, position);
    int led = grip_follow_hand(game_universe(game));
    if (led >= 0 && !game_universe(game)->fauna.organisms[led].vitals.is_wild)
        edits_note_orders(game_universe(game), led);
    return REFUSAL_NONE;
}

Refusal hand_check_feed(const Game *game) {
    if (game->mode == MODE_LAB || story_in_progress(game))
        return "Food can be dropped only in the sandbox, and in free play.";
    return game_universe(game)->rules->takes_food ? REFUSAL_NONE : "This water takes no food.";
}

static Refusal feed_wildlife(Game *game, Vec2 place) {
    Universe *universe = game_universe(game);
    if (!vec2_within(place, (Vec2){}, universe_extent(universe))) return "That is outside the water.";
    if (universe->terrain.count == TERRAIN_MAX_FEATURES) return "There is plenty of food already.";
    Refusal refusal = cosmos_touch(game->scratch, &game->cosmos);
    if (refusal) return refusal;
    universe->rules->organisms.wildlife->feed(universe, place);
    events_add(&game->events, EVENT_PLANT, place);
    return REFUSAL_NONE;
}

Refusal command_feed(Game *game, Message *message) {
    Vec2 place = message_vec2(message, "x", "y", ANY_DISTANCE);
    if (message->refusal) return message->refusal;
    Universe *universe = game_universe(game);
    if (hand_check_feed(game)) return hand_check_feed(game);
    if (!is_within_reach(place)) return "No cell of yours can be this far out.";
    if (wildlife_can_be_stocked(universe)) return feed_wildlife(game, place);
    Refusal refusal = sandbox_check_feed(universe);
    int births = min_int(universe_count(universe), sandbox_capacity(universe) - universe_count(universe));
    if (!refusal) refusal = cosmos_check_growth(game->scratch, &game->cosmos, births);
    if (!refusal) refusal = cosmos_touch(game->scratch, &game->cosmos);
    if (refusal) return refusal;
    sandbox_feed(universe, place);
    events_add(&game->events, EVENT_PLANT, place);
    return REFUSAL_NONE;
}

Refusal command_count(Game *game, Message *message) {
    int count = message_int(message, "cells", 1, SANDBOX_MAX_CELLS);
    if (message->refusal) return message->refusal;
    if (game->mode != MODE_SANDBOX) return "The number of cells can be set only in the sandbox.";
    if (game_universe(game) != game->cosmos.outermost) return "Rise to the outermost water first.";
    Refusal refusal =
        cosmos_check_growth(game->scratch, &game->cosmos, count - universe_count(game_universe(game)));
    if (!refusal) sandbox_set_count(game_universe(game), count);
    return refusal;
}
