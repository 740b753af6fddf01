// A body as the player draws it: cells on a hexagonal lattice, in one piece, head to the right.
//
// As text it is rows of o Stem, l Leaf, m Muscle, s Shell and n Nerve. Neighbours in a row stand two columns
// apart, and each row is shifted by one column against the last.
#pragma once

#include "base/archive.h"
#include "base/arena.h"
#include "world/core/cell.h"

constexpr int DRAWING_LEAST_CELLS = 3;
constexpr int DRAWING_MOST_CELLS = 1000;
constexpr int DRAWING_MOST_COLUMNS = 2 * DRAWING_MOST_CELLS; // a straight string of them all
constexpr Vec2 LATTICE_PITCH = {1.02f, 1.77f};               // in units, of a column and of a row

typedef struct {
    i16 column, row;
} Hex;

// To each neighbour, clockwise from the one ahead.
constexpr int LATTICE_FACES = 6;
constexpr Hex LATTICE_STEPS[LATTICE_FACES] = {{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}};

static inline Hex lattice_step(Hex from, int face, int steps) {
    return (Hex){(i16)(from.column + steps * LATTICE_STEPS[face].column),
                 (i16)(from.row + steps * LATTICE_STEPS[face].row)};
}

// Rises in reading order.
static inline int lattice_rank(Hex site) { return site.row * 65536 + site.column; }

static inline Vec2 lattice_place(Hex site) {
    return (Vec2){(float)site.column * LATTICE_PITCH.x, (float)site.row * LATTICE_PITCH.y};
}

typedef struct {
    Hex site;
    Kind kind;
} DrawnCell;

// A sound one lists its cells in reading order, and touches row 0 and column 0.
typedef struct {
    int count;
    DrawnCell cells[DRAWING_MOST_CELLS];
} Drawing;

// Makes a drawing sound whose cells were put down in any order and anywhere, or says why it cannot be.
[[nodiscard]] Refusal drawing_tidy(Arena *scratch, Drawing *drawing);

// From rows that line breaks part.
[[nodiscard]] Refusal drawing_read(Arena *scratch, Drawing *drawing, const char *text);

// As an array of rows.
void drawing_describe(const Drawing *drawing, Json *json, const char *key);

// The last of `count` cells in reading order that does not come after `site`, or -1.
[[nodiscard]] int drawing_seek(const DrawnCell *cells, int count, Hex site);

// The cell at `site`, or -1.
[[nodiscard]] int drawing_find(const Drawing *drawing, Hex site);

// Reading yields a sound drawing, or a fault.
void drawing_archive(Drawing *drawing, Archive *archive);
