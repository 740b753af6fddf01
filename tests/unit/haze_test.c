#include "test.h"

#include "view/cells/cell_haze.h"
#include "view/cells/cell_sprites.h"
#include "world/habitats/sandbox/sandbox.h"

#include <stdlib.h>

constexpr int CELLS = 30'001;

static Scene kept, whole;
static KeptHaze *kept_haze;
static Universe *universe;
static Span awake;
static double focus_x;

static void start(int awake_count) {
    scene_free(&kept);
    haze_free_kept(kept_haze);
    kept_haze = haze_new_kept();
    universe_free(universe);
    universe = universe_new(1, &SANDBOX_HABITAT, CELLS);
    sandbox_set_count(universe, CELLS);
    awake = (Span){0, awake_count};
    focus_x = 0;
}

static void draw(Scene *scene) {
    scene->width_px = scene->height_px = 400;
    scene->seconds += 1.0 / 60;
    scene_clear(scene);
    scene_begin_layer(
        scene, (Layer){.focus_x = focus_x, .origin_px = {200, 200}, .px_per_unit = 0.45f, .opacity = 1});
    CellStyle style = {.share = 1, .ticks = universe->ticks, .awake = &awake, .awake_count = 1};
    style.kept_haze = scene == &kept ? kept_haze : nullptr;
    style.colours[KIND_STEM] = COLOUR(0xa97bff);
    scene_add_cells(scene, &universe->physics.bodies, style);
    scene_end_layer(scene);
}

// Draws a frame, and counts the texels that differ from those of a picture made from nothing.
static int stale_texels(void) {
    draw(&kept);
    scene_free(&whole);
    draw(&whole);
    CHECK(kept.haze.count > 0 && kept.haze.count == whole.haze.count);
    CHECK_NEAR(kept.layers[0].haze.box.low.x, whole.layers[0].haze.box.low.x, 1e-3);
    int stale = 0;
    for (int i = 0; i < min_int(kept.haze.count, whole.haze.count); i++)
        stale += abs(kept.haze.items[i].b - whole.haze.items[i].b) > 1;
    return stale;
}

static void dim(Span bodies) {
    for (int body = bodies.first; body < bodies.end; body++) universe_cells(universe)[body].doze = 255;
}

TEST(haze_of_a_calm_colony_catches_up_within_four_frames_even_in_a_pan) {
    start(CELLS);
    CHECK(stale_texels() == 0);
    dim((Span){0, CELLS});
    CHECK(stale_texels() > 1000);
    for (int frame = 0; frame < 2; frame++) draw(&kept);
    focus_x = 13;
    CHECK(stale_texels() == 0);
}

TEST(haze_follows_fast_cells_and_halos_in_every_frame) {
    start(CELLS);
    Bodies *bodies = &universe->physics.bodies;
    universe_cells(universe)[CELLS - 900].flags = CELL_FOUNDER;
    for (int body = 0; body < 200; body++) bodies->velocity[body] = (Vec2){0, BODY_MAX_SPEED};
    for (int frame = 0; frame < 20; frame++) {
        for (int body = 0; body < 200; body++) bodies->position[body].y += 4;
        universe->ticks += 2;
        CHECK(stale_texels() == 0 && kept.marks.count == 1);
    }
}

TEST(haze_of_a_throttled_colony_shows_the_awake_at_once_and_all_after_a_leap_in_time) {
    start(500);
    draw(&kept);
    dim(awake);
    CHECK(stale_texels() == 0);
    dim((Span){0, CELLS});
    CHECK(stale_texels() > 1000);
    universe->ticks += 60;
    CHECK(stale_texels() == 0);
}
