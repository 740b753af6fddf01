// A factory's currents as they would be after a stroke or a cut. The preview and the command both work on
// one, so what is shown is what is built.
#pragma once

#include "world/core/universe.h"

constexpr int DRAFT_MAX_LANES = 2 * FACTORY_MAX_CURRENTS;
constexpr int DRAFT_NEW = DRAFT_MAX_LANES;

typedef struct {
    Path path;
    int origin;   // the index of the current whose id and age it keeps, or DRAFT_NEW
    bool changed; // from that current
} DraftLane;

// A full one takes no more. It is then far past what a factory holds, and is refused for that.
typedef struct {
    DraftLane lanes[DRAFT_MAX_LANES];
    int count;
} Draft;

// The currents as they are.
[[nodiscard]] Draft *draft_begin(Arena *scratch, const Factory *factory);

void draft_add(Draft *draft, const Path *path, int origin);

// Whether it leaves the current with that index as it is.
[[nodiscard]] bool draft_keeps(const Draft *draft, int current);

[[nodiscard]] float draft_length(const Draft *draft);

// The lane nearest `point`, other than `skipped`, and the place on it; -1 if none comes within `reach`.
[[nodiscard]] int draft_nearest(const Draft *draft, Vec2 point, float reach, const Path *skipped,
                                PathPlace *place);

constexpr int SKETCH_MAX_PATHS = 12;

// What a preview shows of a draft.
typedef struct {
    Path paths[SKETCH_MAX_PATHS];
    int count;
    float length; // by which the currents grow; negative for a cut
    bool has_loop;
} Sketch;

// The lanes that are new or changed.
void draft_sketch_gains(const Draft *draft, const Factory *factory, Sketch *sketch);

// The stretches of the factory's currents that are gone.
void draft_sketch_losses(const Draft *draft, const Factory *factory, Sketch *sketch);
