#include "view/organisms/organism_view.h"

#include "view/organisms/figures.h"
#include "view/organisms/work_marks.h"
#include "world/organisms/members.h"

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

void organism_view_add(Arena *scratch, Scene *scene, const Universe *universe, const Palette *palette,
                       CellStyle *style) {
    if (universe->fauna.count == 0) return;
    organism_view_add_moulds(*scratch, scene, universe, palette);
    add_free_forks(scene, universe);
    work_marks_add(scene, universe, palette);
    figures_add(scratch, scene, universe, (Liveries){.usual = palette}, style);
}
