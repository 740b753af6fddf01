#include "view/heartbeat_view.h"

#include "view/view.h"
#include "world/mould.h"

constexpr u32 GOLD = 0xffc873;
constexpr u32 ROSE = 0xff7a6b;
constexpr u32 WHITE_HOT = 0xfff3dc;

// In spans, and spans a second.
constexpr float FUSE_SPEED = 0.75f;
constexpr float FLASH_LENGTH = 0.22f;
constexpr float PARTING_WAVE_SPEED = 0.9f;

constexpr float EMBER = 0.3f; // the light that stays in what the heartbeat has passed
constexpr float BEAT_SECONDS = HEARTBEAT_TICKS * TICK_SECONDS;
constexpr float DUB_SECONDS = 0.22f; // as in its sound

// One factory's light in one frame.
typedef struct {
    Scene *scene;
    const Universe *universe;
    const Leg *leg;
    const HeartbeatView *caught; // nullptr where the heartbeat has gone by, and all of it glows
    Disc wave;                   // a front that is spreading from the founder; a radius of 0 for none
    float px;                    // in units: a thousandth of the screen's shorter side
    float beat;                  // the share of a beat that has passed
    float pulse, strength;
} Lamp;

static float beat_share(const View *view, const Game *game) {
    u32 ticks = (game->story.act_ticks[ACT_RETURN] + HEARTBEAT_TICKS - 1) % HEARTBEAT_TICKS;
    return ((float)ticks + view->share) / HEARTBEAT_TICKS;
}

static float thump(float seconds) { return seconds > 0 ? seconds / 0.07f * expf(1 - seconds / 0.07f) : 0; }

float heartbeat_view_pulse(const View *view, const Game *game) {
    float seconds = BEAT_SECONDS * beat_share(view, game);
    return min_float(thump(seconds) + 0.55f * thump(seconds - DUB_SECONDS), 1);
}

// How far light has gone past a point of a current; negative if it has not come yet.
static float fuse_past(const Fuse *fuse, const Current *current, int point) {
    if (fuse->serial != current->serial) return -1;
    int apart = max_int(point - fuse->origin, fuse->origin - point);
    if (current->path.closed) apart = min_int(apart, current->path.count - apart);
    return fuse->travel - (float)apart * current->length / (float)path_segments(&current->path);
}

static void light_fuse(HeartbeatView *caught, const Factory *factory, int index, int point) {
    u32 serial = factory->currents[index].serial;
    if (caught->fuses[index].serial != serial) caught->fuses[index] = (Fuse){serial, point, 0};
}

static void catch_around(HeartbeatView *caught, const Factory *factory, Vec2 place, float reach) {
    for (int i = 0; i < factory->current_count; i++) {
        if (caught->fuses[i].serial == factory->currents[i].serial) continue;
        PathPlace nearest = path_nearest(&factory->currents[i].path, place);
        if (nearest.distance < reach) light_fuse(caught, factory, i, nearest.segment);
    }
    for (int i = 0; i < factory->mould_count; i++) {
        const Mould *mould = &factory->moulds[i];
        if (caught->organisms[i] == 0 &&
            vec2_within(place, mould->position, reach + mould_intake(mould).radius))
            caught->organisms[i] = 1e-3f;
    }
}

// Wherever a lit current's two fronts are, what lies there catches too: its branches, and its organisms.
static void burn(HeartbeatView *caught, const Factory *factory, int index, float distance) {
    const Current *current = &factory->currents[index];
    Fuse *fuse = &caught->fuses[index];
    if (fuse->serial != current->serial) return;
    fuse->travel += distance;
    for (int point = 0; point < current->path.count && fuse->travel - distance <= current->length; point++) {
        float past = fuse_past(fuse, current, point);
        if (past >= 0 && past <= distance)
            catch_around(caught, factory, current->path.points[point], 2 * factory->half_width);
    }
}

