#include "lab/swarm.h"

#include "base/text.h"
#include "lab/orbit.h"
#include "lab/scenery.h"

constexpr int LEAST_BOIDS = 10'000;
constexpr float STRONGEST_RULE = 2;
constexpr float FARTHEST_PX = 1e6f;
constexpr float ZOOM_PER_WHEEL_PX = 0.0015f;
constexpr float KEY_DRAG_PER_SECOND = 0.4f;

static struct {
    Plankton plankton;
    double scattered_at; // in seconds
    Orbit orbit;
    Vec2 key_turn;
    float key_zoom;
} swarm;

static const struct {
    const char *key, *name;
    float *strength;
} RULES[] = {
    {"separation", "Separation", &swarm.plankton.rules.separation},
    {"alignment", "Alignment", &swarm.plankton.rules.alignment},
    {"cohesion", "Cohesion", &swarm.plankton.rules.cohesion},
    {"turbulence", "Turbulence", &swarm.plankton.rules.turbulence},
};

static void start(Play *play, int count) {
    swarm = (typeof(swarm)){
        .plankton = {.count = count,
                     .seed = play->game->seed,
                     .rules = FLOCK_USUAL_RULES,
                     .colour = COLOUR(0x4060ff),
                     .glint = COLOUR(0x50ffc8),
                     .opacity = 1},
        .orbit = {.pitch = 0.3f, .distance = 78},
    };
}

static void advance(Play *, float seconds) {
    orbit_turn(&swarm.orbit, vec2_scale(swarm.key_turn, -KEY_DRAG_PER_SECOND * seconds));
    orbit_zoom(&swarm.orbit, swarm.key_zoom * seconds);
}

static void compose(Play *play) {
    Scene *scene = &play->view.scene;
    scene_clear(scene);
    scene->seconds = scenery_seconds(play);
    scene->backdrop = (Backdrop){.deep = COLOUR(0x02050c), .light = COLOUR(0x0c2238)};
    // The water's dust would pass for plankton that do not turn with the rest.
    scene->effects_off = 1u << EFFECT_WATER;
    scene->plankton = swarm.plankton;
    scene->plankton.seconds = scene->seconds - swarm.scattered_at;
    scene->plankton.yaw = swarm.orbit.yaw;
    scene->plankton.pitch = swarm.orbit.pitch;
    // A tall screen stands further back, so that the flock still fits across it.
    scene->plankton.distance =
        swarm.orbit.distance * max_float(1, (float)scene->height_px / (float)scene->width_px);
}

static void describe(Play *, Json *json) {
    json_open_array(json, "sliders");
    stage_describe_slider(json, (Slider){.key = "count",
                                         .name = "Plankton",
                                         .least = LEAST_BOIDS,
                                         .most = PLANKTON_MOST,
                                         .value = swarm.plankton.count,
                                         .logarithmic = true});
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        stage_describe_slider(json, (Slider){.key = RULES[i].key,
                                             .name = RULES[i].name,
                                             .most = (double)STRONGEST_RULE,
                                             .value = (double)*RULES[i].strength});
    }
    json_close_array(json);
}

static void keep(Play *, Knobs *knobs) {
    KNOBS_KEEP(knobs, "count", swarm.plankton.count, LEAST_BOIDS, PLANKTON_MOST);
    KNOBS_KEEP(knobs, "seed", swarm.plankton.seed, 0, UINT32_MAX);
    for (int i = 0; i < COUNT_OF(RULES); i++)
        KNOBS_KEEP(knobs, RULES[i].key, *RULES[i].strength, 0, STRONGEST_RULE);
}

static Refusal slide(Play *, Message *message) {
    const char *key = message_text(message, "key");
    if (text_equals(key, "count")) {
        int count = message_int(message, "value", LEAST_BOIDS, PLANKTON_MOST);
        if (!message->refusal) swarm.plankton.count = count;
        return message->refusal;
    }
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        if (!text_equals(RULES[i].key, key)) continue;
        float strength = message_float(message, "value", 0, STRONGEST_RULE);
        if (!message->refusal) *RULES[i].strength = strength;
        return message->refusal;
    }
    message_refuse(message, "There is no such slider.");
    return message->refusal;
}

// Scatters the boids, and deals them rules from the range in which they still flock.
static Refusal act(Play *play, Message *message) {
    if (!text_equals(message_text(message, "key"), "randomise"))
        message_refuse(message, "There is no such action.");
    if (message->refusal) return message->refusal;
    Random random = {swarm.plankton.seed};
    for (int i = 0; i < COUNT_OF(RULES); i++) *RULES[i].strength = random_between(&random, 0.6f, 1.5f);
    swarm.plankton.seed = (u32)random_u64(&random);
    swarm.scattered_at = scenery_seconds(play);
    return REFUSAL_NONE;
}

static Refusal point(Play *play, Message *message) {
    const char *phase = message_text(message, "phase");
    u32 id = message_u32(message, "id");
    Vec2 at = vec2_scale(message_vec2(message, "x", "y", FARTHEST_PX), 1 / play->view.camera.size_px.y);
    if (message->refusal) return message->refusal;
    if (text_equals(phase, "down")) {
        orbit_press(&swarm.orbit, id, at);
    } else if (text_equals(phase, "move")) {
        orbit_move(&swarm.orbit, id, at);
    } else {
        orbit_release(&swarm.orbit, id);
    }
    return REFUSAL_NONE;
}

static Refusal wheel(Play *, Message *message) {
    float delta = message_float(message, "delta", -FARTHEST_PX, FARTHEST_PX);
    if (!message->refusal) orbit_zoom(&swarm.orbit, -delta * ZOOM_PER_WHEEL_PX);
    return message->refusal;
}

static Refusal scroll(Play *play, Message *message) {
    Vec2 px = message_vec2(message, "x", "y", FARTHEST_PX);
    if (!message->refusal) orbit_turn(&swarm.orbit, vec2_scale(px, -1 / play->view.camera.size_px.y));
    return message->refusal;
}

static Refusal hold_keys(Play *, Message *message) {
    Vec2 turn = message_vec2(message, "x", "y", 1);
    float zoom = message_has(message, "zoom") ? message_float(message, "zoom", -1, 1) : 0;
    if (message->refusal) return message->refusal;
    swarm.key_turn = turn;
    swarm.key_zoom = zoom;
    return REFUSAL_NONE;
}

// Sets down what the story's blooms and hand are to the plankton. A pull of 0 takes it away.
static Refusal lure(Play *play, Message *message) {
    float scale = (float)play->view.scene.height_px / play->view.camera.size_px.y;
    Vec2 centre = vec2_scale(message_vec2(message, "x", "y", FARTHEST_PX), scale);
    float radius = message_float(message, "radius", 1, FARTHEST_PX) * scale;
    float pull = message_float(message, "pull", -1, 1);
    if (!message->refusal) swarm.plankton.lures[0] = (Lure){{centre, radius}, pull};
    return message->refusal;
}

static const Control CONTROLS[] = {
    {"slider", slide}, {"action", act},    {"pointer", point}, {"wheel", wheel},
    {"slide", scroll}, {"pan", hold_keys}, {"lure", lure},     {},
};

const Stage SWARM_STAGE = {
    .name = "swarm",
    .count_option = "count",
    .least = LEAST_BOIDS,
    .most = PLANKTON_MOST,
    .usual = 500'000,
    .make = scenery_make,
    .start = start,
    .advance = advance,
    .compose = compose,
    .describe = describe,
    .keep = keep,
    .controls = CONTROLS,
};
