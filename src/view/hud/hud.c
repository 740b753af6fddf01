#include "view/hud/hud.h"

#include "game/progress/evolution.h"
#include "game/reports/status.h"
#include "view/hud/goal_card.h"
#include "view/hud/inspect.h"
#include "view/hud/labels.h"
#include "view/hud/whereabouts.h"
#include "view/presenters.h"

static void describe_events(const View *view, const Events *events, Json *json) {
    json_open_array(json, "events");
    for (int kind = 0; kind < EVENT_COUNT; kind++) {
        if (events->count[kind] == 0) continue;
        Vec2 px = camera_to_screen(&view->camera, events->places[kind][0]);
        json_open_object(json, nullptr);
        json_text(json, "type", EVENT_NAMES[kind]);
        json_int(json, "count", events->count[kind]);
        json_float(json, "size", view->camera.px_per_unit);
        json_float(json, "pan", clamp(2 * px.x / view->camera.size_px.x - 1, -1, 1));
        json_close_object(json);
    }
    json_close_array(json);

    json_open_array(json, "notices");
    for (int i = 0; i < events->notice_count; i++) {
        json_open_object(json, nullptr);
        json_text(json, "type", EVENT_NAMES[events->notices[i].kind]);
        json_text(json, "title", events->notices[i].title);
        json_text(json, "text", events->notices[i].text);
        json_close_object(json);
    }
    json_close_array(json);
}

static void describe_story(View *view, const Game *game, Json *json) {
    status_describe_act(game, json);
    if (game->mode != MODE_STORY) return;
    guidance_refresh(&view->guidance, game);
    goal_card_describe(view, game, json);
    if (presenters_take_over(game)) return;
    if (game->story.biomass > 0 || story_has_reached(game, "evolve")) {
        json_double(json, "biomass", game->story.biomass);
        json_double(json, "prize", game->story.windfall.last_prize);
        json_double(json, "income", story_income(game));
    }
    if (story_has_reached(game, "evolve")) evolution_describe_count(game, json);
}

void hud_describe(View *view, const Game *game, Json *json) {
    json_int(json, "cells", universe_count(game_universe(game)));
    json_double(json, "totalCells", cosmos_total(&game->cosmos));
    json_float(json, "heartbeat", presenters_pulse(view, game));
    whereabouts_describe(view, game, json);
    describe_story(view, game, json);
    labels_describe(view, game, json);
    inspect_describe(view, game, json);
    presenters_describe(view, game, json);
    describe_events(view, &game->events, json);
}
