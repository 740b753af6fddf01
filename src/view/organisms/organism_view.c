#include "view/organisms/organism_view.h"

#include "view/cells/cell_looks.h"
#include "world/organisms/members.h"

constexpr float SKIN_RADIUS = 1.55f;
constexpr float LEAST_PX_FOR_OUTLINES = 4; // a unit

void organism_view_add_slots(Scene *scene, const Organism *mould, const int *members, const Palette *palette,
                             float opacity) {
    const Plan *plan = mould->plan;
    Disc intake = organism_intake(mould);
    int filled = 0;
    // From afar, an outline is too thin to see.
    ShapeKind look = scene_open_layer(scene)->px_per_unit < LEAST_PX_FOR_OUTLINES ? SHAPE_GLOW : SHAPE_SLOT;
    for (int slot = 0; slot < plan->count; slot++) {
        bool is_taken = members && members[slot] >= 0;
        filled += is_taken;
        if (is_taken) continue;
        scene_add_mark(scene, (Shape){.kind = look,
                                      .position = posture_place(&mould->posture, plan->organs[slot].place),
                                      .radius = look == SHAPE_GLOW ? 2.2f : 0.95f,
                                      .colour = colour_fade(palette->kinds[plan->cells[slot].kind], opacity),
                                      .variant = plan->cells[slot].kind});
    }
    Shape ring = {.kind = SHAPE_RING, .position = intake.centre, .radius = intake.radius, .amount = 1};
    ring.colour = colour_fade(COLOUR(0xdfe6ff), 0.25f * opacity);
    scene_add_mark(scene, ring);
    ring.amount = (float)filled / (float)plan->count;
    ring.colour = colour_fade(COLOUR(0xdfe6ff), opacity);
    if (filled > 0) scene_add_mark(scene, ring);
}

void organism_view_add_moulds(Arena scratch, Scene *scene, const Universe *universe, const Palette *palette) {
    Muster muster = {};
    for (int i = 0; i < universe->fauna.count; i++) {
        const Organism *mould = &universe->fauna.organisms[i];
        if (mould->awake) continue;
        if (!muster.first) muster = members_muster(&scratch, universe);
        organism_view_add_slots(scene, mould, muster_of(&muster, i), palette, 0.9f);
    }
}

static void add_skins(Scene *scene, const Universe *universe, const Palette *palette, CellStyle style) {
    const Bodies *bodies = &universe->physics.bodies;
    Span all = {0, bodies->count};
    EACH_CELL_WITH (body, cells_of(bodies), all, ANY_MEMBER) {
        const Cell *cell = &cells_of(bodies)[body];
        const Organism *organism = &universe->fauna.organisms[cell->mould - 1];
        if (!organism->awake || cell->slot >= organism->plan->count) continue;
        float grown = smoothstep(0, TICKS_PER_SECOND, (float)organism->ticks);
        Vec2 position = vec2_lerp(bodies->before[body], bodies->position[body], style.share);
        position = vec2_add(position, cell_sway(position, scene->seconds, style.sway));
        scene_add_ball(scene, (Ball){position, lerp(0.6f, SKIN_RADIUS, grown), palette->kinds[cell->kind]});
    }
}

// Where an idle sorter could be put.
static void add_free_forks(Scene *scene, const Universe *universe) {
    const Factory *factory = &universe->factory;
    bool wanted = false;
    EACH_ORGANISM(sorter, &universe->fauna)
    wanted |= sorter->orders.job == JOB_SORT && sorter->awake && !sorter->labour.employed;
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

void organism_view_add(Arena scratch, Scene *scene, const Universe *universe, const Palette *palette,
                       CellStyle style) {
    if (universe->fauna.count == 0) return;
    organism_view_add_moulds(scratch, scene, universe, palette);
    add_free_forks(scene, universe);
    add_skins(scene, universe, palette, style);
}
