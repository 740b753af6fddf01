#include "view/habitats/pond/pond_view.h"

#include "base/text.h"
#include "game/commands/hand_commands.h"
#include "view/cells/cell_looks.h"
#include "view/habitats/pond/plankton.h"
#include "view/habitats/pond/pond_dossiers.h"
#include "view/universe/factory_view.h"
#include "world/habitats/pond/pond.h"

constexpr Colour BLOOM_GREEN = {0x9c, 0xf0, 0x4e, 0xff};
constexpr Colour GRAZER_RED = {0xff, 0x5a, 0x3c, 0xff};
constexpr int GRAZER_TILE = 17; // Pterocanium, which is shaped like a dart
constexpr float GRAZER_RADIUS = 4.6f;
constexpr float DOT_SPACING = 13;
constexpr int BEAM_POINTS = 12;

// Dots that are brightest just ahead of the bloom, and so show where it is going.
static void add_round(Scene *scene, const Bloom *bloom) {
    int dots = (int)(TAU * bloom->round.radius / DOT_SPACING) + 1;
    float radius = max_float(2.2f, 3.5f / scene_open_layer(scene)->px_per_unit);
    for (int i = 0; i < dots && radius < DOT_SPACING; i++) {
        float turns = (float)i / (float)dots;
        float ahead = copysignf(1, bloom->speed) * (turns - bloom->angle / TAU);
        float nearness = square(1 - (ahead - floorf(ahead)));
        Vec2 place = vec2_add(bloom->round.centre, vec2_polar(TAU * turns, bloom->round.radius));
        Colour colour = colour_fade(BLOOM_GREEN, bloom->swell * lerp(0.3f, 1, nearness));
        scene_add_ground(scene,
                         (Shape){.kind = SHAPE_GLOW, .position = place, .radius = radius, .colour = colour});
    }
}

static void add_bloom(Scene *scene, const Bloom *bloom, int index) {
    Disc disc = bloom_disc(bloom);
    float swell = smoothstep(0, 1, bloom->swell);
    Shape shape = {.kind = SHAPE_BLOOM,
                   .position = disc.centre,
                   .radius = disc.radius * lerp(0.2f, 1, swell),
                   .amount = 1 - 0.5f * bloom->cover,
                   .colour = colour_fade(BLOOM_GREEN, swell),
                   .variant = (u8)index};
    scene_add_ground(scene, shape);
    // A thick flock hides the cloud, so its rim is drawn over the cells.
    shape.kind = SHAPE_RING;
    shape.amount = 1;
    shape.colour = colour_fade(shape.colour, 0.55f);
    scene_add_mark(scene, shape);
}

static void add_pack(Scene *scene, const Pack *pack, CellStyle style) {
    float boldness = pack->fright_ticks > 0 ? 0.5f : 1;
    scene_add_ground(scene, (Shape){.kind = SHAPE_GLOW,
                                    .position = pack->position,
                                    .radius = 2 * PACK_RADIUS,
                                    .colour = colour_fade(GRAZER_RED, 0.16f * boldness)});
    for (int i = 0; i < PACK_SIZE; i++) {
        Grazer grazer = pack->grazers[i];
        Vec2 place = vec2_along(grazer.position, grazer.velocity, (style.share - 1) * TICK_SECONDS);
        scene_add_sprite(scene,
                         (Sprite){.position = vec2_add(place, cell_sway(place, scene->seconds, style.sway)),
                                  .radius = GRAZER_RADIUS * (0.85f + 0.1f * (float)(i % 4)),
                                  .angle = vec2_angle(grazer.velocity),
                                  .tile = GRAZER_TILE,
                                  .tint = colour_fade(GRAZER_RED, boldness)});
    }
}

// The ring shows what is left of it.
static void add_rival(Scene *scene, const Organism *rival) {
    Disc disc = organism_disc(rival);
    scene_add_ground(scene, (Shape){.kind = SHAPE_GLOW,
                                    .position = disc.centre,
                                    .radius = 3 * disc.radius,
                                    .colour = colour_fade(GRAZER_RED, 0.5f)});
    scene_add_mark(scene, (Shape){.kind = SHAPE_RING,
                                  .position = disc.centre,
                                  .radius = 1.35f * disc.radius,
                                  .amount = 1 - rival->vitals.wounds,
                                  .colour = GRAZER_RED});
}

