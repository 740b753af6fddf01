#include "game/commands/zoom_commands.h"

#include "world/habitats/sandbox/sandbox.h"

#include <stdlib.h>

const char ZOOM_AT_THE_TOP[] = "This is the outermost water: there is nothing to rise to.";

u64 zoom_take_cell(Message *message) {
    double id = message_double(message, "cell", 1, 0x1p53);
    if (id != floor(id)) message_refuse(message, "`cell` must be a whole number.");
    return (u64)id;
}

Place *zoom_take_stored(Message *message, const Cosmos *cosmos) {
    const char *text = message_text(message, "universe");
    char *end = nullptr;
    u64 key = strtoull(text, &end, 16);
    Place *place = *text && !*end ? cosmos_next_stored(cosmos, nullptr) : nullptr;
    while (place && place->recipe.key != key) place = cosmos_next_stored(cosmos, place);
    if (!place) message_refuse(message, "No stored universe has the key `%.60s`.", text);
    return place;
}

Refusal command_dive(Game *game, Message *message) {
    u64 cell = zoom_take_cell(message);
    Refusal refusal =
        message->refusal ? message->refusal : cosmos_check_dive(game->scratch, &game->cosmos, cell);
    if (!refusal) refusal = cosmos_secure_dive(game->scratch, &game->cosmos, cell);
    if (refusal) return refusal;
    cosmos_dive(&game->cosmos, cell);
    events_add(&game->events, EVENT_DIVE, (Vec2){});
    return REFUSAL_NONE;
}

void zoom_rise(Game *game, int depth) {
    cosmos_rise(&game->cosmos, depth);
    events_add(&game->events, EVENT_RISE, (Vec2){});
}

Refusal command_rise(Game *game, Message *message) {
    int above = game->cosmos.depth - 1;
    if (above < 0) return ZOOM_AT_THE_TOP;
    int depth = message_has(message, "depth") ? message_int(message, "depth", 0, above) : above;
    if (message->refusal) return message->refusal;
    zoom_rise(game, depth);
    return REFUSAL_NONE;
}

Refusal command_visit(Game *game, Message *message) {
    if (message_has(message, "universe")) {
        Place *place = zoom_take_stored(message, &game->cosmos);
        if (place) cosmos_visit_place(&game->cosmos, place);
        return message->refusal;
    }
    int scale = message_int(message, "scale", 0, cosmos_scale(&game->cosmos));
    if (message->refusal) return message->refusal;
    cosmos_visit(&game->cosmos, scale);
    return REFUSAL_NONE;
}

Refusal command_release(Game *game, Message *message) {
    u64 cell = zoom_take_cell(message);
    Refusal refusal =
        message->refusal ? message->refusal : cosmos_check_release(game->scratch, &game->cosmos, cell);
    if (!refusal) cosmos_release(&game->cosmos, cell);
    return refusal;
}

Refusal zoom_check_enclose(const Game *game) {
    if (game->mode == MODE_LAB || game->mode == MODE_AQUARIUM) return "This scene has no colony to enclose.";
    Refusal refusal = game->mode == MODE_STORY ? story_check_enclose(game) : REFUSAL_NONE;
    return refusal ? refusal : cosmos_check_enclose(game->scratch, &game->cosmos);
}

Refusal command_enclose(Game *game, Message *) {
    Refusal refusal = zoom_check_enclose(game);
    if (refusal) return refusal;
    u64 key = cosmos_next_key(&game->cosmos);
    bool in_story = game->mode == MODE_STORY;
    cosmos_enclose(&game->cosmos, in_story ? story_next_universe(game, key) : sandbox_new(key, 1));
    if (in_story) story_begin_next_act(game);
    events_add(&game->events, EVENT_ENCLOSE, (Vec2){});
    return REFUSAL_NONE;
}
