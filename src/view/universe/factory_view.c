#include "view/universe/factory_view.h"

#include "view/cells/cell_looks.h"
#include "world/organisms/mould.h"
#include "world/organisms/organism.h"

constexpr float SKIN_RADIUS = 1.55f;
constexpr double TRAVEL_WRAP = 7200;       // a whole number of every pattern's period
constexpr float LEAST_PX_FOR_OUTLINES = 4; // a unit
constexpr int FADING_POINTS = 2;

float factory_view_travel(const Scene *scene, float speed) {
    return (float)fmod(scene->seconds * (double)speed, TRAVEL_WRAP);
}

void factory_view_add_path(Scene *scene, const Path *path, Ribbon ribbon, float half_width, Colour colour) {
    ribbon.closed = path->closed;
    scene_add_ribbon(scene, ribbon);
    for (int i = 0; i < path->count; i++) {
        // An open lane fades at both ends, so that it melts into whatever it joins.
        int from_end = min_int(i, path->count - 1 - i);
        float opacity = path->closed ? 1 : 0.15f + 0.85f * (float)from_end / FADING_POINTS;
        scene_add_ribbon_point(scene,
                               (RibbonPoint){path->points[i], half_width, colour_fade(colour, opacity)});
    }
}

void factory_view_add_slots(Scene *scene, const Mould *mould, const Palette *palette, float opacity) {
    const BodyPlan *plan = organism_plan(mould->kind);
    Disc intake = mould_intake(mould);
    int filled = 0;
    // From afar, an outline is too thin to see.
    ShapeKind look = scene_open_layer(scene)->px_per_unit < LEAST_PX_FOR_OUTLINES ? SHAPE_GLOW : SHAPE_SLOT;
    for (int slot = 0; slot < plan->count; slot++) {
        filled += mould->taken[slot];
        if (mould->taken[slot]) continue;
        scene_add_mark(scene, (Shape){.kind = look,
                                      .position = mould_slot_position(mould, slot),
                                      .radius = look == SHAPE_GLOW ? 2.2f : 0.95f,
                                      .colour = colour_fade(palette->kinds[plan->kinds[slot]], opacity),
                                      .variant = plan->kinds[slot]});
    }
    Shape ring = {.kind = SHAPE_RING, .position = intake.centre, .radius = intake.radius, .amount = 1};
    ring.colour = colour_fade(COLOUR(0xdfe6ff), 0.25f * opacity);
    scene_add_mark(scene, ring);
    ring.amount = (float)filled / (float)plan->count;
    ring.colour = colour_fade(COLOUR(0xdfe6ff), opacity);
    if (filled > 0) scene_add_mark(scene, ring);
}

static void add_skins(Scene *scene, const Universe *universe, const Palette *palette, CellStyle style) {
    const Bodies *bodies = &universe->physics.bodies;
    Span all = {0, bodies->count};
    EACH_CELL_WITH (body, cells_of(bodies), all, ANY_MEMBER) {
        const Cell *cell = &cells_of(bodies)[body];
        if (!universe->factory.moulds[cell->mould - 1].awake) continue;
        float grown = smoothstep(0, TICKS_PER_SECOND, (float)universe->factory.moulds[cell->mould - 1].ticks);
        Vec2 position = vec2_lerp(bodies->before[body], bodies->position[body], style.share);
        position = vec2_add(position, cell_sway(position, scene->seconds, style.sway));
        scene_add_ball(scene, (Ball){position, lerp(0.6f, SKIN_RADIUS, grown), palette->kinds[cell->kind]});
    }
}

// Where an idle Sponge could be put.
static void add_free_forks(Scene *scene, const Factory *factory) {
    bool wanted = false;
    for (const Mould *mould = factory->moulds; mould < factory->moulds + factory->mould_count; mould++)
        wanted |= mould->kind == ORGANISM_SPONGE && mould->awake && !mould->working;
    for (int i = 0; i < factory->junction_count && wanted; i++) {
        const Junction *fork = &factory->junctions[i];
        if (fork->is_crossing || fork->keeper >= 0 || factory->currents[fork->from].path.closed) continue;
        scene_add_mark(scene, (Shape){.kind = SHAPE_RIPPLE,
                                      .position = fork->position,
                                      .radius = 3 * factory->half_width,
                                      .amount = (float)fmod(0.7 * scene->seconds, 1),
                                      .colour = COLOUR(0xffffff)});
    }
}

void factory_view_add(Scene *scene, const Universe *universe, const Palette *palette, CellStyle style) {
    const Factory *factory = &universe->factory;
    Ribbon ribbon = {.style = palette->current_style, .travel = factory_view_travel(scene, factory->speed)};
    for (int i = 0; i < factory->current_count; i++) {
        factory_view_add_path(scene, &factory->currents[i].path, ribbon, factory->half_width,
                              palette->current);
    }
    for (int i = 0; i < factory->mould_count; i++) {
        if (!factory->moulds[i].awake) factory_view_add_slots(scene, &factory->moulds[i], palette, 0.9f);
    }
    add_free_forks(scene, factory);
    if (factory->mould_count > 0) add_skins(scene, universe, palette, style);
}

void factory_view_set_organelles(Arena *scratch, CellStyle *style, const Universe *founder, float share) {
    const Factory *factory = &founder->factory;
    if (factory->current_count == 0) return;
    Organelle *organelles = ARENA_NEW(scratch, Organelle, factory->current_count);
    float scale = share / universe_extent(founder);
    u64 revision = founder->key;
    for (int i = 0; i < factory->current_count; i++) {
        const Path *path = &factory->currents[i].path;
        Vec2 *points = ARENA_NEW(scratch, Vec2, max_int(path->count, 2));
        for (int point = 0; point < path->count; point++)
            points[point] = vec2_scale(path->points[point], scale);
        organelles[i] =
            (Organelle){points, path->count, path->closed, max_float(factory->half_width * scale, 0.02f)};
        revision = hash_pair(revision, archive_checksum((const u8 *)points, 2 * sizeof(Vec2)));
    }
    style->organelles = organelles;
    style->organelle_count = factory->current_count;
    style->organelle_revision = revision;
}
