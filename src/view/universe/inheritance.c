#include "view/universe/inheritance.h"

#include "base/text.h"
#include "game/progress/story.h"

constexpr float LEAST_GAIN = 1.01f;  // worth showing
constexpr float WAIT_SECONDS = 1.5f; // for the camera to leave the founder
constexpr float SPREAD_SECONDS = 6;
constexpr float FRONT_SHARE = 0.25f; // of the water's radius
constexpr int MOST_GLINTS = 500;
constexpr Colour GOLD = {0xff, 0xd9, 0x7a, 0xff};

typedef struct {
    ActKind act;
    float shown;  // the gain that the outermost universe was last seen with; 0 at first
    float growth; // of that, which the wave stands for
    float seconds_left;
} Inheritance;

static float gain_of(const Game *game) {
    float gain = 1;
    for (int act = 0; act < game->story.act; act++) gain *= lineage_gain(&game->story.lineage[act]);
    return gain;
}

static void reset(void *state) { *(Inheritance *)state = (Inheritance){}; }

static void name_the_wave(const Inheritance *seen, View *view, const Game *game) {
    const Universe *universe = game_universe(game);
    bool is_setting_out = seen->seconds_left > SPREAD_SECONDS / 2 && seen->seconds_left < SPREAD_SECONDS;
    int founder = is_setting_out ? universe_find(universe, FOUNDER_CELL) : -1;
    if (founder < 0) return;
    const char *text = text_format(game->scratch, "Every cell inherits your work inside: +%.0f%%",
                                   (double)(100 * (seen->growth - 1)));
    effects_say(&view->effects, universe->physics.bodies.position[founder], text, TONE_GAIN);
}

static void advance(void *state, View *view, const Game *game, float seconds) {
    Inheritance *seen = state;
    if (!story_in_progress(game) || game_universe(game) != game->cosmos.outermost) return;
    bool has_grown =
        seen->shown > 0 && seen->act == game->story.act && gain_of(game) > LEAST_GAIN * seen->shown;
    if (has_grown && !ACTS[seen->act]->is_hushed) {
        seen->growth = gain_of(game) / seen->shown;
        seen->seconds_left = WAIT_SECONDS + SPREAD_SECONDS;
    }
    *seen = (Inheritance){game->story.act, gain_of(game), seen->growth,
                          max_float(seen->seconds_left - seconds, 0)};
    name_the_wave(seen, view, game);
}

static void glint(Scene *scene, Disc disc, Disc wave, float width) {
    float behind = (wave.radius - vec2_distance(disc.centre, wave.centre)) / width;
    if (behind < 0 || behind > 1 || !scene_sees(scene, disc)) return;
    scene_add_mark(scene, (Shape){.kind = SHAPE_GLOW,
                                  .position = disc.centre,
                                  .radius = disc.radius,
                                  .colour = colour_fade(GOLD, 0.8f * sinf(PI * behind))});
}

static void add(const void *state, View *view, const Game *game, const Place *place) {
    const Inheritance *seen = state;
    const Universe *universe = game_universe(game);
    float share = 1 - seen->seconds_left / SPREAD_SECONDS;
    if (share <= 0 || share >= 1 || place != game->cosmos.here || universe != game->cosmos.outermost) return;
    int founder = universe_find(universe, FOUNDER_CELL);
    Scene *scene = &view->scene;
    if (founder < 0 || scene->layer_count >= SCENE_MAX_LAYERS - 1) return;
    const Layer *layer = scene_begin_overlay(scene, (Colour){});
    const Vec2 *positions = universe->physics.bodies.position;
    float radius = universe->physics.water.dish_radius, width = FRONT_SHARE * radius;
    Disc wave = {positions[founder], share * (radius + vec2_length(positions[founder]) + width)};
    float size = max_float(3, 7 / layer->px_per_unit);
    int stride = 1 + universe_count(universe) / (3 * MOST_GLINTS);
    for (int body = 0; body < universe_count(universe); body++) {
        if (universe_cells(universe)[body].id % (u32)stride == 0)
            glint(scene, (Disc){positions[body], size}, wave, width);
    }
    for (int i = 0; i < universe->terrain.count; i++) {
        const Feature *spring = &universe->terrain.features[i];
        if (spring->kind == FEATURE_SPRING)
            glint(scene, (Disc){spring->disc.centre, 4 * spring->disc.radius}, wave, width);
    }
    scene_end_layer(scene);
}

const Presenter INHERITANCE_PRESENTER = {
    .state_size = sizeof(Inheritance), .reset = reset, .advance = advance, .add_over_layer = add};