void heartbeat_view_advance(View *view, const Game *game, float seconds) {
    if (!heartbeat_is_here(game)) return;
    HeartbeatView *caught = &view->heartbeat;
    const Universe *universe = game_universe(game);
    const Factory *factory = &universe->factory;
    const Leg *leg = &game->story.heartbeat.legs[heartbeat_scale(game)];
    if (caught->universe != universe->key) {
        *caught = (HeartbeatView){.universe = universe->key};
        for (int i = 1; i < leg->line.count; i++)
            catch_around(caught, factory, leg->line.points[i], heartbeat_reach(leg));
    }
    if (leg->line.count > 1) catch_around(caught, factory, leg->position, heartbeat_reach(leg));
    for (int i = 0; i < factory->current_count; i++)
        burn(caught, factory, i, FUSE_SPEED * leg->span * seconds);
    for (int i = 0; i < factory->mould_count; i++)
        caught->organisms[i] += caught->organisms[i] > 0 ? seconds : 0;
}

// Bright where light has just come, and fading behind that.
static float flash(float past, float length) {
    return smoothstep(-0.15f * length, 0, past) * expf(-max_float(past, 0) / length);
}

static float wave_light(const Lamp *lamp, Vec2 place) {
    if (lamp->wave.radius == 0) return 0;
    return flash(lamp->wave.radius - vec2_distance(place, lamp->wave.centre), 0.45f * lamp->wave.radius);
}

// With each beat a swell runs along whatever is lit.
static float swell(const Lamp *lamp, float along) {
    float wavelength = FUSE_SPEED * lamp->leg->span * BEAT_SECONDS;
    float phase = lamp->beat - along / wavelength;
    phase -= floorf(phase);
    return smoothstep(0, 0.06f, phase) * expf(-6 * phase);
}

static RibbonPoint thread_point(const Lamp *lamp, Vec2 place, float light, float width_px) {
    light = min_float(light, 1);
    Colour colour = COLOUR(GOLD), hot = COLOUR(WHITE_HOT);
    colour.g = (u8)lerp(colour.g, hot.g, square(light));
    colour.b = (u8)lerp(colour.b, hot.b, square(light));
    return (RibbonPoint){place, (0.5f + light) * width_px * lamp->px,
                         colour_fade(colour, light * lamp->strength)};
}

static void add_glow(const Lamp *lamp, Vec2 place, float radius, u32 colour, float opacity) {
    if (opacity * lamp->strength < 0.01f) return;
    scene_add_mark(lamp->scene, (Shape){.kind = SHAPE_GLOW,
                                        .position = place,
                                        .radius = radius,
                                        .colour = colour_fade(COLOUR(colour), opacity * lamp->strength)});
}

static void add_ripple(const Lamp *lamp, Disc disc, float amount, u32 colour, float opacity) {
    scene_add_mark(lamp->scene, (Shape){.kind = SHAPE_RIPPLE,
                                        .position = disc.centre,
                                        .radius = disc.radius,
                                        .amount = amount,
                                        .colour = colour_fade(COLOUR(colour), opacity * lamp->strength)});
}

static void add_current(const Lamp *lamp, int index) {
    const Current *current = &lamp->universe->factory.currents[index];
    float spacing = current->length / (float)path_segments(&current->path);
    float glow_radius = max_float(2.6f * lamp->universe->factory.half_width, 16 * lamp->px);
    int stride = max_int((int)(0.45f * glow_radius / spacing), 1);
    scene_add_ribbon(lamp->scene, (Ribbon){.style = RIBBON_LINE, .closed = current->path.closed});
    for (int point = 0; point < current->path.count; point++) {
        Vec2 place = current->path.points[point];
        float past = lamp->caught ? fuse_past(&lamp->caught->fuses[index], current, point) : INFINITY;
        float fresh = past < 0 ? 0 : flash(past, FLASH_LENGTH * lamp->leg->span);
        float steady = past < 0 ? 0 : EMBER + 0.45f * swell(lamp, (float)point * spacing);
        float blaze = max_float(fresh, wave_light(lamp, place));
        scene_add_ribbon_point(lamp->scene, thread_point(lamp, place, steady + blaze, 2));
        if (point % stride == 0) add_glow(lamp, place, glow_radius, GOLD, 0.3f * blaze + 0.09f * steady);
    }
}

