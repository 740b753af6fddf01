#include "view/habitats/body/body_view.h"

#include "base/text.h"
#include "game/acts/body/choice.h"
#include "view/habitats/body/colouring.h"
#include "view/habitats/body/preview.h"
#include "view/organisms/figures.h"
#include "view/organisms/organism_view.h"
#include "view/universe/factory_view.h"
#include "view/universe/terrain_view.h"
#include "world/habitats/body/body.h"
#include "world/habitats/body/vessels.h"

constexpr Colour OUTLINE_BLUE = {0x8f, 0xc8, 0xff, 0xff};
constexpr Colour STILL_BLOOD = {0x4a, 0x4a, 0x86, 0xff};
constexpr Colour SPENT_BLOOD = {0x6a, 0x48, 0xe0, 0xff};
constexpr Colour LINING_PEARL = {0xff, 0xf6, 0xee, 0xff};
constexpr Colour SHUT_AMBER = {0xff, 0xb8, 0x4a, 0xff};
constexpr Colour GAP_GREEN = {0x7d, 0xff, 0xb4, 0xff};
constexpr float BLOOD_SPEED = 46;
constexpr float MOST_SWELLING = 1.4f;
constexpr float READING_SPACING_PX = 130;              // between two figures along a vessel
constexpr float MOST_READINGS = 6, PX_A_READING = 160; // of the screen's side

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

// Bright and wide under high pressure, and dusky as that runs out. Amber and thin where it is being squeezed.
static RibbonPoint vessel_point(const Body *body, const Creature *creature, Vec2 point, Spot spot,
                                Colour blood) {
    const Plot *plot = &body->plots[plot_at(point)];
    float pressure = body->whole ? 1 : (float)plot->pressure / UINT8_MAX;
    float pulse = min_float(creature->pulses[plot->delay][0], MOST_SWELLING);
    Colour colour = pressure > 0 ? blend(SPENT_BLOOD, blood, smoothstep(0, 0.7f, pressure)) : STILL_BLOOD;
    colour = blend(colour, COLOUR(0xffd0b0), clamp(1.5f * (pulse - 1), 0, 1));
    colour = blend(colour, SHUT_AMBER, smoothstep(90, PLOT_SHUT, plot->squeeze));
    float lumen = vessels_lumen(body, spot) * vessels_openness(plot) * lerp(0.6f, 1, pressure);
    // A whole creature keeps no vessel outside its skin.
    float opacity = vessels_lumen(body, spot) == 0 || (body->whole && !spot.piece) ? 0 : 1;
    return (RibbonPoint){creature_bend(creature, point), (lumen + 0.6f) * pulse,
                         colour_fade(colour, opacity)};
}

// A pale wall on each side, as far as it is lined. They show from afar, where the Shells themselves do not.
static void add_walls(Scene *scene, const Body *body, const Path *path) {
    float half_width = max_float(0.4f, 0.6f / scene_open_layer(scene)->px_per_unit);
    for (int side = -1; side <= 1; side += 2) {
        scene_add_ribbon(scene, (Ribbon){.style = RIBBON_LINE, .closed = path->closed});
        for (int i = 0; i < path->count; i++) {
            Vec2 point = path->points[i], along = path_direction(path, min_int(i, path_segments(path) - 1));
            float lumen = vessels_lumen(body, animal_at(&body->animal, point));
            bool shows = lumen > 0 && body->plots[plot_at(point)].lining >= PLOT_LINED;
            scene_add_ribbon_point(
                scene, (RibbonPoint){vec2_along(point, vec2_perp(along), 1.1f * (float)side * lumen),
                                     half_width, colour_fade(LINING_PEARL, shows ? 0.4f : 0)});
        }
    }
}

static void add_vessel(Scene *scene, const Body *body, const Creature *creature, const Path *path,
                       Colour blood) {
    bool backward =
        body->plots[plot_at(path_last(path))].pressure > body->plots[plot_at(path->points[0])].pressure;
    float travel = factory_view_travel(scene, BLOOD_SPEED);
    scene_add_ribbon(scene, (Ribbon){.style = RIBBON_VESSEL, .closed = path->closed, .travel = travel});
    // The spots lie far apart in memory, and in a loop of their own they are fetched together.
    Spot spots[PATH_MAX_POINTS];
    for (int i = 0; i < path->count; i++) spots[i] = animal_at(&body->animal, path->points[i]);
    for (int i = 0; i < path->count; i++) {
        int at = backward ? path->count - 1 - i : i;
        scene_add_ribbon_point(scene, vessel_point(body, creature, path->points[at], spots[at], blood));
    }
    if (!body->whole) add_walls(scene, body, path);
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
    float opacity = smoothstep(0.66f, 0.74f, body->filled) * (0.6f + 0.2f * (float)sin(2.5 * scene->seconds));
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
        if (!heart->awake || heart->orders.job != JOB_PUMP) continue;
        scene_add_mark(scene, (Shape){.kind = SHAPE_GLOW,
                                      .position = creature_bend(creature, heart->posture.position),
                                      .radius = 30 * pulse,
                                      .colour = colour_fade(palette->current, 0.9f * (pulse - 0.7f))});
    }
}

