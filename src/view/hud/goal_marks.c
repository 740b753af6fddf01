#include "view/hud/goal_marks.h"

#include "game/progress/agenda.h"
#include "view/habitats/habitat_views.h"
#include "view/hud/building.h"
#include "view/universe/factory_view.h"

Disc goal_marks_shot(const View *view, const Game *game) {
    Disc frame = view->guidance.progress.frame;
    Vec2 size = view->camera.size_px;
    float aspect = habitat_view_of(game_universe(game))->shot_aspect;
    frame.radius *= max_float(aspect * min_float(size.x, size.y) / size.x, 1); // to fit a narrow screen
    float extent = universe_extent(game_universe(game));
    if (frame.radius == 0) {
        frame.radius = extent;
    } else if (frame.radius > 0.7f * extent || !building_is_open(game)) {
        return frame; // a wide shot brings its own margin
    }
    // The toolbar covers the bottom of the screen.
    return (Disc){{frame.centre.x, frame.centre.y + 0.1f * frame.radius}, 1.16f * frame.radius};
}

void goal_marks_lead_camera(View *view, const Game *game) {
    Guidance *guidance = &view->guidance;
    guidance_refresh(guidance, game);
    if (!guidance->here) guidance->framed = (Disc){}; // so that the shot is offered again on coming back
    if (!guidance->goal) return;
    // The camera is led only when the goal asks for a new shot, and is otherwise the player's.
    Disc shot = goal_marks_shot(view, game);
    bool same =
        shot.radius == guidance->framed.radius && vec2_within(shot.centre, guidance->framed.centre, 0.01f);
    if (same || !guidance->here || guidance->progress.scales_down > 0) return;
    guidance->framed = shot;
    view->navigation.suggestion = shot_of(shot);
}

void goal_marks_add(const View *view, const Game *game, Scene *scene) {
    const Guidance *guidance = &view->guidance;
    const Universe *universe = game_universe(game);
    if (!guidance->goal || !guidance->here) return;
    Path path;
    if (guidance->goal->guide && !agenda_withholds_hint(game) && guidance->goal->guide(universe, &path)) {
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
