#include "view/universe/blobs.h"

#include "base/random.h"

constexpr int SOURCE_BLOBS = 7;
constexpr float SOURCE_RISE = 3.2f;      // the highest a blob goes, in radii of its source
constexpr float SOURCE_OPACITY = 0.6f;   // fainter than a skin, so that a blob is not taken for an organism
constexpr float SOURCE_HUE_SWING = 0.9f; // radians of hue from one side of the view to the other
constexpr float SOURCE_SMALLEST_PX = 3;  // blobs have faded away when their source is this small
constexpr float LAMP_COVER = 0.24f;      // the share of the lamp that its balls would cover if none met
constexpr float LAMP_HUE_SWING = 1.9f;
constexpr Colour LAMP_COLOUR = {0xff, 0x48, 0x98, 0xff};

// The angle of something that goes round once in `period` seconds. It is reduced in double precision,
// so motion is as smooth after days as at the start.
static float cycle_angle(double seconds, float period, Random *random) {
    double turns = seconds / (double)period + (double)random_unit(random);
    return TAU * (float)(turns - floor(turns));
}

// `colour` turned about the grey axis of the RGB cube.
static Colour turn_hue(Colour colour, float angle) {
    return colour_of_channels(glms_vec3_rotate(colour_channels(colour), angle, glms_vec3_one()), colour.a);
}

// Adds `ball` with its hue turned by how far it is from the middle of the view.
static void add_ball(Scene *scene, Ball ball, float hue_swing) {
    const Layer *layer = scene_open_layer(scene);
    Vec2 px = vec2_along(layer->origin_px, scene_place(scene, ball.position), layer->px_per_unit);
    Vec2 share = {px.x / (float)scene->width_px - 0.5f, px.y / (float)scene->height_px - 0.5f};
    ball.colour = turn_hue(ball.colour, hue_swing * (0.8f * share.x + 0.4f * share.y));
    scene_add_ball(scene, ball);
}

void blobs_add_rising(Scene *scene, Disc source, Colour colour, u64 seed) {
    float radius_px = source.radius * scene_open_layer(scene)->px_per_unit;
    if (radius_px < SOURCE_SMALLEST_PX) return;
    if (!scene_sees(scene, (Disc){source.centre, source.radius * (SOURCE_RISE + 1)})) return;
    colour = colour_fade(colour,
                         SOURCE_OPACITY * smoothstep(SOURCE_SMALLEST_PX, 3 * SOURCE_SMALLEST_PX, radius_px));

    Random random = {seed};
    for (int i = 0; i < SOURCE_BLOBS; i++) {
        float lap = cycle_angle(scene->seconds, random_between(&random, 11, 21), &random);
        float sway = cycle_angle(scene->seconds, random_between(&random, 13, 29), &random);
        float height = 0.5f - 0.5f * cosf(lap);
        float ceiling = SOURCE_RISE * (float)(i + 1) / SOURCE_BLOBS;
        Vec2 offset = {sinf(sway) * lerp(0.3f, 0.7f, height), -height * ceiling};
        // Warm and swollen on the way up, shrunken on the way down; the smallest go highest.
        float size = lerp(0.38f, 0.2f, ceiling / SOURCE_RISE) * (1 + 0.25f * sinf(lap + 0.6f));
        Ball ball = {vec2_along(source.centre, offset, source.radius), size * source.radius, colour};
        add_ball(scene, ball, SOURCE_HUE_SWING);
    }
}

void blobs_add_lamp(Scene *scene, Vec2 half_size, int count, u64 seed) {
    assert(count > 0);
    float radius = sqrtf(LAMP_COVER * 4 * half_size.x * half_size.y / (PI * (float)count));
    // A crowd of small balls would flicker past if each crossed the lamp as quickly as a big one.
    float period = 9 * sqrtf(half_size.y / radius);

    Random random = {seed};
    for (int i = 0; i < count; i++) {
        float lap = cycle_angle(scene->seconds, period * random_between(&random, 1, 2), &random);
        float sway = cycle_angle(scene->seconds, period * random_between(&random, 1.5f, 3), &random);
        float home = 2 * ((float)i + 0.5f) / (float)count - 1;
        float y = cosf(lap) * (half_size.y - radius) * random_between(&random, 0.7f, 1);
        // Neighbours share one slow meander, which gathers them into plumes.
        float meander =
            sinf(7 * home + 2.5f * y / half_size.y + (float)fmod(scene->seconds / 7, (double)TAU));
        float x =
            home * (half_size.x - 2 * radius) + sinf(sway) * 1.5f * radius + 0.1f * half_size.x * meander;
        float size = radius * random_between(&random, 0.6f, 1.3f) * (1 + 0.2f * sinf(lap + 0.6f));
        add_ball(scene, (Ball){{x, y}, size, LAMP_COLOUR}, LAMP_HUE_SWING);
    }
}
