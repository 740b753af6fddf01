// One universe: its cells, its terrain and what the player built there. All of it is saved state.
//
// Only an open universe has room to grow and can step. A closed one stands still, and can be read and drawn.
#pragma once

#include "base/random.h"
#include "world/core/cell.h"
#include "world/core/habitat.h"
#include "world/core/names.h"
#include "world/core/terrain.h"
#include "world/lanes/factory.h"
#include "world/organisms/fauna.h"

constexpr float HAND_MAX_SPEED = 30000; // units a second
constexpr float HAND_MAX_REACH = 400;
constexpr u8 STROKE_LINGERS_TICKS = 4; // so that a hand which misses a tick keeps its hold
constexpr double LOOK_REACH = 1e12;
constexpr double WORTH_LIMIT = 1e300;       // totals saturate here instead of overflowing
constexpr int MOST_WATCHED_CELLS = 600'000; // a larger colony cannot all run at full rate
constexpr u64 FOUNDER_CELL = 1; // the id of the cell that holds the scale before, or of the first cell

// What is on screen. A radius of 0 means everything.
typedef struct {
    double x, y, radius;
} Look;

struct Universe {
    u64 key; // fixed when it is made
    HabitatKind habitat;
    const Habitat *rules; // of that kind
    double worth;         // how many first-scale cells each of its cells holds
    u32 ticks;
    u32 next_id;
    int cell_limit;    // divisions wait here; an open universe has room for this many
    int room_withheld; // of that, in this tick, by the budget. Not saved
    int founder_hint;  // the body at which universe_find looks first. Not saved
    Random random;
    Look look;
    Hand hand;       // for the next tick only; after that, only its position is left
    u8 stroke_ticks; // for which the stroke that the hand is making lasts, unless it goes on
    Physics physics;
    Terrain terrain;
    Factory factory;
    Fauna fauna;
    Names names;
    void *state; // the habitat's own
};

// An empty, open universe in still water. Its first cell gets the id 1.
[[nodiscard]] Universe *universe_new(u64 key, const Habitat *habitat, int cell_limit);
void universe_free(Universe *universe); // nullptr is fine

// For one that is being read: gives it these rules, and their zeroed state.
void universe_settle(Universe *universe, const Habitat *habitat);

void universe_open(Universe *universe);
void universe_close(Universe *universe);

// Changes the limit of an open universe, though never to fewer cells than it has.
void universe_set_limit(Universe *universe, int cell_limit);

// Advances an open universe by one tick.
void universe_step(Universe *universe, Tick tick);

static inline int universe_count(const Universe *universe) { return universe->physics.bodies.count; }
static inline Cell *universe_cells(const Universe *universe) { return cells_of(&universe->physics.bodies); }
static inline bool universe_has_room_for(const Universe *universe, int cells) {
    return universe_count(universe) + cells <= universe->cell_limit - universe->room_withheld &&
           universe->next_id <= UINT32_MAX - (u32)cells;
}

static inline bool universe_has_room(const Universe *universe) { return universe_has_room_for(universe, 1); }

// Adds a full-grown cell with a new id, and returns its body. There must be room.
int universe_add_cell(Universe *universe, Kind kind, Vec2 position, float radius);

// The body of the cell with this id, or -1. It looks at every cell, so keep it out of inner loops.
[[nodiscard]] int universe_find(const Universe *universe, u32 id);

// The radius around the origin that holds every cell, and the dish if there is one.
[[nodiscard]] float universe_extent(const Universe *universe);
// The name of a cell, microbe or place of the universe: the given one, else the seeded one.
[[nodiscard]] const char *universe_name_of(Arena *scratch, const Universe *universe, u64 id);
