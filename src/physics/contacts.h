// Contacts, solved on positions: each pair that overlaps is moved apart, half each.
#pragma once

#include "physics/grid.h"

constexpr float NO_CONTACT = -1024; // the radius of a body that touches nothing
constexpr float CLING_GAP = 0.3f;   // sticky bodies cling across gaps up to this

typedef struct {
    Vec2 *position;
    const float *radius;
    float cling; // the share of a small gap that one pass closes
} Contacts;

// Sums over the overlaps that a pass met.
typedef struct {
    float squares; // tells how hard the whole crowd is pressed
    float fourths; // tells whether any part of it is piled up
} Strain;

Strain contacts_solve(Contacts contacts, const Pairs *pairs);
