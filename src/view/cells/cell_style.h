// How one universe's cells are to be drawn in one frame.
#pragma once

#include "base/random.h"
#include "view/cells/creature.h"
#include "world/core/cell.h"

typedef struct KeptHaze KeptHaze;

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
    KeptHaze *kept_haze; // optional: see cell_haze.h
    float sway;          // 0 to 1: how much a universe that stands still drifts, to look alive
    bool iridescent; // cells shimmer by their heading instead of their speed, so that a flock shows its turns
    bool shows_youth;         // the first byte of each body's Extra says how young it is
    CreatureMood mood;        // for a habitat that makes a `creature`
    const Creature *creature; // if set, it dyes and bends the cells
    // Optional. By a cell's `mould`: how many of its slots are drawn as one body, and so veiled as cells.
    const u16 *veiled_slots;
    float unveiled; // the opacity that those cells have
    // What every cell shows inside itself, turned by its cell_organelle_angle. They are baked again only
    // when the revision differs, so it must be unique to these very lines.
    const Organelle *organelles;
    int organelle_count;
    u64 organelle_revision;
} CellStyle;

// In radians, from +x toward +y. A founder is drawn unturned instead.
static inline float cell_organelle_angle(u64 key, u32 id) { return TAU * hash_unit(hash_pair(key, id)); }
