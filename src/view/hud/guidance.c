#include "view/hud/guidance.h"

#include "base/text.h"
#include "game/reports/status.h"
#include "view/habitats/habitat_view.h"
#include "view/universe/factory_view.h"
#include "view/view.h"

static int goal_scale(const Game *game, const Progress *progress) {
    return cosmos_scale(&game->cosmos) - progress->scales_down;
}

Disc guidance_shot(const View *view, const Game *game) {
    Disc frame = view->guidance.progress.frame;
    Vec2 size = view->camera.size_px;
    float aspect = habitat_view_of(game_universe(game))->shot_aspect;
    frame.radius *= max_float(aspect * min_float(size.x, size.y) / size.x, 1); // to fit a narrow screen
    float extent = universe_extent(game_universe(game));
    if (frame.radius == 0) {
        frame.radius = extent;
    } else if (frame.radius > 0.7f * extent || !tools_can_build(game)) {
        return frame; // a wide shot brings its own margin
    }
    // The toolbar covers the bottom of the screen.
    return (Disc){{frame.centre.x, frame.centre.y + 0.1f * frame.radius}, 1.16f * frame.radius};
}

int guidance_way_out(const View *view, const Game *game) {
    return min_int(view->guidance.progress.scales_down, game->cosmos.depth - game->cosmos.here->levels);
}

void guidance_refresh(View *view, const Game *game) {
    Guidance *guidance = &view->guidance;
    guidance->goal = story_goal(game);
    guidance->progress =
        guidance->goal ? guidance->goal->progress(game, game->cosmos.outermost) : (Progress){};
    guidance->here = cosmos_open_founder(&game->cosmos) == goal_scale(game, &guidance->progress);
    if (!guidance->goal) return;
    const char *hint = guidance->progress.hint ? guidance->progress.hint : guidance->goal->hint;
    text_copy(guidance->hint, sizeof guidance->hint, hint ? hint : "");
}

void guidance_advance(View *view, const Game *game) {
    Guidance *guidance = &view->guidance;
    guidance_refresh(view, game);
    if (!guidance->here) guidance->framed = (Disc){}; // so that the shot is offered again on coming back
    if (!guidance->goal) return;
    // The camera is led only when the goal asks for a new shot, and is otherwise the player's.
    Disc shot = guidance_shot(view, game);
    bool same =
        shot.radius == guidance->framed.radius && vec2_within(shot.centre, guidance->framed.centre, 0.01f);
    if (same || !guidance->here || guidance->progress.scales_down > 0) return;
    guidance->framed = shot;
    view_suggest(view, shot);
}

void guidance_compose(const View *view, const Game *game, Scene *scene) {
    const Guidance *guidance = &view->guidance;
    const Universe *universe = game_universe(game);
    if (!guidance->goal || !guidance->here) return;
    Path path;
    if (guidance->goal->guide && guidance->goal->guide(universe, &path)) {
        float pulse = 0.6f + 0.2f * (float)sin(3 * scene->seconds);
        Ribbon ribbon = {.style = RIBBON_PREVIEW, .travel = factory_view_travel(scene, 10)};
        factory_view_add_path(scene, &path, ribbon, 0.6f * universe->factory.half_width,
                              colour_fade(COLOUR(0xffffff), pulse));
    }
    const Feature *nucleus = terrain_first(&universe->terrain, FEATURE_NUCLEUS);
    if (!nucleus || guidance->progress.gate == 0 || guidance->progress.wanted != GATE_HOLD_SECONDS) return;
    scene_add_mark(scene, (Shape){.kind = SHAPE_RING,
                                  .position = nucleus->disc.centre,
                                  .radius = 1.25f * nucleus->disc.radius,
                                  .amount = guidance->progress.done / guidance->progress.wanted,
                                  .colour = COLOUR(0xfff2c8)});
}

static void describe_action(Json *json, const char *label, const char *type, const char *field, int value) {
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

// From another universe, the goal points the way there: down through founders, or else up.
static void describe_way(const View *view, const Game *game, Json *json) {
    int scale = goal_scale(game, &view->guidance.progress);
    const Universe *universe = game_universe(game);
    bool flying = view->navigation.flight.active;
    if (cosmos_open_founder(&game->cosmos) > scale) {
        int founder = universe_find(universe, FOUNDER_CELL);
        if (founder >= 0)
            describe_target(view, (Disc){universe->physics.bodies.position[founder], 1.5f}, json);
        if (!flying)
            describe_action(json, text_format(game->scratch, "Dive to %s", ACTS[scale]->place), "showGoal",
                            nullptr, 0);
    } else if (!flying) {
        int depth = guidance_way_out(view, game);
        int act = min_int(cosmos_scale(&game->cosmos) - depth, ACT_BODY);
        describe_action(json, text_format(game->scratch, "Back out to %s", ACTS[act]->place), "flyTo",
                        "depth", depth);
    }
}

// What the lineage inherits from that act, and what it will if the rate there holds.
static const char *bequest_reading(const Game *game, ActKind act) {
    float gain = lineage_gain(&game->story.lineage[act]);
    float hope =
        lineage_gain(&(Lineage){.best = lineage_rate(game, act, cosmos_founder(&game->cosmos, act))});
    const char *reading = text_format(game->scratch, "%s ×%.2f", ACTS[act]->bequest_name, (double)gain);
    return hope < gain + 0.02f ? reading
                               : text_format(game->scratch, "%s, rising to ×%.2f", reading, (double)hope);
}

// The goal's own hint would speak of things that are not in this water.
static const char *hint_from_afar(const View *view, const Game *game) {
    int open = cosmos_open_founder(&game->cosmos), scale = goal_scale(game, &view->guidance.progress);
    if (game->story.act > ACT_BODY) return view->guidance.hint;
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

void guidance_describe(const View *view, const Game *game, Json *json) {
    const Guidance *guidance = &view->guidance;
    if (!guidance->goal && !story_in_progress(game)) return;
    json_open_object(json, "goal");
    if (!guidance->goal) {
        describe_enclosing(view, game, json);
    } else {
        Progress progress = guidance->progress;
        progress.hint = guidance->here ? guidance->hint : hint_from_afar(view, game);
        status_describe_goal(game, guidance->goal, progress, json);
        if (!guidance->here) describe_way(view, game, json);
        if (guidance->here) describe_target(view, progress.target, json);
        if (guidance->here && progress.dive)
            describe_action(json, "Dive in", "flyInto", "cell", FOUNDER_CELL);
    }
    json_close_object(json);
}
