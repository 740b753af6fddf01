#include "base/random.h"
#include "test.h"
#include "world/organisms/design/hollows.h"

#include <string.h>

constexpr int ROWS = 14, COLUMNS = 2 * ROWS, MARGIN = 2;

// With a margin of open water all round.
typedef SiteKind Sheet[ROWS + 2 * MARGIN][COLUMNS + 2 * MARGIN];

static void flood(Sheet sheet, Hex site) {
    if (site.row < 0 || site.row >= ROWS + 2 * MARGIN || site.column < 0 ||
        site.column >= COLUMNS + 2 * MARGIN || sheet[site.row][site.column] != SITE_BELLY)
        return;
    sheet[site.row][site.column] = SITE_WATER;
    for (int face = 0; face < LATTICE_FACES; face++) flood(sheet, lattice_step(site, face, 1));
}

// A random walk is in one piece, and crosses itself often.
static void scribble(Drawing *drawing, Random *random) {
    bool drawn[ROWS][COLUMNS] = {};
    Hex site = {6, 6};
    drawing->count = 0;
    for (int step = 0; step < 300; step++) {
        if (!drawn[site.row][site.column]) drawing->cells[drawing->count++] = (DrawnCell){.site = site};
        drawn[site.row][site.column] = true;
        Hex next = lattice_step(site, random_below(random, LATTICE_FACES), 1);
        if (next.row >= 0 && next.row < ROWS && next.column >= 0 && next.column < COLUMNS) site = next;
    }
}

TEST(a_belly_is_every_site_that_a_flood_from_outside_leaves_dry) {
    int belly_sites = 0;
    for (u64 seed = 1; seed <= 200; seed++) {
        Random random = {seed};
        Drawing drawing;
        scribble(&drawing, &random);
        CHECK(!drawing_tidy(test_scratch(), &drawing));
        bool hollow_after[DRAWING_MOST_CELLS];
        hollows_find(&drawing, hollow_after);

        Sheet sheet;
        memset(sheet, SITE_BELLY, sizeof sheet);
        for (const DrawnCell *cell = drawing.cells; cell < drawing.cells + drawing.count; cell++)
            sheet[cell->site.row + MARGIN][cell->site.column + MARGIN] = SITE_CELL;
        int parity = drawing.cells[0].site.column % 2;
        flood(sheet, (Hex){(i16)parity, 0});
        for (i16 row = 0; row < ROWS; row++) {
            for (i16 column = (i16)((row + parity) % 2); column < COLUMNS; column += 2) {
                SiteKind found = hollows_site(drawing.cells, hollow_after, drawing.count, (Hex){column, row});
                CHECK(found == sheet[row + MARGIN][column + MARGIN]);
                belly_sites += found == SITE_BELLY;
            }
        }
    }
    CHECK(belly_sites > 200);
}
