#include "test.h"
#include "view/universe/blobs.h"

constexpr float SOURCE_RADIUS = 5;

static void show_source(Scene *scene, Vec2 centre, double seconds) {
    scene->width_px = 800;
    scene->height_px = 600;
    scene->seconds = seconds;
    scene_clear(scene);
    scene_begin_layer(scene, (Layer){.origin_px = {400, 300}, .px_per_unit = 10, .opacity = 1});
    blobs_add_rising(scene, (Disc){centre, SOURCE_RADIUS}, COLOUR(0x40c080), 7);
    scene_end_layer(scene);
}

TEST(lava_blobs_rise_and_sink_smoothly_even_after_a_month) {
    constexpr double MONTH_SECONDS = 30 * 86400;
    Scene scene = {};
    show_source(&scene, (Vec2){}, MONTH_SECONDS);
    int highest_flier = scene.balls.count - 1;
    Ball before = scene.balls.items[highest_flier];
    float top = 0, bottom = -INFINITY;
    for (int frame = 1; frame < 30 * 60; frame++) {
        show_source(&scene, (Vec2){}, MONTH_SECONDS + frame / 60.0);
        Ball ball = scene.balls.items[highest_flier];
        CHECK(vec2_within(ball.position, before.position, 0.1f * ball.radius));
        top = min_float(top, ball.position.y);
        bottom = max_float(bottom, ball.position.y);
        before = ball;
    }
    CHECK(top < -3 * SOURCE_RADIUS && bottom > -0.1f * SOURCE_RADIUS);
    scene_free(&scene);
}

TEST(lava_colour_shifts_across_the_view) {
    Scene scene = {};
    show_source(&scene, (Vec2){-35, 0}, 0);
    Colour left = scene.balls.items[0].colour;
    show_source(&scene, (Vec2){35, 0}, 0);
    CHECK(scene.balls.items[0].colour.b > left.b + 30);
    scene_free(&scene);
}

TEST(lava_off_screen_adds_nothing) {
    Scene scene = {};
    show_source(&scene, (Vec2){100, 0}, 0);
    CHECK(scene.balls.count == 0);
    scene_free(&scene);
}
