#include "view/universe/effects.h"

#include "base/text.h"

#include <string.h>

// `radius` is in units, but a ripple that answers the player is never under `least_px` on screen.
static const struct {
    u32 colour;
    float opacity, radius, least_px, seconds;
    int most_a_frame;
} RIPPLES[EVENT_COUNT] = {
    // clang-format off
    [EVENT_FEED]     = {0xffd28a, 0.35f, 2,    0,   0.4f,  2},
    [EVENT_DELIVER]  = {0xffe9f6, 0.5f,  3,    0,   0.5f,  2},
    [EVENT_CONVERT]  = {0xffffff, 0.5f,  2.6f, 0,   0.45f, 2},
    [EVENT_FILL]     = {0xffffff, 0.7f,  3,    0,   0.5f,  2},
    [EVENT_DRAW]     = {0x7fd4ff, 0.9f,  12,   40,  0.7f,  1},
    [EVENT_ERASE]    = {0xff8a7a, 0.8f,  9,    30,  0.5f,  1},
    [EVENT_PLANT]    = {0xe6dcff, 0.8f,  10,   40,  0.7f,  1},
    [EVENT_WAKE]     = {0xffffff, 1,     45,   90,  1.6f,  2},
    [EVENT_BUY]      = {0xffd28a, 0.8f,  60,   320, 1.4f,  1},
    [EVENT_WINDFALL] = {0xffe08a, 1,     30,   110, 1.2f,  1},
    [EVENT_SCATTER]  = {0xff7a6a, 0.8f,  48,   0,   0.7f,  2},
    // clang-format on
};

bool effects_say(Effects *effects, Vec2 position, const char *text, Tone tone) {
    bool fresh = effects->remark_seconds <= 0 || !text_equals(effects->remark, text);
    text_copy(effects->remark, sizeof effects->remark, text);
    effects->remark_position = position;
    effects->remark_tone = tone;
    effects->remark_seconds = 3;
    return fresh;
}

static void add_ripples(Effects *effects, const Events *events) {
    for (EventKind kind = 0; kind < EVENT_COUNT; kind++) {
        int count = min_int(events->count[kind], RIPPLES[kind].most_a_frame);
        // The small, frequent ones leave room for those that answer the player.
        int room = COUNT_OF(effects->ripples) - (RIPPLES[kind].least_px > 0 ? 0 : 16);
        for (int i = effects->shown[kind]; i < count && effects->ripple_count < room; i++) {
            effects->ripples[effects->ripple_count++] = (Ripple){events->places[kind][i], kind, 0};
        }
        effects->shown[kind] = count;
    }
}

void effects_advance(Effects *effects, const Game *game, float seconds) {
    u64 key = game_universe(game)->key;
    if (effects->universe != key) {
        effects->universe = key;
        effects->ripple_count = 0;
        effects->remark_seconds = 0;
    }
    effects->remark_seconds = max_float(effects->remark_seconds - seconds, 0);
    for (int i = effects->ripple_count - 1; i >= 0; i--) {
        Ripple *ripple = &effects->ripples[i];
        ripple->age += seconds;
        if (ripple->age >= RIPPLES[ripple->cause].seconds)
            *ripple = effects->ripples[--effects->ripple_count];
    }
    if (game->events.count[EVENT_WINDFALL] > 0 && effects->shown[EVENT_WINDFALL] == 0) {
        effects_say(effects, game->events.places[EVENT_WINDFALL][0], "biomass", TONE_GAIN);
    }
    add_ripples(effects, &game->events);
}

void effects_start_afresh(Effects *effects) { memset(effects->shown, 0, sizeof effects->shown); }

void effects_compose(const Effects *effects, const Game *game, Scene *scene) {
    if (effects->universe != game_universe(game)->key) return;
    float px_per_unit = scene_open_layer(scene)->px_per_unit;
    for (int i = 0; i < effects->ripple_count; i++) {
        Ripple ripple = effects->ripples[i];
        auto look = RIPPLES[ripple.cause];
        scene_add_mark(scene, (Shape){.kind = SHAPE_RIPPLE,
                                      .position = ripple.position,
                                      .radius = max_float(look.radius, look.least_px / px_per_unit),
                                      .amount = ripple.age / look.seconds,
                                      .colour = colour_fade(COLOUR(look.colour), look.opacity)});
    }
    Disc windfall = windfall_disc(game);
    if (windfall.radius == 0) return;
    float fading = (float)game->story.windfall.ticks_left / (2 * TICKS_PER_SECOND);
    scene_add_mark(scene, (Shape){.kind = SHAPE_SPARKLE,
                                  .position = windfall.centre,
                                  .radius = 1.5f * windfall.radius,
                                  .amount = 1,
                                  .colour = colour_fade(COLOUR(0xffe9a8), fading)});
}
