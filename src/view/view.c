#include "view/view.h"

#include "view/cells/cell_haze.h"
#include "view/habitats/pond/pond_view.h"
#include "view/hash_overlay.h"

void view_reset(View *view, const Game *game) {
    tools_reset(view, game);
    view->guidance = (Guidance){};
    view->effects = (Effects){};
    view->inspection = (Inspection){};
    view->layers = (Layers){};
    haze_forget(&view->scene);
    view->fuses = (Fuses){};
    view->finale = (FinaleView){};
    guidance_advance(view, game);
    navigation_reset(view, game);
    if (view->guidance.goal && view->guidance.here)
        navigation_place(view, shot_of(guidance_shot(view, game)));
}

void view_advance(View *view, Game *game, float seconds) {
    view->scene.seconds += (double)seconds;
    navigation_advance(view, game, seconds);
    if (view->inspection.universe != game_universe(game)->key) view->inspection = (Inspection){};
    guidance_advance(view, game);
    effects_advance(&view->effects, game, seconds);
    fuses_advance(&view->fuses, game, seconds);
    pond_view_advance(view, game, seconds);
}

void view_suggest(View *view, Disc disc) { view->navigation.suggestion = shot_of(disc); }

void view_add_overlays(View *view, const Game *game) {
    pond_view_add_overlays(view, game);
    guidance_compose(view, game, &view->scene);
    effects_compose(&view->effects, game, &view->scene);
    tools_compose(view, game, &view->scene);
    inspect_compose(view, game, &view->scene);
}

void view_compose(View *view, Game *game) {
    // Only a script draws without advancing. It has no time for a flight, and wants to see what it opened.
    if (navigation_is_behind(view, game)) {
        view->layers = (Layers){};
        navigation_reset(view, game);
    }
    if (finale_is_playing(game)) finale_view_direct(view, game, 0);
    scene_clear(&view->scene);
    pond_view_describe_plankton(view);
    layers_compose(view, game);
    if (view->shows_hash) hash_overlay_compose(view, game_universe(game));
}
