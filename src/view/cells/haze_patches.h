// Which parts of a large colony's haze must be summed again. From so far away most cells move by a small
// fraction of a pixel in a frame, so the picture is kept, and redrawn in square patches: in every frame
// where something is going on, and elsewhere by a band that rolls down it.
#pragma once

#include "view/cells/cell_looks.h"

constexpr int PATCH_TEXELS = 8; // along a side: further than a cell can go between two frames

enum : u8 {
    PATCH_LIVELY = 1 << 0, // held a cell that was fast, changing or haloed, when last looked at
    PATCH_DUE = 1 << 1,    // is redrawn in this frame
    PATCH_NEAR = 1 << 2,   // its cells may shed light on one that is
};

// A zeroed Patches is empty. Places are in the universe's coordinates.
typedef struct {
    Vec2 low;
    float per_unit;
    int columns, rows;
    int band; // the row from which the next one starts
    SCENE_LIST(u8) states;
    SCENE_LIST(int) fours; // the first body of each four that has one in a near patch
} Patches;

// Covers a picture of that many texels from `low` on, with every patch due.
void patches_lay_out(Patches *patches, Vec2 low, float texel, int width, int height);
void patches_free(Patches *patches);

// Chooses this frame's patches, lists their `fours`, and returns the box that holds every body.
[[nodiscard]] Box patches_choose(Patches *patches, const Bodies *bodies, const CellStyle *style);

// Notes the lively cells of a batch, for the next frame.
void patches_watch(Patches *patches, const Looks *looks, Vec2 shift);

// The next run of due patches in `row` from column `from` on. It is empty if there is none.
[[nodiscard]] Span patches_next_due(const Patches *patches, int row, int from);