static void add_organism(const Lamp *lamp, int index) {
    const Mould *mould = &lamp->universe->factory.moulds[index];
    float age = lamp->caught ? lamp->caught->organisms[index] : INFINITY;
    if (!mould->awake) return;
    float radius = max_float(2 * mould_intake(mould).radius, 30 * lamp->px);
    float light = age > 0 ? 0.12f + 0.2f * lamp->pulse + 0.6f * expf(-age) : 0;
    add_glow(lamp, mould->position, radius, GOLD, light + 0.7f * wave_light(lamp, mould->position));
    if (age > 0 && age < 2) add_ripple(lamp, (Disc){mould->position, 2 * radius}, age / 2, GOLD, 1);
}

static void add_line(const Lamp *lamp, Vec2 head) {
    const Path *line = &lamp->leg->line;
    if (line->count < 2) return;
    float along = 0;
    scene_add_ribbon(lamp->scene, (Ribbon){.style = RIBBON_LINE});
    for (int i = 0; i < line->count; i++) {
        Vec2 place = line->points[i];
        along += i ? vec2_distance(line->points[i - 1], place) : 0;
        float fresh = lamp->caught ? expf((float)(i - line->count) / 14) : 0;
        float light = 0.4f + 0.4f * swell(lamp, along) + 0.6f * fresh + wave_light(lamp, place);
        RibbonPoint point = thread_point(lamp, place, light * smoothstep(-1, 6, (float)i), 2.6f);
        point.colour.g = (u8)lerp(COLOUR(ROSE).g, point.colour.g, min_float(square(light), 1));
        scene_add_ribbon_point(lamp->scene, point);
    }
    if (lamp->leg->stop < STOP_COUNT && !vec2_within(head, path_last(line), 4 * lamp->px))
        scene_add_ribbon_point(lamp->scene, thread_point(lamp, head, 1, 2.6f));
}

// What the player has drawn and the heartbeat has yet to run; or, while there is none, the way to its stop.
static void add_way(const Lamp *lamp, const Heartbeat *heartbeat, Vec2 head) {
    constexpr int BEADS = 40;
    if (heartbeat->ahead_count > 0) {
        scene_add_ribbon(lamp->scene, (Ribbon){.style = RIBBON_LINE});
        scene_add_ribbon_point(lamp->scene, thread_point(lamp, head, 0.35f, 1.5f));
        for (int i = 0; i < heartbeat->ahead_count; i++)
            scene_add_ribbon_point(lamp->scene, thread_point(lamp, heartbeat->ahead[i], 0.35f, 1.5f));
        return;
    }
    if (lamp->leg->touched[lamp->leg->stop]) return;
    Vec2 stop = heartbeat_find_stop(lamp->universe, lamp->leg->stop).centre;
    float length = vec2_distance(head, stop);
    float gap = max_float(26 * lamp->px, length / BEADS);
    float idle = smoothstep(0.05f, 0, vec2_length(lamp->leg->velocity) / lamp->leg->span);
    for (int i = 1; (float)(i + 1) * gap < length; i++) {
        float along = ((float)i + lamp->beat) * gap;
        float ends = smoothstep(gap, 2 * gap, along) * smoothstep(length, length - 2 * gap, along);
        add_glow(lamp, vec2_lerp(head, stop, along / length), 7 * lamp->px, WHITE_HOT, 0.9f * idle * ends);
    }
}

static void add_spark(const Lamp *lamp, Vec2 place) {
    float radius = (34 + 12 * lamp->pulse) * lamp->px;
    add_glow(lamp, place, 4 * radius, ROSE, 0.25f + 0.25f * lamp->pulse);
    add_glow(lamp, place, 1.5f * radius, GOLD, 0.9f);
    add_glow(lamp, place, 0.75f * radius, WHITE_HOT, 1);
    add_glow(lamp, place, 0.5f * radius, WHITE_HOT, 1);
    add_ripple(lamp, (Disc){place, 150 * lamp->px}, lamp->beat, ROSE, 0.9f);
}

// A founder with the heartbeat in it. From close by the light stays within the cell, which can be seen.
static void add_lit_founder(const Lamp *lamp, Vec2 place) {
    float far = smoothstep(0.02f, 0.15f, lamp->px);
    float near = smoothstep(0.002f, 0.005f, lamp->px);
    add_glow(lamp, place, max_float(2.4f, 60 * lamp->px), GOLD,
             near * (lerp(0.14f, 0.6f, far) + 0.3f * lamp->pulse));
    add_ripple(lamp, (Disc){place, max_float(4.5f, 130 * lamp->px)}, lamp->beat, GOLD, 0.7f * near);
}

