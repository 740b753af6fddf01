// A second, small spatial hash that takes bodies one at a time: those that the sorted grid has lost track of.
#pragma once

#include "physics/grid.h"

constexpr float CHAIN_BUCKET = 6; // so that the reach of a contact spans at most two by two

typedef struct {
    int body, next;
} Link;

// Link 0 ends a chain.
typedef struct {
    int *heads;
    Link *links;
    int link_count, link_limit;
    u32 mask;
} Chains;

void chains_reserve(Chains *chains, int capacity);
void chains_free(Chains *chains);

// Empties it, with room for `count` bodies.
void chains_clear(Chains *chains, int count);

// The columns and rows of a box's corners: left, top, right, bottom.
static inline i32x4 chains_cover(Box box) {
    return f32x4_to_ints((f32x4){box.low.x, box.low.y, box.high.x, box.high.y} * (1 / CHAIN_BUCKET));
}

static inline int *chains_head(const Chains *chains, int column, int row) {
    return chains->heads + (((u32)column + (u32)row * 0x9e3779b1u) & chains->mask);
}

static inline bool chains_are_full(const Chains *chains) { return chains->link_count == chains->link_limit; }

static inline void chains_add(Chains *chains, int body, Vec2 position) {
    i32x4 at = chains_cover((Box){position, position});
    int *head = chains_head(chains, at[0], at[1]);
    chains->links[++chains->link_count] = (Link){body, *head};
    *head = chains->link_count;
}
