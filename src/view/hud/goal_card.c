#include "view/hud/goal_card.h"

#include "base/text.h"
#include "game/progress/agenda.h"
#include "game/reports/status.h"
#include "view/hud/goal_marks.h"

constexpr float LEAST_SEEN_PX = 24; // the radius under which the goal's water is a speck

static void describe_action(Json *json, const char *label, const char *type, const char *field, i64 value) {
    json_open_object(json, "action");
    json_text(json, "label", label);
    json_open_object(json, "command");
    json_text(json, "type", type);
    if (field) json_int(json, field, value);
    json_close_object(json);
    json_close_object(json);
}

static void describe_target(const View *view, Disc target, Json *json) {
    if (target.radius == 0) return;
    Disc px = camera_disc_to_screen(&view->camera, shot_of(target));
    json_open_disc(json, "target", px);
    json_close_object(json);
}

// Where the goal's water lies, while it is off screen or too small to be found.
static void describe_way_back(const View *view, const Game *game, Json *json) {
    const Camera *camera = &view->camera;
    Disc px = camera_disc_to_screen(camera, shot_of(goal_marks_shot(view, game)));
    Vec2 nearest = vec2_min(vec2_max(px.centre, (Vec2){}), camera->size_px);
    bool in_sight = px.radius > LEAST_SEEN_PX && vec2_within(nearest, px.centre, 0.5f * px.radius);
    if (in_sight || view->navigation.flying) return;
    json_open_disc(json, "wayBack", px);
    json_close_object(json);
}

// From another universe, the goal points the way there: down through founders, or else up.
static void describe_way(const View *view, const Game *game, Json *json) {
    int scale = guidance_scale(&view->guidance, game);
    const Universe *universe = game_universe(game);
    bool flying = view->navigation.flying;
    if (cosmos_open_founder(&game->cosmos) > scale) {
        int founder = universe_find(universe, FOUNDER_CELL);
        if (founder >= 0)
            describe_target(view, (Disc){universe->physics.bodies.position[founder], 1.5f}, json);
        if (!flying)
            describe_action(json, text_format(game->scratch, "Dive to %s", ACTS[scale]->place), "showGoal",
                            nullptr, 0);
    } else if (!flying) {
        int depth = guidance_way_out(&view->guidance, game);
        int act = min_int(cosmos_scale(&game->cosmos) - depth, guidance_last_act_with_water());
        describe_action(json, text_format(game->scratch, "Back out to %s", ACTS[act]->place), "flyTo",
                        "depth", depth);
    }
}

// What the lineage inherits from that act, and what it will if the rate there holds.
static const char *bequest_reading(const Game *game, ActKind act) {
    float gain = lineage_gain(&game->story.lineage[act]);
    float hope = lineage_gain(&(Lineage){.best = gate_rate(game, act, cosmos_founder(&game->cosmos, act))});
    const char *reading = text_format(game->scratch, "%s ×%.2f", ACTS[act]->bequest_name, (double)gain);
    return hope < gain + 0.02f
               ? reading
               : text_format(game->scratch, "%s, or ×%.2f if this rate holds", reading, (double)hope);
}

// The goal's own hint would speak of things that are not in this water.
static const char *hint_from_afar(const View *view, const Game *game) {
    int open = cosmos_open_founder(&game->cosmos), scale = guidance_scale(&view->guidance, game);
    if (game->story.act > guidance_last_act_with_water()) return view->guidance.hint;
    if (open > scale)
        return text_format(game->scratch, "That is in %s, where time runs only while you are there.",
                           ACTS[scale]->place);
    const Recipe *here = &game->cosmos.here->recipe;
    if (open < 0 && here->scale != SCALE_GENERATED)
        return text_format(game->scratch,
                           "This is only a likeness of %s. The one that counts is inside the ringed founder.",
                           ACTS[here->scale]->place);
    if (open < 0)
        return text_format(game->scratch, "That can wait. Time stands still in %s.", ACTS[scale]->place);
    return text_format(game->scratch,
                       "That can wait. Hold a better rate here, and every larger scale gains: %s.",
                       bequest_reading(game, (ActKind)open));
}

static void describe_enclosing(const View *view, const Game *game, Json *json) {
    const Act *act = ACTS[game->story.act];
    Progress open = {.done = 1, .wanted = 1};
    if (act->bequest_name)
        open.hint = text_format(game->scratch, "All of this becomes one cell. %s: %s", act->bequest_name,
                                act->bequest_text);
    status_describe_goal(game, &STORY_ENCLOSE_GOAL, open, json);
    if (act->bequest_name) json_text(json, "detail", bequest_reading(game, game->story.act));
    if (view->guidance.here) {
        describe_action(json, "Enclose", "enclose", nullptr, 0);
    } else {
        describe_way(view, game, json);
    }
}

// The open goals that the player could follow instead.
static void describe_others(const Game *game, Json *json) {
    const Act *act = ACTS[game->story.act];
    json_open_array(json, "others");
    for (int row = 0; row < act->goal_count; row++) {
        if (row == game->story.goal || !agenda_is_open(&game->story, row)) continue;
        json_open_object(json, nullptr);
        json_text(json, "key", act->goals[row].key);
        json_text(json, "text",
                  text_format(game->scratch, "%s%s", act->goals[row].text,
                              act->goals[row].is_optional ? " (optional)" : ""));
        json_close_object(json);
    }
    json_close_array(json);
}

void goal_card_describe(const View *view, const Game *game, Json *json) {
    const Guidance *guidance = &view->guidance;
    if (!guidance->goal && !story_in_progress(game)) return;
    json_open_object(json, "goal");
    if (!guidance->goal) {
        describe_enclosing(view, game, json);
    } else {
        Progress progress = guidance->progress;
        progress.hint = guidance->here ? guidance->hint : hint_from_afar(view, game);
        status_describe_goal(game, guidance->goal, progress, json);
        json_bool(json, "hintWithheld", guidance->here && agenda_withholds_hint(game));
        json_bool(json, "wantsBench", guidance->here && progress.tool && text_equals(progress.tool, "bench"));
        describe_others(game, json);
        if (!guidance->here) describe_way(view, game, json);
        if (guidance->here) describe_target(view, progress.target, json);
        if (guidance->here && progress.dive_into)
            describe_action(json, "Dive in", "flyInto", "cell", (i64)progress.dive_into);
    }
    if (guidance->here) describe_way_back(view, game, json);
    json_close_object(json);
}
