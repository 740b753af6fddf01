#include "world/organisms/design/hollows.h"

// Gaps that touch form sets. A gap goes by the cell before it, and the open water by the number of cells.
static int root_of(int *parents, int gap) {
    while (parents[gap] != gap) gap = parents[gap] = parents[parents[gap]];
    return gap;
}

static void join(int *parents, int a, int b) { parents[root_of(parents, a)] = root_of(parents, b); }

static bool has_gap_after(const Drawing *drawing, int cell) {
    if (cell + 1 == drawing->count) return false;
    Hex site = drawing->cells[cell].site, next = drawing->cells[cell + 1].site;
    return next.row == site.row && next.column > site.column + 2;
}

// Joins a gap to all that is empty beside it in a neighbouring row.
static void join_across(const Drawing *drawing, int *parents, int gap, int row) {
    const DrawnCell *cells = drawing->cells;
    int last_column = cells[gap + 1].site.column - 1;
    for (int column = cells[gap].site.column + 1; column <= last_column;) {
        int before = drawing_seek(cells, drawing->count, (Hex){(i16)column, (i16)row});
        bool in_row = before >= 0 && cells[before].site.row == row;
        if (in_row && cells[before].site.column == column) {
            column += 2;
        } else if (in_row && has_gap_after(drawing, before)) {
            join(parents, gap, before);
            column = cells[before + 1].site.column;
        } else {
            join(parents, gap, drawing->count);
            bool row_goes_on = before + 1 < drawing->count && cells[before + 1].site.row == row;
            column = row_goes_on ? cells[before + 1].site.column : last_column + 1;
        }
    }
}

void hollows_find(const Drawing *drawing, bool *hollow_after) {
    int parents[DRAWING_MOST_CELLS + 1];
    for (int i = 0; i <= drawing->count; i++) parents[i] = i;
    for (int i = 0; i < drawing->count; i++) {
        if (!has_gap_after(drawing, i)) continue;
        join_across(drawing, parents, i, drawing->cells[i].site.row - 1);
        join_across(drawing, parents, i, drawing->cells[i].site.row + 1);
    }
    for (int i = 0; i < drawing->count; i++)
        hollow_after[i] =
            has_gap_after(drawing, i) && root_of(parents, i) != root_of(parents, drawing->count);
}

SiteKind hollows_site(const DrawnCell *cells, const bool *hollow_after, int count, Hex site) {
    int before = drawing_seek(cells, count, site);
    if (before < 0 || cells[before].site.row != site.row) return SITE_WATER;
    if (cells[before].site.column == site.column) return SITE_CELL;
    return hollow_after[before] ? SITE_BELLY : SITE_WATER;
}
