// What the player has built in one universe: currents and moulds, with the edits that undo them.
// Its arrays grow on commands, never in a tick.
#pragma once

#include "world/core/cell.h"
#include "world/core/habitat.h"
#include "world/lanes/path.h"

constexpr int FACTORY_MAX_CURRENTS = 120;
constexpr int FACTORY_MAX_MOULDS = 60;
constexpr int MOULD_MAX_SLOTS = 240;
constexpr float MOULD_WORK_REACH = 40; // the water that a mould or organism keeps at full rate
constexpr int TALLY_SECONDS = 10;

// A drawn lane with a fixed speed and width.
typedef struct {
    u32 serial;
    Path path;
    int riders[KIND_COUNT]; // as of this tick
    float rate;             // cells that pass its middle a second, smoothed
    u32 arrivals;           // at its forks

    // Worked out from the paths by junctions_find, and not saved.
    float length;
    int parent; // the current that it branches from, or -1
    int outlet; // the current that it flows into, or -1
    int outlet_segment;
    bool has_junction[PATH_MAX_POINTS];
    bool ducks[PATH_MAX_POINTS]; // the segments on which its riders pass under others
} Current;

// A place where riders may change lanes. A crossing is two of these, one from each lane.
typedef struct {
    bool is_crossing; // otherwise a fork
    int from, from_segment, to, to_segment;
    Vec2 position;
    int keeper; // the organism that works here in this tick, or -1
} Junction;

// A body plan that fills with cells and then wakes as an organism.
typedef struct {
    u32 serial;
    OrganismKind kind;
    bool awake;
    bool working; // at its job, as opposed to idle or on its way
    Kind setting; // the kind that a Sponge picks out
    u32 ticks;    // since it woke
    Vec2 home;    // where it was planted, or last dragged to
    Vec2 position;
    float angle;
    Vec2 target, errand;         // for its job
    bool taken[MOULD_MAX_SLOTS]; // worked out from the cells, and not saved
} Mould;

constexpr float TALLY_MADE_SECONDS = 8; // over which `made` is smoothed

// What has been made, and what has reached the nucleus.
typedef struct {
    u32 delivered[KIND_COUNT];                 // ever, by any means
    u32 carried;                               // ever, by a current
    u32 recent[TALLY_SECONDS + 1][KIND_COUNT]; // by a current, in each of the last seconds and in this one
    u32 recent_by_hand[TALLY_SECONDS + 1];
    float made[KIND_COUNT]; // a second: births and conversions to that kind, less conversions from it
} Tally;

static inline void tally_note_conversion(Tally *tally, Kind from, Kind to) {
    tally->made[from] -= 1 / TALLY_MADE_SECONDS;
    tally->made[to] += 1 / TALLY_MADE_SECONDS;
}

typedef struct Edit Edit;

typedef struct {
    Current *currents;
    int current_count;
    Junction *junctions;
    int junction_count;
    Mould *moulds;
    int mould_count;
    Edit *edits;
    int edit_count, edits_done; // those past `edits_done` were undone
    u32 next_serial;
    u64 layout; // a digest of the currents' points, for whoever works something out from them. Not saved

    float base_length;       // the pool of current length, before Rotifers and evolutions
    float rotifer_length;    // what each Rotifer adds to it
    float half_width, speed; // of its currents, as of the last tick
    LaneRules rules;         // its habitat's
    Tally tally;
} Factory;

void factory_start(Factory *factory);
void factory_free(Factory *factory);

[[nodiscard]] float factory_length_used(const Factory *factory);
[[nodiscard]] float factory_length_pool(const Factory *factory, const Traits *traits);
[[nodiscard]] int factory_count_moulds(const Factory *factory, OrganismKind kind, bool awake_only);
// Whether it has fewer moulds of that kind than are allowed.
[[nodiscard]] bool factory_allows_another(const Factory *factory, OrganismKind kind, const Traits *traits);

// The current nearest `point`, other than `skipped`, and the place on it; -1 if none comes within `reach`.
[[nodiscard]] int factory_nearest_current(const Factory *factory, Vec2 point, float reach, int skipped,
                                          PathPlace *place);

// Lists where there is work, for the physics, and returns how many discs it wrote.
[[nodiscard]] int factory_list_work(const Factory *factory, Disc *discs, int most);

static inline int current_riders(const Current *current) {
    int riders = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++) riders += current->riders[kind];
    return riders;
}
