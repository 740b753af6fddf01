#include "input/controls.h"

#include "base/text.h"
#include "game/commands/life_commands.h"
#include "game/commands/zoom_commands.h"
#include "input/card.h"
#include "view/camera/navigation.h"
#include "view/hud/goal_marks.h"
#include "world/cosmos/specimen.h"

constexpr float POINTER_REACH_PX = 1e5f; // a captured pointer may be far outside the canvas

static PointerPhase take_phase(Message *message) {
    static const char *const PHASES[] = {[POINTER_DOWN] = "down",
                                         [POINTER_MOVE] = "move",
                                         [POINTER_UP] = "up",
                                         [POINTER_CANCEL] = "cancel",
                                         [POINTER_LEAVE] = "leave"};
    const char *name = message_text(message, "phase");
    for (int phase = 0; phase < COUNT_OF(PHASES); phase++) {
        if (text_equals(PHASES[phase], name)) return (PointerPhase)phase;
    }
    message_refuse(message, "`phase` must be down, move, up, cancel or leave.");
    return POINTER_CANCEL;
}

static double take_optional(Message *message, const char *key, double low, double high) {
    return message_has(message, key) ? message_double(message, key, low, high) : 0;
}

static Refusal point(Play *play, Message *message) {
    Pointer pointer = {.phase = take_phase(message)};
    pointer.id = take_optional(message, "id", INT32_MIN, UINT32_MAX);
    pointer.px = message_vec2(message, "x", "y", POINTER_REACH_PX);
    pointer.primary = take_optional(message, "button", -1, 31) == 0;
    pointer.touch = take_optional(message, "touch", 0, 1) != 0;
    pointer.resting = take_optional(message, "resting", 0, 1) != 0;
    pointer.erases = take_optional(message, "erases", 0, 1) != 0;
    if (!message->refusal) play_point(play, pointer);
    return message->refusal;
}

static Refusal wheel(Play *play, Message *message) {
    Vec2 px = message_vec2(message, "x", "y", POINTER_REACH_PX);
    float delta = message_float(message, "delta", -1e9f, 1e9f);
    if (!message->refusal) gestures_wheel(&play->pilot.gestures, px, delta);
    return message->refusal;
}

static Refusal slide(Play *play, Message *message) {
    Vec2 px = message_vec2(message, "x", "y", POINTER_REACH_PX);
    if (!message->refusal) gestures_slide(&play->pilot.gestures, px);
    return message->refusal;
}

static Refusal pan(Play *play, Message *message) {
    Vec2 held = message_vec2(message, "x", "y", 1);
    float zoom = (float)take_optional(message, "zoom", -1, 1);
    if (!message->refusal) gestures_hold(&play->pilot.gestures, held, zoom);
    return message->refusal;
}

static Refusal fly(Play *play, Flight flight) {
    play_fly(play, flight);
    return REFUSAL_NONE;
}

static Refusal fly_to(Play *play, Message *message) {
    int depth = message_int(message, "depth", 0, play->game->cosmos.depth);
    return message->refusal ? message->refusal : fly(play, (Flight){.depth = depth});
}

static Refusal fly_home(Play *play, Message *) { return fly(play, flight_to_first_cell(play->game)); }

static Refusal fly_into(Play *play, Message *message) {
    const Cosmos *cosmos = &play->game->cosmos;
    u64 cell = zoom_take_cell(message);
    Refusal refusal =
        message->refusal ? message->refusal : cosmos_check_dive(play->game->scratch, cosmos, cell);
    return refusal ? refusal : fly(play, (Flight){.depth = cosmos->depth, .into = cell});
}

static Refusal fly_to_name(Play *play, Message *message) {
    const Cosmos *cosmos = &play->game->cosmos;
    const Place *place = zoom_take_stored(message, cosmos);
    u64 cell = zoom_take_cell(message);
    if (message->refusal) return message->refusal;
    if (!specimen_find(place->stored, cell, 0).kind) return "It is no longer there.";
    return fly(play, flight_to_cell(play->game, place, cell));
}

static Refusal escort(Play *play, Message *message) {
    const Organism *organism =
        message_has(message, "cell") ? life_take_organism(play->game, message) : nullptr;
    if (message->refusal) return message->refusal;
    pilot_follow(&play->pilot, &play->view, play->game);
    pilot_escort(&play->pilot, &play->view, play->game, organism);
    if (organism) card_show(&play->view, play->game, message_u32(message, "cell"));
    return REFUSAL_NONE;
}

static Refusal frame(Play *play, Message *message) {
    Shot shot = {};
    shot.x = message_double(message, "x", -CAMERA_REACH, CAMERA_REACH);
    shot.y = message_double(message, "y", -CAMERA_REACH, CAMERA_REACH);
    shot.radius = message_double(message, "radius", 1e-6, CAMERA_REACH);
    return message->refusal ? message->refusal
                            : fly(play, (Flight){.depth = play->game->cosmos.depth, .shot = shot});
}

static Refusal show_goal(Play *play, Message *) {
    const Guidance *guidance = &play->view.guidance;
    if (!guidance->goal && !story_in_progress(play->game)) return REFUSAL_NONE;
    int depth = guidance_way_out(guidance, play->game);
    int dives = guidance->progress.scales_down - depth;
    if (!guidance->here)
        return fly(play, (Flight){.depth = depth,
                                  .into = dives > 0 ? FOUNDER_CELL : 0,
                                  .founders_beyond = max_int(dives - 1, 0)});
    return fly(play, (Flight){.depth = play->game->cosmos.depth,
                              .shot = shot_of(goal_marks_shot(&play->view, play->game))});
}

static Refusal tool(Play *play, Message *message) {
    const char *key = message_text(message, "key");
    return message->refusal ? message->refusal : toolbox_choose(&play->toolbox, key);
}

static Refusal inspect(Play *play, Message *message) {
    Vec2 px = message_vec2(message, "x", "y", POINTER_REACH_PX);
    if (!message->refusal) card_show(&play->view, play->game, card_pick(&play->view, play->game, px, false));
    return message->refusal;
}

static Refusal close_inspect(Play *play, Message *) {
    card_show(&play->view, play->game, 0);
    return REFUSAL_NONE;
}

static Refusal draft_name(Play *play, Message *message) {
    const char *name = message_has(message, "name") ? message_text(message, "name") : nullptr;
    Refusal refusal = card_draft_name(&play->view, play->game, message->refusal ? nullptr : name);
    return message->refusal ? message->refusal : refusal;
}

const Control INPUT_CONTROLS[] = {
    {"tool", tool},
    {"inspect", inspect},
    {"closeInspect", close_inspect},
    {"pointer", point},
    {"wheel", wheel},
    {"slide", slide},
    {"pan", pan},
    {"flyToName", fly_to_name},
    {"draftName", draft_name},
    {"flyTo", fly_to},
    {"flyHome", fly_home},
    {"flyInto", fly_into},
    {"frame", frame},
    {"showGoal", show_goal},
    {"escort", escort},
    {},
};
