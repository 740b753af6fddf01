// Contacts, solved on positions: each two bodies that overlap are moved apart, half each.
#pragma once

#include "physics/grid.h"

constexpr float CLING_GAP = 0.3f; // sticky bodies cling across gaps up to this

// Contacts are springs, and give a little under load. They begin this much beyond the true radius, so that a
// light load is borne before the bodies themselves overlap.
constexpr float CUSHION = 1.01f;

// A body as one vector: a disc around all that it may touch in this tick, and its cushioned radius. One
// whose reach is NaN touches nothing.
typedef struct {
    float x, y, reach, radius;
} Ball;

// Pairs as the addresses of their balls. A sixth of the hottest loops would go on working addresses out.
typedef struct {
    const Ball **a, **b;
    int count;
} Candidates;

// The pairs that may touch in this tick, which every substep goes through.
typedef struct {
    Vec2 **a, **b;
    float *touching; // the sum of their radii
    int count, limit;
} Contacts;

typedef struct {
    float stiffness; // the share of an overlap that one pass undoes
    float cling;     // the share of a small gap that it closes
} Material;

// Sums over the overlaps that a pass met.
typedef struct {
    float squares; // tells how hard the whole crowd is pressed
    float fourths; // tells whether any part of it is piled up
} Strain;

void contacts_reserve(Contacts *contacts, int body_count);
void contacts_free(Contacts *contacts);
void contacts_clear(Contacts *contacts, int body_count);

// Turns pairs into candidates, in the same memory. They last for as long as `balls` stays where it is.
[[nodiscard]] Candidates contacts_prepare(Pairs pairs, const Ball *balls);

// Adds the candidates whose balls overlap. `position` runs alongside `balls`.
void contacts_select(Contacts *contacts, Candidates candidates, const Ball *balls, Vec2 *position);

// Adds one, if there is room. After the last, contacts_close readies the list.
static inline void contacts_add(Contacts *contacts, Vec2 *a, Vec2 *b, float touching) {
    if (contacts->count >= contacts->limit) return;
    contacts->a[contacts->count] = a;
    contacts->b[contacts->count] = b;
    contacts->touching[contacts->count++] = touching;
}

void contacts_close(const Contacts *contacts);

// One pass.
Strain contacts_solve(const Contacts *contacts, Material material);
