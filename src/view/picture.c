#include "view/picture.h"

#include "view/camera/navigation.h"
#include "view/cells/cell_haze.h"
#include "view/hud/goal_marks.h"
#include "view/presenters.h"
#include "view/universe/hash_overlay.h"
#include "view/universe/layers.h"

void picture_reset(View *view, const Game *game) {
    view->guidance = (Guidance){};
    view->effects = (Effects){};
    view->inspection = (Inspection){};
    view->layers = (Layers){};
    haze_free_kept(view->kept_haze);
    view->kept_haze = haze_new_kept();
    presenters_reset(view);
    goal_marks_lead_camera(view, game);
    navigation_reset(view, game);
    if (view->guidance.goal && view->guidance.here)
        navigation_place(view, shot_of(goal_marks_shot(view, game)));
}

void picture_free(View *view) {
    presenters_free(view);
    haze_free_kept(view->kept_haze);
    scene_free(&view->scene);
}

void picture_advance(View *view, const Game *game, float seconds) {
    if (view->inspection.universe != game_universe(game)->key) view->inspection = (Inspection){};
    goal_marks_lead_camera(view, game);
    effects_advance(&view->effects, game, seconds);
    presenters_advance(view, game, seconds);
}

void picture_compose(View *view, const Game *game) {
    if (story_is_scripted(game)) (void)presenters_direct(view, game, 0);
    scene_clear(&view->scene);
    view->scene.calm = view->reduced_motion;
    presenters_add_backdrop(view);
    layers_compose(view, game);
    if (view->shows_hash) hash_overlay_compose(game->scratch, view, game_universe(game));
}
