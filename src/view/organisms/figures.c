#include "view/organisms/figures.h"

#include "view/cells/cell_looks.h"
#include "view/organisms/limbs.h"
#include "view/organisms/skins.h"
#include "world/organisms/members.h"
#include "world/organisms/wildlife.h"

constexpr float REAL_CELLS_FROM_PX = 1.8f;                     // a unit
constexpr float LEAST_RADIUS_PX = 17, MOST_ENLARGEMENT = 2.8f; // of a distant body
constexpr float UNVEIL_FROM = 0.06f, UNVEIL_BY = 0.12f;        // a unit, in screens: just before a dive
constexpr int CROWD_A_QUALITY = 4000;                          // cells on screen
constexpr int LIKENESSES = 1024;                               // a power of two
constexpr float KIN_ALIKE_BELOW_PX = 1;                        // a unit
constexpr int SPECIES_ROWS = UINT8_MAX + 1;
constexpr float WAG = 0.1f; // radians

// What the bodies of one plan share while they are drawn by it, and not by their own cells.
typedef struct {
    const Plan *plan;
    Skin skin;
    Highlights highlights;
} Likeness;

typedef struct {
    Scene *scene;
    const Universe *universe;
    const CellStyle *style;
    Figure *figures; // those that may show
    int count, cells;
    float area; // of their skins
} Troupe;

// A place in the universe, as the cells there are drawn.
static Vec2 shown_at(const Troupe *troupe, Vec2 place) {
    const CellStyle *style = troupe->style;
    if (style->sway > 0) place = vec2_add(place, cell_sway(place, troupe->scene->seconds, style->sway));
    return style->creature ? creature_bend(style->creature, place) : place;
}

static float enlargement(const Plan *plan, float px) {
    return clamp(min_float(LEAST_RADIUS_PX / plan->radius, REAL_CELLS_FROM_PX) / px, 1, MOST_ENLARGEMENT);
}

// A wild one is never enlarged, and its young swell out of it.
static float unfolding(const Organism *organism) {
    return organism->vitals.generation == 0 ? 1 : lerp(0.35f, 1, smoothstep(0, 40, (float)organism->ticks));
}

// From so far that a cell is under a pixel, kin cannot be told apart, and one body stands for its species.
// Choosing it by lot keeps it the same for as long as it lives.
static void choose_types(const Fauna *fauna, const Plan **types) {
    u32 lots[SPECIES_ROWS] = {};
    EACH_ORGANISM(organism, fauna) {
        u32 lot = organism->serial * 0x9e3779b1u;
        if (!organism->vitals.is_wild || lot < lots[organism->vitals.species]) continue;
        lots[organism->vitals.species] = lot;
        types[organism->vitals.species] = organism->plan;
    }
}

static void gather(Troupe *troupe, Liveries liveries) {
    const Fauna *fauna = &troupe->universe->fauna;
    const Layer *layer = scene_open_layer(troupe->scene);
    float lag = wildlife_lag_seconds(troupe->universe, troupe->style->share);
    const Plan *types[SPECIES_ROWS] = {};
    if (layer->px_per_unit < KIN_ALIKE_BELOW_PX) choose_types(fauna, types);
    EACH_ORGANISM(organism, fauna) {
        if (!organism->awake) continue;
        const Plan *type = organism->vitals.is_wild ? types[organism->vitals.species] : nullptr;
        const Plan *plan = type ? type : organism->plan;
        float size = fauna->count > FAUNA_MOST_PLANTED ? 1 : enlargement(plan, layer->px_per_unit);
        if (organism->vitals.is_wild) size = unfolding(organism);
        Vec2 place = shown_at(troupe, vec2_along(organism->posture.position, organism->motion.velocity, lag));
        if (!scene_sees(troupe->scene, (Disc){place, size * (1.2f * plan->radius + LIMBS_REACH)})) continue;
        const Palette *palette =
            liveries.by_species ? &liveries.by_species[organism->vitals.species] : liveries.usual;
        troupe->figures[troupe->count++] =
            (Figure){organism,    plan, palette, scene_place(troupe->scene, place), organism->posture.heading,
                     .size = size};
        troupe->cells += plan->count;
        troupe->area += skins_area(plan, layer);
    }
}

