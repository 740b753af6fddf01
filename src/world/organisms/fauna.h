// The organisms and moulds of one universe. The list grows on commands, never in a tick.
#pragma once

#include "world/core/traits.h"
#include "world/organisms/organism.h"

constexpr int FAUNA_MOST = 16000;        // in any water
constexpr int FAUNA_MOST_PLANTED = 120;  // by the player
constexpr int FAUNA_MOST_SLOTS = 700000; // of all of them together, which a tick lists in its scratch

// A zeroed Fauna is empty. A cell names its organism by its place in the list.
typedef struct {
    Organism *organisms;
    int count, capacity;
} Fauna;

// NOLINTBEGIN(bugprone-macro-parentheses): `organism` is declared here
#define EACH_ORGANISM(organism, fauna) \
    for (Organism *organism = (fauna)->organisms; organism < (fauna)->organisms + (fauna)->count; organism++)
// NOLINTEND(bugprone-macro-parentheses)

void fauna_reserve(Fauna *fauna, int capacity);
void fauna_free(Fauna *fauna);
[[nodiscard]] Fauna fauna_copy(const Fauna *fauna);

// An empty mould that faces right. It borrows the plan.
[[nodiscard]] Organism fauna_mould(Plan *plan, JobKind job, Vec2 place, u32 serial);

// Adds a twin of `organism`, with no cells, and returns its index. It allocates unless room was reserved.
int fauna_add(Fauna *fauna, const Organism *organism);

// The index of the one with this serial, or -1.
[[nodiscard]] int fauna_find(const Fauna *fauna, u32 serial);

// The one whose body, or the middle of it, is at `place`; or -1.
[[nodiscard]] int fauna_at(const Fauna *fauna, Vec2 place);

// Of those that are not wild.
[[nodiscard]] int fauna_count(const Fauna *fauna, JobKind job, bool awake_only);

static inline bool fauna_allows_another(const Fauna *fauna, JobKind job, const Traits *traits) {
    return (float)fauna_count(fauna, job, false) < traits->of[TRAIT_ALLOWS(job)];
}

// How many ordinary workers all those with this job are worth together, if each further one adds only
// `fading` times what the last did.
[[nodiscard]] float fauna_power(const Fauna *fauna, JobKind job, float fading);

// Turns them all about the origin, by the angle of a unit vector.
void fauna_turn(Fauna *fauna, Vec2 turn);
