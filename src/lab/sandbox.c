#include "lab/sandbox.h"

#include "base/text.h"
#include "game/commands/commands.h"
#include "world/habitats/sandbox/sandbox.h"

static const struct {
    const char *key, *name;
} SWITCHES[EFFECT_COUNT] = {
    [EFFECT_GLOW] = {"glow", "Glow"},
    [EFFECT_STROKE] = {"stroke", "Stroke"},
    [EFFECT_WOBBLE] = {"wobble", "Wobble"},
    [EFFECT_STRETCH] = {"stretch", "Squash and stretch"},
    [EFFECT_INTERIOR] = {"interior", "Interior"},
    [EFFECT_LENS] = {"lens", "Lens"},
    [EFFECT_OOZE] = {"ooze", "Ooze"},
    [EFFECT_MITOSIS] = {"mitosis", "Mitosis"},
    [EFFECT_FLATTEN] = {"flatten", "Flattening"},
    [EFFECT_WATER] = {"water", "Water"},
};

static Game *make(u32 seed, int count) {
    return game_new(seed, MODE_SANDBOX, sandbox_new(hash_pair(seed, 0), count));
}

static bool is_on(const Play *play, int effect) { return !(play->view.scene.effects_off >> effect & 1); }

static void describe_switch(Json *json, const char *key, const char *name, bool on) {
    json_open_object(json, nullptr);
    json_text(json, "key", key);
    json_text(json, "name", name);
    json_bool(json, "on", on);
    json_close_object(json);
}

static void describe(Play *play, Json *json) {
    json_open_array(json, "sliders");
    stage_describe_slider(json, (Slider){.key = "cells",
                                         .name = "Cells",
                                         .least = 1,
                                         .most = SANDBOX_MAX_CELLS,
                                         .value = universe_count(play->game->cosmos.outermost),
                                         .logarithmic = true});
    json_close_array(json);

    json_open_array(json, "switches");
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        describe_switch(json, SWITCHES[effect].key, SWITCHES[effect].name, is_on(play, effect));
    }
    describe_switch(json, "hash", "Hash and awake regions", play->view.shows_hash);
    json_close_array(json);
}

static void switch_effect(Play *play, int effect, bool on) {
    u32 *off = &play->view.scene.effects_off;
    *off = on ? *off & ~(1u << effect) : *off | 1u << effect;
}

static void keep(Play *play, Knobs *knobs) {
    for (int effect = 0; effect < EFFECT_COUNT; effect++)
        switch_effect(play, effect, knobs_keep(knobs, SWITCHES[effect].key, is_on(play, effect), 0, 1) > 0);
    play->view.shows_hash = knobs_keep(knobs, "hash", play->view.shows_hash, 0, 1) > 0;
}

static Refusal slide(Play *play, Message *message) {
    if (!text_equals(message_text(message, "key"), "cells"))
        message_refuse(message, "There is no such slider.");
    int cells = message_int(message, "value", 1, SANDBOX_MAX_CELLS);
    if (message->refusal) return message->refusal;
    Message *count = command_new("count");
    message_add_number(count, "cells", cells);
    Refusal refusal = command_apply(play->game, count);
    if (!refusal) play_reset(play, play->game);
    return refusal;
}

static Refusal flip(Play *play, Message *message) {
    const char *key = message_text(message, "key");
    bool on = message_bool(message, "on");
    if (message->refusal) return message->refusal;
    if (text_equals(key, "hash")) {
        play->view.shows_hash = on;
        return REFUSAL_NONE;
    }
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        if (!text_equals(SWITCHES[effect].key, key)) continue;
        switch_effect(play, effect, on);
        return REFUSAL_NONE;
    }
    return "There is no such switch.";
}

// Pulls back from a colony that is outgrowing the view, unless the player is looking at just a part of it.
static void keep_colony_in_view(Play *play, float) {
    const Bodies *bodies = &game_universe(play->game)->physics.bodies;
    Shot shot = camera_shot(&play->view.camera);
    float radius = 1.35f * sqrtf((float)bodies->count) + 3;
    bool outgrowing = shot.radius < (double)radius && shot.radius > (double)radius / 2;
    if (play->game->cosmos.depth > 0 || !play->game->events.count[EVENT_DIVIDE] || !outgrowing) return;
    Vec2 centre = {};
    for (int i = 0; i < bodies->count; i++)
        centre = vec2_along(centre, bodies->position[i], 1 / (float)bodies->count);
    if (hypot((double)centre.x - shot.x, (double)centre.y - shot.y) > 2 * shot.radius) return;
    play->view.navigation.suggestion = shot_of((Disc){centre, 1.25f * radius});
}

static const Control CONTROLS[] = {{"slider", slide}, {"switch", flip}, {}};

const Stage SANDBOX_STAGE = {
    .name = "sandbox",
    .count_option = "cells",
    .least = 1,
    .most = SANDBOX_MAX_CELLS,
    .usual = 1,
    .make = make,
    .advance = keep_colony_in_view,
    .describe = describe,
    .keep = keep,
    .controls = CONTROLS,
};
