#include "view/return/lamp.h"

constexpr u32 GOLD = 0xffb84d;
constexpr u32 ROSE = 0xff7a6b;
constexpr u32 WHITE_HOT = 0xfff3dc;
constexpr u32 ICE = 0x5fe3ff;

constexpr float FLASH_LENGTH = 0.22f; // of the factory's radius
constexpr float EMBER = 0.42f;        // the light that stays in what the heartbeat has passed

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
    float wavelength = FUSE_SPEED * lamp->leg->span * HEARTBEAT_SECONDS;
    float phase = lamp->beat - along / wavelength;
    phase -= floorf(phase);
    return smoothstep(0, 0.06f, phase) * expf(-6 * phase);
}

static RibbonPoint thread_point(const Lamp *lamp, Vec2 place, float light, float width) {
    light = min_float(light, 1);
    Colour colour = COLOUR(GOLD), hot = COLOUR(WHITE_HOT);
    colour.g = (u8)lerp(colour.g, hot.g, square(light));
    colour.b = (u8)lerp(colour.b, hot.b, square(light));
    return (RibbonPoint){place, (0.5f + light) * width * lamp->grain,
                         colour_fade(colour, light * lamp->opacity)};
}

static void add_glow(const Lamp *lamp, Vec2 place, float radius, u32 colour, float opacity) {
    if (opacity * lamp->opacity < 0.01f) return;
    scene_add_mark(lamp->scene, (Shape){.kind = SHAPE_GLOW,
                                        .position = place,
                                        .radius = radius,
                                        .colour = colour_fade(COLOUR(colour), opacity * lamp->opacity)});
}

static void add_ripple(const Lamp *lamp, Disc disc, float amount, u32 colour, float opacity) {
    scene_add_mark(lamp->scene, (Shape){.kind = SHAPE_RIPPLE,
                                        .position = disc.centre,
                                        .radius = disc.radius,
                                        .amount = amount,
                                        .colour = colour_fade(COLOUR(colour), opacity * lamp->opacity)});
}

static void add_current(const Lamp *lamp, int index) {
    const Current *current = &lamp->universe->factory.currents[index];
    float spacing = current->length / (float)path_segments(&current->path);
    float glow_radius = max_float(2.6f * lamp->universe->factory.half_width, 16 * lamp->grain);
    int stride = max_int((int)(0.45f * glow_radius / spacing), 1);
    scene_add_ribbon(lamp->scene, (Ribbon){.style = RIBBON_LINE, .closed = current->path.closed});
    for (int point = 0; point < current->path.count; point++) {
        Vec2 place = current->path.points[point];
        float past = lamp->fuses ? fuses_past(&lamp->fuses->currents[index], current, point) : INFINITY;
        float fresh = past < 0 ? 0 : flash(past, FLASH_LENGTH * lamp->leg->span);
        float steady = past < 0 ? 0 : EMBER + 0.45f * swell(lamp, (float)point * spacing);
        float blaze = max_float(fresh, wave_light(lamp, place));
        scene_add_ribbon_point(lamp->scene, thread_point(lamp, place, steady + blaze, 2.6f));
        if (point % stride == 0) add_glow(lamp, place, glow_radius, GOLD, 0.3f * blaze + 0.13f * steady);
    }
}

static void add_organism(const Lamp *lamp, int index) {
    const Organism *mould = &lamp->universe->fauna.organisms[index];
    float age = lamp->fuses ? lamp->fuses->organisms[index] : INFINITY;
    if (!mould->awake) return;
    float radius = max_float(2 * organism_intake(mould).radius, 30 * lamp->grain);
    float light = age > 0 ? 0.12f + 0.2f * lamp->pulse + 0.6f * expf(-age) : 0;
    add_glow(lamp, mould->posture.position, radius, GOLD,
             light + 0.7f * wave_light(lamp, mould->posture.position));
    if (age > 0 && age < 2) add_ripple(lamp, (Disc){mould->posture.position, 2 * radius}, age / 2, GOLD, 1);
}

