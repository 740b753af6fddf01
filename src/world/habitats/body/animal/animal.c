#include "world/habitats/body/animal/animal.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "world/habitats/body/animal/axolotl.h"
#include "world/habitats/body/animal/modelling.h"

const char ANIMAL_AXOLOTL[] = "axolotl";

static Study *study_new(const Plan *plan) {
    Study *study = MEMORY_NEW(Study, 1);
    if (plan) {
        modelling_study(study, plan);
    } else {
        axolotl_study(study);
    }
    return study;
}

void animal_paint(const Canvas *canvas, const Plan *plan) {
    Study *study = study_new(plan);
    canvas_paint(canvas, study);
    memory_free(study);
}

// By the drawing alone, so that a new name changes nothing.
u32 animal_coat(const Plan *plan) {
    if (!plan) return 0;
    u64 hash = 1;
    for (int i = 0; i < plan->count; i++)
        hash = hash_pair(hash, (u64)lattice_rank(plan->cells[i].site) * KIND_COUNT + plan->cells[i].kind);
    return 1 + (u32)(hash >> 40);
}

void animal_make(Animal *animal, const Plan *plan) {
    Study *study = study_new(plan);
    Canvas canvas = canvas_of(ANIMAL_TEXEL);
    canvas.spots = (Spot *)animal->spots;
    canvas_paint(&canvas, study);
    outlines_trace(&animal->outlines, &canvas);
    animal->landmarks = study->landmarks;
    animal->manner = study->manner;
    memory_free(study);

    for (Part part = 0; part < PART_COUNT; part++) animal->areas[part] = 0;
    for (const Spot *spot = canvas.spots; spot < canvas.spots + ANIMAL_ROWS * ANIMAL_COLUMNS; spot++)
        animal->areas[spot->part] += spot->piece ? square(ANIMAL_TEXEL) : 0;
    animal->coat = animal_coat(plan);
    text_copy(animal->name, sizeof animal->name, plan ? plan->name : "");
    animal->drawing.count = 0;
    if (plan) plan_drawing(plan, &animal->drawing);
}

static float slope(const Animal *animal, Vec2 point, Vec2 step) {
    return (float)(animal_at(animal, vec2_add(point, step)).depth -
                   animal_at(animal, vec2_sub(point, step)).depth);
}

Vec2 animal_inward(const Animal *animal, Vec2 point) {
    Vec2 uphill = {slope(animal, point, (Vec2){3, 0}), slope(animal, point, (Vec2){0, 3})};
    if (vec2_length2(uphill) > 0) return vec2_unit(uphill);
    const Vec2 *spine = animal->landmarks.spine;
    return vec2_unit(
        vec2_sub(vec2_lerp(spine[0], spine[1], segment_share(spine[0], spine[1], point)), point));
}

void animal_archive(Animal *animal, Archive *archive) {
    bool is_drawn = !animal_is_axolotl(animal);
    archive_bool(archive, &is_drawn);
    if (is_drawn) {
        archive_text(archive, animal->name, sizeof animal->name);
        drawing_archive(&animal->drawing, archive);
    }
    if (!archive->reading || archive->fault) return;
    Plan *plan = is_drawn ? plan_new(animal->name, &animal->drawing) : nullptr;
    animal_make(animal, plan);
    plan_release(plan);
}
