#include "view/view.h"

#include "view/palette.h"
#include "view/portrait.h"

void view_reset(View *view, const Game *game) {
    view->tools = (Tools){};
    view->inspection = (Inspection){};
    camera_frame(&view->camera, (Disc){{}, 1.1f * universe_extent(game_universe(game)) + 4});
}

void view_advance(View *view, Game *game, float seconds) {
    (void)game;
    Motion motion = gestures_take(view, seconds);
    float size = view->camera.px_per_unit / camera_side_px(&view->camera);
    camera_pan(&view->camera, motion.pan_px);
    camera_zoom(&view->camera, motion.anchor_px, clamp(motion.zoom, logf(2e-4f / size), logf(1 / size)));
    view->scene.seconds += (double)seconds;
}

void view_compose(View *view, const Game *game) {
    Scene *scene = &view->scene;
    Palette palette = palette_of(game_universe(game));
    scene_clear(scene);
    scene->backdrop.deep = palette.deep;
    scene->backdrop.light = palette.light;
    Vec2 size = {(float)scene->width_px, (float)scene->height_px};
    scene_begin_layer(scene,
                      (Layer){.focus_x = view->camera.x,
                              .focus_y = view->camera.y,
                              .origin_px = vec2_scale(size, 0.5f),
                              .px_per_unit = view->camera.px_per_unit * size.x / view->camera.size_px.x,
                              .opacity = 1});
    portrait_add(scene, game_universe(game), (CellStyle){.share = view->share});
    tools_compose(view, game, scene);
    inspect_compose(view, game, scene);
    scene_end_layer(scene);
}
