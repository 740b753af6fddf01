#include "view/return/heartbeat_view.h"

#include "view/camera/navigation.h"
#include "view/cells/cell_sprites.h"
#include "view/habitats/habitat_views.h"
#include "view/return/finale_view.h"
#include "view/return/lamp.h"

constexpr float DUB_SECONDS = 0.22f;       // as in its sound
constexpr float PARTING_WAVE_SPEED = 0.9f; // of the factory's radius, a second
constexpr float DUSK = 0.45f;              // how far a factory sinks into its water
constexpr float NIGHT = 0.8f;              // and how far, around the first cell

static float beat_share(const View *view, const Game *game) {
    u32 ticks = (game->story.act_ticks[ACT_RETURN] + HEARTBEAT_TICKS - 1) % HEARTBEAT_TICKS;
    return ((float)ticks + view->share) / HEARTBEAT_TICKS;
}

static float thump(float seconds) { return seconds > 0 ? seconds / 0.07f * expf(1 - seconds / 0.07f) : 0; }

float heartbeat_view_pulse(const View *view, const Game *game) {
    float seconds = HEARTBEAT_SECONDS * beat_share(view, game);
    return min_float(thump(seconds) + 0.55f * thump(seconds - DUB_SECONDS), 1);
}

// The finale's pulse leaves the founder as the camera does, and stays a little ahead of it.
static float finale_wave(Lamp *lamp, Cue cue, int scale) {
    if (cue.passage != PASSAGE_DROP + scale) return 0;
    lamp->wave.radius =
        1.2f * powf(2.4f * lamp->leg->span / 1.2f, lerp(cue.share, finale_view_ease(cue), 0.6f));
    return smoothstep(0, 0.15f, cue.share) * smoothstep(1, 0.85f, cue.share);
}

static float parting_wave(Lamp *lamp) {
    float seconds = (float)lamp->leg->stop_ticks * TICK_SECONDS;
    if (seconds > 4) return 0;
    lamp->wave.radius = PARTING_WAVE_SPEED * lamp->leg->span * seconds + 1;
    return smoothstep(2.2f, 0, seconds);
}

static Vec2 founder_place(const View *view, const Game *game, const Place *place) {
    if (place->recipe.scale == ACT_DROP && finale_is_playing(game) &&
        finale_cue(game, 0).passage <= PASSAGE_DROP)
        return finale_of(game)->cradle;
    Shot door = door_find(place->stored, FOUNDER_CELL, navigation_moment(view, game, place)).disc;
    return (Vec2){(float)door.x, (float)door.y};
}

static void add_light(Lamp *lamp, const View *view, const Game *game, const Place *place) {
    if (lamp->leg->stop < STOP_COUNT) {
        lamp_add_threads(lamp);
        lamp_add_spark(lamp, heartbeat_of(game));
        return;
    }
    lamp->wave.centre = founder_place(view, game, place);
    float wave_opacity = 0;
    if (finale_is_playing(game)) {
        wave_opacity = finale_wave(lamp, finale_cue(game, view->share), place->recipe.scale);
    } else if (lamp->fuses) {
        wave_opacity = parting_wave(lamp);
    }
    lamp_add_threads(lamp);
    lamp_add_founder(lamp);
    if (wave_opacity > 0 && !view->reduced_motion) lamp_add_wave(lamp, wave_opacity);
}

// From 0 to 1. It falls once the heartbeat is home, and lifts after the first cell has divided.
static float nightfall(const View *view, const Game *game) {
    if (!heartbeat_is_home(game)) return 0;
    Cue cue = finale_cue(game, view->share);
    float lifted = cue.passage == PASSAGE_DIVISION ? 0 : smoothstep(0, 0.3f, cue.share);
    float fallen = smoothstep(0, 3 * TICKS_PER_SECOND, (float)heartbeat_of(game)->legs[ACT_DROP].stop_ticks);
    return cue.passage > PASSAGE_DROP ? 0 : fallen * (1 - lifted);
}

