#include "view/habitats/body/body_view.h"

#include "view/habitats/body/colouring.h"
#include "view/organisms/figures.h"
#include "view/organisms/organism_view.h"
#include "view/universe/factory_view.h"
#include "view/universe/terrain_view.h"
#include "world/habitats/body/body.h"
#include "world/habitats/body/vessels.h"

constexpr Colour OUTLINE_BLUE = {0x8f, 0xc8, 0xff, 0xff};
constexpr Colour STILL_BLOOD = {0x4a, 0x4a, 0x86, 0xff};
constexpr Colour SHUT_AMBER = {0xff, 0xb8, 0x4a, 0xff};
constexpr Colour GAP_GREEN = {0x7d, 0xff, 0xb4, 0xff};
constexpr float BLOOD_SPEED = 46;

static float pulse_strength(const Universe *universe) {
    return fauna_count(&universe->fauna, JOB_PUMP, true) > 0 ? 1 : 0.4f;
}

static float heartbeat(const View *view, const Game *game) {
    const Universe *universe = game_universe(game);
    if (!body_of(universe)) return 0;
    return pulse_strength(universe) * (1 - view->creature.sleep) * colouring_pulse(body_beat(universe, 0));
}

static Colour blend(Colour from, Colour to, float share) {
    return (Colour){(u8)lerp(from.r, to.r, share), (u8)lerp(from.g, to.g, share),
                    (u8)lerp(from.b, to.b, share), (u8)lerp(from.a, to.a, share)};
}

// Each line fades as the flesh that it promises arrives.
static void add_outlines(Scene *scene, const Body *body, const Creature *creature) {
    float half_width = max_float(0.3f, 0.9f / scene_open_layer(scene)->px_per_unit);
    const Outlines *outlines = &body->animal.outlines;
    for (const Outline *outline = outlines->lines; outline < outlines->lines + outlines->count; outline++) {
        float filled = min_float(body->parts[outline->part].filled, body->filled + 0.1f);
        float opacity = lerp(0.7f, 0, smoothstep(0.85f, 0.98f, filled));
        if (opacity == 0) continue;
        scene_add_ribbon(scene, (Ribbon){.style = RIBBON_LINE, .closed = true});
        for (int i = outline->points.first; i < outline->points.end; i++) {
            Vec2 point = outlines->points[i];
            float shimmer = 0.8f + 0.2f * (float)sin(0.012 * (double)point.x - 1.1 * scene->seconds);
            scene_add_ribbon_point(scene, (RibbonPoint){creature_bend(creature, point), half_width,
                                                        colour_fade(OUTLINE_BLUE, opacity * shimmer)});
        }
    }
}

// Red where it flows, paler under high pressure, amber and thin where it is being squeezed.
static RibbonPoint vessel_point(const Body *body, const Creature *creature, Vec2 point, Colour blood) {
    const Plot *plot = &body->plots[plot_at(point)];
    float pressure = body->whole ? 1 : (float)plot->pressure / UINT8_MAX;
    float pulse = creature->pulses[plot->delay][0];
    Colour colour = pressure > 0 ? blend(STILL_BLOOD, blood, 0.45f + 0.55f * sqrtf(pressure)) : STILL_BLOOD;
    colour = blend(colour, COLOUR(0xffd0b0), clamp(1.5f * (pulse - 1), 0, 1));
    colour = blend(colour, SHUT_AMBER, smoothstep(110, PLOT_SHUT, plot->squeeze));
    Spot spot = animal_at(&body->animal, point);
    float lumen = vessels_lumen(body, spot) * vessels_openness(plot);
    // A whole creature keeps no vessel outside its skin.
    float opacity = vessels_lumen(body, spot) == 0 || (body->whole && !spot.piece) ? 0 : 1;
    return (RibbonPoint){creature_bend(creature, point), (lumen + 0.6f) * pulse,
                         colour_fade(colour, opacity)};
}

static void add_vessel(Scene *scene, const Body *body, const Creature *creature, const Path *path,
                       Colour blood) {
    bool backward =
        body->plots[plot_at(path_last(path))].pressure > body->plots[plot_at(path->points[0])].pressure;
    float travel = factory_view_travel(scene, BLOOD_SPEED);
    scene_add_ribbon(scene, (Ribbon){.style = RIBBON_VESSEL, .closed = path->closed, .travel = travel});
    for (int i = 0; i < path->count; i++) {
        Vec2 point = path->points[backward ? path->count - 1 - i : i];
        scene_add_ribbon_point(scene, vessel_point(body, creature, point, blood));
    }
}

// Over the tissue, so that it can be seen from afar where the flow has stopped.
static void add_pinches(Scene *scene, const Body *body) {
    float throb = 0.55f + 0.2f * (float)sin(5 * scene->seconds);
    for (int index = 0; index < PLOT_COUNT && !body->whole; index++) {
        const Plot *plot = &body->plots[index];
        if (plot->squeeze < PLOT_SHUT || plot->pressure == 0) continue;
        scene_add_mark(scene, (Shape){.kind = SHAPE_GLOW,
                                      .position = plot_middle(index),
                                      .radius = 22,
                                      .colour = colour_fade(SHUT_AMBER, throb)});
    }
}