static void add_wave(const Lamp *lamp, float opacity) {
    // A ripple's ring has gone this far when its amount is a quarter.
    constexpr float AMOUNT = 0.25f, GONE = 0.578f;
    static const struct {
        float share, opacity;
        u32 colour;
    } RINGS[] = {{1, 0.8f, GOLD}, {0.82f, 0.4f, ROSE}};
    for (int i = 0; i < COUNT_OF(RINGS); i++) {
        add_ripple(lamp, (Disc){lamp->wave.centre, RINGS[i].share * lamp->wave.radius / GONE}, AMOUNT,
                   RINGS[i].colour, opacity * RINGS[i].opacity);
    }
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
        return game->story.finale.cradle;
    Shot door = door_find(place->stored, FOUNDER_CELL, navigation_moment(view, game, place)).disc;
    return (Vec2){(float)door.x, (float)door.y};
}

static void add_light(Lamp *lamp, const View *view, const Game *game, const Place *place) {
    const Leg *leg = lamp->leg;
    int scale = place->recipe.scale;
    float wave_opacity = 0;
    if (leg->stop == STOP_COUNT) {
        lamp->wave.centre = founder_place(view, game, place);
        wave_opacity = finale_is_playing(game) ? finale_wave(lamp, finale_cue(game, view->share), scale)
                       : lamp->caught          ? parting_wave(lamp)
                                               : 0;
        add_lit_founder(lamp, lamp->wave.centre);
    }
    if (wave_opacity > 0 && !view->reduced_motion) add_wave(lamp, wave_opacity);

    // From close by, the threads would only hide the cells.
    Lamp threads = *lamp;
    threads.strength *= smoothstep(0.012f, 0.05f, lamp->px);
    Vec2 head = vec2_along(leg->position, leg->velocity, (view->share - 1) * TICK_SECONDS);
    for (int i = 0; i < lamp->universe->factory.current_count; i++) add_current(&threads, i);
    for (int i = 0; i < lamp->universe->factory.mould_count; i++) add_organism(&threads, i);
    add_line(&threads, head);
    if (leg->stop == STOP_COUNT) return;
    add_way(lamp, &game->story.heartbeat, head);
    add_spark(lamp, head);
}

void heartbeat_view_add(View *view, const Game *game, const Place *place) {
    static const HeartbeatView NOTHING_CAUGHT = {};
    int scale = place->recipe.scale;
    if (heartbeat_scale(game) < 0 || !place_is_founder(place) || scale > ACT_BODY) return;
    Scene *scene = &view->scene;
    const Leg *leg = &game->story.heartbeat.legs[scale];
    if (leg->span == 0 || scene->layer_count >= SCENE_MAX_LAYERS - 1) return;

    Layer layer = scene->layers[scene->layer_count - 1];
    Lamp lamp = {.scene = scene,
                 .universe = place->stored,
                 .leg = leg,
                 .px = (float)min_int(scene->width_px, scene->height_px) / (1000 * layer.px_per_unit),
                 .beat = beat_share(view, game),
                 .pulse = heartbeat_view_pulse(view, game),
                 .strength = 1};
    if (scale == heartbeat_scale(game) && !finale_is_playing(game))
        lamp.caught = view->heartbeat.universe == place->stored->key ? &view->heartbeat : &NOTHING_CAUGHT;
    // Once the creature is awake the light is its own, and goes out.
    Cue cue = finale_cue(game, view->share);
    if (cue.passage >= PASSAGE_SWIM)
        lamp.strength = cue.passage == PASSAGE_SWIM ? smoothstep(0.3f, 0, cue.share) : 0;
    if (lamp.strength == 0) return;
    // Threads keep their width on screen, except in a factory that is itself small there.
    lamp.px = min_float(lamp.px, 0.004f * leg->span);

    scene_begin_layer(scene, (Layer){.focus_x = layer.focus_x,
                                     .focus_y = layer.focus_y,
                                     .origin_px = layer.origin_px,
                                     .px_per_unit = layer.px_per_unit,
                                     .opacity = layer.opacity,
                                     .window_px = layer.window_px});
    add_light(&lamp, view, game, place);
    scene_end_layer(scene);
}