static void add_beam(Scene *scene, const Universe *universe, const Organism *caller, Colour colour) {
    float pulse = (float)fmod(0.6 * scene->seconds + 0.37 * caller->serial, 1);
    Shape ripple = {
        .kind = SHAPE_RIPPLE, .position = caller->posture.position, .radius = 75, .amount = pulse};
    ripple.colour = colour_fade(colour, 0.35f);
    scene_add_mark(scene, ripple);
    Shape glow = {.kind = SHAPE_GLOW, .position = caller->posture.position, .radius = 24};
    glow.colour = colour_fade(colour, lerp(0.75f, 0.35f, pulse));
    scene_add_ground(scene, glow);
    if (!caller->labour.working) return;
    float travel = factory_view_travel(scene, universe->factory.speed);
    scene_add_ribbon(scene, (Ribbon){.style = RIBBON_TRAIL, .travel = travel});
    for (int i = 0; i < BEAM_POINTS; i++) {
        float share = (float)i / (BEAM_POINTS - 1);
        scene_add_ribbon_point(
            scene, (RibbonPoint){vec2_lerp(caller->posture.position, caller->labour.errand, share),
                                 lerp(12, 4, share), colour_fade(colour, 0.7f)});
    }
}

static void add(Arena *, Scene *scene, const Universe *universe, const Palette *palette, CellStyle *style) {
    const Pond *pond = pond_of(universe);
    style->iridescent = true;
    static_assert(offsetof(PondCell, youth) == 0);
    style->shows_youth = true;
    for (int i = 0; i < pond->bloom_count; i++) {
        add_round(scene, &pond->blooms[i]);
        add_bloom(scene, &pond->blooms[i], i);
    }
    for (int i = 0; i < pond->pack_count; i++) add_pack(scene, &pond->packs[i], *style);
    const Organism *rival = rival_of(universe);
    if (rival && !rival_is_beaten(rival)) add_rival(scene, rival);
    EACH_ORGANISM(caller, &universe->fauna) {
        if (caller->orders.job == JOB_CALL && caller->labour.power > 0)
            add_beam(scene, universe, caller, palette->kinds[KIND_NERVE]);
    }
}

static const char *tell_of_rival(const Game *game, const Organism *rival) {
    if (rival_is_beaten(rival)) return "Glutton, beaten: click to copy";
    float teeth = rival_teeth_in(&game_universe(game)->fauna, rival);
    return teeth == 0             ? "Glutton: drag it to a guard"
           : teeth > RIVAL_ARMOUR ? "Glutton: its shell is cracking"
                                  : "Glutton: this guard has too few teeth";
}

static void label(Sheet *sheet, const Game *game) {
    constexpr float LEAST_PX_FOR_YIELD = 22;
    const Pond *pond = pond_of(game_universe(game));
    const Organism *rival = rival_of(game_universe(game));
    if (rival)
        sheet_pin_below(sheet, organism_disc(rival), tell_of_rival(game, rival),
                        rival_is_beaten(rival) ? TONE_NAME : TONE_STALL, KIND_COUNT);
    for (int i = 0; i < pond->bloom_count && game->cosmos.here->stored; i++) {
        const Bloom *bloom = &pond->blooms[i];
        // On a phone, their figures would bury the pond.
        if (bloom->taken >= 0.5f && bloom->radius * sheet->camera->px_per_unit < LEAST_PX_FOR_YIELD) continue;
        float most = bloom_yield(bloom, &game->traits);
        const char *name =
            vec2_length2(bloom->round.centre) < 1 ? "Great bloom" : "Bloom"; // it circles the whole pond
        const char *text = text_format(game->scratch, "%s %.0f of %.0f/s", name,
                                       (double)min_float(bloom->taken, most), (double)most);
        sheet_pin_below(sheet, bloom_disc(bloom), bloom->taken >= 0.5f ? text : name, TONE_NAME, KIND_COUNT);
    }
}

const HabitatView POND_VIEW = {
    .water = {0x020c0c, 0x1c6b5c, 0xffb457, 0x4f7a6c, RIBBON_TRAIL},
    .add = add,
    .label = label,
    .dossier = pond_dossier,
    .current_name = "Trail",
    .current_tip = "Drag from a bloom's round to the nucleus, to lay a trail that fry will follow.",
};

static void advance(void *plankton, View *view, const Game *game, float seconds) {
    plankton_advance(plankton, view->scene.backdrop, pond_of(game_universe(game)) != nullptr,
                     view->reduced_motion || view->paused, seconds);
}

static void add_plankton(const void *plankton, Scene *scene) {
    plankton_describe(plankton, scene, COLOUR(0x123c58), COLOUR(0x3a86a8)); // green is for the blooms
}

static void add_lures(View *view, const Game *game) {
    const Pond *pond = pond_of(game_universe(game));
    if (!pond) return;
    // From afar a cell is a speck like them, so they make way.
    view->scene.plankton.opacity *= lerp(0.2f, 1, smoothstep(1, 4, view->camera.px_per_unit));
    for (int i = 0; i < pond->bloom_count; i++)
        plankton_add_bloom(&view->scene, bloom_disc(&pond->blooms[i]));
    if (view->tool.pressed)
        plankton_add_hand(&view->scene,
                          (Disc){camera_to_world(&view->camera, view->tool.px), hand_reach(game)});
}

const Presenter POND_PRESENTER = {
    .state_size = sizeof(PlanktonView),
    .advance = advance,
    .add_backdrop = add_plankton,
    .add_to_open_layer = add_lures,
};