static void find_cells(const Troupe *troupe, const Figure *figure, const int *members, Vec2 *places) {
    const Bodies *bodies = &troupe->universe->physics.bodies;
    const Vec2 *before = bodies->before ? bodies->before : bodies->position;
    Vec2 shift = scene_place(troupe->scene, (Vec2){});
    for (int slot = 0; slot < figure->plan->count; slot++) {
        int body = members[slot];
        if (body < 0) {
            places[slot] = figure_cell(figure, slot);
            continue;
        }
        Vec2 place = vec2_lerp(before[body], bodies->position[body], troupe->style->share);
        places[slot] = vec2_add(shown_at(troupe, place), shift);
    }
}

static void add_by_cells(Arena scratch, const Troupe *troupe, SkinAtlas *atlas, float opacity) {
    Muster muster = members_muster(&scratch, troupe->universe);
    Vec2 places[DRAWING_MOST_CELLS];
    for (int i = 0; i < troupe->count; i++) {
        Figure figure = troupe->figures[i];
        find_cells(troupe, &figure,
                   muster_of(&muster, (int)(figure.organism - troupe->universe->fauna.organisms)), places);
        figure.places = places;
        skins_add(troupe->scene, &figure, skins_blot(troupe->scene, atlas, &figure), opacity);
        limbs_add(troupe->scene, &figure, opacity);
    }
}

// Two plans that want one place in the table take it in turns, which costs only time.
static void add_by_plans(Arena scratch, const Troupe *troupe, SkinAtlas *atlas, bool is_crowd) {
    Likeness *likenesses = ARENA_NEW(&scratch, Likeness, LIKENESSES);
    for (int i = 0; i < troupe->count; i++) {
        Figure figure = troupe->figures[i];
        Likeness *likeness = &likenesses[figure.plan->digest % LIKENESSES];
        if (!likeness->plan || likeness->plan->digest != figure.plan->digest)
            *likeness = (Likeness){figure.plan, skins_blot(troupe->scene, atlas, &figure),
                                   limbs_choose_highlights(figure.plan)};
        float wag = troupe->scene->calm ? 0 : WAG * figure.organism->posture.wave.y;
        figure.heading = vec2_along(figure.heading, vec2_perp(figure.heading), wag);
        skins_add(troupe->scene, &figure, likeness->skin, 1);
        if (is_crowd)
            limbs_add_highlights(troupe->scene, &figure, &likeness->highlights);
        else
            limbs_add(troupe->scene, &figure, 1);
    }
}

static void veil_members(Arena *scratch, Scene *scene, const Fauna *fauna, CellStyle *style) {
    u16 *slots = ARENA_NEW(scratch, u16, fauna->count + 1);
    for (int i = 0; i < fauna->count; i++)
        slots[i + 1] = fauna->organisms[i].awake ? (u16)fauna->organisms[i].plan->count : 0;
    style->veiled_slots = slots;
    float screen_px = (float)min_int(scene->width_px, scene->height_px);
    style->unveiled = smoothstep(UNVEIL_FROM, UNVEIL_BY, scene_open_layer(scene)->px_per_unit / screen_px);
}

void figures_add(Arena *scratch, Scene *scene, const Universe *universe, Liveries liveries,
                 CellStyle *style) {
    if (universe->fauna.count == 0) return;
    veil_members(scratch, scene, &universe->fauna, style);
    Arena own = *scratch;
    Troupe troupe = {scene, universe, style, .figures = ARENA_NEW(&own, Figure, universe->fauna.count)};
    gather(&troupe, liveries);
    if (troupe.count == 0) return;
    SkinAtlas atlas = skins_begin(scene, troupe.area);
    bool is_crowd = troupe.cells > CROWD_A_QUALITY * (1 + scene->quality) && style->unveiled == 0;
    if (is_crowd || scene_open_layer(scene)->px_per_unit < REAL_CELLS_FROM_PX)
        add_by_plans(own, &troupe, &atlas, is_crowd);
    else
        add_by_cells(own, &troupe, &atlas, 1 - style->unveiled);
}
