#include "input/play.h"

#include "input/act_inputs.h"
#include "input/card.h"
#include "view/camera/navigation.h"
#include "view/hud/hud.h"
#include "view/picture.h"

static Contents supply(void *owner, const Place *place, int most_cells) {
    Cosmos *cosmos = owner;
    if (most_cells == SUPPLY_WHOLE) return cosmos_contents(cosmos, place);
    return most_cells > 0 ? cosmos_prepare_contents(cosmos, place, most_cells)
                          : cosmos_ready_contents(cosmos, place);
}

// A press belongs to the water in which it began.
static void notice_crossing(Play *play) {
    if (play->view.navigation.crossed) toolbox_cancel(&play->toolbox);
    play->view.navigation.crossed = false;
}

void play_reset(Play *play, Game *game) {
    play->game = game;
    play->goal = nullptr;
    play->view.supplier = (Supplier){&game->cosmos, supply};
    toolbox_reset(&play->toolbox, &play->view, game);
    pilot_reset(&play->pilot);
    picture_reset(&play->view, game);
    notice_crossing(play);
}

void play_point(Play *play, Pointer pointer) {
    pointer.phase = gestures_point(&play->pilot.gestures, pointer);
    toolbox_point(&play->toolbox, pointer);
}

void play_fly(Play *play, Flight flight) {
    pilot_fly(&play->pilot, &play->view, play->game, flight);
    notice_crossing(play);
}

static void follow_goal(Play *play) {
    const Game *game = play->game;
    bool moved_on = play->goal && play->goal != story_goal(game) && play->act == game->story.act;
    play->goal = story_goal(game);
    play->act = game->story.act;
    const ActInput *act = act_input_of(game);
    if (!moved_on || !act->flight_to_next_goal || story_is_scripted(game)) return;
    guidance_refresh(&play->view.guidance, game);
    Flight flight;
    if (act->flight_to_next_goal(&play->view, game, &flight)) play_fly(play, flight);
}

void play_advance(Play *play, int ticks, float seconds) {
    for (; ticks > 0; ticks--) {
        toolbox_before_tick(&play->toolbox);
        game_step(play->game);
    }
    play->view.share = clock_share(&play->clock);
    play->view.paused = play->clock.paused;
    play->view.scene.seconds += (double)seconds;
    follow_goal(play);
    pilot_advance(&play->pilot, &play->view, play->game, seconds);
    notice_crossing(play);
    picture_advance(&play->view, play->game, seconds);
}

void play_compose(Play *play) {
    // Only a script draws without advancing. It has no time for a flight, and wants to see what it opened.
    if (navigation_is_behind(&play->view, play->game)) {
        play->view.layers = (Layers){};
        navigation_reset(&play->view, play->game);
        pilot_reset(&play->pilot);
        notice_crossing(play);
    }
    picture_compose(&play->view, play->game);
}

void play_describe(Play *play, Json *json) {
    json_bool(json, "paused", play->clock.paused);
    json_int(json, "speed", play->clock.speed);
    hud_describe(&play->view, play->game, json);
    card_describe_organism(&play->view, play->game, play->pilot.escort.serial, json);
    json_bool(json, "moving", pilot_is_moving(&play->pilot, &play->view));
    play->game->events = (Events){};
    effects_start_afresh(&play->view.effects);
}