static void add_line(const Lamp *lamp) {
    Vec2 head = lamp->head;
    const Path *line = &lamp->leg->line;
    if (line->count < 2) return;
    float along = 0;
    scene_add_ribbon(lamp->scene, (Ribbon){.style = RIBBON_LINE});
    for (int i = 0; i < line->count; i++) {
        Vec2 place = line->points[i];
        along += i ? vec2_distance(line->points[i - 1], place) : 0;
        float fresh = lamp->fuses ? expf((float)(i - line->count) / 14) : 0;
        float light = 0.55f + 0.4f * swell(lamp, along) + 0.6f * fresh + wave_light(lamp, place);
        RibbonPoint point = thread_point(lamp, place, light * smoothstep(-1, 6, (float)i), 3);
        point.colour.g = (u8)lerp(COLOUR(ROSE).g, point.colour.g, min_float(square(light), 1));
        scene_add_ribbon_point(lamp->scene, point);
    }
    if (lamp->leg->stop < STOP_COUNT && !vec2_within(head, path_last(line), 4 * lamp->grain))
        scene_add_ribbon_point(lamp->scene, thread_point(lamp, head, 1, 3));
}

void lamp_add_threads(const Lamp *lamp) {
    // From close by, they would only hide the cells.
    Lamp threads = *lamp;
    threads.opacity *= smoothstep(0.012f, 0.05f, lamp->grain);
    for (int i = 0; i < lamp->universe->factory.current_count; i++) add_current(&threads, i);
    for (int i = 0; i < min_int(lamp->universe->fauna.count, FAUNA_MOST_PLANTED); i++)
        add_organism(&threads, i);
    add_line(&threads);
}

// In a cold colour, so that it shows among all that is lit.
static void add_ring(const Lamp *lamp, Disc around, float least_grains) {
    constexpr int POINTS = 40;
    float radius = max_float(1.25f * around.radius, least_grains * lamp->grain) * (1 + 0.08f * lamp->pulse);
    add_glow(lamp, around.centre, 2.2f * radius, ICE, 0.3f);
    scene_add_ribbon(lamp->scene, (Ribbon){.style = RIBBON_LINE, .closed = true});
    for (int i = 0; i < POINTS; i++) {
        Vec2 place = vec2_add(around.centre, vec2_polar(TAU * (float)i / POINTS, radius));
        scene_add_ribbon_point(lamp->scene, (RibbonPoint){place, 3.5f * lamp->grain, COLOUR(ICE)});
    }
}

// The cells that it flies among catch light, and so do those in its wake.
static void add_flock(const Lamp *lamp) {
    constexpr int SPARKS = 3000, WAKE_POINTS = 24, WAKE_STRIDE = 4;
    const Bodies *bodies = &lamp->universe->physics.bodies;
    const Path *line = &lamp->leg->line;
    float reach = 1.6f * heartbeat_reach(lamp->leg);
    u32 one_in = (u32)(bodies->count / SPARKS + 1);
    for (int body = 0; body < bodies->count; body++) {
        if (cells_of(bodies)[body].id % one_in != 0) continue;
        Vec2 place = bodies->position[body];
        float light = smoothstep(reach, 0, vec2_distance(place, lamp->head));
        for (int back = 1; back < min_int(WAKE_POINTS, line->count); back += WAKE_STRIDE) {
            float near = smoothstep(reach, 0, vec2_distance(place, line->points[line->count - back]));
            light = max_float(light, near * (1 - (float)back / WAKE_POINTS));
        }
        add_glow(lamp, place, 11 * lamp->grain, GOLD, 1.5f * light);
    }
}

static void add_catchers(const Lamp *lamp) {
    EACH_ORGANISM(organism, &lamp->universe->fauna) {
        if (ways_can_catch(lamp->leg, lamp->universe, organism)) add_ring(lamp, organism_disc(organism), 26);
    }
}