// Late on, the outline has faded, and a gap would be black on black.
static void add_gaps(Scene *scene, const Body *body) {
    float opacity = smoothstep(0.78f, 0.86f, body->filled) * (0.6f + 0.2f * (float)sin(2.5 * scene->seconds));
    for (int index = 0; index < PLOT_COUNT && opacity > 0 && !body->whole; index++) {
        if (!plot_starves(&body->plots[index])) continue;
        scene_add_ground(scene, (Shape){.kind = SHAPE_GLOW,
                                        .position = plot_middle(index),
                                        .radius = 2 * PLOT_SIZE,
                                        .colour = colour_fade(GAP_GREEN, opacity)});
    }
}

static void add_hearts(Arena scratch, Scene *scene, const Universe *universe, const Palette *palette,
                       const Creature *creature) {
    const Fauna *fauna = &universe->fauna;
    float pulse = creature->pulses[1][0];
    organism_view_add_moulds(scratch, scene, universe, palette);
    EACH_ORGANISM(heart, fauna) {
        if (!heart->awake) continue;
        scene_add_mark(scene, (Shape){.kind = SHAPE_GLOW,
                                      .position = creature_bend(creature, heart->posture.position),
                                      .radius = 30 * pulse,
                                      .colour = colour_fade(palette->current, 0.9f * (pulse - 0.7f))});
    }
}

static void add_places(Scene *scene, const Universe *universe, const Palette *palette,
                       const Creature *creature) {
    float opacity = 1 - creature->mood.swim; // it has hatched
    scene_add_ground(scene, (Shape){.kind = SHAPE_WALL,
                                    .radius = universe->physics.water.dish_radius,
                                    .colour = colour_fade(palette->light, opacity)});
    for (int i = 0; i < universe->terrain.count; i++) {
        const Feature *feature = &universe->terrain.features[i];
        Vec2 moved = vec2_sub(creature_bend(creature, feature->disc.centre), feature->disc.centre);
        scene_set_offset(scene, (double)moved.x, (double)moved.y);
        terrain_view_add_feature(scene, universe, i, palette);
        scene_set_offset(scene, 0, 0);
        // Unlit, it would be a hole in the creature's side.
        if (feature->kind == FEATURE_NUCLEUS && body_of(universe)->whole) {
            scene_add_mark(scene, (Shape){.kind = SHAPE_GLOW,
                                          .position = vec2_add(feature->disc.centre, moved),
                                          .radius = 2 * feature->disc.radius,
                                          .colour = palette->nucleus});
        }
        if (feature->kind != FEATURE_MINERALS || body_of(universe)->whole) continue;
        scene_add_mark(scene, (Shape){.kind = SHAPE_RING,
                                      .position = feature->disc.centre,
                                      .radius = feature->disc.radius,
                                      .amount = 1,
                                      .colour = colour_fade(palette->kinds[KIND_SHELL], 0.8f)});
    }
}

static void add(Arena *scratch, Scene *scene, const Universe *universe, const Palette *palette,
                CellStyle *style) {
    Creature *creature = ARENA_NEW(scratch, Creature, 1);
    const Body *body = body_of(universe);
    // A Body that stands still, because the camera is inside one of its cells, beats by the clock.
    float by_clock = (float)fmod(scene->seconds * TICKS_PER_SECOND / BODY_BEAT_TICKS, 1);
    float beat = style->sway > 0.5f ? by_clock : body_beat(universe, style->share);
    colouring_start(creature, &body->animal, style->mood, scene->seconds, beat, pulse_strength(universe));

    scene_open_layer(scene)->even_light = 0.72f;
    add_places(scene, universe, palette, creature);
    add_outlines(scene, body, creature);
    for (int i = 0; i < universe->factory.current_count; i++)
        add_vessel(scene, body, creature, &universe->factory.currents[i].path, palette->current);
    add_gaps(scene, body);
    add_pinches(scene, body);
    add_hearts(*scratch, scene, universe, palette, creature);
    style->creature = creature;
    // Once it is whole, its hearts are dyed like the rest of it.
    if (!body->whole) figures_add(scratch, scene, universe, palette, style);
}

static bool is_whole(const Universe *universe) { return body_of(universe)->whole; }

const HabitatView BODY_VIEW = {
    .water = {0x070512, 0x4a2a78, 0xff3d5e, 0x6a5a86, RIBBON_VESSEL},
    .add = add,
    .adds_factory = true,
    .is_finished = is_whole,
    .stall_lines_down = -1.6f, // clear of the place that has to be rubbed
    .shot_aspect = ANIMAL_ASPECT,
    .current_name = "Vessel",
    .current_tip = "Drag from the spring, or from another vessel, to draw a vessel.",
};

const Presenter BODY_PRESENTER = {.pulse = heartbeat};
