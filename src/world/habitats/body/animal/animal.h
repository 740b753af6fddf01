// The creature that the Body grows into: any drawing, or the axolotl. Only its name and drawing are saved,
// and the rest is worked out from them. It is plain data, so a copy of its bytes is a twin.
#pragma once

#include "world/habitats/body/animal/outline.h"
#include "world/organisms/design/plan.h"

constexpr float ANIMAL_TEXEL = 2; // units: about one cell
constexpr int ANIMAL_COLUMNS = 768, ANIMAL_ROWS = 448;
constexpr Disc ANIMAL_FRAME = {{-10, 45}, 500}; // shows any of them whole on a wide screen
constexpr float ANIMAL_ASPECT = 1.48f;          // how much wider than high that screen must be

extern const char ANIMAL_AXOLOTL[]; // its name

typedef struct {
    char name[PLAN_NAME_CAPACITY]; // of its design; empty for the axolotl
    Drawing drawing;               // with no cells for the axolotl
    u32 coat;                      // chooses its colours; 0 for the axolotl's
    float areas[PART_COUNT];       // in square units
    Landmarks landmarks;
    Manner manner;
    Outlines outlines;
    Spot spots[ANIMAL_ROWS][ANIMAL_COLUMNS];
} Animal;

// In these, a `plan` of nullptr is the axolotl. They allocate.
void animal_make(Animal *animal, const Plan *plan);
void animal_paint(const Canvas *canvas, const Plan *plan);
[[nodiscard]] u32 animal_coat(const Plan *plan);

static inline bool animal_is_axolotl(const Animal *animal) { return animal->drawing.count == 0; }
static inline const char *animal_name(const Animal *animal) {
    return animal_is_axolotl(animal) ? ANIMAL_AXOLOTL : animal->name;
}

static inline Spot animal_at(const Animal *animal, Vec2 point) {
    Vec2 texel = vec2_scale(vec2_add(point, ANIMAL_HALF_SIZE), 1 / ANIMAL_TEXEL);
    return animal->spots[(int)clamp(texel.y, 0, ANIMAL_ROWS - 1)][(int)clamp(texel.x, 0, ANIMAL_COLUMNS - 1)];
}

// The way into the creature from a point near its outline, or outside it.
[[nodiscard]] Vec2 animal_inward(const Animal *animal, Vec2 point);

void animal_archive(Animal *animal, Archive *archive);
