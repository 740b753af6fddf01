// What the player has built in one universe: its currents, and the edits that undo them.
// Its arrays grow on commands, never in a tick.
#pragma once

#include "world/core/cell.h"
#include "world/core/habitat.h"
#include "world/lanes/path.h"
#include "world/organisms/memento.h"

constexpr int FACTORY_MAX_CURRENTS = 120;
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

constexpr float TALLY_MADE_SECONDS = 8;     // over which `made` is smoothed
constexpr float TALLY_FERRIED_SECONDS = 12; // likewise: about as long as a trip, so that loads make a flow

// What has been made, and what has reached the nucleus.
typedef struct {
    u32 delivered[KIND_COUNT];                 // ever, by any means
    u32 carried;                               // ever, by a current or a ferry
    float ferried[KIND_COUNT];                 // a second
    u32 recent[TALLY_SECONDS + 1][KIND_COUNT]; // by a current, in each of the last seconds and in this one
    u32 recent_by_hand[TALLY_SECONDS + 1];
    float made[KIND_COUNT]; // a second: births and conversions to that kind, less conversions from it
} Tally;

static inline void tally_note_conversion(Tally *tally, Kind from, Kind to) {
    tally->made[from] -= 1 / TALLY_MADE_SECONDS;
    tally->made[to] += 1 / TALLY_MADE_SECONDS;
}

typedef enum : u8 { EDIT_CURRENT, EDIT_ORGANISM, EDIT_ORDERS, EDIT_KIND_COUNT } EditKind;

// One thing that was built, erased or moved. Undoing and redoing both just flip it.
typedef struct {
    EditKind kind;
    bool continues;   // it is part of the same step as the edit before
    Memento *memento; // an organism's, which the edit owns. The rest is for a current
    u32 serial;
    u8 rank; // 1 + its index, which is its age at a crossing; 0 puts it last
    float rate;
    Path path;
} Edit;

typedef struct {
    Current *currents;
    int current_count;
    Junction *junctions;
    int junction_count;
    Edit *edits;
    int edit_count, edits_done; // those past `edits_done` were undone
    u32 next_serial;
    u64 layout; // a digest of the currents' points, for whoever works something out from them. Not saved

    float base_length;       // the pool of current length, before drivers and evolutions
    float driven_length;     // what one ordinary driver adds to it
    float half_width, speed; // of its currents, as of the last tick
    LaneRules rules;         // its habitat's
    Tally tally;
} Factory;

void factory_start(Factory *factory);
void factory_free(Factory *factory);

// Forgets the edits from `first` on.
void factory_drop_edits(Factory *factory, int first);

[[nodiscard]] float factory_length_used(const Factory *factory);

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