// There is none from close by, so the cell that holds the next factory is as bright as ever.
static float dusk(const Game *game, int scale, float grain) {
    if (finale_is_playing(game) || scale == ACT_BODY) return 0; // the creature's sleep dims it already
    return DUSK * smoothstep(0.01f, 0.08f, grain);
}

// The first cell, and its daughter once it has one, are drawn again over the night.
static void add_first_cell(View *view, const Game *game, float opacity) {
    const Universe *drop = cosmos_founder(&game->cosmos, ACT_DROP);
    const Bodies *all = &drop->physics.bodies;
    Cue cue = finale_cue(game, 0);
    u32 ids[] = {FOUNDER_CELL, cue.passage == PASSAGE_DIVISION && !cue.turned ? 0 : drop->next_id - 1};
    Vec2 position[COUNT_OF(ids)], velocity[COUNT_OF(ids)];
    float radius[COUNT_OF(ids)];
    Cargo cargo[COUNT_OF(ids)];
    Bodies pair = {
        .position = position, .before = position, .velocity = velocity, .radius = radius, .cargo = cargo};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        int body = universe_find(drop, ids[i]);
        if (body < 0) continue;
        position[pair.count] = all->position[body];
        velocity[pair.count] = all->velocity[body];
        radius[pair.count] = all->radius[body];
        cargo[pair.count++] = all->cargo[body];
    }
    CellStyle style = {.share = 1, .key = drop->key};
    Palette palette = palette_of(drop, view->colour_blind);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        style.colours[kind] = colour_fade(palette.kinds[kind], opacity);
    scene_add_cells(&view->scene, &pair, style);
}

static Lamp lamp_for(const Fuses *fuses, View *view, const Game *game, const Place *place, float grain) {
    static const Fuses NOTHING_CAUGHT = {};
    int scale = place->recipe.scale;
    const Leg *leg = &heartbeat_of(game)->legs[scale];
    // Threads keep their width on screen, except in a factory that is itself small there.
    Lamp lamp = {.scene = &view->scene,
                 .universe = place->stored,
                 .leg = leg,
                 .scale = scale,
                 .aim = leg->touched[STOP_FOUNDER] ? (Disc){} : heartbeat_aim(game, scale),
                 .seeks_founder = heartbeat_next_stop(game, scale) == STOP_FOUNDER,
                 .head = vec2_along(leg->position, leg->velocity, (view->share - 1) * TICK_SECONDS),
                 .grain = min_float(grain, 0.004f * leg->span),
                 .beat = beat_share(view, game),
                 .pulse = heartbeat_view_pulse(view, game)};
    if (scale == heartbeat_scale(game) && !finale_is_playing(game))
        lamp.fuses = fuses->universe == place->stored->key ? fuses : &NOTHING_CAUGHT;
    // As the creature wakes the light becomes its own, and goes out.
    float awake_ticks = (float)(finale_of(game)->ticks - finale_ticks_before(PASSAGE_SWIM)) + view->share;
    lamp.opacity = smoothstep(0.6f * TICKS_PER_SECOND, -0.6f * TICKS_PER_SECOND, awake_ticks);
    return lamp;
}

void heartbeat_view_add(const Fuses *fuses, View *view, const Game *game, const Place *place) {
    Scene *scene = &view->scene;
    int scale = place->recipe.scale;
    if (heartbeat_scale(game) < 0 || !place_is_founder(place) || scale > ACT_BODY) return;
    Layer under = scene->layers[scene->layer_count - 1];
    float grain = (float)min_int(scene->width_px, scene->height_px) / (1000 * under.px_per_unit);
    Lamp lamp = lamp_for(fuses, view, game, place, grain);
    if (lamp.opacity == 0 || scene->layer_count >= SCENE_MAX_LAYERS - 1) return;

    float night = scale == ACT_DROP ? nightfall(view, game) : 0;
    Colour water = under.water;
    if (under.window_px.radius == 0) water.a = UINT8_MAX;
    scene_begin_overlay(scene, colour_fade(water, lerp(dusk(game, scale, grain), NIGHT, night)));
    if (night > 0) add_first_cell(view, game, night);
    if (lamp.leg->span > 0) add_light(&lamp, view, game, place);
    scene_end_layer(scene);
}
