// The cells of organisms: finding them, taking them in and letting them go.
//
// A member is loose, with CELL_UNDER, until it has reached its place: a ghost that its body does not feel.
// Cargo and spares always are. Of the rest, only the rim collides with other cells, and all of them with
// rock.
#pragma once

#include "world/core/universe.h"

constexpr float MEMBER_RADIUS = 0.96f; // so that neighbours at rest just miss each other
constexpr int NO_MEMBER = -1;

// For each organism, the body in each of its slots. It holds until cells are next removed or stepped.
typedef struct {
    int *first; // for each organism, and one more for the end
    int *bodies;
    int *turns;      // the organisms in the order of their first cells, which keeps those in the cache
    bool *any_loose; // for each organism: among the plan's own slots
} Muster;

[[nodiscard]] Muster members_muster(Arena *scratch, const Universe *universe);

static inline int *muster_of(const Muster *muster, int organism) {
    return muster->bodies + muster->first[organism];
}

// The id of its innermost cell, or 0 if it has none.
[[nodiscard]] u32 members_heart(const Universe *universe, const Muster *muster, int organism);

// Whether an organism may take this cell: a stray, or a rider that its current can spare.
[[nodiscard]] bool members_may_take(const Universe *universe, const Cell *cell);

// Makes a cell a loose member, of that kind.
void members_take(Universe *universe, int organism, int body, int slot, Kind kind);

// Makes a member a stray, which slips out from under the body.
void members_release(Universe *universe, int body);

// Adds an organism that is awake and whole, with new cells, and returns its index. There must be room.
int members_spawn(Universe *universe, const Organism *mould);

// The same out of strays, one for each of its cells, which glide to their places.
void members_gather(Universe *universe, const Organism *mould, const int *strays);

// The same for a wild one's young, which unfolds from its parent's middle and slips out from under it.
int members_bud(Universe *universe, int parent, Plan *plan);

// Sets free all that is in its belly.
void members_unload(Universe *universe, int organism);

// Lifts an organism and makes all its cells loose, so that they can glide to wherever it is put.
void members_lift(Universe *universe, int organism);

// Sets its cells free. The last organism takes its index.
void members_disband(Universe *universe, int organism);
