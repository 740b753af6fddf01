// Packs a universe's cells for drawing: culls them, places them between two ticks, and finds which of them
// press on which. It reads only the body columns, so it works on a suspended universe too.
#pragma once

#include "view/habitats/body/creature.h"
#include "world/core/cell.h"

// A polyline in the unit disc.
typedef struct {
    const Vec2 *points;
    int point_count;
    bool closed;
    float half_width;
} Organelle;

typedef struct {
    float share; // of a tick: 0 draws each body at `before`, 1 at `position`
    Colour colours[KIND_COUNT];
    u64 key;   // the universe's; with a cell's id it fixes the cell's wobble, hue and organelle angle
    u32 ticks; // the universe's; with `awake`, it tells how much of a haze still holds in the next frame
    const Span *awake; // as from physics_awake
    int awake_count;
    float sway;      // 0 to 1: how much a universe that stands still drifts, to look alive
    bool iridescent; // cells shimmer by their heading instead of their speed, so that a flock shows its turns
    bool shows_youth;         // the first byte of each body's Extra says how young it is
    CreatureMood mood;        // for the Body
    const Creature *creature; // if set, it dyes and bends the cells
    // What every cell shows inside itself, turned by its cell_organelle_angle. They are baked again only
    // when the revision differs, so it must be unique to these very lines.
    const Organelle *organelles;
    int organelle_count;
    u64 organelle_revision;
} CellStyle;

// Adds the bodies to the open layer. Call it at most once for each layer.
void scene_add_cells(Scene *scene, const Bodies *bodies, CellStyle style);

// How far from `position` a cell is drawn at the scene's time `seconds`, for a CellStyle's `sway`.
[[nodiscard]] Vec2 cell_sway(Vec2 position, double seconds, float sway);

// Where a cell that fills `whole` is drawn; or, while it divides, the lobe that will keep its id.
[[nodiscard]] Disc cell_heir(const Cell *cell, Disc whole);

// In radians, from +x toward +y. A founder is drawn unturned instead.
[[nodiscard]] float cell_organelle_angle(u64 key, u32 id);