// Once there are Hearts to put in them.
static void add_chambers(Scene *scene, const Universe *universe, const Palette *palette) {
    const Body *body = body_of(universe);
    for (int i = 0; i < body->animal.landmarks.chamber_count && body->lined > 0 && !body->whole; i++) {
        scene_add_mark(scene, (Shape){.kind = SHAPE_RING,
                                      .position = body->animal.landmarks.chambers[i],
                                      .radius = BODY_CHAMBER_RADIUS,
                                      .amount = 1,
                                      .colour = palette->current});
    }
}

// The beat that comes up from the Dish is gold, and waits for the camera to come out. The moment at which
// the body is whole is white, and comes three times.
static void add_floods(Scene *scene, const Body *body, Creature *creature) {
    constexpr f32x4 GOLD = {1.1f, 0.75f, -0.2f}, WHITE = {0.8f, 0.8f, 0.7f};
    constexpr float COMING_OUT_SECONDS = 2.5f, RING_SECONDS = 4, APART_SECONDS = 2.2f;
    float strength = scene->calm ? 0.3f : 1;
    colouring_flood(creature, GOLD * strength, (float)body->paced_ticks * TICK_SECONDS - COMING_OUT_SECONDS);
    for (int wave = 0; wave < 3 && body->whole; wave++) {
        float seconds = (float)body->whole_ticks * TICK_SECONDS - APART_SECONDS * (float)wave;
        colouring_flood(creature, WHITE * strength, seconds);
        if (seconds < 0 || seconds > RING_SECONDS || scene->calm) continue;
        scene_add_mark(
            scene, (Shape){.kind = SHAPE_RIPPLE,
                           .position = body->animal.landmarks.spring,
                           .radius = 1.5f * CANVAS_REACH,
                           .amount = seconds / RING_SECONDS,
                           .colour = colour_fade(COLOUR(0xffd890), 0.35f * smoothstep(0, 0.6f, seconds))});
    }
}

static void add_places(Scene *scene, const Universe *universe, const Palette *palette,
                       const Creature *creature) {
    float opacity = smoothstep(0.4f, 0, creature->mood.swim); // it has hatched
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

    if (style->sway <= 0.5f) add_floods(scene, body, creature);

    scene_open_layer(scene)->even_light = 0.72f;
    add_places(scene, universe, palette, creature);
    add_chambers(scene, universe, palette);
    add_outlines(scene, body, creature);
    for (int i = 0; i < universe->factory.current_count; i++)
        add_vessel(scene, body, creature, &universe->factory.currents[i].path, palette->current);
    add_gaps(scene, body);
    add_pinches(scene, body);
    add_hearts(*scratch, scene, universe, palette, creature);
    style->creature = creature;
    // Once it is whole, its hearts are dyed like the rest of it.
    if (!body->whole) figures_add(scratch, scene, universe, (Liveries){.usual = palette}, style);
}

// The pressure at even steps back from the weaker end of a vessel. Returns how many it pinned.
static int pin_pressures(Sheet *sheet, const Game *game, const Current *vessel, int most) {
    const Plot *plots = body_of(game_universe(game))->plots;
    const Path *path = &vessel->path;
    bool backward = plots[plot_at(path_last(path))].pressure < plots[plot_at(path->points[0])].pressure;
    float px_a_point = vessel->length / (float)path->count * sheet->camera->px_per_unit;
    int stride = (int)min_float(READING_SPACING_PX / px_a_point, PATH_MAX_POINTS) + 1, pinned = 0;
    for (int i = 0; i < path->count - stride / 2 && pinned < most; i += stride) {
        Vec2 point = path->points[backward ? path->count - 1 - i : i];
        int reading = vessels_reading(&plots[plot_at(point)]), before = sheet->count;
        if (reading > 0)
            sheet_pin(sheet, point, 0, text_format(game->scratch, "Pressure %d%%", reading), TONE_RATE,
                      KIND_COUNT);
        pinned += sheet->count - before;
    }
    return pinned;
}

// The newest vessels first, since the next will be drawn from those.
static void label(Sheet *sheet, const Game *game) {
    const Factory *factory = &game_universe(game)->factory;
    int most = (int)clamp(camera_side_px(sheet->camera) / PX_A_READING, 1, MOST_READINGS);
    for (int i = factory->current_count - 1, left = most; i >= 0 && left > 0; i--)
        left -= pin_pressures(sheet, game, &factory->currents[i], left);
}

static void describe(void *, const View *, const Game *game, Json *json) {
    if (!choice_check_open(game)) json_text(json, "choosing", choice_animal(game)->name);
}

static bool is_whole(const Universe *universe) { return body_of(universe)->whole; }

const HabitatView BODY_VIEW = {
    .water = {0x070512, 0x4a2a78, 0xff3d5e, 0x6a5a86, RIBBON_VESSEL},
    .add = add,
    .adds_factory = true,
    .label = label,
    .is_finished = is_whole,
    .stall_lines_down = -1.6f, // clear of the place that has to be rubbed
    .shot_aspect = ANIMAL_ASPECT,
    .current_name = "Vessel",
    .current_tip = "Drag from the spring, or from another vessel, to draw a vessel.",
};

const Presenter BODY_PRESENTER = {
    .describe = describe, .pulse = heartbeat, .question = "animal", .answer = preview_describe};
