#include "lab/lava.h"

#include "base/text.h"
#include "lab/scenery.h"
#include "view/universe/blobs.h"

constexpr int LEAST_BALLS = 5, MOST_BALLS = 10'000;

static struct {
    int count;
    u32 seed;
} lamp;

static void start(Play *play, int count) { lamp = (typeof(lamp)){.count = count, .seed = play->game->seed}; }

static void compose(Play *play) {
    Scene *scene = &play->view.scene;
    Vec2 middle = {(float)scene->width_px / 2, (float)scene->height_px / 2};
    scene_clear(scene);
    scene->seconds = scenery_seconds(play);
    scene->backdrop = (Backdrop){.deep = COLOUR(0x07040f), .light = COLOUR(0x2a1840)};
    scene_begin_layer(scene, (Layer){.origin_px = middle, .px_per_unit = 1, .opacity = 1});
    blobs_add_lamp(scene, middle, lamp.count, lamp.seed);
    scene_end_layer(scene);
}

static void describe(Play *, Json *json) {
    json_open_array(json, "sliders");
    stage_describe_slider(json, (Slider){.key = "count",
                                         .name = "Balls",
                                         .least = LEAST_BALLS,
                                         .most = MOST_BALLS,
                                         .value = lamp.count,
                                         .logarithmic = true});
    json_close_array(json);
}

static void keep(Play *, Knobs *knobs) {
    KNOBS_KEEP(knobs, "count", lamp.count, LEAST_BALLS, MOST_BALLS);
    KNOBS_KEEP(knobs, "seed", lamp.seed, 0, UINT32_MAX);
}

static Refusal slide(Play *, Message *message) {
    if (!text_equals(message_text(message, "key"), "count"))
        message_refuse(message, "There is no such slider.");
    int count = message_int(message, "value", LEAST_BALLS, MOST_BALLS);
    if (!message->refusal) lamp.count = count;
    return message->refusal;
}

static Refusal act(Play *, Message *message) {
    if (!text_equals(message_text(message, "key"), "randomise"))
        message_refuse(message, "There is no such action.");
    if (!message->refusal) lamp.seed = (u32)hash_pair(lamp.seed, 0);
    return message->refusal;
}

static const Control CONTROLS[] = {
    {"slider", slide},
    {"action", act},
    {"pointer", scenery_ignore},
    {"wheel", scenery_ignore},
    {"pan", scenery_ignore},
    {"slide", scenery_ignore},
    {},
};

const Stage LAVA_STAGE = {
    .name = "lava",
    .count_option = "count",
    .least = LEAST_BALLS,
    .most = MOST_BALLS,
    .usual = 40,
    .make = scenery_make,
    .start = start,
    .compose = compose,
    .describe = describe,
    .keep = keep,
    .controls = CONTROLS,
};