// The line that it has yet to run, and beads that show the way round.
static void add_round(const Lamp *lamp, const Heartbeat *heartbeat) {
    constexpr int BEADS = 20;
    if (heartbeat->ahead_count > 0) {
        scene_add_ribbon(lamp->scene, (Ribbon){.style = RIBBON_LINE});
        scene_add_ribbon_point(lamp->scene, thread_point(lamp, lamp->head, 0.35f, 1.5f));
        for (int i = 0; i < heartbeat->ahead_count; i++)
            scene_add_ribbon_point(lamp->scene, thread_point(lamp, heartbeat->ahead[i], 0.35f, 1.5f));
    }
    Disc ring = ways_first_ring(lamp->leg, lamp->universe);
    for (int i = 0; i < BEADS && !lamp->seeks_founder; i++) {
        float angle = copysignf(TAU * ((float)i + lamp->beat) / BEADS, lamp->leg->feat);
        add_glow(lamp, vec2_add(ring.centre, vec2_polar(angle, 1.25f * ring.radius)), 16 * lamp->grain, ICE,
                 1);
    }
}

void lamp_add_spark(const Lamp *lamp, const Heartbeat *heartbeat) {
    if (lamp->scale == ACT_POND) add_flock(lamp);
    if (lamp->scale == ACT_DISH && !lamp->seeks_founder) add_catchers(lamp);
    if (lamp->scale == ACT_DROP) add_round(lamp, heartbeat);
    if (lamp->aim.radius > 0 && (lamp->seeks_founder || lamp->scale == ACT_BODY))
        add_ring(lamp, lamp->aim, 42);
    Vec2 place = lamp->head;
    float radius = (42 + 14 * lamp->pulse) * lamp->grain;
    add_glow(lamp, place, 4 * radius, ROSE, 0.25f + 0.25f * lamp->pulse);
    add_glow(lamp, place, 1.5f * radius, GOLD, 0.9f);
    add_glow(lamp, place, 0.75f * radius, WHITE_HOT, 1);
    add_glow(lamp, place, 0.5f * radius, WHITE_HOT, 1);
    add_ripple(lamp, (Disc){place, 150 * lamp->grain}, lamp->beat, ROSE, 0.9f);
}

// From close by the light stays within the cell, which can be seen.
void lamp_add_founder(const Lamp *lamp) {
    Vec2 place = lamp->wave.centre;
    float far = smoothstep(0.02f, 0.15f, lamp->grain);
    float near = smoothstep(0.002f, 0.005f, lamp->grain);
    add_glow(lamp, place, max_float(2.4f, 60 * lamp->grain), GOLD,
             near * (lerp(0.14f, 0.6f, far) + 0.3f * lamp->pulse));
    add_ripple(lamp, (Disc){place, max_float(4.5f, 130 * lamp->grain)}, lamp->beat, GOLD, 0.7f * near);
}

// A thread of light, with a wake inside it.
void lamp_add_wave(const Lamp *lamp, float opacity) {
    constexpr int POINTS = 120;
    constexpr float AMOUNT = 0.45f, GONE = 0.834f; // a ripple of that amount has gone that share of its way
    Disc wave = lamp->wave;
    add_ripple(lamp, (Disc){wave.centre, wave.radius / GONE}, AMOUNT, GOLD, opacity);
    add_ripple(lamp, (Disc){wave.centre, 0.99f * wave.radius / GONE}, AMOUNT, ROSE, opacity);
    add_ripple(lamp, (Disc){wave.centre, 0.8f * wave.radius / GONE}, AMOUNT, ROSE, 0.6f * opacity);
    scene_add_ribbon(lamp->scene, (Ribbon){.style = RIBBON_LINE, .closed = true});
    for (int i = 0; i < POINTS; i++) {
        float angle = TAU * (float)i / POINTS;
        float shimmer =
            0.75f + 0.25f * sinf(3 * angle + TAU * lamp->beat) * sinf(5 * angle - TAU * lamp->beat);
        Vec2 place = vec2_add(wave.centre, vec2_polar(angle, wave.radius));
        scene_add_ribbon_point(lamp->scene, thread_point(lamp, place, opacity * shimmer, 2));
    }
}
